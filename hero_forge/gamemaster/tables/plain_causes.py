"""Why a cell is at fault, by the names that the table editor shows. The checks speak as a file does."""

import re
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.tables.cell_words import cell_in_words, example_in_words, name_of, names_for
from hero_forge.gamemaster.tables.wording import worded_columns

_CELL = re.compile(r"((?:^|needs |mean )“)([^”]+)(?=”)")
_TABLE = re.compile(r"((?:in|or|,) “)(\w+)(?=”)")
_ROW = re.compile(r"((?:overlaps|for) “)(\w+)(?=”)")


def cause_in_words(game: AnyGame, tables: Tables, file: TableFile[Any], column: str, cause: str) -> str:
    titles = {each.name: each.title for each in game.table_files}
    rows = tables.cells_by_id(file)
    cause = _TABLE.sub(lambda found: found[1] + titles.get(found[2], found[2]), cause)
    cause = _ROW.sub(lambda found: found[1] + name_of(rows.get(found[2], {"id": found[2]})), cause)
    info = next((each for each in worded_columns(game, file) if each.name == column), None)
    if not info or info.kind not in ("text", "reference", "choice"):
        return cause
    names = names_for(game, tables, file, info)
    if info.example:
        cause = cause.replace(f"like {info.example}", f"like {example_in_words(info, names)}")
    if info.choices:
        cause = cause.replace(f"be {listed(info.choices, 'or')}", f"be {listed(info.labels, 'or')}")
    return _CELL.sub(lambda found: found[1] + cell_in_words(info, found[2], names), cause)
