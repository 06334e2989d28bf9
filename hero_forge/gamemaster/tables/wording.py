"""The players' words for a table's columns and values, from `resources/columns/`. Files keep their names."""

import re
import tomllib
from collections import ChainMap
from dataclasses import replace
from functools import cache
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.revisions import RESOURCES
from hero_forge.engine.tables.table import TableFile
from hero_forge.engine.text.words import capitalised
from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.columns import ColumnInfo, columns


@cache
def _sections(name: str) -> dict[str, dict[str, Any]]:
    path = RESOURCES / "columns" / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}


def _declared(game: AnyGame, *sections: str) -> ChainMap[str, Any]:
    files = _sections(game.about.id), _sections("shared")
    return ChainMap(*(file.get(section, {}) for section in sections for file in files))


def in_words(word: str) -> str:
    """For an id that has no row to name it."""
    words = word.replace("_1h", ", one-handed").replace("_2h", ", two-handed").replace("_", " ")
    return capitalised(words)


@cache
def worded_columns(game: AnyGame, file: TableFile[Any]) -> list[ColumnInfo]:
    own, values = _declared(game, file.name, "any"), _declared(game, "values")

    def worded(column: ColumnInfo) -> ColumnInfo:
        found = own.get(column.name, column.title)
        title, help = (found, "") if isinstance(found, str) else found
        labels = (
            own.get(f"{column.name}={word}") or values.get(word) or in_words(word) for word in column.choices
        )
        return replace(column, title=title, help=help, labels=tuple(labels), keys=_keys(game, file, column))

    return [worded(column) for column in columns(game, file)]


def _keys(game: AnyGame, file: TableFile[Any], column: ColumnInfo) -> tuple[str, ...]:
    # Ammunition may also be a name, just as a player writes it in.
    if column.kind != "text" or column.name in ("id", "saved_as", "ammunition"):
        return ()
    cells = (row.get(column.name, "") for row in game.tables.shipped(file))
    used = sorted({entry for cell in cells for entry in entries(column, cell)})
    are_keys = any("_" in each for each in used) and all(re.fullmatch("[a-z0-9_]+", each) for each in used)
    return tuple(used) if are_keys else ()


def unworded(game: AnyGame, file: TableFile[Any]) -> list[str]:
    """The columns and values with no words declared. One with a capital, such as STR, is its own word."""
    own, values = _declared(game, file.name, "any"), _declared(game, "values")
    lacking = []
    for column in columns(game, file):
        shown = () if column.name == "id" else column.choices
        lacking += [column.name, *(f"{column.name}={word}" for word in shown if word not in values)]
    return [key for key in lacking if key not in own and not key.rpartition("=")[2][0].isupper()]
