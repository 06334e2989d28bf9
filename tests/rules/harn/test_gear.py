"""Steps 51 to 55."""

from fractions import Fraction

import pytest

from hero_forge.engine.sheet.blocks import Listing, cell_text
from hero_forge.engine.sheet.retold import on_paper
from tests.rules.harn.adventurers import adventurer, protection
from tests.rules.harn.playing import missiles, told
from tests.support import make, rules, value

ROLLS = {"outcast": 1, "unpopular": 20, "average": 50, "popular": 80, "favourite": 100}


def earner(job="miller", standing="average", scores=None, **answers):
    """A mason's second child. The family earns 96d a month, and a miller 84d."""
    answers = {"sibling_roll": 40, "estrangement_roll": ROLLS[standing], "months_saved": 7} | answers
    return adventurer(
        job, parent="mason", scores={"selfish": 10, "temperate": 10} | (scores or {}), **answers
    )


def shopper(scores=None, **answers):
    """With 180d."""
    scores = {"weight": 150} | (scores or {})
    return earner(wage_share=3, money_kept=100, scores=scores, **{"weapon_roll": 8} | answers)


def lines(evaluation, title):
    blocks = map(on_paper, evaluation.sheet.blocks())
    listing = next(b for b in blocks if isinstance(b, Listing) and b.title.startswith(title))
    return {line.cells[0]: [cell_text(cell) for cell in line.cells[1:]] for line in listing.lines}


@pytest.mark.parametrize(
    ("job", "answers", "pence"),
    [
        ("mercenary", {"months_saved": 4, "mustering_out": 51}, 30),  # HM-51a, HM-51b
        ("mercenary", {"months_saved": 5, "mustering_out": 51}, 60),
        ("mercenary", {"months_saved": 10, "mustering_out": 50}, 120),  # HM-51e
        ("miller", {"wage_share": 1}, Fraction(201, 4)),  # HM-51c: 50.4d, in whole farthings
        ("thespian", {"months_saved": 2, "wage_share": 1}, 24),
        ("shek_pvar", {"months_saved": 2, "wage_share": 1}, 25),
        ("teamster", {"wage_share": 1}, 72),  # HM-51d
        ("farmhand", {"months_saved": 2, "wage_share": 4}, 24),
    ],
)
def test_wages(job, answers, pence):
    assert value(earner(job, **answers), "wages") == pence


@pytest.mark.parametrize(
    ("standing", "answers", "pence", "presents"),
    [
        ("outcast", {}, 0, 0),
        ("unpopular", {"grudging_gift": 50}, 48, 0),
        ("unpopular", {"grudging_gift": 51}, 0, 0),
        ("average", {}, 96, 0),
        ("popular", {}, 192, 0),
        ("favourite", {"presents": 26}, 288, 0),
        ("favourite", {"presents": 25, "presents_worth": 2}, 288, 192),
        ("favourite", {"decline_gift": "yes"}, 0, 0),  # HM-51g
    ],
)
def test_the_familys_gift(standing, answers, pence, presents):  # HM-51f
    child = earner(standing=standing, **answers)
    assert (value(child, "family_money"), child.hero.presents) == (pence, presents)


@pytest.mark.parametrize(
    ("will", "traits", "modifier"),
    [(1, 5, -15), (6, 5, -15), (7, 5, -8), (6, 10, 0), (18, 10, 5), (30, 15, 10)],
)
def test_will_selfishness_and_temperance_modify_the_roll(will, traits, modifier):  # HM-51h
    saver = earner(scores={"WIL": will, "selfish": traits, "temperate": traits})
    assert saver.asked["money_kept"].question.modifier == modifier


@pytest.mark.parametrize(
    ("roll", "shown"), [(10, "0d"), (11, "36½d"), (36, "73d"), (90, "109¾d"), (91, "146¼d")]
)
def test_what_is_kept_is_rounded_down_to_the_farthing(roll, shown):  # HM-51i, HM-51j
    assert earner(wage_share=1, money_kept=roll).hero.money.shown == shown  # of 146.4d


def test_the_free_kit_is_weighed_unless_left_behind():  # HM-52b, HM-52c, HM-55a
    # 19.45 lb of equipment, a knife of 1 lb, 10 lb of clothes, and a miller's 2.5 lb of tools.
    assert value(shopper(), "load") == Fraction(3295, 100)
    assert value(shopper(left_behind="wineskin_small"), "load") == Fraction(2695, 100)
    assert "Backpack (2.0)" in told(shopper(), "Gear")


def test_purchases_cost_money_and_the_gamemasters_gifts_do_not():  # HM-52a
    buyer = shopper(purchases="torch:3,cup_wooden", issued="harp")
    assert (buyer.hero.money.shown, value(buyer, "load")) == ("176¼d", Fraction(4620, 100))
    assert rules(shopper(purchases="harp")) == ["HM-52c"]


def test_weapon_points_limit_weapons():  # HM-53a, HM-53b
    assert value(earner("mercenary"), "weapon_points") == 35
    assert value(earner("mercenary", posting="archer"), "weapon_points") == 40
    assert rules(shopper(weapons="handaxe")) == []
    assert rules(shopper(weapons="handaxe", weapon_roll=7)) == ["HM-53b"]


@pytest.mark.parametrize(
    ("weight", "quality", "name", "figures"),
    [(7, 2, "light", ["7", "4.0"]), (8, 8, "average", ["11", "5.0"]), (14, 12, "heavy", ["15", "6.0"])],
)
def test_a_weapons_weight_and_quality_may_be_rolled(weight, quality, name, figures):  # HM-53c, HM-53d
    rolls = {"weapon_1_spear_weight": weight, "weapon_1_spear_quality": quality}
    armed = shopper(weapons="spear", roll_weights="yes", roll_qualities="yes", **rolls)
    assert lines(armed, "Weapons")[f"Spear ({name})"][-2:] == figures


def test_weapons_are_analysed():  # HM-53e
    armed = shopper(weapons="spear", options="spear:1")
    chances = ["36", "+20", "50", "+10", "40", "40/30 (−10)"]  # 38 lb at END 12: encumbrance 6
    assert lines(armed, "Weapons")["Spear"] == ["Spear", *chances, "+4", "–", "+7", "11", "5.0"]
    assert missiles(armed)["Spear (thrown)"][1:3] == ["30 ft: 50 (+8)", "60 ft: 30 (+7)"]


@pytest.mark.parametrize(
    ("weight", "size", "byrnie"),
    [
        (40, 1, "11.0"),
        (101, 4, "17.6"),
        (165, 6, "22.0"),
        (166, 7, "24.2"),
        (209, 8, "26.4"),
        (400, 10, "30.8"),
    ],
)
def test_armour_weighs_by_size(weight, size, byrnie):  # HM-54a, HM-54b
    wearer = shopper({"weight": weight}, issued="mail_byrnie")
    assert (value(wearer, "size"), lines(wearer, "Armour and clothing")["Mail byrnie"][0]) == (size, byrnie)


@pytest.mark.parametrize(
    ("roll", "quality", "shoulder"),
    [
        (4, "Inferior", "2 8 5 1 0 8"),
        (11, "Average", "3 9 6 2 1 9"),
        (12, "Superior", "4 10 7 3 2 10"),
    ],
)
def test_layers_add_up_with_their_quality(roll, quality, shoulder):  # HM-54c, HM-54d, HM-54e
    wearer = shopper(issued="mail_byrnie", roll_armour="yes", issued_1_mail_byrnie_quality=roll)
    line = lines(wearer, "Armour and clothing")["Mail byrnie"]
    assert (protection(wearer.hero)["sh"], line[1], line.count("X")) == (shoulder, quality, 8)


def test_hair_covers_the_skull_and_all_of_a_gargun_but_the_face():  # HM-54f
    hair, bare = "0 1 0 1 0 1", "0 0 0 0 0 0"
    human, gargun = protection(shopper().hero), protection(adventurer("farmhand", species="gargu_hyeka").hero)
    assert [human[id] for id in ("sk", "ha", "fa")] == [hair, bare, bare]
    assert [gargun[id] for id in ("sk", "ha", "fa")] == [hair, hair, bare]


@pytest.mark.parametrize(("endurance", "rate"), [(13, 3), (14, 2), (3, 11)])
def test_fatigue_rate_and_encumbrance_follow_load(endurance, rate):  # HM-55b, HM-55c
    bearer = shopper({"END": endurance})
    assert (value(bearer, "fatigue_rate"), value(bearer, "encumbrance")) == (rate, 2 * rate)


def test_only_those_with_much_magic_get_a_third_page():
    counts = [
        len(adventurer(job, every=15, fill=True).sheet.pages) for job in ("cook", "priest", "shek_pvar")
    ]
    assert counts == [2, 3, 2]
    assert list(make("harn").sheet.extras) == ["worksheet"]
