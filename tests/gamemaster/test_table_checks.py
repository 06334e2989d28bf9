"""What a campaign's rows are refused for."""

import pytest

from hero_forge.engine.tables.changes import TableChanges
from hero_forge.gamemaster.tables.checks import MAX_TABLE_ROWS, check_tables, children, columns
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.rules import GAMES, load_game


def shipped(game, table, id):
    return next(cells for cells in game.tables.shipped(file_named(game, table)) if cells["id"] == id)


def faults(game_id, table, row, **cells):
    game = load_game(game_id)
    changed = {**shipped(game, table, row), **cells}
    return check_tables(game, {table: TableChanges({changed["id"]: changed})})


def hiding(game_id, table, *ids):
    return check_tables(load_game(game_id), {table: TableChanges(hidden=ids)})


@pytest.mark.parametrize("game_id", GAMES)
def test_every_shipped_row_passes_as_if_it_were_the_campaigns_own(game_id):
    game = load_game(game_id)
    rows = {
        file.name: {cells["id"]: cells for cells in game.tables.shipped(file)} for file in game.table_files
    }
    assert check_tables(game, {name: TableChanges(own) for name, own in rows.items()}) == []


@pytest.mark.parametrize("game_id", GAMES)
def test_every_table_has_a_title_and_names_only_rows_that_it_has(game_id):
    game = load_game(game_id)
    for file in game.table_files:
        assert file.title
        assert all(id in game.tables[file] for id in file.named)


@pytest.mark.parametrize(
    ("game", "table", "row", "column", "cell", "cause"),
    [
        ("elric", "occupations", "craftsperson", "low", "8", "no row takes 6 to 7"),
        ("elric", "occupations", "craftsperson", "low", "5", "overlaps “beggar”: both take 5"),
        ("elric", "occupations", "craftsperson", "high", "2", "below the range’s start"),
        ("elric", "occupations", "beggar", "low", "2", "no row takes 1."),
        ("elric", "occupations", "craftsperson", "weighted_low", "1", "overlaps"),
        ("torang", "noble_ranks", "middling", "low", "6", "no row takes 5."),
        ("rq3", "cultures", "civilized", "high", "7", "no row takes 8."),
        ("rq3", "parents", "primitive_hunter", "low", "33", "31 to 32 for “primitive”"),
        ("harn", "colouring", "human_hair_black", "low", "42", "41 for “human_hair”"),
        ("elric", "occupations", "beggar", "skills", "bargain; dodje", "Did you mean “dodge”?"),
        ("torang", "occupations", "artist", "skills", "art:*|juggle", "“juggle” is not in “skills”"),
        ("rq3", "occupations", "primitive_hunter", "multipliers", "juggle:3", "“juggle” is not in"),
        ("rq3", "occupations", "primitive_hunter", "multipliers", "throw", "written like throw:3"),
        ("rqaig", "professions", "bandit", "basic", "juggle:any", "“juggle” is not in"),
        ("rqaig", "professions", "bandit", "magic", "1;2", "needs 5 entries"),
        ("rqaig", "professions", "bandit", "choices", "1/0", "not a number"),
        ("rqaig", "professions", "bandit", "choices", "1e999999999", "not a number"),
        ("harn", "occupations", "alchemist", "skills", "juggle/3", "“juggle” is not in"),
        ("harn", "weapons", "handaxe", "weight", "NaN", "not a number"),
        ("elric", "weapons", "broadsword", "damage", "1D", "not dice"),
        ("elric", "weapons", "broadsword", "damage", "1D8+101D6", "1 to 100 dice"),
        ("torang", "occupations", "artist", "cash", "1D6+1D4", "one kind of die"),
        ("torang", "skills", "art", "base", "__import__('os').getcwd()", "written like INT+10"),
        ("elric", "weapons", "broadsword", "price", "2024-03-01", "not a whole number"),
        ("elric", "weapons", "broadsword", "price", "-5", "from 0 to 1,000,000"),
        ("elric", "weapons", "broadsword", "base", "99999", "from 0 to 1,000"),
        ("elric", "weapons", "broadsword", "price", "", "cannot be empty"),
        ("elric", "weapons", "broadsword", "parries", "perhaps", "yes or no"),
        ("elric", "weapons", "broadsword", "status", "true", "book, fan, other-edition or stand-in"),
        ("elric", "weapons", "broadsword", "colour", "red", "no such column"),
        ("elric", "weapons", "broadsword", "help", "x" * 4001, "4,000 characters"),
        ("elric", "weapons", "broadsword", "name", "a\x00b", "cannot be printed"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_cell_is_refused_with_its_place_and_cause(game, table, row, column, cell, cause):
    messages = [str(fault) for fault in faults(game, table, row, **{column: cell})]
    place = f"Table “{table}”, row “{row}”, column “{column}”: "
    assert any(message.startswith(place) and cause in message for message in messages), messages


@pytest.mark.parametrize("id", ["", "two words", "../up", "a.b", "x" * 81, "BroadSword"])
def test_a_bad_or_duplicate_id_is_refused(id):
    assert [fault.column for fault in faults("elric", "weapons", "broadsword", id=id)] == ["id"]


def test_too_many_rows_and_unknown_tables_are_refused():
    game, rows = load_game("elric"), {str(number): {} for number in range(MAX_TABLE_ROWS + 1)}
    assert "2,000 rows" in str(check_tables(game, {"weapons": TableChanges(rows)})[0])
    assert "no such table" in str(check_tables(game, {"ships": TableChanges()})[0])


def test_rows_that_the_rules_rest_on_cannot_be_hidden_or_added_to():
    assert "rules name this row" in hiding("elric", "skills", "own_language")[0].cause
    assert "“bargain”, which is hidden" in hiding("elric", "skills", "bargain")[0].cause
    assert "gap" in hiding("torang", "damage_bonus", "slight")[0].cause
    assert "no such row" in hiding("elric", "spells", "fireball")[0].cause
    assert "stay shown" in hiding("elric", "packages", "fighter", "expert", "schemer", "charmer")[0].cause
    assert "none added" in faults("rqaig", "levels", "master", id="hero")[0].cause
    assert "same id in “names”" in faults("rqaig", "cultures", "prax", id="esrolia")[0].cause


def test_a_crash_in_a_trial_character_becomes_a_fault():
    # Each row is sound, but the rules look for a quality that adds nothing.
    (fault,) = faults("harn", "armour_qualities", "average", amount="1")
    assert str(fault).startswith("Table “armour_qualities”, row “average”: A trial character could not")


def test_columns_and_children_come_from_the_row_models():
    game = load_game("rq3")
    occupations = file_named(game, "occupations")
    found = {column.name: column for column in columns(game, occupations)}
    assert (found["culture"].kind, found["culture"].refers_to) == ("reference", "cultures")
    assert found["kind"].choices == ("standard", "advanced", "overlay", "fan")
    assert found["multipliers"].many and found["multipliers"].required and not found["junior"].required
    assert {(file.name, column) for file, column in children(game, occupations)} == {
        ("parents", "id"),
        ("kits", "id"),
    }
