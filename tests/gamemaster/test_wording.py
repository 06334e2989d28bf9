"""The players' words for the tables, and what a new row starts with."""

import tomllib

import pytest

from hero_forge.engine.tables.revisions import RESOURCES
from hero_forge.engine.text.words import slug
from hero_forge.export.workbook.rows import HIDDEN
from hero_forge.gamemaster.tables.cell_checks import cell_fault
from hero_forge.gamemaster.tables.columns import columns, file_named
from hero_forge.gamemaster.tables.new_rows import starting_cells
from hero_forge.gamemaster.tables.wording import unworded, worded_columns
from hero_forge.rules import GAMES, load_game


@pytest.mark.parametrize("id", GAMES)
def test_every_column_and_value_has_words_in_resources_columns(id):
    game = load_game(id)
    assert {file.name: lacking for file in game.table_files if (lacking := unworded(game, file))} == {}


@pytest.mark.parametrize("id", GAMES)
def test_no_two_columns_of_a_table_or_entries_of_a_menu_read_alike(id):
    game = load_game(id)
    for file in game.table_files:
        worded = worded_columns(game, file)
        assert len({each.title for each in worded}) == len(worded), file.name
        assert all(len(set(each.labels)) == len(set(each.choices)) for each in worded), file.name


@pytest.mark.parametrize("id", GAMES)
def test_no_title_is_a_workbooks_heading_for_another_column(id):
    game = load_game(id)
    for file in game.table_files:
        worded = worded_columns(game, file)
        headings = {HIDDEN, *(slug(each.name) for each in worded)}
        taken = [each.title for each in worded if slug(each.title) in headings - {slug(each.name)}]
        assert taken == [], file.name


@pytest.mark.parametrize("id", GAMES)
def test_a_game_has_no_words_for_a_column_that_it_lacks(id):
    game = load_game(id)
    known = {file.name: {each.name for each in columns(game, file)} for file in game.table_files}
    known["any"] = set().union(*known.values())
    sections = tomllib.loads((RESOURCES / "columns" / f"{id}.toml").read_text("utf-8"))
    sections.pop("values", None)
    stale = [
        (name, key) for name, keys in sections.items() for key in keys if key.split("=")[0] not in known[name]
    ]
    assert stale == []


def test_files_keep_their_column_names():
    game = load_game("rq3")
    weapons = file_named(game, "weapons")
    titles = [
        next(each.title for each in found(game, weapons) if each.name == "pennies")
        for found in (columns, worded_columns)
    ]
    assert titles == ["Pennies", "Price in pennies"]


@pytest.mark.parametrize("id", GAMES)
def test_a_new_row_starts_with_sound_cells_and_takes_no_other_rows_rolls(id):
    game = load_game(id)
    for file in game.table_files:
        cells = starting_cells(game, file)
        assert not any(
            cell_fault(each, cells[each.name]) for each in columns(game, file) if each.name in cells
        )
        assert not any(ranges.low in cells or ranges.high in cells for ranges in file.ranges)
