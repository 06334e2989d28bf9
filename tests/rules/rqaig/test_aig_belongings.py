"""Unless a test says otherwise, every characteristic is 10 and every modifier 0."""

from fractions import Fraction

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.report import report
from tests.belongings import Belongings
from tests.rules.rqaig.aig import WARRIOR, build, with_rows
from tests.rules.rqaig.test_aig_play import from_paper
from tests.rules.runequest_table import Table


def listed(table, key):
    return {each["name"]: each for each in report(table.editor.evaluation)[key]}


def test_kit_and_purchases_are_items_with_their_origins():  # AIG-87, AIG-89
    items = with_rows(build(), "possessions", "broadsword").hero.items.values()
    assert [(item.name, item.kind, item.origin) for item in items] == [
        ("Clothes", "gear", "Kit"),
        ("Cloak", "gear", "Kit"),
        ("Dagger", "weapon", "Kit"),
        ("Fire-making kit", "gear", "Kit"),
        ("Broadsword", "weapon", "Bought"),
    ]


def test_only_owned_and_natural_weapons_are_reported():
    table = Table(build())  # trained with a broadsword, and has not bought one
    assert set(listed(table, "weapons")) == {"Brawl", "Grapple", "Dagger"}
    skills = {each["id"] for each in report(table.editor.evaluation)["skills"] if each.get("weapon")}
    assert skills == {"attack_broadsword", "attack_dagger", "attack_medium_shield"}


@pytest.mark.parametrize("form", ["paper", "life"])
@pytest.mark.parametrize(
    ("kind", "damage", "rank"),
    [
        ("melee", "2D6+3", 8),
        ("shield", "2D6+3", 8),
        ("natural", "2D6+3", 8),
        ("thrown", "2D6+2", 3),
        ("missile", "2D6", 3),
    ],
)
def test_a_weapon_of_any_kind_is_written_in_once(form, kind, damage, rank):  # AIG-23, AIG-24, AIG-31, AIG-32
    table = from_paper(STR=25, SIZ=15)
    things = Belongings(table.editor, form)
    things.write_in("Odd", "weapon", weapon_kind=kind, damage="2d6", range="55 m", attack=60, strike_rank=3)
    weapon = listed(table, "weapons")["Odd"]
    assert [weapon[key] for key in ("kind", "attack", "damage", "range")] == [kind, 60, damage, "55 m"]
    assert f"Odd {rank} 60% 3 / 12 / 99" in table.printed()
    assert [table.roll(weapon["skill"], roll).title for roll in (60, 61)] == ["Success", "Failure"]


def test_a_found_weapons_total_takes_the_place_of_training_and_outlasts_it():
    table = Table(build())
    things = Belongings(table.editor)
    things.add("broadsword", attack=70)
    assert table.values("attack_broadsword") == [70]
    things.change("Broadsword", quantity=0)
    assert table.values("attack_broadsword") == [70]
    assert "Broadsword" not in listed(table, "weapons")


def test_a_bow_counts_its_arrows():
    table = from_paper(belongings="self_bow, ammunition_arrow:20, ammunition_bolt:5")
    assert listed(table, "weapons")["Self Bow"]["ammunition"] == 20


def test_natural_armour_is_rolled_and_adds_to_the_best_suit_where_it_covers():
    table = from_paper(belongings="soft_leather, cuirbouilli, plate")
    things = Belongings(table.editor)
    things.change("Plate", carried=False)
    things.write_in("Skull", "armour", stops="1d4", natural=True, covers="head")
    armour = {box.part: box.armour for box in table.play.diagram().locations}
    assert (armour["head"], armour["chest"]) == ("1D4+3", "3")
    table.do("hit", 19, 2, damage=7)
    assert table.play.state.damage("head") == 2


def test_spells_have_their_costs_and_an_own_one_prints_its_effect():
    table = from_paper(spells="battle_bladesharp:4, battle_befuddle, divine_absorption:2")
    table.add("life.spells", "custom:Hum", points=3, effect="Calls bees.", range="50 m", duration="1 hour")
    costs = {name: spell["cost"] for name, spell in listed(table, "spells").items()}
    assert costs == {"Bladesharp": "1–4", "Befuddle": "2", "Absorption": "1–2 divine points", "Hum": "1–3"}
    assert "1–3 MP 50 m 1 hour Calls bees." in table.printed()


def test_a_species_of_ones_own_may_lack_characteristics_and_have_its_own_move():  # R37
    table = from_paper(own_species="Skeleton", lacks="CON, APP", SIZ=13, move=4)
    assert table.editor.evaluation.hero.facts["species"] == "Skeleton"
    assert table.score("APP").shown == "none"
    assert not table.play.can_roll(table.score("APP"))
    assert table.values("hit_points", "communication_modifier", "move") == [13, 0, 4]


def test_a_lunar_splits_into_clacks():  # R36
    table = from_paper(coin=3)
    table.do("money", way="spend", amount="5 C")
    assert (table.score("coin").exact, table.score("coin").shown) == (Fraction(5, 2), "2.5 L")


def lines_under(evaluation, title):
    blocks = [block for block in evaluation.sheet.blocks() if getattr(block, "title", "") == title]
    return [line.cells[0] for block in blocks for line in block.lines]


def test_a_weapon_that_is_only_trained_is_a_skill_and_no_possession():
    table = Table(build())
    made = table.editor.evaluation
    assert lines_under(made, "Weapons") == ["Brawl", "Grapple", "Dagger"]
    assert lines_under(made, "Trained in, but not owned") == ["Broadsword", "Medium Shield"]
    assert "Broadsword" not in [line.cells[0] for line in table.play.weapons()[0].lines]
    assert [table.roll("attack_broadsword", roll).title for roll in (45, 46)] == ["Success", "Failure"]
    assert "Broadsword" in lines_under(build(unowned_weapons="yes"), "Weapons")


def test_a_weapon_from_paper_that_is_given_away_leaves_only_its_skill():
    table = from_paper()
    things = Belongings(table.editor)
    things.add("broadsword", attack=70)
    things.change("Broadsword", quantity=0)
    assert "Broadsword" not in lines_under(table.editor.evaluation, "Weapons")
    assert lines_under(table.editor.evaluation, "Trained in, but not owned") == ["Broadsword"]


def test_a_written_in_weapon_may_take_a_listed_weapons_skills():
    table = Table(build())
    things = Belongings(table.editor)
    things.write_in("Biter", "weapon", skill="broadsword", damage="2D6")
    biter = listed(table, "weapons")["Biter"]
    assert [biter[key] for key in ("skill", "attack", "damage")] == ["attack_broadsword", 45, "2D6-1"]
    things.change("Biter", skill="battle_axe", attack=60)
    things.change("Biter", quantity=0)
    assert table.values("attack_battle_axe") == [60]
    unowned = lines_under(table.editor.evaluation, "Trained in, but not owned")
    assert unowned == ["Broadsword", "Battle Axe", "Medium Shield"]


def test_coin_spent_below_is_gone_from_the_wealth_choices_above():  # AIG-90
    rider = WARRIOR | {"culture": "prax", "cult": "storm_bull", "basic_ride": "bison"}
    made = build(rider, choices="more_wealth", possessions="lance, medium_shield", purchases="thanes_armour")
    editor = Editor(made.game, made.character)

    def buy(id):
        asked = editor.evaluation.asked["possessions"]
        editor.answer("possessions", asked.question.added(asked.stored, id, {}))

    asked = made.asked["possessions"]
    assert (made.hero.money.value, asked.question.left(asked.answer.value)) == (345, 4)  # 14 × 75 − 705
    buy("riding_animal_with_tack")  # 4A
    with pytest.raises(Refused, match="1A more than you have, as 705 L is spent"):
        buy("medium_shield")
    assert editor.evaluation.hero.money.value == 45
