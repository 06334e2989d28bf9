"""The id of a row that a campaign adds. It must not shadow a row of another table in the same catalogue.

Opening a file does not check this, since files that were saved with such a row must stay as they are.
"""

from functools import cache
from typing import Any
from unicodedata import normalize

from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.table import TableFile, Tables
from hero_forge.engine.text.words import numbered, slug
from hero_forge.gamemaster.tables.columns import columns

HOUSE_RULE = {"status": "stand-in", "source": "House rule"}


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
