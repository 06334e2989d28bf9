"""Spells, possessions and Renown."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from tests.rules.rqaig.aig import HEALER, SHAMAN, SORCERER, WARRIOR, build, costs, offer, target, with_rows
from tests.rules.runequest_table import Table
from tests.support import rules, value


def test_magic_nought_has_no_spells():  # AIG-66
    assert build(level="novice", choices="less_magic").page("spells").skipped


def test_a_lay_member_takes_three_small_spells_of_the_cult():  # AIG-67, AIG-70, AIG-72
    hero = build(initiate="no", cult_magic="heal:2, bladesharp:2, protection:2")
    assert hero.page("spells").problems == []
    assert target(hero, "cult_magic", "befuddle") is None
    assert rules(build(initiate="no", cult_magic="heal:3")) == ["AIG-70"]


@pytest.mark.parametrize(
    ("rank", "own", "associate"), [("initiate", 4, 2), ("acolyte", 6, 4), ("priest", 6, 4)]
)
def test_rank_limits_the_size_of_spells(rank, own, associate):  # AIG-70, AIG-71, AIG-75
    hero = build(level="master", priests="yes", rank=rank)
    assert [max(target(hero, "cult_magic", id).sizes) for id in ("heal", "shimmer")] == [own, associate]
    assert ("AIG-75" in rules(hero, "warning")) == (rank == "priest")
    assert "rank" not in build(level="expert", priests="yes").asked


def test_a_shamanic_initiate_pays_one_power_and_may_buy_divine_spells():  # AIG-68
    hero = build(SHAMAN, shamanic_cult="waha", spirit_power="shield:2")
    assert hero.asked["spirit_power"].question.budget.amount == 2
    assert hero.hero.spells["divine_shield"].held == 2
    assert "spirit_magic" in build(cult="waha").asked


def test_split_levels_are_read_on_their_own_tables():  # AIG-69
    hero = build(split_magic="yes", split_spirit=1)
    assert [hero.asked[id].question.pools[0].budget for id in ("cult_magic", "spirit_magic")] == [3, 3]
    assert hero.hero.rank == "lay member"


def test_divine_spells_come_at_magic_three_or_for_pow():  # AIG-73, AIG-74
    assert "divine_magic" not in build().asked
    assert costs(build(level="skilled", divine_magic="shield:2"), "divine_magic") == [2]
    assert offer(build(level="skilled", initiate="no"), "shield", "divine_magic").barred
    assert value(build(own_pow="thunderbolt"), "POW") == 7
    assert rules(build(own_pow="shield:10")) == ["AIG-74"]


def test_each_further_cult_costs_a_point_of_pow():  # AIG-76
    hero = build(several_cults="yes", further_cults="issaries, humakt", choices="bargain")
    assert (value(hero, "POW"), costs(hero)) == (8, [1])


def test_spirit_spells_grow_with_magic():  # AIG-77
    sizes = [
        max(target(build(SHAMAN, level=level), "spirit_magic", "heal").sizes)
        for level in ("novice", "skilled")
    ]
    assert sizes == [3, 5]


def test_a_trained_shaman_may_have_a_fetch():  # AIG-78, AIG-79
    hero = build(SHAMAN, fetches="yes", spirit_power="fetch:3", own_pow="fetch:2")
    assert (value(hero, "fetch_pow"), value(hero, "POW")) == (5, 8)
    assert offer(build(SHAMAN), "fetch", "spirit_power").barred
    assert "45%" in offer(build(SHAMAN, level="novice", fetches="yes"), "fetch", "spirit_power").barred


def test_sorcery():  # AIG-80, AIG-81, AIG-82
    healer = build(HEALER, level="novice", magic_form="sorcery", sorcery="haste:1, glow:1")
    assert healer.page("spells").problems == [] and target(healer, "sorcery", "fly").barred
    hero = build(SORCERER, {"INT": 14, "DEX": 14}, level="novice", sorcery="fly:2", choices="range")
    ids = ("intensity", "sorcery_spell_fly", "sorcery_spell_glow", "range")
    assert [value(hero, id) for id in ids] == [51, 49, 34, 36]


@pytest.mark.parametrize(("power", "prices"), [(10, [1, 2]), (15, [2, 4]), (18, [4, 4, 4, 8])])
def test_each_point_of_pow_is_priced_at_the_pow_before_it(power, prices):  # AIG-83, AIG-84
    hero = build(level="master", pow_roll=power, divine_magic="raise_pow," * len(prices))
    assert (costs(hero, "divine_magic"), value(hero, "POW")) == (prices, power + len(prices))


@pytest.mark.parametrize(("roll", "result"), [("40", "made"), ("41", "failed")])
def test_an_enchantment_needs_its_spell_and_a_roll(roll, result):  # AIG-85, AIG-86
    hero = build(WARRIOR, {"enchant": 40}, level="expert")
    assert offer(hero, "make_matrix_creation", "divine_magic").barred
    hero = with_rows(
        hero, "divine_magic", "matrix_creation", ("make_matrix_creation", {"points": 2, "effect": "Ring"})
    )
    editor = Editor(hero.game, hero.character)
    editor.type_roll("divine_magic_enchant_2", roll)
    assert editor.evaluation.hero.enchantments == [f"Ring, 2 POW: {result}"]
    assert costs(editor.evaluation, "divine_magic") == [1, 2]


def test_wealth_buys_goods_and_the_rest_is_coin():  # AIG-87, AIG-88, AIG-89, AIG-90
    assert value(build(), "coin") == 600
    hero = build(possessions="broadsword, cuirbouilli")
    assert [item.listed_as for item in hero.hero.items.values()][-4:] == [
        "dagger",
        "fire_making_kit",
        "broadsword",
        "cuirbouilli",
    ]
    assert (value(hero, "coin"), hero.hero.body().chest.armour.highest) == (300, 3)


def test_choices_trade_down_but_not_up():  # AIG-91
    assert rules(build(level="expert", possessions="small_herd," * 7)) == []  # 3B, and 1C as 4B
    assert rules(build(possessions="club," * 8)) == []  # 4A, and 1B as 4A
    assert rules(build(possessions="club," * 9)) == ["AIG-89"]
    with pytest.raises(Refused, match="traded up"):
        build(possessions="bezainted")
    assert value(build(trade_up="yes", possessions="bezainted"), "coin") == 0


def test_foreign_goods_cost_double():  # AIG-92
    assert offer(build(), "scimitar", "possessions").barred
    assert costs(build(foreign_goods="yes", possessions="scimitar"), "possessions") == [2]


def test_the_background_reaches_the_sheet():  # AIG-93, AIG-94, AIG-95, AIG-100
    hero = build(
        level="expert",
        years=50,
        renown_reason="Rebel",
        voice="Hoarse",
        renown_overlap="yes",
        renown_nearby="Pavis",
    )
    text = Table(hero).printed()
    assert all(each in text for each in ("Renown/Sartar 3 (Rebel)", "Also counts in Pavis", "Voice: Hoarse"))
    assert value(hero, "age") == 50


@pytest.mark.parametrize(
    "entries",
    [
        [("negative", 4)],  # AIG-96
        [("general", 2)] * 2,  # AIG-97
        [("general", 1)] * 4,
        [("general", 2), ("negative", 2), ("group", 2)],
        [("elf_friend", 2), ("troll_friend", 2), ("identity", 2)],  # AIG-98
    ],
)
def test_renown_three_splits_exactly(entries):
    rows = [(id, {"level": level}) for id, level in entries]
    hero = with_rows(build(level="expert"), "renown_split", *rows)
    assert (rules(hero), len(hero.hero.reputations)) == ([], len(rows))
    assert rules(with_rows(hero, "renown_split", *rows, "positive")) == ["AIG-97"]


@pytest.mark.parametrize(
    ("skill", "roll", "result"),
    [(110, "95", "made"), (110, "96", "failed"), (2, "5", "made"), (2, "6", "failed"), (0, "1", "failed")],
)
def test_the_ends_of_the_dice_decide_an_enchantment(skill, roll, result):  # AIG-86
    hero = build(WARRIOR, {"enchant": skill}, level="expert")
    hero = with_rows(hero, "divine_magic", "matrix_creation", "make_matrix_creation")
    assert hero.asked["divine_magic_enchant_2"].question.outcome(int(roll)) == result
