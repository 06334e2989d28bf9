"""Equipment by occupation, suits and packs, mounts, ammunition, and what can be worn at once."""

import pytest

from hero_forge.rules.harn.belongings import listed_items
from hero_forge.rules.harn.tables import OCCUPATIONS
from tests.rules.harn.adventurers import GAME, adventurer, protection
from tests.rules.harn.playing import told
from tests.rules.harn.test_gear import lines, shopper
from tests.support import value


def test_an_occupation_brings_its_tools_which_may_be_left_behind():  # HM-52a
    mason = adventurer("mason", parent="mason", weapon_roll=1)
    unladen = adventurer("mason", parent="mason", weapon_roll=1, left_behind="masons_kit")
    assert mason.hero.items["trade_masons_kit"].provenance.borrowed
    assert value(mason, "load") - value(unladen, "load") == 15
    assert all(job.kit for job in GAME.tables[OCCUPATIONS])


def test_a_knight_has_a_warhorse_which_carries_its_own_saddle():
    knight = adventurer("knight", parent="knight")
    assert [item.name for item in knight.hero.items.values() if item.kind == "mount"] == ["Horse, Reksyni"]
    assert "Saddle, war" in told(knight, "Gear").partition("Animals and tack:")[2]
    assert value(shopper(purchases="donkey,bridle"), "load") == value(shopper(), "load")


def test_every_missile_weapon_has_ammunition_on_sale():
    goods = listed_items(GAME.tables)
    missiles = [item.weapon for item in goods.values() if item.weapon and item.weapon.kind == "missile"]
    assert {goods[weapon.ammunition].kind for weapon in missiles} == {"ammunition"}


def test_a_pack_costs_what_its_contents_do():
    archer = shopper(purchases="archery_pack", weapons="shortbow").hero
    assert archer.money.exact == 180 - 8 - 2 * 15
    assert archer.weapons()[0].ammunition(archer.items.values()) == 24


def test_of_three_helms_only_the_best_protects_and_the_player_is_told():
    made = shopper(issued="kurbul_halfhelm,plate_halfhelm,ring_halfhelm,quilt_cap")
    assert protection(made.hero)["sk"] == "11 14 8 7 8 14"  # plate, quilt and hair
    assert ["wear your Plate halfhelm" in problem.message for problem in made.problems] == [True, True]
    assert "X" not in lines(made, "Armour and clothing")["Ring halfhelm (spare)"]
    assert value(made, "load") > value(shopper(issued="plate_halfhelm,quilt_cap"), "load")


@pytest.mark.parametrize("suit", ["quilt_suit", "leather_suit", "kurbul_suit", "ring_suit", "mail_suit"])
def test_a_second_suit_adds_nothing(suit):
    assert protection(shopper(issued=f"{suit},{suit}").hero) == protection(shopper(issued=suit).hero)


@pytest.mark.parametrize(
    ("issued", "start", "remedy"),
    [
        ("ring_suit,plate_great_helmet", "Plate halfhelm adds", "remove the suit"),
        ("ring_suit,kurbul_halfhelm,kurbul_halfhelm", "Kurbul halfhelm × 2 adds", "Leave each spare"),
    ],
)
def test_spare_armour_draws_one_warning_that_can_be_acted_on(issued, start, remedy):
    (problem,) = shopper(issued=issued).problems
    assert problem.message.startswith(start) and remedy in problem.message


def test_the_shop_gives_a_missiles_impact_at_each_range():
    helps = {option.id: option.help for option in shopper().asked["purchases"].question.options}
    assert helps["shortbow"] == "Uses Bow. Shot: point 6/5/4/3 at 100/200/400/800 ft. In melee: blunt 1."
    assert helps["spear"].endswith("Impact: blunt 4, point 7. Thrown: point 8/7/6/5 at 30/60/120/240 ft.")
