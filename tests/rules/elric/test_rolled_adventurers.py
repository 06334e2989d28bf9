"""Whole adventurers, made for the player (ELR-01, R20), and the tables that they draw on."""

from functools import cache
from importlib.resources import files

import pytest

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules.elric import tables
from hero_forge.rules.shared.kits import Kit
from tests.rules.elric.support import GAME
from tests.support import make

TABLES = GAME.tables
LISTED_IN_FULL = tables.SpellRow, Spell, Kit  # Their help is their effect, or their contents.


@cache
def crowd():
    return [finish(GAME, Character("elric", seed)) for seed in range(120)]


def test_a_rolled_adventurer_is_ready_to_play():
    for rolled in crowd():
        hero = rolled.hero
        assert rolled.finished and not rolled.problems
        assert hero.body().chest.worn and hero.money.value >= 0
        assert max(hero.skill(weapon.skill).value for weapon in hero.listed_weapons) >= 50


def test_rolled_adventurers_vary():
    heroes = [rolled.hero for rolled in crowd()]
    assert {hero.allegiance for hero in heroes} == {"Chaos", "Law", "Balance"}
    assert 10 < sum(hero.age.value > 23 for hero in heroes) < 60
    assert any(hero.trades for hero in heroes)
    assert len({hero.role for hero in heroes}) >= 18


def test_rare_branches_can_be_finished_too():
    for seed in range(40):
        wild = finish(GAME, Character("elric", seed), wild=True)
        assert wild.finished, wild.errors
        assert len(wild.sheet.pages) == 2


@pytest.mark.parametrize("occupation", [*(row.id for row in TABLES[tables.OCCUPATIONS]), "custom"])
def test_every_occupation_can_be_finished(occupation):
    for seed in range(3):
        assert make("elric", {"occupation": occupation}, fill=True, seed=seed).finished


@pytest.mark.parametrize("seed", range(8))
def test_a_hunter_is_fitted_for_hunting(seed):
    hero = make("elric", {"occupation": "hunter"}, fill=True, seed=seed).hero
    assert hero.package_id in ("expert", "fighter")
    assert hero.trained["track"] >= 20
    assert {"hunting_bow", "short_spear", "long_spear"} & {weapon.id for weapon in hero.listed_weapons}
    assert "leather" in hero.body().chest.worn[0].listed_as


def test_a_sorcerer_can_be_ordered():
    hero = generate(GAME, 1, Order({"occupation": "shaman", "spells": "summon_demon"})).hero
    assert hero["POW"] >= 16
    assert [spell.name for spell in hero.spells.values()] == ["Summon Demon"]


def test_an_empty_sheet_lists_all_37_skills():
    skills = next(block for block in make("elric").sheet.blocks() if block.title == "Skills")
    assert len(skills.lines) == 37


def test_help_is_one_line_at_most():
    for seed in range(12):
        for asked in finish(GAME, Character("elric", seed), wild=True).asked.values():
            question = asked.question
            for item in question, *getattr(question, "options", ()), *getattr(question, "targets", ()):
                assert len(item.help) <= 95 or isinstance(getattr(item, "value", None), LISTED_IN_FULL)


def test_tables_refer_only_to_rows_that_exist():
    skills = {*tables.every_skill(TABLES), tables.WEAPON_SLOT, tables.OPEN_SLOT}
    for package in TABLES[tables.PACKAGES]:
        assert set(package.skills) <= skills
    for job in TABLES[tables.OCCUPATIONS]:
        assert set(job.skills) <= skills
        for ids, file in (
            (job.spells, tables.SPELLS),
            (job.usual_packages, tables.PACKAGES),
            (job.usual_weapons, tables.WEAPONS),
            (job.usual_armour, tables.ARMOUR),
        ):
            assert all(id in TABLES[file] for id in ids)
    assert all(row.names in TABLES[tables.NAMES] for row in TABLES[tables.HOMELANDS])
    assert all(row.kind in TABLES[tables.FEATURE_KINDS] for row in TABLES[tables.FEATURES])


@pytest.mark.parametrize("file", GAME.table_files, ids=lambda file: file.name)
def test_no_table_repeats_an_id(file):
    assert len(list(TABLES.rows(file))) == len(TABLES[file]) > 0


def test_the_games_page_lists_every_rule_and_ruling():
    page = (files("hero_forge.docs") / "elric-rules.md").read_text("utf-8")
    ids = [f"ELR-{number:02}" for number in range(1, 53)] + [f"R{number}" for number in range(1, 21)]
    assert [id for id in ids if f"| {id} |" not in page] == []
