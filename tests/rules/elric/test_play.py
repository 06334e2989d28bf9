"""At the table, after creation and from paper, with typed dice."""

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import NeedsDice
from hero_forge.engine.saved.answers import Entry
from hero_forge.rules.elric.tables import WEAPONS
from tests.belongings import Belongings
from tests.casting import cast
from tests.rules.elric.support import Table
from tests.support import make


@pytest.mark.parametrize(
    ("skill", "roll", "level"),
    [
        (51, 1, "Critical success"), (51, 11, "Critical success"), (51, 12, "Success"), (51, 51, "Success"),
        (51, 52, "Failure"), (51, 98, "Failure"), (100, 99, "Fumble"), (101, 99, "Failure"),
        (150, 100, "Fumble"), (0, 1, "Failure"),
    ],
)  # fmt: skip
def test_levels_of_success_and_only_a_success_ticks(skill, roll, level):
    table = Table(climb=skill)
    assert table.roll("climb", roll).title == level
    assert ("climb" in table.play.state.ticks) == ("uccess" in level)


def test_a_characteristic_is_rolled_at_five_times_and_never_ticked():
    table = Table()
    assert table.roll("STR", 75, modifier=10).title == "Success"
    assert table.roll("luck", 66).title == "Failure"
    assert not table.play.state.ticks


def test_each_dodge_in_a_round_is_30_lower():
    table = Table(dodge=80)
    assert [table.roll("dodge", 50).title for _ in range(3)] == ["Success", "Success", "Failure"]
    assert "Dodge 20% (80, −60 earlier defences)" in table.editor.character.log[-1].detail
    table.do("round")
    assert table.roll("dodge", 80).title == "Success"


@pytest.mark.parametrize(
    ("roll", "level", "remark"), [(1, "Impale", "ignores"), (2, "Critical success", "counts")]
)
def test_a_critical_doubles_the_weapon_once_but_not_the_bonus(roll, level, remark):
    table = Table(belongings="broadsword")
    assert table.roll("broadsword", roll).title == level
    blow = table.roll("broadsword_damage", 5, 6, 3)
    assert (blow.badge, remark in blow.detail) == ("16", True)  # 5+1 + 6+1 + 3
    assert table.roll("broadsword_damage", 5, 3).badge == "9"


def test_every_weapon_rolls_its_damage():
    rows = [row for row in Table().play.hero.tables[WEAPONS] if row.kind != "unarmed" and row.damage]
    table = Table(belongings=",".join(row.id for row in rows), STR=3, SIZ=3)
    for row in rows:
        table.editor.act(lambda dice, id=row.id: table.play.damage(table[f"{id}_damage"], 0, dice), None)
    assert [event.title for event in table.editor.character.log] == [f"{row.name} damage" for row in rows]


def test_armour_is_rolled_for_each_hit_and_wounds_stay_apart():
    table = Table(belongings="half_plate")  # 1D8+1, or 1D8 with no helmet
    table.do("hit", 3, damage=6)
    assert table.do("hit", 8, damage=6).detail.startswith("No wound")
    table.do("helmet")
    table.do("hit", 3, damage=6)
    table.do("hit", damage=1, impale=True)
    assert [wound.points for wound in table.play.state.wounds.values()] == [2, 3, 1]
    assert (table.gauge().current, table.play.condition()) == (7, "3 wounds")


@pytest.mark.parametrize(("hindrance", "level"), [(25, "Failure"), (26, "Success")])
def test_hindrance_halves_the_skill(hindrance, level):
    assert Table(belongings="half_plate", climb=60).do("hindered", hindrance, 31).title == level


def test_a_major_wound_costs_a_characteristic_until_it_is_struck_out():
    table = Table()
    assert Table().do("hit", damage=6).detail.startswith("A wound of 6")
    wound = table.do("hit", 55, 66, 4, damage=7)
    assert (table["DEX"].value, table["dodge"].value, table["dexterity_roll"].value) == (9, 18, 45)
    assert "cannot fight on" in table.play.condition()
    table.editor.strike_out(wound.id)
    assert (table["DEX"].value, table.gauge().current) == (13, 13)


def test_the_worst_major_wounds_cost_several_characteristics():
    table = Table()
    table.do("hit", 99, 66, 2, 2, 2, damage=7)
    assert [table[id].value for id in ("CON", "DEX", "APP", "hit_points")] == [11, 11, 11, 12]
    assert "any four" in Table().do("hit", 100, 66, damage=7).detail


@pytest.mark.parametrize(("roll", "condition"), [(52, "2 wounds"), (53, "Unconscious")])
def test_minor_wounds_that_add_up_call_for_a_power_roll(roll, condition):
    table = Table()
    table.do("hit", damage=4)
    with pytest.raises(NeedsDice):
        table.do("hit", damage=3)
    table.do("hit", roll, damage=3)
    assert table.play.condition() == condition


@pytest.mark.parametrize(("left", "condition"), [(3, ""), (2, "Unconscious"), (0, "Dead")])
def test_the_last_hit_points(left, condition):
    table = Table()
    table.editor.record(actions.set_gauge(table.gauge(), left))
    assert table.play.condition() == condition


@pytest.mark.parametrize(("dice", "left"), [((10, 5), 13), ((11, 2), 10), ((51,), 8)])
def test_physik_treats_each_wound_once(dice, left):
    table = Table(physik=50)
    table.do("hit", damage=5)
    table.do("physik", *dice)
    assert table.gauge().current == left
    assert "physik" not in [move.id for move in table.play.moves()]


def test_rest_heals_the_oldest_wound_first_and_never_above_the_maximum():
    table = Table()
    table.do("hit", damage=2)
    table.do("hit", damage=4)
    table.do("rest_weeks", 3)
    assert [wound.points for wound in table.play.state.wounds.values()] == [3]
    table.editor.record(actions.set_gauge(table.gauge(), 12))
    table.do("rest_weeks", 6, weeks=2)
    assert (table.gauge().current, table.play.condition()) == (13, "")


def test_spells_spend_magic_points_and_a_quarter_of_power_returns_every_six_hours():
    table = Table(POW=17, spells="hells_razor")
    for _ in range(4):
        cast(table, points=4)
    with pytest.raises(Refused, match="has only 1"):
        cast(table, points=2)
    table.do("rest_hours", hours=13)
    assert table.gauge("magic_points").current == 9
    table.do("rest_weeks")
    assert table.gauge("magic_points").current == 17
    with pytest.raises(Refused, match="POW 16"):
        cast(Table(POW=15, spells="heal"))


def test_resistance_and_the_order_of_action():
    assert [Table().do("resist", roll, active=14, passive=10).title for roll in (70, 71)] == [
        "Success",
        "Failure",
    ]
    assert Table(DEX=15).play.turn().order < Table(DEX=14).play.turn().order


def test_experience_needs_a_roll_over_the_skill_and_remembers_its_die():
    table = Table(climb=60)
    table.roll("climb", 30)
    table.improve("climb", 60)
    assert (table["climb"].value, table.play.state.ticks) == (60, set())
    table.improve("climb", 61, 10)
    table.improve("climb", 71, 2, die="1D6")
    assert table["climb"].value == 72
    with pytest.raises(Refused, match="1D6"):
        table.improve("climb", 99, 7)


@pytest.mark.parametrize(
    ("skill", "dice", "after"), [(100, (92,), 100), (100, (93, 4), 104), (140, (93, 4), 144), (99, (93,), 99)]
)
def test_a_skill_of_100_or_more_improves_if_the_roll_and_half_of_int_reach_100(skill, dice, after):
    table = Table(climb=skill)  # Half of INT 13, rounded up, is 7.
    assert ("borrowed rule" in table.improve("climb", *dice).detail) == (skill >= 100)
    assert table["climb"].value == after


def test_an_allegiance_of_100_has_no_such_bonus():
    assert Table(chaos=100).improve("chaos", 100).badge == "+0"


def test_allegiance_checks():
    table = Table(chaos=15, law=3)
    table.improve("law", 3)
    assert "declare" not in table.improve("chaos", 16, 7).detail
    assert "declare" in table.improve("chaos", 23, 1).detail
    assert (table["chaos"].value, table["law"].value) == (23, 3)
    with pytest.raises(Refused, match="1D6"):
        table.improve("law", 50, 7)


def test_money_is_gained_and_cannot_be_overspent():
    table = Table(purse=10)
    table.do("money", amount="40", reason="A purse")
    with pytest.raises(Refused, match="only 50 bronzes"):
        table.do("money", way="spend", amount="51")


def test_a_name_is_enough_from_paper():
    evaluation = Table().editor.evaluation
    assert (evaluation.finished, evaluation.problems) == (True, [])
    assert "Dodge|26|26%" in Table().printed()


def test_a_gain_carries_through_a_typed_total():
    table = Table(dodge=60, belongings="broadsword")
    table.editor.record(actions.gain(table["DEX"], 2, "Training"), actions.gain(table["STR"], 7, "A pact"))
    assert "Dodge|30|64%" in table.printed()
    assert table["broadsword_damage"].value == "1D8+1+1D6"


def test_what_life_adds_prints_rolls_and_survives_a_correction():
    table = Table(make("elric", {"age_roll": 1}, fill=True))
    things = Belongings(table.editor)
    things.add("trident")
    things.write_in("Ruby", "gear", quantity=3)
    table.add("life.skills", "custom:Falconry", total=45)
    table.add("life.skills", "craft", specialty="Kites", total=30)
    table.add("life.spells", "custom:Black Wind", least=2, effect="Chills")
    table.add("life.companions", "demon", name="Gnash", vessel="a ring")
    things.write_in("Camel", "mount")
    things.add("suit_melnibonean_plate")
    table.editor.answer("life.cult", "Arioch")
    table.editor.answer("life.declared", "chaos")
    table.improve("added_falconry", 46, 5)
    table.editor.type_roll("age_roll", "6")
    for words in (
        "Trident", "Ruby × 3", "Falconry|0|50%", "Craft (Kites)|5|30%", "Black Wind|2",
        "Gnash (demon)|a ring", "Camel", "Stops|1D10+6", "Cult: Arioch", "Declared for Chaos",
    ):  # fmt: skip
        assert words in table.printed()
    assert table.roll("added_falconry", 50).title == "Success"
    assert (table.editor.evaluation.finished, table.editor.evaluation.errors) == (True, [])


def test_life_drops_what_was_owned():
    table = Table(belongings="broadsword, Lantern", spells="heal", heirloom="A ring")
    table.editor.answer("life.lost", ("spell_heal",))
    for name in "Broadsword", "Lantern", "Riding horse", "A ring":
        Belongings(table.editor).change(name, quantity=0)
    assert not any(word in table.printed() for word in ("Heal|", "Kick", "A ring", "Lantern"))
    assert [line.cells[0] for line in table.play.weapons()[0].lines] == ["Brawl"]


def test_life_is_safe_on_a_draft():
    table = Table(make("elric"))
    table.editor.answer("life.belongings", (Entry("1", "dagger"),))
    assert "Dagger" in table.printed()


def test_a_skill_that_has_gained_outlasts_its_weapon():
    table = Table()
    Belongings(table.editor).add("broadsword")
    table.improve("broadsword", 90, 4)
    table.editor.answer("life.belongings", ())
    assert table["broadsword"].value == 19
