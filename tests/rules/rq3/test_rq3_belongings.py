"""What an adventurer owns, and what a player writes in. STR 15 and SIZ 10 give a damage modifier of +1D4."""

from fractions import Fraction

import pytest

from hero_forge.engine.report import report
from tests.belongings import Belongings
from tests.rules.rq3.support import adventurer, from_paper
from tests.rules.runequest_table import Table


def reported(table, key):
    return {each["name"]: each for each in report(table.editor.evaluation)[key]}


def line(table, name):
    return next(each for each in table.printed().splitlines() if each.startswith(name)).removeprefix(name)


@pytest.mark.parametrize("form", ["paper", "life"])
def test_a_written_in_rifle_prints_and_rolls_as_a_bow_does(form):  # RQ3-18, RQ3-56, RQ3-57, RQ3-68
    table = from_paper(STR=15)
    things = Belongings(table.editor, form)
    things.add("self_bow", attack=60)
    things.add("arrow", quantity=20)
    things.write_in(
        "Rifle", "weapon", weapon_kind="missile", damage="2d6+4", range="110 / 400 m", rate="1/2MR",
        weight="4.25", ammunition="Cartridge", attack=60,
    )  # fmt: skip
    things.write_in("Cartridge", "ammunition", quantity=30, weight="0.02")

    assert line(table, "Self bow") == " 3 60% 3 / 12 / 99   1D6+1 5 90 / 120 m, 1/SR, 0.5 ENC 20 shots"
    assert line(table, "Rifle") == " 3 60% 3 / 12 / 99   2D6+4 8 110 / 400 m, 1/2MR, 4.25 ENC 30 shots"
    assert table.values("enc") == [6]  # 0.5 + 4.25 + 0.6
    weapons = reported(table, "weapons")
    assert weapons["Self bow"]["ammunition"] == 20
    assert weapons["Rifle"] == {
        "name": "Rifle", "kind": "missile", "skill": "own_rifle_attack", "attack": 60, "damage": "2D6+4",
        "range": "110 / 400 m", "ammunition": 30, "unverified": True,
    }  # fmt: skip
    assert reported(table, "skills")["Rifle attack"]["weapon"]
    for skill in "self_bow_attack", "own_rifle_attack":
        levels = [table.roll(skill, roll).title for roll in (3, 12, 60, 61, 99)]
        assert levels == ["Critical success", "Special success", "Success", "Failure", "Fumble"]
        assert skill in table.play.state.ticks
        assert table.play.turn().words == "SR 3"
    table.editor.act(lambda dice: table.play.damage(table.score("own_rifle_damage"), 0, dice), ["7"])
    assert table.editor.character.log[-1].badge == "11"


@pytest.mark.parametrize(
    ("kind", "damage", "rank", "parries"),
    [
        ("melee", "1D8+1D4", 7, True), ("shield", "1D8+1D4", 7, True), ("natural", "1D8+1D4", 7, True),
        ("thrown", "1D8+½(1D4)", 3, False), ("missile", "1D8", 3, False),
    ],
)  # fmt: skip
def test_a_written_in_weapon_follows_the_rules_of_its_kind(kind, damage, rank, parries):  # RQ3-18, RQ3-68
    table = from_paper(STR=15)
    Belongings(table.editor).write_in("Thing", "weapon", weapon_kind=kind, damage="1D8", strike_rank=2)
    assert table.values("own_thing_damage", "own_thing_sr") == [damage, rank]
    assert bool(table.score("own_thing_parry")) == parries
    assert table.score("own_thing_attack").needs_weapon == (kind != "natural")


def test_two_weapons_of_one_name_share_a_skill_and_keep_their_own_dice():
    table = from_paper()
    things = Belongings(table.editor)
    things.write_in("Sword", "weapon", damage="1D8", attack=45)
    things.write_in("Sword", "weapon", damage="2D6")
    swords = table.editor.evaluation.hero.weapons()[1:]
    assert [(each.attack.value, each.damage.value) for each in swords] == [(45, "1D8"), (45, "2D6")]


def test_a_total_in_later_life_includes_the_years_and_outlasts_the_weapon():  # RQ3-35
    table = Table(adventurer(weapon="broadsword", fill=True))
    things = Belongings(table.editor)
    things.change("Broadsword", quantity=0)
    things.add("broadsword", attack=80, quantity=0)
    assert table.values("broadsword_attack") == [80]
    assert "Broadsword" not in reported(table, "weapons")


def test_the_kit_is_among_the_belongings_and_weighs_only_while_carried():  # RQ3-53, RQ3-54, RQ3-56
    table = Table(adventurer("nomad", fill=True, suit="cuirbouilli"))
    things = Belongings(table.editor)
    assert (things["Riding animal"].kind, things["Cuirbouilli"].origin) == ("mount", "Kit")
    [before] = table.values("enc")
    things.change("Cuirbouilli", carried=False)
    assert table.values("enc") == [before - 4]
    assert table.play.protection().words == "none"
    assert "Cuirbouilli armour (not carried)" in table.printed()


def test_pieces_of_listed_armour_weigh_their_share():  # RQ3-55
    table = from_paper(SIZ=13)
    things = Belongings(table.editor)
    things.add("plate", covers="head;chest")
    assert things["Plate"].weight == Fraction("7.5")
    assert table.play.protection()[:2] == (8, "0 to 8")


def test_natural_armour_of_dice_is_rolled_and_adds_to_what_is_worn():  # RQ3-60
    table = from_paper(belongings="stiff_leather")
    Belongings(table.editor).write_in("Scales", "armour", stops="1D4", natural=True, covers="chest")
    assert "Scales, AP 1D4: chest" in table.printed()
    assert table.do("hit", 3, damage=7, location="chest").detail.endswith("7 damage − 5 armour: 2 wound")
    assert table.do("hit", damage=3, location="head").detail.endswith("3 damage − 2 armour: 1 wound")


def test_a_written_in_spell_prints_its_effect_and_is_cast():  # RQ3-47, RQ3-49
    table = from_paper()
    table.add(
        "life.spells", "custom:Frost", quantity=3, effect="Chills a foe.", range="50 m", duration="5 minutes"
    )
    assert "Frost 3 Spirit 50% 1–3 MP 50 m 5 minutes Chills a foe." in table.printed()
    assert reported(table, "spells")["Frost"]["cost"] == "1–3"
    table.click("Frost", 50)
    assert table.gauge("magic_points").current == 7


def test_a_written_in_mount_has_a_counter():
    table = from_paper()
    Belongings(table.editor).write_in("Ashfoot", "mount", hit_points=22)
    assert "Mount: Ashfoot, 22 hit points" in table.printed()
    assert table.play.gauges()[-1].current == 22


def test_a_creature_of_ones_own_may_lack_characteristics():  # C11
    table = from_paper(own_species="Skeleton", lacks="CON, POW, APP", SIZ=13, move=4)
    assert table.score("APP").shown == "none"
    assert not table.play.can_roll(table.score("APP"))
    assert table.values("hit_points", "move", "communication_modifier", "stealth_modifier") == [13, 4, 0, -3]
    table.set("fatigue", -30)
    assert table.play.conditions() == []
    assert table.play.chance(table.score("climb")) == 37


def test_the_reported_attack_is_the_chance_that_is_rolled():  # RQ3-45, RQ3-62
    table = from_paper()
    Belongings(table.editor).add("battleaxe_1h", attack=50)  # it needs STR 13
    table.set("fatigue", -4)
    assert [each.id for each in table.play.conditions()] == ["tired"]
    assert reported(table, "weapons")["Battleaxe (1H)"]["attack"] == 31
    assert [table.roll("battleaxe_1h_attack", roll).title for roll in (31, 32)] == ["Success", "Failure"]


def test_pennies_can_be_split():
    table = from_paper(pennies=10)
    table.do("money", way="spend", amount="2.25")
    assert report(table.editor.evaluation)["money"] == {"amount": 7.75, "unit": "pennies"}
