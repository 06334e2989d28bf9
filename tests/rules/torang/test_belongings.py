"""What an adventurer has, listed or written in. From paper, every characteristic starts at 11."""

import pytest

from hero_forge.engine.report import report
from hero_forge.engine.sheet.blocks import cell_text
from tests.belongings import Belongings
from tests.casting import cast, spent
from tests.rules.torang.building import FARMER, Table, adventurer

SWORD = {"background_1": 1, "background_1_heirloom": 3, "background_1_heirloom_weapon": 8}
HEALING_JEWEL = {
    "background_1": 1,
    "background_1_heirloom": 1,
    "background_1_heirloom_magic": 1,
    "background_1_heirloom_level": 4,
    "background_1_heirloom_jewellery_name": "Dawn",
}
QUIET = {id: answer for id, answer in FARMER.items() if not id.startswith("background_1")}


def in_json(table, key):
    return {each["name"]: each for each in report(table.editor.evaluation)[key]}


def test_listed_weapons_have_their_kinds_ranges_and_ammunition():
    table = Table(belongings="short_bow, arrows_10:2, javelin, small_shield, dagger", cash="3.4")
    weapons = in_json(table, "weapons")
    assert [each["kind"] for each in weapons.values()] == ["missile", "thrown", "shield", "melee", "natural"]
    assert (weapons["Short bow"]["ammunition"], weapons["Javelin"]["range"]) == (20, "22 m")
    skills = in_json(table, "skills")
    assert [skills[name].get("weapon") for name in ("Ranged Weapon (Bow)", "Brawl")] == [True, None]
    assert report(table.editor.evaluation)["money"] == {"amount": 3.4, "unit": "Lunars"}


@pytest.mark.parametrize("form", ["paper", "life"])
@pytest.mark.parametrize("kind", ["melee", "thrown", "missile", "natural", "shield"])
def test_a_written_in_weapon_prints_and_rolls_with_a_skill_of_its_own(form, kind):  # TOR-51, A37
    table = Table(STR=14)  # STR + SIZ of 25 gives +1D3
    figures = {"damage": "2d6–1", "range": "40 m", "weight": "1.5", "hands": 2}
    Belongings(table.editor, form).write_in("Zap", "weapon", weapon_kind=kind, attack=45, **figures)
    defence = "15" if kind in ("melee", "shield") else ""
    hands = "" if kind == "natural" else " 2 hands,"
    assert f"Zap|45%|{defence}|Zap|2D6−1+1D3|40 m,{hands} ENC 1.5" in table.printed()
    zap = table.play.hero.weapons()[0]
    assert [table.roll(zap.attack.id, roll).title for roll in (45, 46)] == ["Success", "Failure"]
    assert table.roll(zap.damage.id, 7, 3).badge == "9"
    assert zap.skill.needs_weapon == (kind != "natural")


def test_a_skill_of_a_weapons_own_starts_as_the_nearest_does_and_outlasts_it():  # A37
    table = Table(STR=14, INT=9)
    table.things.write_in("Whip", "weapon")
    table.things.write_in("Blowpipe", "weapon", weapon_kind="missile")
    table.things.change("Whip", quantity=0)
    assert (table["added_whip"].value, table["added_blowpipe"].value) == (14 + 11, 11 + 9)
    assert list(in_json(table, "weapons")) == ["Blowpipe", "Unarmed"]


def test_a_written_in_weapon_may_use_one_of_the_games_skills():
    table = Table(belongings="sword")
    table.things.write_in("Kopis", "weapon", skill="melee_weapon:sword", attack=70)
    assert [weapon.attack.value for weapon in table.play.hero.weapons()] == [70, 70, 22]
    assert table["added_kopis"] is None


def test_natural_armour_in_dice_adds_to_the_best_piece_in_each_slot():
    table = Table(belongings="full_leather_armour, top_bronze_helmet")
    table.things.write_in("Iron helm", "armour", stops="3", covers="head")
    table.things.write_in("Scales", "armour", stops="1d6", natural=True)
    assert (table["armour_points"].shown, table.play.protection()[:2]) == ("1D6+5", (11, "1D6+5"))
    assert "Scales|natural|1D6" in table.printed()
    table.do("hit", 4, damage=10)
    assert table.play.state.damage() == 1


def test_a_written_in_spell_prints_its_effect_and_costs_its_level():
    table = Table()
    table.add("life.spells", "custom:Mire", level=3, range="10 m", duration="1 hour", effect="Softens earth.")
    assert "Mire 3|Spirit|3 MP|10 m|1 hour|Softens earth." in table.printed()
    assert (spent(cast(table, "Mire 3")), in_json(table, "spells")["Mire"]["cost"]) == (3, "3")


def test_a_creature_does_without_what_it_lacks():  # A36
    table = Table(own_species="Statue", lacks="POW, CON", STR=16, CHA=4, move=4)
    shown = [cell_text(table[id]) for id in ("POW", "POW_ability", "magic_points", "enc", "move")]
    assert shown == ["none", "none", "none", "16", "4"]
    assert table["spirit_damage"].value == "1D3"  # twice CHA is 8
    assert not any(table.play.can_roll(table[id]) for id in ("POW", "POW_ability"))
    assert table.play.conditions() == []


def test_the_chance_of_a_characteristic_is_five_times_it():  # TOR-40
    table = Table(STR=14)
    assert table.play.chance(table["STR"]) == 70


@pytest.mark.parametrize(("damage", "condition"), [(3, ("major_wound", False)), (11, ("unconscious", True))])
def test_only_the_last_hit_point_puts_an_adventurer_down(damage, condition):  # TOR-42
    table = Table()
    table.do("hit", *[1] * (damage < 11), damage=damage)
    assert [(each.id, each.down) for each in table.play.conditions()] == [condition]


def test_an_heirloom_weapon_leaves_with_its_story_and_keeps_its_skill_as_a_gift():
    giver = Table(adventurer(QUIET, SWORD, fill=True))
    taker = Table(melee_weapon_sword=60)
    taker.things.receive(giver.things["Sword (heirloom)"], 1, "Ilvara")
    giver.things.change("Sword (heirloom)", quantity=0)
    assert giver.play.hero.heirlooms == []
    assert "Sword|60%|30|Sword (heirloom)|1D8|1 hand, ENC 2" in taker.printed()


def test_a_jewel_is_an_item_whose_spell_is_cast_only_while_it_is_carried():  # TOR-24
    table = Table(adventurer(QUIET, HEALING_JEWEL, lay_magic="no", fill=True))
    assert (in_json(table, "items")["Dawn"]["kind"], spent(cast(table))) == ("gear", 4)
    table.things.change("Dawn", carried=False)
    assert not table.play.spell_deeds()


def test_a_loss_stays_with_its_heirloom_when_an_earlier_one_is_removed():
    table = Table()
    paper = Belongings(table.editor, "paper")
    for name in "Ash", "Birch", "Cedar":
        paper.write_in(name, "gear", treasure="heirloom")
    table.things.change("Birch", quantity=0)
    table.editor.answer(paper.id, table.editor.character.answers[paper.id][1:])
    assert [heirloom.name for heirloom in table.play.hero.heirlooms] == ["Cedar"]
