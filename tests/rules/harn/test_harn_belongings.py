"""What a character has, listed or written in: on the sheet, at the table and in the JSON."""

import pytest

from hero_forge.engine.report import report
from hero_forge.engine.saved.answers import Entry
from tests.belongings import Belongings
from tests.fixtures.whole_sheet import whole_sheet
from tests.rules.harn.adventurers import adventurer, protection
from tests.rules.harn.playing import Table, copied, missiles

on_both_forms = pytest.mark.parametrize("form", ["paper", "life"])


def with_belongings(form="life", **given):
    table = copied(**given)
    return table, Belongings(table.editor, form)


def reported(table, key, name):
    return next((each for each in report(table.editor.evaluation)[key] if each["name"] == name), None)


@on_both_forms
def test_a_written_in_weapon_prints_and_rolls_as_a_listed_one_does(form):  # HM-53e
    table, things = with_belongings(form, sword=50)
    figures = {"damage": "7", "aspect": "point", "attack_bonus": 15, "defence_bonus": -5, "points": 12}
    things.write_in("Rapier", "weapon", skill="sword", weight="2.5", **figures)
    line = ["Rapier", "Sword", "50", "+15", "65", "−5", "45", "", "–", "–", "+7", "12", "2.5"]
    assert table.printed("Weapons")[0] == line
    _, attack, defence, impact = table.play.weapons()[0].lines[0].cells
    assert (attack.value, defence.value, impact.value) == (65, 45, "1D6+7")
    assert table.act(lambda dice: table.play.test(attack, 0, dice), 64).title == "Marginal success"
    assert table.move("impact", 9, dice=2).badge == "16"


@on_both_forms
@pytest.mark.parametrize("kind", ["melee", "thrown", "missile", "natural", "shield"])
def test_a_weapon_of_any_kind_brings_its_own_skill_which_outlasts_it(form, kind):
    table, things = with_belongings(form)
    things.write_in("Gad", "weapon", weapon_kind=kind, damage="1d8", attack=25, attack_bonus=5)
    weapon = reported(table, "weapons", "Gad")
    assert [weapon[key] for key in ("kind", "skill", "attack", "damage")] == [kind, "own_gad", 25, "1D8"]
    assert table.score("own_gad").needs_weapon == (kind != "natural")
    assert table.move("impact", 6, 8, dice=2).badge == "14"
    things.change("Gad", quantity=0)
    assert (reported(table, "weapons", "Gad"), table.values("own_gad")) == (None, [20])


def test_a_written_in_missile_prints_its_range_and_counts_its_ammunition():
    table, things = with_belongings()
    rifle = {"weapon_kind": "missile", "damage": "2D8", "range": "300 ft", "ammunition": "Bullets"}
    things.write_in("Rifle", "weapon", aspect="point", attack=40, **rifle)
    things.write_in("Bullets", "ammunition", quantity=9)
    assert missiles(table.editor.evaluation)["Rifle"] == ["Point", "300 ft: 40 (2D8)", *"–––", "9 shots"]
    assert reported(table, "weapons", "Rifle")["ammunition"] == 9


def test_a_listed_weapon_takes_its_attack_as_a_total_and_arrows_come_by_the_dozen():
    table, things = with_belongings("paper")
    things.add("shortbow", attack=55)
    things.add("arrows_dozen", quantity=2)  # 6 lb with the bow: encumbrance 2
    bow = reported(table, "weapons", "Shortbow")
    assert (bow["kind"], bow["attack"], bow["damage"], bow["ammunition"]) == ("missile", 53, "1D6+6", 24)
    assert table.values("bow") == [50]


def test_a_weapon_whose_skill_is_not_open_is_rolled_at_the_opening_level():
    table = copied(belongings="mace", DEX=9)  # SB 11, and Club opens at SB × 4
    attack = table.play.weapons()[0].lines[0].cells[1]
    assert (reported(table, "weapons", "Mace")["skill"], attack.value) == ("club", 44 + 15)
    assert [reported(table, "skills", "Club")[key] for key in ("value", "unopened")] == [44, True]
    assert table.act(lambda dice: table.play.test(attack, 0, dice), 41).title == "Marginal success"
    assert "club" not in table.editor.evaluation.hero.scores.skills


def test_something_written_in_can_count_as_a_listed_weapon():
    table, things = with_belongings(axe=50)
    things.write_in("Widow", "weapon", like="battleaxe")
    figures = ["Axe", "50", "+20", "68", "+10", "58", "53/43 (−15)", "+6", "+9", "+6", "12", "6.0"]
    assert table.printed("Weapons")[0] == ["Widow", *figures]  # 6 lb: encumbrance 2


@on_both_forms
def test_written_in_armour_counts_only_where_it_covers(form):  # HM-54e
    table, things = with_belongings(form)
    things.add("leather_vest")
    things.write_in("Bone plate", "armour", stops="5", covers="txf;sk", weight=4)
    thorax = next(line for line in table.printed("Strike locations") if line[0] == "Thorax")
    assert thorax[4:8] == ["7/2", "9/4", "8/3", "8/3"]
    squeeze, tear, _, plate = table.printed("Armour and clothing")
    assert (squeeze[11:13], tear[11:13]) == (["6", "1"], ["9", "4"])
    assert plate[:6] == ["Bone plate", "4.0", "Stops 5", "X", "", ""]
    assert [table.hit(impact=9, location=id).badge for id in ("txf", "txb")] == ["0", "S2"]
    things.change("Bone plate", carried=False)
    assert protection(table.hero)["txf"] == "2 4 3 3 1 4"


def test_a_hide_of_dice_is_rolled_against_each_hit_and_weighs_nothing():
    table, things = with_belongings("paper")
    things.write_in("Hide", "armour", stops="2d10", natural=True, weight=90)
    assert protection(table.hero)["sk"] == "2D10 2D10+1 2D10 2D10+1 2D10 2D10+1"  # HM-54f
    assert [table.hit(roll, impact=12, location="sk").badge for roll in (11, 10)] == ["0", "M1"]
    assert (table.values("load"), table.printed("Armour and clothing")[2][:2]) == ([0], ["Hide", "–"])
    assert table.play.protection().words == "2D10/2D10/2D10 on the chest"


def test_a_rolled_weight_and_quality_go_with_a_weapon_that_is_given_away():  # HM-53c, HM-53d
    rolls = {"weapon_1_spear_weight": 14, "weapon_1_spear_quality": 12, "weapon_roll": 8}
    giver = adventurer(
        "farmhand", fill=True, weapons="spear", roll_weights="yes", roll_qualities="yes", **rolls
    )
    table, things = with_belongings()
    things.receive(next(item for item in giver.hero.items.values() if item.name == "Spear"), 1, "Anna")
    name, *_, quality, weight = table.printed("Weapons")[0]
    assert (name, quality, weight) == ("Spear (heavy)", "15", "6.0")


def test_the_kit_is_among_the_belongings():  # HM-52b
    things = Belongings(Table(adventurer("farmhand", fill=True)).editor)
    assert [(things[name].kind, things[name].origin) for name in ("Knife", "Backpack")] == [
        ("weapon", "Kit"),
        ("gear", "Kit"),
    ]


@on_both_forms
def test_a_written_in_spell_prints_its_effect(form):
    table = copied()
    table.editor.begin_life()
    words = {"range": "Touch", "duration": "An hour", "effect": "Warms the hands."}
    table.editor.answer(f"{form}.spells", (Entry("1", "custom:Glow", {"complexity": 2, **words}),))
    assert table.printed("Spells")[0][-3:] == ["Touch", "An hour", "Warms the hands."]
    assert reported(table, "spells", "Glow") == {"name": "Glow", "cost": "CL 2", "resisted": "", **words}
    assert table.play.can_roll(table.score("own_spell_glow"))


@on_both_forms
def test_a_species_may_lack_attributes_and_have_a_move(form):
    table, things = with_belongings()
    things.add("mail_hauberk")
    for id, text in {"own_species": "Wight", "lacks": "COM, END", "move": "4"}.items():
        table.answer(f"{form}.{id}", text)
    assert (table.score("COM").shown, table.play.can_roll(table.score("COM"))) == ("none", False)
    assert table.values("oratory_base", "initiative", "encumbrance") == [8, 48, 0]  # COM, VOI and INT
    printed = "\n".join(whole_sheet(table.editor.evaluation))
    assert "  Species, sex, age | Wight" in printed and "  Move | 4\n" in printed
    assert table.move("attribute", 50).detail.startswith("Strength")


def test_the_chance_is_what_a_click_rolls_against():
    table = copied(sword=120, climbing=60, oratory=60)
    table.hit(impact=6, location="left_ha")  # S2: 10 injury points
    chances = [table.play.chance(table.score(id)) for id in ("sword", "climbing", "oratory", "STR")]
    assert chances == [95, 50, 60, 60]


def test_the_body_is_struck_where_the_table_says():
    body = copied(belongings="mail_hauberk").hero.body()
    assert [body.struck("melee", roll).location.name for roll in (5, 6, 100)] == ["Skull", "Face", "Foot"]
    assert str(body.chest.armour) == "8"
