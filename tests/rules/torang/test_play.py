"""At the table, after creation and from paper, with typed dice."""

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from tests.casting import cast
from tests.rules.torang.building import Table
from tests.support import make


@pytest.mark.parametrize(
    ("degrees", "roll", "level"),
    [
        (False, 55, "Success"), (False, 56, "Failure"), (False, 100, "Failure"), (True, 1, "Success"),
        (True, 55, "Critical success"), (True, 66, "Fumble"), (True, 100, "Fumble"), (True, 67, "Failure"),
    ],
)  # fmt: skip
def test_levels_of_success_with_and_without_doubles(degrees, roll, level):
    table = Table(dodge=55)
    table.editor.answer("life.degrees", degrees)
    assert table.roll("dodge", roll).title == level
    assert not table.play.state.ticks


@pytest.mark.parametrize(("roll", "level"), [(99, "Critical success"), (100, "Fumble")])
def test_100_fumbles_at_any_skill(roll, level):  # TOR-F03
    table = Table(dodge=110)
    table.editor.answer("life.degrees", True)
    assert table.roll("dodge", roll).title == level
    assert "00 at any skill" in table.printed()


def test_runes_passions_and_characteristics_are_rolled():
    table = Table(runes="moon:70", passions="Love (family):45")
    for id, chance in ("moon_rune", 70), ("passion_love_family", 45), ("STR", 55), ("reputation", 11):
        assert table.play.can_roll(table[id])
        assert [table.roll(id, chance + n, modifier=5).title for n in (5, 6)] == ["Success", "Failure"]


def test_weapon_spirit_and_social_damage():
    table = Table(STR=14, belongings="short_spear")  # STR + SIZ of 25 gives +1D3
    assert table.roll("short_spear_damage", 6, 3).badge == "9"
    assert [table.roll(f"{kind}_damage", 6).badge for kind in ("spirit", "social")] == ["6", "6"]


def test_armour_stops_damage_and_one_large_injury_is_a_major_wound():  # TOR-42
    table = Table(belongings="full_leather_armour")
    table.do("hit", damage=2)
    table.do("hit", damage=4)
    table.do("hit", 55, damage=5)
    wounds = table.play.state.wounds.values()
    assert [(each.location, each.points) for each in wounds] == [("injury", 2), ("major_wound", 3)]
    table.do("hit", damage=1, armour=False)
    assert (table.left()[0], table.play.condition()) == (5, "Major Wound")


@pytest.mark.parametrize(
    ("gauge", "left", "condition"),
    [
        (0, 3, ""), (0, 2, "Badly hurt"), (0, 0, "Unconscious"),
        (1, 3, ""), (1, 2, "In doubt"), (1, 0, "Given up"), (2, 1, ""), (2, 0, "Collapsed"),
    ],
)  # fmt: skip
def test_conditions_begin_below_the_thresholds(gauge, left, condition):  # TOR-42, TOR-44, TOR-45
    table = Table()
    table.editor.record(actions.set_gauge(table.play.gauges()[gauge], left))
    assert table.play.condition() == condition


def test_an_unknown_penalty_is_named_but_not_applied():
    table = Table(dodge=55)
    table.things.write_in("Anvil", "gear", weight=12)
    event = table.roll("dodge", 55)
    assert (event.title, "overloaded" in event.detail) == ("Success", True)


def test_casting_and_recovery():
    table = Table(spells="heal:3")
    table.add("life.spells", "custom:Moonfall", kind="rune", level=2)
    cast(table)
    cast(table, "moonfall")
    table.do("harm", damage=6, pool="magic_points")
    table.do("harm", 1, damage=4)
    table.do("hit", 1, damage=5)
    assert table.left() == [6, 7, 2, 2]
    with pytest.raises(Refused, match="has only 2"):
        cast(table, points=3)
    table.do("recover", hit_points=2, determination_points=9)
    assert table.left() == [8, 11, 2, 2]
    table.do("recover_fully")
    assert (table.left(), table.play.state.wounds) == ([11, 11, 11, 0], {})


def test_each_kind_of_encounter_has_its_initiative():  # TOR-48, TOR-49, TOR-50
    table = Table(DEX=17, POW=5, CHA=13)
    orders = [table.play.turn().order[0]]
    for kind in "spirit", "social":
        table.do("encounter", kind=kind)
        orders.append(table.play.turn().order[0])
    assert orders == [-14, -9, -12]


def test_money_is_counted_in_lunars_and_clacks():
    table = Table(cash="3.4")
    table.do("money", way="spend", amount="1 L 5 C")
    with pytest.raises(Refused, match="only 1 L 9 C"):
        table.do("money", way="spend", amount="2")


def test_experience_is_what_the_gamemaster_awards():
    table = Table(dodge=79)
    table.editor.record(actions.tick(table["dodge"], True))
    table.act(lambda dice: table.play.improve(table["dodge"], {"points": 4}, dice))
    assert (table["dodge"].value, table.play.state.ticks) == (83, set())


def test_a_name_is_enough_from_paper():
    table = Table()
    assert (table.editor.evaluation.finished, table.editor.evaluation.problems) == (True, [])
    assert "Unarmed" in table.printed()


def test_a_gain_carries_through_typed_totals():
    table = Table(administration=60, reputation=30, homeland="Tarsh", cult="Etyries", occupation="Spy")
    table.gain("INT", 2)
    table.gain("CHA", 2)
    assert "Administration|62%" in table.printed()
    assert "Spy of Etyries, from Tarsh" in table.printed()
    assert (table["reputation"].value, table["determination_points"].value) == (32, 13)


def test_the_caps_of_creation_do_not_hold_back_gains():
    table = Table(make("torang", {"combat_tricks": "yes"}, fill=True))
    before = table["administration"].value
    table.gain("INT", 70)
    table.gain("dodge", 80)
    assert (table["administration"].value, table["melee_tricks"].value) == (before + 70, 3)
    assert table.editor.evaluation.finished


def test_changing_armour_changes_protection_and_load():
    table = Table(belongings="full_leather_armour")
    table.things.add("full_linen_armour")
    assert (table["armour_points"].value, table["load"].value) == (3, 8)
    table.things.change("Full leather armour", quantity=0)
    assert (table["armour_points"].value, table["load"].value) == (3, 5)
    assert "leather" not in table.printed()


def test_what_life_adds_prints_rolls_and_survives_a_correction():
    table = Table(make("torang", fill=True))
    table.things.add("double_axe")
    table.add("life.skills", "custom:Ride", total=95)
    table.add("life.skills", "lore", specialty="Dragons", total=30)
    table.add("life.passions", "fear", subject="bats", total=65)
    table.add("life.runes", "custom:Rust", total=20, trait="patient")
    table.add("life.spells", "heal", level=6)
    table.things.write_in("Wisp", "gear", treasure="binding", power=14)
    table.things.write_in("Zebra", "mount")
    table.add("life.tricks", "melee", name="Feint")
    table.editor.answer("life.cult", "Humakt")
    table.editor.answer("concept", "A new start")
    for words in (
        "Double axe", "Ride|95%", "Lore (Dragons)|30%", "Fear (bats)|65%", "Rust|patient|20%", "Heal 6|",
        "Wisp", "POW 14", "Zebra (mount)", "Melee|Feint", "A new start",
    ):  # fmt: skip
        assert words in table.printed()
    assert ("Cult", "Humakt") in next(table.editor.evaluation.sheet.blocks()).entries
    assert table.roll("added_ride", 95).title == "Success"
    assert (table.editor.evaluation.finished, table.editor.evaluation.errors) == (True, [])


def test_life_drops_spells_and_passions():
    table = Table(spells="heal", passions="Love (family):45")
    table.editor.answer("life.lost", ("spell_spirit_heal", "passion_love_family"))
    assert "Love" not in table.printed()
    assert not table.play.spell_deeds()


def test_life_is_safe_on_a_draft():
    table = Table(make("torang"))
    table.things.add("dagger")
    assert "Dagger" in table.printed()
