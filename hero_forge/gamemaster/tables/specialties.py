"""Rows that name a skill without the specialty that it must have there.

Only an edit is held to this, since campaigns and workbooks with such a row must still open.
"""

from collections.abc import Iterator

from hero_forge.engine.game import AnyGame
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.tables.cell_words import pieces_of
from hero_forge.gamemaster.tables.checks import TableFault
from hero_forge.gamemaster.tables.columns import columns, file_named

_UNSAID = "", "any"
_SUGGESTED = 3


def lost_specialties(game: AnyGame, before: Tables, after: Tables) -> list[TableFault]:
    if not (faults := list(_lacking(game, after))):
        return []
    known = {(fault.table, fault.row) for fault in _lacking(game, before)}
    return [fault for fault in faults if (fault.table, fault.row) not in known]


def _lacking(game: AnyGame, tables: Tables) -> Iterator[TableFault]:
    for file in game.table_files:
        for column in columns(game, file):
            if not (column.references and (specialties := column.references[0].specialties)):
                continue
            skills = tables.cells_by_id(file_named(game, column.refers_to))
            for id, cells in tables.cells_by_id(file).items():
                for skill, beside, _ in pieces_of(column, cells.get(column.name, "")):
                    usual = specialties(skills[skill]) if skill in skills else None
                    if usual is not None and beside.casefold() in _UNSAID:
                        such = f", such as {listed(usual[:_SUGGESTED], 'or')}" if usual else ""
                        yield TableFault(file.name, id, column.name, f"“{skill}” needs a specialty{such}.")
