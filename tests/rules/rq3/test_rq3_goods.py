"""Goods, ammunition, mounts and packs; weapons that are not owned; and the caps."""

from dataclasses import replace
from fractions import Fraction

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.report import report
from hero_forge.gamemaster.update import corrected
from hero_forge.rules import load_game
from hero_forge.rules.rq3.tables import WEAPONS
from tests.belongings import Belongings
from tests.rules.rq3.support import adventurer, from_paper, values
from tests.rules.runequest_table import Table
from tests.support import value

SHOT = [row.id for row in load_game("rq3").tables[WEAPONS] if row.kind == "missile"]


def block(evaluation, title):
    return next((each for each in evaluation.sheet.blocks() if each.title == title), None)


def names(listing):
    return [line.cells[0] for line in listing.lines]


def once_a_warrior(**answers):
    """A herder, who has two years with a broadsword behind them and no longer owns one."""
    career = {"occupation": "herder", "earlier_occupations": "warrior:2", "purchases": ""}
    return adventurer(**career, weapon_1="broadsword", weapon="hatchet", fill=True, **answers)


@pytest.mark.parametrize("weapon", SHOT)
def test_the_shop_sells_ammunition_for_every_weapon_that_shoots(weapon):
    made = adventurer(missile=weapon, purchases="arrow:20, bolt:20, sling_stone:20, blowgun_dart:20")
    assert [each["ammunition"] for each in report(made)["weapons"] if each["kind"] == "missile"] == [20]
    assert value(made, "pennies") == 240 - 2 - 4 - 1 - 4


def test_a_pack_costs_and_weighs_what_its_contents_do():
    bare, packed = adventurer(), adventurer(purchases="wayfarers_pack")
    bought = [item.counted for item in packed.hero.items.values() if item.origin == "Bought"]
    assert bought == ["Backpack", "Bedroll", "Provisions × 2", "Torch × 3"]
    assert values(packed, "pennies", "enc") == [240 - Fraction("13.2"), value(bare, "enc") + 3]


def test_a_mount_and_its_tack_add_nothing_to_the_load():
    bare, mounted = (adventurer(parent="noble", purchases=each) for each in ("", "war_horse, war_tack"))
    assert values(mounted, "pennies", "enc") == [1500 - 800 - 298, value(bare, "enc")]
    assert {"name": "War horse", "kind": "mount"}.items() <= report(mounted)["items"][-4].items()


def test_goods_that_are_found_have_their_listed_weight_unless_another_is_typed():
    table = from_paper()
    things = Belongings(table.editor)
    things.add("rope")
    things.add("lantern", weight=3)
    things.add("gem")
    assert table.values("enc") == [5]


def test_three_helms_all_weigh_and_only_the_best_protects():  # RQ3-55
    table = from_paper()
    for kind in "cuirbouilli", "plate", "ringmail":
        Belongings(table.editor).add(kind, covers="head")
    assert table.editor.evaluation.hero.body().parts["head"].armour.shown == "8"
    assert table.values("enc") == [4]  # 0.4 + 2 + 0.8


def test_a_weapon_of_an_earlier_occupation_is_a_skill_and_no_possession():  # RQ3-52
    made = once_a_warrior()
    assert "Broadsword" not in names(block(made, "Weapons")) + names(made.play.weapons()[0])
    assert "Broadsword" in names(block(made, "Trained in, but not owned"))
    [not_at_hand] = [group for group in made.play.skills() if group.title == "Weapons not at hand"]
    assert "Broadsword attack" in names(not_at_hand)
    assert Table(made).roll("broadsword_attack", 33).title == "Success"  # 25 + 2 × 4


def test_a_weapon_that_is_found_again_has_its_line_and_its_skill():
    table = Table(once_a_warrior())
    Belongings(table.editor).add("broadsword")
    assert "Broadsword" in names(table.play.weapons()[0])
    assert "Broadsword 7 33% " in table.printed()


def test_a_gamemaster_can_list_weapons_that_are_not_owned():
    made = once_a_warrior(unowned_weapons="yes")
    assert "Broadsword" in names(block(made, "Weapons"))
    assert not block(made, "Trained in, but not owned")


def test_revision_1_keeps_such_lines_and_its_shop_until_it_is_corrected():
    made = once_a_warrior()
    old = evaluate(made.game, replace(made.character, revision=1))
    new = corrected(old).evaluation
    for evaluation, is_old in (old, True), (new, False):
        assert evaluation.finished
        assert ("Broadsword" in names(evaluation.play.weapons()[0])) == is_old
        assert ("arrow" not in [each.id for each in evaluation.asked["purchases"].question.options]) == is_old


@pytest.mark.parametrize(("caps", "attack", "agility"), [("yes", 100 + 10, 10), ("no", 25 + 30 * 4 + 13, 13)])
def test_the_caps_can_be_switched_off(caps, attack, agility):  # RQ3-23, RQ3-38, C3
    made = adventurer(age=45, scores={"STR": 36}, weapon="broadsword", caps=caps)
    assert values(made, "broadsword_attack", "agility_modifier") == [attack, agility]
    limit = "stops at" if caps == "yes" else "may pass"
    assert all(f"{limit} {most}." in " ".join(made.sheet.rulings()) for most in ("+10", "100"))
