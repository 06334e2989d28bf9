"""What an adventurer owns, and all that a player can write in."""

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.report import report
from tests.belongings import Belongings
from tests.casting import cast, spent
from tests.rules.elric.support import MERCENARY, Table, block, build
from tests.support import value


def json_of(table, key):
    return report(table.editor.evaluation)[key]


@pytest.fixture
def creature():
    """STR 10 and SIZ 13 give no damage bonus. CON 13 and SIZ 13 give 13 hit points."""
    table = Table(own_species="Clakar", lacks="APP", move="4", STR=10)
    things = Belongings(table.editor, "paper")
    things.write_in("Club", "weapon", damage="1d8", attack=25)
    things.write_in("Skin", "armour", stops="2d10", natural=True)
    return table


def test_a_creature_from_paper_prints(creature):
    evaluation = creature.editor.evaluation
    assert (evaluation.finished, evaluation.problems) == (True, [])
    for words in "Club|25%|5|1D8|", "Stops|2D10|2D10", "You move 4.":
        assert words in creature.printed()
    assert {("Species", "Clakar"), ("Move", creature["move"])} <= set(block(evaluation, "").entries)
    assert (creature["APP"].shown, creature["charisma"].shown) == ("none", "none")
    assert "Saddle" not in creature.printed()


def test_a_creatures_species_and_move_show_in_play(creature):
    assert creature.play.weapons()[1].entries == [("Species", "Clakar"), ("Move", creature["move"])]
    assert not creature.play.can_roll(creature["move"])
    assert len(Table().play.weapons()) == 1


def test_a_creature_attacks_with_its_club(creature):
    club = creature.play.at_hand()[0]
    assert [creature.roll(club.attack.id, roll).title for roll in (25, 26)] == ["Success", "Failure"]
    assert creature.roll(club.damage.id, 7).badge == "7"
    assert creature.roll(club.attack.id, 1).title == "Critical success"
    assert creature.roll(club.damage.id, 7, 2).badge == "9"


def test_a_creatures_skin_is_rolled_for_each_hit(creature):
    assert creature.do("hit", 11, damage=14).detail.startswith("A wound of 3")
    assert creature.do("hit", 20, damage=14).detail.startswith("No wound")
    assert (creature.gauge().current, creature.play.protection().words) == (10, "2D10 (Skin)")


def test_what_a_creature_lacks_cannot_be_rolled_or_lost(creature):  # R21
    assert not any(creature.play.can_roll(creature[id]) for id in ("APP", "charisma"))
    assert "gain" not in [effect.kind for effect in creature.do("hit", 15, damage=7, impale=True).effects]


@pytest.mark.parametrize(("lacks", "hit_points"), [("CON", 20), ("SIZ", 9), ("POW", 15)])
def test_hit_points_without_con_or_siz_are_the_other(lacks, hit_points):  # R21
    table = Table(CON=9, SIZ=20)
    table.editor.answer("life.lacks", (lacks,))
    assert table["hit_points"].value == hit_points


def test_a_creature_with_no_power_never_faints():  # R21
    table = Table(lacks="POW")
    for _ in range(2):
        table.do("hit", damage=4)
    assert table.play.condition() == "2 wounds"


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("melee", "2D6+1D4"), ("natural", "2D6+1D4"), ("shield", "2D6+1D4"),
        ("thrown", "2D6+1D2"), ("missile", "2D6+1D2"),
    ],
)  # fmt: skip
def test_a_weapon_of_any_kind_can_be_written_in(kind, damage):
    table = Table()
    Belongings(table.editor).write_in(
        "Thing", "weapon", weapon_kind=kind, damage="2d6", range="30 yards", attack=40, impales=True
    )
    shown = json_of(table, "weapons")[-1]
    assert (shown["kind"], shown["attack"], shown["damage"]) == (kind, 40, damage)
    assert f"Thing|40%|8|{damage}|4D6{damage[3:]}|40, 10|–|–|30 yards|1|yes" in table.printed()
    assert table[shown["skill"]].needs_weapon == (kind != "natural")
    assert table.roll(shown["skill"], 1).title == "Impale"


def test_a_written_in_broadsword_uses_the_broadswords_skill():
    table = Table()
    Belongings(table.editor).write_in("Broadsword", "weapon", damage="2D8", damage_bonus="none", attack=70)
    assert table["broadsword"].value == 70
    assert [line for line in table.printed().splitlines() if "Broadsword" in line] == [
        "Broadsword|70%|14|2D8|4D8|70, 40, 10|–|–|–|1|no"
    ]


def test_dropping_a_weapon_does_not_unlearn_it():
    table = Table()
    things = Belongings(table.editor)
    things.add("rapier", attack=60)
    things.change("Rapier", carried=False)
    assert "Rapier (not carried)|60%" in table.printed()
    assert [weapon.name for weapon in table.play.at_hand()] == ["Brawl"]
    things.change("Rapier", quantity=0)
    assert "Rapier (not owned)|60%" in table.printed()
    assert [weapon["name"] for weapon in json_of(table, "weapons")] == ["Brawl"]


def test_a_bow_counts_its_arrows_and_a_javelin_is_thrown():
    table = Table(belongings="hunting_bow, arrow:20, javelin")
    weapons = [(each["kind"], each.get("ammunition")) for each in json_of(table, "weapons")]
    assert weapons == [("missile", 20), ("thrown", None), ("natural", None)]
    armed = [skill["id"] for skill in json_of(table, "skills") if skill.get("weapon")]
    assert armed == ["hunting_bow", "javelin"]


def test_the_best_suit_is_worn_over_natural_armour_and_the_other_is_gear():
    table = Table(belongings="soft_leather, half_plate")
    things = Belongings(table.editor)
    things.write_in("Scales", "armour", stops="2", natural=True)
    assert "Stops|1D8+3|1D8+2" in table.printed()
    assert "Soft Leather" in block(table.editor.evaluation, "Gear").paragraphs
    things.change("Half Plate", carried=False)
    assert table.play.protection().words == "1D6+1 (Soft Leather, Scales)"


def test_a_written_in_spell_prints_and_is_cast():
    table = Table(POW=16)
    table.add("life.spells", "custom:Black Wind", least=2, range="sight", duration="a day", effect="Chills.")
    assert "Black Wind|2 MP|sight|a day|Chills." in table.printed()
    assert spent(cast(table)) == 2


def test_the_kit_the_horse_its_tack_and_the_heirloom_are_items():  # ELR-43, ELR-45, ELR-46, ELR-48
    hero = build(
        **MERCENARY, age_roll=1, free_weapon="broadsword", armour="sea_leather", purchases="Rope:5",
        horse_name="Rook", heirloom="A ring",
    )  # fmt: skip
    assert [(item.name, item.kind, item.origin) for item in hero.hero.items.values()] == [
        ("Broadsword", "weapon", "Kit"), ("Sea Leather", "armour", "Kit"), ("Rope", "gear", "Bought"),
        ("Rook", "mount", "Kit"), ("Saddle, bridle and tack", "gear", "Kit"), ("A ring", "gear", "Kit"),
    ]  # fmt: skip
    assert value(hero, "purse") == 200 + 30 - 5


@pytest.mark.parametrize(("roll", "down"), [(5, False), (55, True)])
def test_a_major_wound_may_end_the_fight_until_it_heals(roll, down):
    table = Table()
    table.do("hit", roll, 1, damage=7)
    assert next((each.id, each.down) for each in table.play.conditions()) == ("major_wound", down)
    table.editor.record(actions.heal(table.play, *table.play.state.wounds.values(), 7))
    table.do("hit", 5, 1, damage=7)
    assert not table.play.conditions()[0].down


def test_the_chance_is_what_a_click_rolls_against():
    table = Table(dodge=80)
    table.roll("dodge", 50)
    assert [table.play.chance(table[id]) for id in ("dodge", "STR", "climb")] == [50, 65, 40]


def test_a_loss_stays_with_its_demon_or_mount_when_an_earlier_one_is_removed():
    table = Table(companions="demon:Ash, demon:Birch, demon:Cedar")
    for name in "Ash", "Birch", "Cedar":
        Belongings(table.editor, "paper").write_in(name, "mount")
    Belongings(table.editor).change("Birch", quantity=0)
    table.editor.answer("life.lost", (table.play.hero.bound[1].id,))
    for id in "paper.companions", "paper.belongings":
        table.editor.answer(id, table.editor.character.answers[id][1:])
    assert [table.printed().count(name) for name in ("Ash", "Birch", "Cedar")] == [0, 0, 2]
