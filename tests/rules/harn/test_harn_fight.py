"""An exchange of blows. The dice are given in the order in which they are rolled."""

from itertools import islice

import pytest

from hero_forge.engine.fight.order import progress
from hero_forge.engine.fight.resolving import passing
from hero_forge.gamemaster.odds import trials
from tests.fighting import Ring
from tests.rules.harn.fighters import aldo, archer, bren, chances, duel, heads, injuries

SHIELD = "Round Shield"
CF, MF, MS, CS = 95, 91, 11, 10


def test_a_cut_to_the_thorax_and_then_a_block_that_breaks_the_shield():  # examples 1 and 2
    ring = duel("armour +5")
    assert ring.deed("Aldo", "Broadsword").chance.value == 70
    assert chances(ring.defences("Aldo", "Broadsword", "Bren")) == {
        SHIELD: 66,
        "Spear": 50,
        "Counterstrike": 60,
        "Dodge": 55,
    }
    worked = ring.do("Aldo", "Broadsword", "Bren", SHIELD, [55, 68, 6, 58])
    assert worked.conclusion[:2] == ("Aldo hits Bren", "S2 to the thorax (front)")
    assert (injuries(ring["Bren"]), ring["Bren"].down) == ([("Thorax (front)", "S2", 10)], False)

    assert chances(ring.defences("Aldo", "Broadsword", "Bren"))[SHIELD] == 56
    worked = ring.do("Aldo", "Broadsword", "Bren", SHIELD, [32, 41, 11, 14])
    assert heads(worked) == ["Broadsword holds", "Round Shield breaks"]
    assert ring.defences("Aldo", "Broadsword", "Bren")[SHIELD].barred == "Round Shield broken"


def test_a_counterstrike_to_the_thigh_fells_the_attacker():  # example 3
    ring = Ring([aldo("armour +3")], [bren()])
    worked = ring.do("Aldo", "Broadsword", "Bren", "Counterstrike", [72, 15, 9, 83, 15])
    assert worked.conclusion[:2] == ("Bren fells Aldo", "G4 to the left thigh, falls, bleeds, unconscious")
    assert injuries(ring["Aldo"]) == [("Left thigh", "G4", 20)]
    assert ring["Aldo"].has("prone") and ring["Aldo"].bleeding and ring["Aldo"].down


def test_a_high_blow_to_the_neck_kills():  # example 4
    ring = duel("armour +1")
    worked = ring.do("Aldo", "Broadsword", "Bren", "Dodge", [20, 80, 13, 38, 14], aim="high")
    assert worked.throws[0].words.working.startswith("Against 60%")
    assert (injuries(ring["Bren"]), ring["Bren"].dead) == ([("Neck", "K5", 25)], True)


def test_an_arrow_in_the_forearm_costs_the_shield():  # example 5
    ring = Ring([archer()], [bren("armour +3")])
    worked = ring.do("Aldo", "Longbow", "Bren", "Dodge", [33, 47, 4, 37, 12], range="medium")
    assert [each.words.working[:11] for each in worked.throws[:2]] == ["Against 55%", "Against 28%"]
    assert injuries(ring["Bren"]) == [("Left forearm", "M1", 5)]
    assert heads(worked) == ["One missile used", "Drops the round shield", "No shock"]
    assert ring.deed("Aldo", "Longbow").figures == "point 8/7/6/5, 11 left"


def test_the_highest_initiative_less_the_penalty_acts_first():  # HM-F01
    ring = duel()  # 61 and 59
    assert [ring[name].turn().words for name in ("Aldo", "Bren")] == ["Initiative 61", "Initiative 59"]
    ring.do("Aldo", "hit", impact=1, location="fa")
    assert ring["Aldo"].turn().order > ring["Bren"].turn().order


def test_the_aspect_chooses_the_impact_and_the_armour():  # HM-F03, HM-F11
    ring = Ring([aldo()], [bren(belongings="mail_hauberk")])  # it stops 2 blunt and 8 edge
    ring.do("Aldo", "Broadsword", "Bren", "Ignore", [MF, 3, 50])
    assert injuries(ring["Bren"]) == []
    ring.do("Aldo", "Broadsword", "Bren", "Ignore", [MF, 3, 50], aspect="blunt")
    assert injuries(ring["Bren"]) == [("Thorax (front)", "M1", 5)]


def test_the_unaware_must_ignore_one_attack():  # HM-F04
    ring = duel("armour +30")
    ring.do("Bren", "condition", condition="unaware")
    assert chances(ring.defences("Aldo", "Broadsword", "Bren")) == {}
    assert ring.do("Aldo", "Broadsword", "Bren", "Ignore", [CS, 24, 50]).throws[1].boxes[0].name == "4D6"
    assert not ring["Bren"].has("unaware")


def test_each_further_foe_takes_10_off_every_defence_until_it_turns_away():  # HM-F05
    ring = Ring([aldo(), aldo(name="Cadoc")], [bren(), aldo(name="Dain")])
    ring.do("Aldo", "Broadsword", "Bren", "Dodge", [MF, MF])
    assert chances(ring.defences("Aldo", "Broadsword", "Bren"))["Dodge"] == 55
    ring.end()
    assert chances(ring.defences("Cadoc", "Broadsword", "Bren"))["Dodge"] == 45
    ring.do("Aldo", "Broadsword", "Dain", "Dodge", [MF, MF])
    assert chances(ring.defences("Cadoc", "Broadsword", "Bren"))["Dodge"] == 55


def test_a_prone_foe_gives_20_to_attack_and_defence():  # HM-F05
    ring = duel()
    ring.do("Aldo", "condition", condition="prone")
    assert chances(ring.defences("Aldo", "Broadsword", "Bren"))["Dodge"] == 75
    assert ring.do("Bren", "Spear", "Aldo", "Dodge", [79, MS]).throws[0].words.head == "Marginal success"
    ring.do("Aldo", "Stand up")
    assert not ring["Aldo"].has("prone")


def test_both_may_strike_at_once():  # HM-F06
    ring = duel()
    ring.do("Aldo", "Broadsword", "Bren", "Counterstrike", [MS, MS, 1, 50, 1, 50])
    assert injuries(ring["Aldo"]) == injuries(ring["Bren"]) == [("Thorax (front)", "S2", 10)]


def test_a_tactical_advantage_comes_at_once_and_only_once_in_a_turn():  # HM-F06
    ring = duel()
    ring.do("Aldo", "Broadsword", "Bren", SHIELD, [MF, MS])
    assert progress(ring.editor.fight, ring.editor.fighters).to_act[0].why == "Tactical Advantage"
    assert not ring.do("Bren", "Spear", "Aldo", "Broadsword", [MF, MS]).replies
    assert ring.do("Bren", "Spear", "Aldo", "Broadsword", [MF, MS]).replies  # in his own turn


@pytest.mark.parametrize(
    ("weapon", "defence", "dice", "results"),
    [
        ("Broadsword", SHIELD, [CF, CF, 13, 12], ["Drops the broadsword", "No fumble"]),
        ("Broadsword", "Dodge", [CF, CF, 12, 12], ["No stumble", "Falls prone"]),
        ("Head", SHIELD, [CF, MF, 13], ["Falls prone"]),
    ],
)
def test_fumbles_are_against_dexterity_and_stumbles_against_agility(weapon, defence, dice, results):  # HM-F07
    assert heads(duel().do("Aldo", weapon, "Bren", defence, dice)) == results


def test_a_dropped_weapon_takes_a_turn_to_get_back():
    ring = duel()
    ring.do("Aldo", "Broadsword", "Bren", SHIELD, [CF, MF, 13])
    assert ring.deed("Aldo", "Broadsword").barred == "Broadsword dropped"
    ring.do("Aldo", "Get the broadsword back")
    assert not ring.deed("Aldo", "Broadsword").barred


def test_the_poorer_weapon_is_tested_first_and_a_natural_one_never():  # HM-F08
    ring = duel()
    assert heads(ring.do("Aldo", "Head", "Bren", SHIELD, [MS, MS])) == []
    assert heads(ring.do("Aldo", "Broadsword", "Bren", "Spear", [MS, MS, 12])) == ["Spear breaks"]
    ring = duel("weapon_quality +1")  # 12 each, so the attacker's is first
    assert heads(ring.do("Aldo", "Broadsword", "Bren", "Spear", [MS, MS, 13])) == ["Broadsword breaks"]


def test_shots_and_throws_are_harder_to_stop():  # HM-F09
    ring = Ring([aldo(belongings="longbow, arrows_dozen, javelin")], [bren()])
    assert chances(ring.defences("Aldo", "Longbow", "Bren")) == {SHIELD: 66, "Spear": 5, "Dodge": 28}
    assert chances(ring.defences("Aldo", "Javelin, thrown", "Bren")) == {SHIELD: 66, "Spear": 25, "Dodge": 55}
    ring.do("Aldo", "Javelin, thrown", "Bren", "Dodge", [MF])
    assert ring.deed("Aldo", "Javelin").barred == "Javelin thrown"


@pytest.mark.parametrize(
    ("defence", "dice", "told"),
    [
        (SHIELD, [CF], ("Aldo misses Bren", "It goes wild, and may hit a bystander")),
        ("Ignore", [MF], ("Aldo misses Bren", "")),
        (SHIELD, [MS, CS], ("Bren blocks Aldo", "")),
        ("Ignore", [MS, 2, 50], ("Aldo hits Bren", "No injury to the thorax (front)")),
    ],
)
def test_missiles_have_their_own_outcomes(defence, dice, told):  # HM-F10
    worked = Ring([archer()], [bren("armour +30")]).do("Aldo", "Longbow", "Bren", defence, dice)
    assert (worked.conclusion[:2], worked.replies) == (told, [])


@pytest.mark.parametrize(
    ("aim", "roll", "place"), [("high", 95, "Thorax (front)"), ("low", 2, "Right forearm")]
)
def test_each_aim_has_its_own_locations(aim, roll, place):  # HM-F11
    worked = duel("armour +30").do("Aldo", "Broadsword", "Bren", "Ignore", [MF, 1, roll], aim=aim)
    assert worked.throws[2].words.head == place
    assert worked.throws[2].words.picks["chest"] == {"high": 86, "low": 13}[aim]


def test_injury_points_may_be_rolled():  # HM-F12
    ring = duel()
    ring.do("Bren", "hit", dice=[7, 3], impact=5, location="fa", rolled=True)
    assert injuries(ring["Bren"]) == [("Face", "S2", 17)]


def test_a_kill_roll_that_equals_endurance_spares():  # HM-F13
    ring = duel()
    ring.do("Bren", "hit", dice=[12, 12], impact=14, location="sk")
    assert (injuries(ring["Bren"]), ring["Bren"].down) == ([("Skull", "K4", 20)], False)


def test_what_is_unticked_leaves_no_effect():
    ring = duel()
    ring.do("Bren", "hit", impact=30, location="nk", untick=["wound"])
    assert not ring["Bren"].conditions
    ring.do("Bren", "hit", impact=30, aspect="fire", location="nk", untick=["kill", "shock"])
    assert [each.id for each in ring["Bren"].conditions] == ["injured"]


@pytest.mark.parametrize(
    ("dice", "state"), [([13], "unconscious"), ([12, 13], "in_shock"), ([12, 12], "prone")]
)
def test_the_unconscious_roll_to_wake_and_then_once_more(dice, state):  # HM-F14, HM-F15
    ring = duel()
    ring.do("Bren", "hit", dice=[13], impact=9, location="fa")
    ring.end(dice=dice)
    assert ring["Bren"].has(state)
    assert ring["Bren"].down == (state != "prone")


def test_an_edge_may_take_off_a_hand():  # HM-F16
    ring = duel()
    worked = ring.do("Bren", "hit", dice=[13, 5], impact=13, location="right_ha")
    assert worked.conclusion.working == "G5 to the right hand, severed, drops the spear, bleeds"
    assert injuries(ring["Bren"]) == [("Right hand", "G5", 25)]


def test_a_bleeding_injury_takes_a_point_a_minute_until_it_is_staunched():  # HM-F17
    ring = Ring([aldo(physician=50)], [bren()])
    ring.do("Bren", "hit", dice=[4], impact=13, location="fa")
    for _ in range(6):
        assert ring["Bren"].blood_lost == 0
        ring.end()
    assert ring["Bren"].blood_lost == 1
    ring.do("Aldo", "Physician", "Bren", dice=[51])
    assert ring["Bren"].bleeding
    ring.do("Aldo", "Physician", "Bren", dice=[49])
    assert not ring["Bren"].bleeding


@pytest.mark.parametrize(
    ("aspect", "chance", "roll", "rate"),
    [("edge", 70, 42, 5), ("edge", 70, 70, 6), ("point", 65, 66, 4), ("fire", 65, 70, 2)],
)
def test_treatment_sets_the_healing_rate_once(aspect, chance, roll, rate):  # HM-F18, example 6
    ring = Ring([aldo(physician=50)], [bren()])
    ring.do("Bren", "hit", impact=6, aspect=aspect, location="txf")
    assert (
        ring.do("Aldo", "Physician", "Bren", dice=[roll])
        .throws[0]
        .words.working.startswith(f"Against {chance}%")
    )
    assert [wound.treatment for wound in ring["Bren"].state.wounds.values()] == [f"H{rate}"]
    assert ring.deed("Aldo", "Physician").fields(ring["Bren"])[0].choices == [("", "Nothing to treat")]


def test_spells_change_chances_and_impact():
    ring = Ring(
        [aldo("combat +10", "sword +5", "damage +3")], [bren("foe_attack -20", "parry +10", "armour +30")]
    )
    assert ring.deed("Aldo", "Broadsword").chance.value == 85
    assert chances(ring.defences("Aldo", "Broadsword", "Bren"))[SHIELD] == 76
    assert ring.do("Aldo", "Broadsword", "Bren", "Ignore", [66, 1, 50]).throws[1].words.head == "9 edge"


def test_one_side_can_be_played_against_a_foe_on_paper():
    ring = duel("armour +5")
    worked = ring.do("Aldo", "attack_alone", dice=[55, 6], foe_rolled="failure")
    assert worked.conclusion.working == "11 edge impact, middle aim"
    ring.do("Bren", "defend_alone", dice=[68, 6, 58], foe_rolled="critical")
    assert injuries(ring["Bren"]) == [("Thorax (front)", "S2", 10)]
    assert (
        heads(ring.do("Bren", "defend_alone", dice=[41, 11, 14], foe_quality=12))[-1] == "Round Shield breaks"
    )


def test_twins_win_about_equally():
    *_, odds = islice(trials([[aldo().play.fighter], [aldo().play.fighter]], seed=1), 300)
    assert min(odds.wins) > 120


def test_an_initiative_below_0_keeps_its_sign_in_the_order():  # HM-F01
    fighter = Ring([aldo("initiative -70")], [bren()])["Aldo"]  # 61
    assert fighter.rank_of(fighter.turn().order) == -9


def test_an_advantage_that_was_let_go_does_not_spoil_the_next_turn():  # HM-F06
    ring = duel()
    ring.do("Aldo", "Broadsword", "Bren", SHIELD, [MF, MS])
    ring.editor.apply(passing(ring.editor.fight, ring.editor.fighters, ring["Bren"].id))
    assert ring.do("Bren", "Spear", "Aldo", "Broadsword", [MF, MS]).replies
