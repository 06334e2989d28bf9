"""Attack and defence: the worked examples, and TOR-F02 to TOR-F12."""

from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from tests.fighting import Ring
from tests.rules.torang.arena import archer, beast, chances, conditions, darsa, healer, hit_points, person


def test_example_1_a_major_wound_hampers_a_wolf():
    ring = Ring([darsa()], [beast("wolf")])
    worked = ring.do("Darsa", "Sword", "Wolf", "Dodge", [42, 71, 5, 2, 83])
    assert worked.conclusion[:2] == ("Darsa hits Wolf", "7 hit points")
    assert (hit_points(ring, "Wolf"), conditions(ring, "Wolf")) == (3, ["major_wound", "hampered"])
    assert ring.deed("Wolf", "Bite").chance.value == 30


def test_example_2_a_second_parry_is_30_lower():
    ring = Ring([darsa()], [beast("wolf", "Grey"), beast("wolf", "Black")])
    assert ring.do("Grey", "Bite", "Darsa", "Medium shield", [27, 48]).conclusion.head == "Darsa parries Grey"
    assert chances(ring.defences("Black", "Bite", "Darsa")) == {"Sword": 35, "Medium shield": 25, "Dodge": 10}
    ring.do("Black", "Bite", "Darsa", "Medium shield", [31, 48, 6])
    assert (hit_points(ring, "Darsa"), conditions(ring, "Darsa")) == (10, [])


def test_examples_3_and_5_a_critical_an_arrow_from_hiding_and_healing():
    ring = Ring([darsa(), healer()], [beast("beastling"), archer()])
    ring.do("Beastling", "Short spear", "Darsa", "Dodge", [33, 58, 2, 12])
    assert (hit_points(ring, "Darsa"), conditions(ring, "Darsa")) == (5, ["major_wound"])
    assert not chances(ring.defences("Archer", "Short bow", "Darsa", unseen=True))
    worked = ring.do("Archer", "Short bow", "Darsa", dice=[35, 8], unseen=True)
    assert worked.throws[0].words.working.startswith("Against 40%")
    assert (hit_points(ring, "Darsa"), conditions(ring, "Darsa")) == (0, ["unconscious"])
    ring.do("Healer", "first_aid", "Darsa", dice=[30, 4])
    assert (hit_points(ring, "Darsa"), conditions(ring, "Darsa")) == (4, ["major_wound"])


def test_example_4_a_plain_dodge_makes_a_critical_an_ordinary_hit():
    ring = Ring([darsa()], [beast("beastling")])
    ring.do("Beastling", "Short spear", "Darsa", "Dodge", [33, 23, 4, 2])
    assert hit_points(ring, "Darsa") == 10


def test_the_higher_initiative_acts_first_and_then_the_better_attack():  # TOR-F02
    ring = Ring([person("Slow", DEX=5, brawl=90), person("Poor", brawl=30)], [person("Good", brawl=60)])
    fighters = ring.editor.fighters
    assert [fighters[id].name for id in ring.editor.progress.places] == ["Good", "Poor", "Slow"]


@pytest.mark.parametrize(
    ("dice", "left", "afflicted"),
    [
        ([33, 22], 13, []),  # critical against critical
        ([34, 22], 13, []),
        ([34, 23], 13, []),
        ([34, 41, 4], 12, []),
        ([34, 44, 4], 12, ["off_guard"]),
        ([33, 44, 1], 5, ["major_wound", "off_guard"]),
        ([51], 13, []),  # a miss is not answered
    ],
)
def test_the_matrix(dice, left, afflicted):  # TOR-F04, TOR-F06, TOR-F09
    ring = Ring([darsa()], [beast("wolf")])
    ring.do("Wolf", "Bite", "Darsa", "Dodge", dice)
    assert (hit_points(ring, "Darsa"), conditions(ring, "Darsa")) == (left, afflicted)
    assert ring.defences("Wolf", "Bite", "Darsa")["Dodge"].chance.value == (40 if dice == [51] else 10)


@pytest.mark.parametrize(("friend", "level"), [(False, "Success"), (True, "Critical success")])
def test_doubles_count_if_anybody_in_the_fight_has_the_switch_on(friend, level):  # TOR-F03
    ring = Ring([darsa(degrees=False), person("Friend", degrees=friend)], [beast("wolf")])
    assert ring.do("Wolf", "Bite", "Darsa", "Dodge", [33, 22]).throws[0].words.head == level


def test_a_defence_under_1_is_barred_until_the_next_round():  # TOR-F05
    ring = Ring([darsa()], [beast("wolf")])
    for _ in range(2):
        ring.do("Wolf", "Bite", "Darsa", "Sword", [10, 10])
    assert chances(ring.defences("Wolf", "Bite", "Darsa")) == {"Sword": 5}
    with pytest.raises(Refused, match="No chance left"):
        ring.do("Wolf", "Bite", "Darsa", "Dodge")
    ring.end()
    assert chances(ring.defences("Wolf", "Bite", "Darsa")) == {"Sword": 65, "Medium shield": 55, "Dodge": 40}


def test_beasts_only_dodge_and_a_bear_not_even_that():
    ring = Ring([darsa()], [beast("wolf"), beast("bear")])
    assert list(ring.defences("Darsa", "Sword", "Wolf")) == ["Dodge", "None"]
    assert ring.defences("Darsa", "Sword", "Bear")["Dodge"].barred == "It has no Dodge skill"


def test_armour_takes_a_hit_to_no_less_than_0():  # TOR-F08
    ring = Ring([darsa()], [beast("wolf")])
    assert ring.do("Wolf", "Bite", "Darsa", dice=[10, 2]).conclusion.working == "No harm done"
    assert hit_points(ring, "Darsa") == 13


@pytest.mark.parametrize("roll", [66, 100])
def test_a_fumble_costs_the_next_attack(roll):  # TOR-F10
    ring = Ring([darsa()], [beast("wolf")])
    assert ring.do("Darsa", "Sword", "Wolf", "Dodge", [roll]).conclusion.head == "Darsa fumbles"
    ring.end()
    assert (
        ring.deed("Darsa", "Sword").barred == ring.deed("Darsa", "Spirit Combat").barred == "Next attack lost"
    )
    assert ring.defences("Wolf", "Bite", "Darsa")["Sword"].chance.value == 65
    ring.end()
    assert not ring.deed("Darsa", "Sword").barred


def test_a_fumbled_defence_is_the_last_of_its_round():  # TOR-F10
    ring = Ring([darsa()], [beast("wolf")])
    ring.do("Wolf", "Bite", "Darsa", "Dodge", [10, 99, 1])
    assert not chances(ring.defences("Wolf", "Bite", "Darsa"))
    ring.end()
    assert chances(ring.defences("Wolf", "Bite", "Darsa"))["Dodge"] == 40


def test_an_unticked_fumble_costs_nothing():
    ring = Ring([darsa()], [beast("wolf")])
    ring.do("Darsa", "Sword", "Wolf", dice=[66], untick=["attack_fumble"])
    assert conditions(ring, "Darsa") == []


@pytest.mark.parametrize(
    ("shield", "band", "chance"),
    [("small", "normal", 60), ("medium", "normal", 40), ("large", "normal", 10),
     ("small", "long", 30), ("small", "extreme", 12), ("medium", "long", 20)],
)  # fmt: skip
def test_shields_and_range_lower_a_shot(shield, band, chance):  # TOR-F11, TOR-F12
    ring = Ring([darsa(belongings=f"sword, {shield}_shield")], [archer()])
    worked = ring.do("Archer", "Short bow", "Darsa", dice=[98], range=band)
    assert worked.throws[0].words.working.startswith(f"Against {chance}%")
    assert ring.deed("Archer", "Short bow").figures.endswith("9 left")


def test_only_the_first_shot_can_be_dodged_and_at_half():  # TOR-F12
    ring = Ring([darsa()], [archer()])
    assert chances(ring.defences("Archer", "Short bow", "Darsa")) == {"Dodge": 20}
    ring.do("Archer", "Short bow", "Darsa", dice=[98])
    assert not chances(ring.defences("Archer", "Short bow", "Darsa"))


@pytest.mark.parametrize(("shield", "parries"), [("small", {}), ("medium", {"Medium shield": 55})])
def test_a_throw_is_dodged_or_met_with_a_big_shield_and_adds_the_whole_bonus(shield, parries):  # TOR-F11
    thrower = person("Thrower", STR=14, belongings="javelin")
    ring = Ring([darsa(belongings=f"sword, {shield}_shield")], [thrower])
    assert chances(ring.defences("Thrower", "Javelin", "Darsa")) == {**parries, "Dodge": 40}
    ring.do("Thrower", "Javelin", "Darsa", dice=[1, 1, 2])
    assert (hit_points(ring, "Darsa"), ring.deed("Thrower", "Javelin").barred) == (10, "None left")


def test_a_bow_in_hand_leaves_nothing_to_parry_with():  # TOR-F04
    ring = Ring([darsa()], [archer()])
    assert set(chances(ring.defences("Darsa", "Sword", "Archer"))) == {"Dagger", "Medium shield", "Dodge"}
    ring.do("Archer", "Short bow", "Darsa", dice=[98])
    assert set(chances(ring.defences("Darsa", "Sword", "Archer"))) == {"Dodge"}


@pytest.mark.parametrize(
    ("more", "attack", "parries"),
    [
        ("", "Unarmed", {"Double axe"}),
        ("", "Medium shield", {"Medium shield"}),
        (", dagger", "Medium shield", {"Medium shield", "Dagger"}),
        (", sling, sling_bullets_10", "Sling", {"Medium shield"}),
    ],
)
def test_a_weapon_for_two_hands_and_a_shield_never_both_parry(more, attack, parries):  # TOR-F04
    axeman = person("Axeman", melee_weapon_axe=60, belongings=f"double_axe, medium_shield{more}")
    ring = Ring([darsa(degrees=False)], [axeman])
    ring.do("Axeman", attack, "Darsa", dice=[98])
    assert set(chances(ring.defences("Darsa", "Sword", "Axeman"))) == {*parries, "Dodge"}


def test_a_player_alone_attacks_and_defends():
    ring = Ring([darsa()])
    assert ring.do("Darsa", "attack_alone", dice=[42, 5, 2]).conclusion.working == "7 damage, less armour"
    assert ring.do("Darsa", "attack_alone", dice=[33, 2]).conclusion.working == "10 damage, past any armour"
    ring.do("Darsa", "defend_alone", dice=[48], damage=6)
    assert hit_points(ring, "Darsa") == 13
    ring.do("Darsa", "defend_alone", dice=[48], damage=6)
    assert hit_points(ring, "Darsa") == 10
    ring.do("Darsa", "defend_alone", dice=[48, 1], attack="critical", damage=3, critical_damage=5)
    assert hit_points(ring, "Darsa") == 5


def test_a_player_alone_uses_arrows_up_and_the_foes_defence_counts():
    ring = Ring([archer()])
    bow = ring.deed("Archer", "Short bow").id
    worked = ring.do("Archer", "attack_alone", dice=[10], weapon=bow, answer="success")
    assert worked.conclusion.head == "Short bow: stopped"
    assert ring.play("Archer").gauges()[-1].current == 9


def corrected(evaluation, **tables):
    changes = {name: TableChanges(rows=rows) for name, rows in tables.items()}
    campaign = Campaign(id="ours", name="Ours", game="torang", tables=changes)
    return Editor(evaluation.game, replace(evaluation.character, campaign=campaign)).evaluation


def test_a_campaign_corrects_the_figures_and_the_matrix():
    changes = {
        "fight_figures": {"further_defence": {"amount": "10"}},
        "attack_matrix": {"success": {"success": "hit"}},
    }
    ring = Ring([corrected(darsa(), **changes)], [corrected(beast("wolf"), **changes)])
    ring.do("Wolf", "Bite", "Darsa", "Dodge", [10, 10, 5])
    assert (hit_points(ring, "Darsa"), chances(ring.defences("Wolf", "Bite", "Darsa"))["Dodge"]) == (11, 30)


def test_a_crossbow_adds_no_bonus():  # TOR-F11
    bowman = darsa(belongings="short_bow, arrows_10")
    crossbowman = corrected(bowman, weapons={"short_bow": {"no_bonus": "yes"}})
    figures = [Ring([each]).deed("Darsa", "Short bow").figures for each in (bowman, crossbowman)]
    assert figures == ["1D8+1D3, 75 m, 10 left", "1D8, 75 m, 10 left"]
