"""The adventurer has every modifier at 0, 10 hit points (arm 3, chest 5, others 4) and 20 fatigue points."""

import pytest

from hero_forge.engine.problems import Refused
from tests.belongings import Belongings
from tests.casting import cast
from tests.rules.rq3.support import from_paper
from tests.rules.runequest_table import Table
from tests.support import make


@pytest.mark.parametrize(
    ("skill", "roll", "level"),
    [
        (58, 3, "Critical success"), (58, 4, "Special success"), (58, 12, "Special success"),
        (58, 13, "Success"), (58, 58, "Success"), (58, 59, "Failure"), (58, 98, "Failure"),
        (58, 99, "Fumble"), (120, 95, "Success"), (120, 96, "Failure"), (120, "00", "Fumble"),
        (2, 5, "Success"), (2, 6, "Failure"), (0, 1, "Failure"), (0, 96, "Fumble"),
    ],
)  # fmt: skip
def test_levels_of_success(skill, roll, level):  # RQ3-57, RQ3-58
    assert from_paper(scan=skill).roll("scan", roll).title == level


@pytest.mark.parametrize(("active", "passive", "chance"), [(13, 10, 65), (30, 3, 95), (3, 30, 5)])
def test_resistance(active, passive, chance):  # RQ3-59
    table = from_paper()
    assert table.do("resist", chance, active=active, passive=passive).title == "Success"
    assert table.do("resist", chance + 1, active=active, passive=passive).tone in ("bad", "awful")


def test_a_hit_passes_armour_and_poison_takes_only_the_total():  # RQ3-12, RQ3-60
    table = from_paper(belongings="cuirbouilli")
    table.do("hit", 17, damage=6)
    table.do("hit", 17, damage=4, location="missile")
    table.do("hit", damage=3, location="head")
    table.do("hit", damage=2, location="poison")
    left = {each.part: each.left for each in table.play.diagram().locations}
    assert [left["left_arm"], left["right_arm"], left["head"]] == [0, 2, 4]
    assert table.gauge("hit_points").current == 4
    assert len(table.play.state.wounds) == 3
    table.do("recover")
    assert (table.gauge("hit_points").current, table.play.condition()) == (10, "")


@pytest.mark.parametrize(
    ("location", "damage", "condition"),
    [
        ("left_arm", 2, ""), ("left_arm", 3, "Left arm useless"),
        ("left_arm", 6, "Left arm maimed, bleeding"),
        ("chest", 5, "Chest disabled, bleeding, prone"),
            ("head", 4, "Unconscious"), ("head", 8, "Dead"),
        ("poison", 10, "Dead"),
    ],
)  # fmt: skip
def test_what_wounds_do(location, damage, condition):  # RQ3-61
    table = from_paper()
    event = table.do("hit", damage=damage, location=location)
    assert table.play.condition() == condition
    assert ("dead" in event.title) == (condition == "Dead")


def test_fatigue_below_zero_comes_off_every_roll():  # RQ3-62
    table = from_paper()
    table.set("fatigue", -2)
    table.do("round")
    event = table.roll("climb", 38)
    assert (event.title, event.detail) == ("Failure", "Climb 37% (40, −3 fatigue)")
    table.set("fatigue", -20)
    assert table.play.condition() == "Collapsed"
    table.do("breathe")
    assert table.gauge("fatigue").current == 20


def test_load_and_an_unwieldy_weapon_are_penalties():  # RQ3-45, RQ3-56
    table = from_paper(dodge=30)
    Belongings(table.editor, "paper").add("battleaxe_1h", attack=50)  # ENC 1, and it needs STR 13
    assert table.roll("dodge", 50).detail.startswith("Dodge 29%")
    assert table.roll("swim", 50).detail.startswith("Swim 10%")
    assert " 35% " in table.roll("battleaxe_1h_attack", 50).detail


def test_the_weapon_last_used_sets_the_strike_rank():  # RQ3-18, RQ3-63
    table = from_paper()
    Belongings(table.editor).add("battleaxe_1h", attack=50)
    Belongings(table.editor).add("self_bow", attack=30)
    Belongings(table.editor).add("arrow")
    assert table.play.turn().words == "SR 7"
    table.roll("self_bow_attack", 50)
    assert table.play.turn().words == "SR 3"


def test_magic_points_return_by_the_hour():  # RQ3-64
    table = from_paper()
    table.set("magic_points", 0)
    assert table.play.condition() == "Unconscious"
    regained = []
    for hours in 2, 1, 2, 48:
        table.do("rest", hours=hours)
        regained.append(table.gauge("magic_points").current)
    assert regained == [0, 1, 2, 10]


def test_casting_spends_points_or_marks_a_spell_off():  # RQ3-49, RQ3-50
    table = from_paper(spells="bladesharp:3")
    table.click("Bladesharp", 51)
    table.click("Bladesharp", 50)
    cast(table, dice=[20], points=1)
    assert table.gauge("magic_points").current == 6
    assert table.play.spell_deeds()[0].fields(None)[0].most == 3
    table.add("life.spells", "custom:Sunspear", school="divine")
    table.add("life.spells", "custom:Shelter", school="divine", reusable=True)
    table.click("Sunspear", 95)
    table.click("Shelter", 95)
    table.do("regain")
    assert table.click("Shelter", 95).title.endswith("casts Shelter")
    with pytest.raises(Refused, match="Used up"):
        table.click("Sunspear", 50)


def test_a_success_ticks_a_skill_but_not_a_lore_or_a_characteristic():  # RQ3-65
    table = from_paper()
    for id, roll in ("climb", 40), ("jump", 90), ("world_lore", 2), ("POW", 50):
        table.roll(id, roll)
    assert table.play.state.ticks == {"climb"}


@pytest.mark.parametrize(
    ("skill", "dice", "flat", "after"),
    [(60, [56], False, 60), (60, [57, 5], False, 65), (60, [57], True, 63), (110, [97, 2], False, 112)],
)
def test_experience_adds_the_modifier_to_the_roll(skill, dice, flat, after):  # RQ3-65
    table = from_paper(DEX=14, climb=skill)
    table.roll("climb", 30)
    table.improve("climb", *dice, flat_gain=flat)
    assert (table.values("climb"), table.play.state.ticks) == ([after], set())


@pytest.mark.parametrize(
    ("dice", "flat", "after"),
    [([56], False, 10), ([55, 3], False, 12), ([55, 1], False, 10), ([55], True, 11)],
)
def test_pow_gain_is_five_percent_for_each_point_below_the_maximum(dice, flat, after):
    table = from_paper()
    table.improve("POW", *dice, flat_pow=flat)
    assert table.values("POW", "magic_points") == [after, after]


def test_training_may_lose_a_point_and_starts_a_new_skill():  # RQ3-37, RQ3-66
    table = from_paper(INT=14)
    table.do("train", 1, skill="climb")
    table.do("train", skill="jump", flat=True)
    assert "50 hours" in table.do("train", 5, skill="martial_arts").detail
    assert table.values("climb", "jump", "martial_arts") == [39, 26, 3 + 4]


def test_a_changed_characteristic_carries_through():  # RQ3-54, RQ3-67
    table = from_paper(hide=50, belongings="stiff_leather, broadsword")
    assert table.values("enc") == [6]  # 4 + 1.5
    table.gain("SIZ", 6)
    assert table.values("hit_points", "arm_hp", "hide", "melee_sr", "enc") == [13, 4, 44, 4, 8]
    assert table.score("broadsword_damage").value == "1D8+1+1D4"


def test_money_cannot_be_overspent():
    table = from_paper(pennies=100)
    table.do("money", way="spend", amount="30")
    with pytest.raises(Refused, match="only 70"):
        table.do("money", way="spend", amount="71")


def test_later_gains_print_roll_and_outlive_a_correction():
    table = Table(make("rq3", {"age_method": "choose", "chosen_age": 20}, fill=True))
    things = Belongings(table.editor)
    things.add("plate", covers="chest;abdomen")
    things.write_in("Idol", "gear", weight=2)
    things.write_in("Moon blade", "weapon", attack=40, damage="1D8+1")
    table.add("life.skills", "custom:Juggle", skill=60, category="manipulation")
    table.add("life.skills", "speak_other", skill=20, subject="Trollish")
    table.add("life.spells", "custom:Glimmer", school="sorcery", skill=60)
    table.add("life.companions", "spirit", name="Whisper", points=12)
    table.editor.answer("chosen_age", 21)
    for words in "Plate", "Idol", "Moon blade", "Juggle", "Speak Trollish", "Glimmer", "Whisper":
        assert words in table.printed()
    armour = {each.part: each.armour for each in table.play.diagram().locations}
    assert armour["chest"] == "8" != armour["head"]
    assert table.values("own_juggle") == [60 + table.score("manipulation_modifier").value]
    assert table.click("Juggle", 20).title == "Success"
    assert "casts Glimmer" in table.click("Glimmer", 20).title
    assert table.play.gauges()[-1].current == 12
    assert not table.editor.evaluation.errors


def test_what_one_began_with_can_be_lost():
    table = from_paper(belongings="broadsword", spells="befuddle")
    Belongings(table.editor).change("Broadsword", quantity=0)
    table.editor.answer("life.lost", ("spell_spirit_befuddle",))
    assert table.values("enc", "free_int") == [0, 10]
    assert "Broadsword" not in table.printed()


def test_a_name_alone_finishes_the_paper_form():
    evaluation = make("rq3", {"name": "Brenna"}, paper=True)
    assert evaluation.finished
    assert not evaluation.problems


def test_a_paper_follows_its_modifier_even_from_below_zero():
    table = from_paper(SIZ=18, POW=16, sneak=40)
    assert table.values("sneak", "hide") == [40, 0]
    table.gain("DEX", 1)
    assert table.values("sneak") == [41]
