"""A hidden row is no longer offered or rolled, but whatever already refers to it still finds it."""

import json
from dataclasses import replace
from random import Random

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.gamemaster.tables.checks import check_tables
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.generation.autofill import finish
from hero_forge.rules import GAMES
from hero_forge.rules.__init__ import load_game
from hero_forge.storage.character_file import character_bytes, open_character
from tests.fixtures.whole_sheet import whole_sheet
from tests.support import make


def hiding(game, **hidden):
    tables = {name: TableChanges(hidden=tuple(ids)) for name, ids in hidden.items()}
    assert check_tables(load_game(game), tables) == []
    return Campaign(game, "ours", "Ours", tables=tables)


def under(made, campaign):
    return evaluate(made.game, replace(made.character, campaign=campaign))


def ids(game, table, wanted=lambda row: True):
    game = load_game(game)
    return [row.id for row in game.tables[file_named(game, table)] if wanted(row)]


@pytest.mark.parametrize("armour", ["open_bronze_helmet", "bronze_breastplate", "full_leather_armour"])
def test_hidden_armour_leaves_the_shop_and_stays_in_a_soldiers_kit(armour):
    campaign = hiding("torang", armour=[armour])
    kit = {"soldier_kit_helmet": "open_bronze_helmet", "soldier_kit_armour": "bronze_breastplate"}
    made = make("torang", {"occupation": "soldier", **kit, "purchases": ""}, fill=True)
    after = under(made, campaign)
    assert whole_sheet(after) == whole_sheet(made)
    assert armour not in [option.id for option in after.asked["purchases"].question.options]
    assert all(finish(made.game, Character("torang", seed, campaign=campaign)).finished for seed in range(20))


def test_hiding_the_last_row_of_a_background_table_keeps_its_die_and_its_rolls():
    made = make("torang", {"background_1": "3", "background_1_wealth": "4"}, fill=True)
    assert whole_sheet(under(made, hiding("torang", family_wealth=["some_land"]))) == whole_sheet(made)


def test_a_roll_that_version_1_made_on_the_smaller_die_still_counts(tmp_path):
    made = make("torang", {"background_1": "3", "background_1_wealth": "2"}, fill=True)
    made = evaluate(made.game, replace(made.character, revision=1))
    file = json.loads(character_bytes(made))
    rolled = file["answers"].pop("background_1_wealth@1D4")
    file["answers"]["background_1_wealth@1D3"] = rolled | {"dice": "1D3"}
    campaign = {
        "game": "torang",
        "id": "c",
        "name": "C",
        "tables": {"family_wealth": {"hidden": ["some_land"]}},
    }
    (tmp_path / "Old.hero").write_text(json.dumps(file | {"version": 1, "campaign": campaign}))
    assert whole_sheet(open_character(tmp_path / "Old.hero").evaluation) == whole_sheet(made)


def test_tricks_do_without_a_kind_whose_skills_are_all_hidden():
    social = ids("torang", "skills", lambda row: row.tricks == "social")
    paper = make("torang", {"name": "Al", "paper.tricks": "social:Flattery"}, paper=True)
    assert "score: social_tricks = 0" in whole_sheet(under(paper, hiding("torang", skills=social)))


def test_the_paper_form_takes_a_dwarf_whose_culture_and_an_elf_whose_ritual_is_hidden():
    campaign = hiding("harn", cultures=["khuzan"], skills=["ritual"])
    dwarf = make("harn", {"name": "Al", "paper.species": "khuzdul"}, paper=True)
    elf = make("harn", {"name": "Al", "paper.species": "sindarin", "paper.deity": "siem"}, paper=True)
    assert under(dwarf, campaign).hero.facts == dwarf.hero.facts
    assert under(elf, campaign).hero.circle.value == elf.hero.circle.value


def test_there_is_no_blow_to_roll_when_bare_hands_are_hidden():
    campaign = hiding("harn", weapons=ids("harn", "weapons", lambda row: row.skill == "unarmed"))
    unarmed = under(make("harn", {"name": "Al"}, paper=True), campaign)
    assert "impact" not in [move.id for move in unarmed.play.moves()]


def test_a_kind_of_feature_with_none_left_is_not_suggested_and_has_no_dice():
    campaign = hiding("elric", features=ids("elric", "features", lambda row: row.kind == "hair"))
    game = load_game("elric")
    assert all(finish(game, Character("elric", seed, campaign=campaign)).finished for seed in range(30))
    chosen = evaluate(game, Character("elric", 1, {"feature_kind": "hair"}, campaign=campaign))
    assert chosen.asked["feature"].question.dice == ""


@pytest.mark.parametrize("id", GAMES)
def test_rows_hidden_at_random_are_refused_or_break_no_character(id):
    game, chance, hidden = load_game(id), Random(1), {}
    for file in game.table_files:
        rows = [row.id for row in game.tables[file]]
        for count in len(rows) // 2, 1:
            more = {file.name: TableChanges(hidden=tuple(chance.sample(rows, count)))}
            if not check_tables(game, hidden | more):
                hidden |= more
                break
    assert len(hidden) > 5
    campaign, blank = Campaign(id, "ours", "Ours", tables=hidden), Character(id, 0, seen=("life",))
    for seed in range(12):
        start = replace(blank, seed=seed, from_paper=seed == 1)
        earlier = finish(game, start, wild=True)
        for made in under(earlier, campaign), finish(game, replace(start, campaign=campaign), wild=True):
            assert whole_sheet(made)
            assert not made.finished or made.play.moves()
