"""Play, life after creation and characters from paper, with typed dice."""

from fractions import Fraction

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.editing.roll_log import roll_log
from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from tests.belongings import Belongings
from tests.casting import cast
from tests.rules.harn.adventurers import GAME, adventurer, protection
from tests.rules.harn.playing import Table, copied
from tests.support import make


@pytest.mark.parametrize(
    ("level", "roll", "title"),
    [
        (60, 60, "Critical success"), (60, 59, "Marginal success"), (60, 61, "Marginal failure"),
        (60, 65, "Critical failure"), (120, 95, "Critical success"), (120, 96, "Marginal failure"),
        (120, 100, "Critical failure"), (1, 5, "Critical success"), (1, 6, "Marginal failure"),
    ],
)  # fmt: skip
def test_rolls_ending_in_0_or_5_are_critical_and_the_chance_stays_within_5_and_95(level, roll, title):
    assert copied(sword=level).roll("sword", roll).title == title


@pytest.mark.parametrize(
    ("impact", "aspect", "code"),
    [(9, "edge", "M1"), (12, "edge", "M1"), (13, "edge", "S2"), (17, "edge", "S3"), (21, "edge", "G4"),
     (25, "edge", "K5"), (99, "edge", "K5"), (8, "blunt", "S2"), (8, "edge", "0")],
)  # fmt: skip
def test_impact_less_the_armour_of_its_aspect_gives_the_injury(impact, aspect, code):
    table = copied(belongings="mail_hauberk")  # mail stops 2 blunt and 8 edge
    assert table.hit(impact=impact, aspect=aspect, location="txf").badge == code
    assert len(table.play.state.wounds) == (code != "0")


@pytest.mark.parametrize(
    ("location", "roll", "name", "part"),
    [("roll", 1, "Skull", "head"), ("roll", 29, "Left upper arm", "left_arm"),
     ("roll", 100, "Right foot", "right_leg"), ("head", 100, "Neck", "head"),
     ("left_leg", 1, "Left hip", "left_leg")],
)  # fmt: skip
def test_a_location_is_rolled_over_the_body_or_within_a_part(location, roll, name, part):
    table = copied()
    assert table.hit(roll, impact=3, location=location).detail.startswith(f"M1 to the {name.lower()}")
    assert [each.part for each in table.play.diagram().locations if each.condition] == [part]


def test_an_injury_takes_typed_points_and_prints_until_it_heals():
    table = copied()
    table.hit(impact=6, location="left_ha")
    table.move("tend", points=17, rate=4)
    assert table.printed("Injuries") == [["1", "Left hand, edge", "S2", "17", "H4"]]
    assert (table.gauge("injury"), table.play.condition()) == (17, "1 injury, serious")
    table.move("tend", points=0)
    assert (table.printed("Injuries"), table.play.condition()) == ([], "")


def test_the_physical_penalty_comes_off_physical_and_combat_skills_only():
    table = copied(sword=60, climbing=60, oratory=60, belongings="battleaxe, battleaxe")  # 12 lb: rate 1
    table.hit(impact=1, location="fa")
    table.move("tend", points=7)
    table.move("effort", minutes=3)
    assert table.gauge("penalty") == 7 + 3 + 2
    assert table.roll("sword", 48).detail == "Sword 60, −7 injury, −3 fatigue, −2 encumbrance: needs 48"
    failed = [table.roll(id, 49).tone for id in ("sword", "climbing", "dodge", "oratory")]
    assert failed == ["bad", "bad", "bad", "good"]
    assert table.play.turn().words == "Initiative 48"


def test_a_weapon_adds_its_bonus_and_its_impact():
    table = copied(axe=50, belongings="battleaxe")
    _, attack, defence, impact = table.play.weapons()[0].lines[0].cells
    assert (attack.value, defence.value, impact.value) == (70, 60, "1D6+9")
    assert table.act(lambda dice: table.play.test(attack, 0, dice), 69).detail.endswith("needs 68")
    assert table.move("impact", 7, blow="battleaxe_blunt", dice=2).badge == "13"


@pytest.mark.parametrize(("endurance", "rounds"), [(8, 6), (9, 3), (15, 2)])
def test_single_rounds_of_rest_add_up_to_a_point(endurance, rounds):  # HM-39
    table = copied(END=endurance)
    table.editor.record(actions.set_gauge(table.play.gauges()[2], 4))
    for _ in range(rounds):
        assert table.gauge("fatigue") == 4
        table.move("rest", rounds=1)
    assert table.gauge("fatigue") == 3
    assert table.move("refresh").detail.startswith(f"{3 * rounds} rounds")
    assert table.gauge("fatigue") == 0


def test_short_sleep_is_counted_until_it_is_made_up():  # HM-40
    table = copied(sleep=8)
    table.move("sleep", hours=5)
    assert table.gauge("sleep_owed") == 3
    table.move("sleep", hours=12)
    assert "sleep_owed" not in [gauge.id for gauge in table.play.gauges()]


def test_night_dims_eyesight_for_all_but_gargun():  # HM-25b
    table = copied()
    table.move("night", loss=4)
    assert table.roll("EYE", 41).detail.endswith("needs 40")
    assert "night" not in [move.id for move in copied(species="gargu_hyeka").play.moves()]


@pytest.mark.parametrize("asked", ["chaste", "lustful"])
def test_a_trait_roll_is_made_against_the_left_trait(asked):  # HM-42f
    table = copied(chaste=13)
    assert [table.roll(asked, die).title for die in (13, 14)] == ["Acts chaste", "Acts lustful"]


def test_a_trait_moves_its_opposite_and_may_pass_15():  # HM-42d
    table = Table(adventurer("farmhand", fill=True, trait_chaste=15))
    table.move("trait", trait="chaste", change=2)
    assert table.values("chaste", "lustful") == [17, 3]
    table.move("trait", trait="lustful", change=1, opposite=False)
    assert table.values("chaste", "lustful") == [17, 4]
    with pytest.raises(Refused, match="below 0"):
        table.move("trait", trait="chaste", change=5)


def test_a_development_roll_must_beat_the_level_with_the_base_added():
    table = copied(climbing=80)
    table.editor.record(actions.tick(table.score("climbing"), True))
    table.develop("climbing", 68)
    assert (table.values("climbing"), table.play.state.ticks) == ([80], set())
    table.develop("climbing", 69, 69, 70, rolls=3)
    assert table.values("climbing") == [82]
    assert table.score("climbing").parts[-1].label.startswith("Development, 20")


@pytest.mark.parametrize(
    ("skill", "cap", "practice"),
    [("sword", 70, "saw_combat"), ("bow", 79, "shot_in_battle"), ("unarmed", 79, "martial_teacher")],
)
def test_practice_alone_stops_at_the_cap(skill, cap, practice):  # HM-50d, HM-50e, HM-50f
    table = copied(**{skill: cap - 1})
    table.develop(skill, 99, rolls=2)
    assert table.values(skill) == [cap]
    table.develop(skill, 99, **{practice: True})
    assert table.values(skill) == [cap + 1]


def test_meeting_magic_may_wake_a_talent_which_then_improves():  # HM-45b, HM-45c
    rolls = {"talent_1": 1, "talent_2": 1, "charm_waking": 99}
    table = Table(adventurer("farmhand", fill=True, scores={"AUR": 14, "WIL": 14}, **rolls))
    with pytest.raises(NeedsDice):
        table.move("wake")
    table.move("wake", 15)
    assert table.score("charm") is None
    table.move("wake", 14)
    table.develop("charm", 99)
    assert table.printed("Psionic") == [["Charm × 2", "Hold another mind spellbound.", "5", "14", "29"]]
    assert "wake" not in [move.id for move in table.play.moves()]
    unpicked = Editor(GAME, table.editor.character.with_answers({"candidate": None}))
    assert unpicked.evaluation.hero.scores.get("charm") is None


def test_piety_is_earned_and_spent_and_never_overdrawn():
    table = copied(piety=20, deity="larani", occupation="priest", ritual=50)
    table.move("piety", change=5)
    assert "Marginal success" in cast(table, dice=[49], piety=10).detail
    assert (table.gauge("piety"), table.values("piety")) == (15, [15])
    with pytest.raises(Refused, match="you have 15"):
        cast(table, dice=[49], piety=16)


def test_money_is_kept_to_the_farthing():  # HM-51j
    table = copied(money="10.25")
    table.move("money", way="spend", amount="2d 3f")
    assert table.values("money") == [Fraction(15, 2)]
    with pytest.raises(Refused, match="only 7½d"):
        table.move("money", way="spend", amount="8")


def test_a_changed_attribute_carries_through_to_all_that_rests_on_it():
    table = Table(adventurer("farmhand", fill=True))
    ids = ("climbing_base", "climbing", "dodge", "initiative_base")
    base, level, *_ = before = table.values(*ids)
    table.gain("AGL", 3)
    assert table.values(*ids) == [base + 1, level + level // base, 75, 13]
    table.gain("END", 3)
    assert table.values("fatigue_recovery") == [Fraction(1, 2)]
    assert table.values("fatigue_rate") == [(table.score("load").exact / 15 + Fraction(1, 2)) // 1]
    assert not table.editor.evaluation.errors
    table.editor.strike_out(2)
    table.editor.strike_out(1)
    assert table.values(*ids) == before


def test_a_paper_total_stands_and_still_follows_its_attributes():
    table = copied(sword=75, initiative=70)
    assert table.values("sword", "initiative") == [75, 70]
    table.gain("DEX", 3)  # Sword is STR, DEX and DEX, and opens at SB × 3
    assert table.values("sword_base", "sword", "initiative") == [14, 81, 73]


def test_changing_armour_updates_protection_and_encumbrance():
    table = copied(belongings="mail_hauberk")
    assert table.values("encumbrance") != [0]
    things = Belongings(table.editor)
    things.change("Mail hauberk", carried=False)
    assert (protection(table.hero)["txf"], table.values("encumbrance")) == ("0 0 0 0 0 0", [0])
    things.add("leather_vest")
    assert protection(table.hero)["txf"] == "2 4 3 3 1 4"
    things.change("Mail hauberk", quantity=0)
    assert [line[0] for line in table.printed("Armour and clothing")[2:]] == ["Leather vest"]
    assert table.told("Gear") == ""


def test_what_life_adds_prints_rolls_and_survives_a_correction():
    table = Table(adventurer("farmhand", fill=True))
    table.answer("life.skills", "whip:2, Juggling:30")
    table.answer("life.spells", "balm_of_gresan, Warm Hands")
    table.answer("life.deity", "agrik")
    table.answer("life.lost", "skill_singing")
    table.editor.answer("trait_chaste", 6)
    assert ["Juggling", "12", "42"] in table.printed("Craft")
    assert [line[0] for line in table.printed("Spells")] == ["Balm of Gresan", "Warm Hands"]
    assert table.roll("own_juggling", 42).tone == "good"
    assert (table.hero.deity_id, table.score("singing")) == ("agrik", None)
    assert not table.editor.evaluation.errors


def test_a_name_is_enough_for_a_paper_character():
    evaluation = make("harn", {"name": "Tam"}, paper=True, life=True)
    assert (evaluation.finished, evaluation.problems) == (True, [])
    table = Table(evaluation)
    assert table.roll("dodge", 50).title == "Critical success"
    assert ["Throwing", "10", "40"] in [line[:3] for line in table.printed("Physical")]


@pytest.mark.parametrize(("generation", "following"), [(1, "2"), (3, "4"), (4, "4")])
def test_a_successor_is_of_the_next_generation(generation, following):  # HM-01b
    evaluation = make("harn", {"generation": generation}, fill=True)
    assert evaluation.play.successor()["generation"] == following


@pytest.mark.parametrize("seed", range(8))
def test_every_move_of_a_random_character_runs_with_its_defaults(seed):
    table = Table(make("harn", fill=True, seed=seed, life=True))
    table.gain("money", 5)
    for move in table.play.moves():
        values = {field.id: field.default for field in move.fields}
        table.editor.act(lambda dice, move=move, values=values: move.run(values, dice), None)
        assert table.editor.character.log[-1].title
    assert all(table.play.can_roll(line.cells[1]) for each in table.play.skills() for line in each.lines)


def test_each_roll_of_a_candidate_has_a_label_of_its_own():
    labels = [logged.label for logged in roll_log(make("harn", fill=True))]
    assert len(set(labels)) == len(labels)
    assert "Parent’s trade 1" in labels
