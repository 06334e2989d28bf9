"""A row that a campaign adds: the cells that it starts with, and its id.

The id must not shadow a row of another table in the same catalogue.
Opening a file does not check this, since files that were saved with such a row must stay as they are.
"""

from collections import Counter
from functools import cache
from typing import Any
from unicodedata import normalize

from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import numbered, slug
from hero_forge.gamemaster.tables.columns import ColumnInfo, columns

HOUSE_RULE = {"status": "stand-in", "source": "House rule"}
_NEARLY_ALL, _MANY = 0.8, 0.4


def starting_cells(game: AnyGame, file: TableFile[Any]) -> dict[str, str]:
    """What is commonest among the game's own rows, in each column that nearly all of them fill.

    What makes a row itself is left to be asked for: its words, its rolls and the rows that it names.
    """
    rows = game.tables.shipped(file)
    rolls = {name for ranges in file.ranges for name in (ranges.low, ranges.high)}
    cells = {}
    for column in columns(game, file):
        filled = Counter(row[column.name] for row in rows if row.get(column.name))
        if column.name not in rolls and filled.total() >= _NEARLY_ALL * len(rows):
            ((commonest, times),) = filled.most_common(1)
            if _can_be_guessed(column, times >= _MANY * len(rows)):
                cells[column.name] = commonest
    return cells


def _can_be_guessed(column: ColumnInfo, is_common: bool) -> bool:
    if column.name in ("id", "name", "help", *HOUSE_RULE):
        return False
    if column.kind == "reference":  # no check would ask for one that may be empty
        return not (column.required or column.many)
    if column.many:
        return bool(column.entries)
    return column.kind != "text" or (column.required and (is_common or bool(column.form)))


@cache
def sharing_ids(game: AnyGame, file: TableFile[Any]) -> list[TableFile[Any]]:
    """The other tables whose rows are looked up together with this one's, as a shop's wares are."""
    catalogues = [(each.name, *each.shares_ids) for each in game.table_files] + [
        refers.tables
        for each in game.table_files
        for column in columns(game, each)
        for refers in column.references
    ]
    names = {name for catalogue in catalogues if file.name in catalogue for name in catalogue}
    return [each for each in game.table_files if each.name in names and each is not file]


def taken_ids(game: AnyGame, tables: Tables, file: TableFile[Any]) -> set[str]:
    """In lower case: those that a new row of this table cannot have."""
    files = file, *sharing_ids(game, file)
    return {id.casefold() for each in files for id in tables.cells_by_id(each)}


def free_id(name: str, taken: set[str]) -> str:
    stem = slug(normalize("NFKD", name).encode("ascii", "ignore").decode())[:40]
    return numbered(stem if stem[:1].isalnum() else "row", taken, "_")
