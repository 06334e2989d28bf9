"""The list of spells."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import PENCIL


class SpellColumn(NamedTuple):
    column: Column
    cell: Callable[[SpellEntry], Cell] = lambda _: ""

    def but(self, **changes: Any) -> Self:
        """With another heading, width or the like."""
        return self._replace(column=replace(self.column, **changes))

    def is_needed(self, entries: Sequence[SpellEntry]) -> bool:
        """An empty list keeps every column, to be filled in by hand."""
        if not (entries and self.column.has_cell):
            return True
        return any(cell or cell is PENCIL for cell in map(self.cell, entries))


NAME = SpellColumn(Column("Spell", 2.6), lambda entry: entry.name)
KIND = SpellColumn(Column("Kind", 1.2, style="quiet"), lambda entry: entry.kind)
CAST = SpellColumn(Column("Cast", 0.8, "centre", "strong"), lambda entry: entry.chance)
COST = SpellColumn(Column("Cost", 1), lambda entry: entry.cost)
RANGE = SpellColumn(Column("Range", 1.1), lambda entry: entry.spell.range)
LASTS = SpellColumn(Column("Lasts", 1.2), lambda entry: entry.spell.duration)
EFFECT = SpellColumn(Column("What it does", 10), lambda entry: entry.effect or PENCIL)
USES = SpellColumn(Column("Uses", 0.8, "right", circles=3), lambda entry: entry.uses or "")


def spell_listing(
    entries: Sequence[SpellEntry],
    title: str = "Spells",
    columns: Sequence[SpellColumn] = (NAME, KIND, CAST, COST, RANGE, LASTS, EFFECT, USES),
    *,
    blank: int = 1,
    has_box: Callable[[SpellEntry], bool] = lambda _: True,
) -> Listing:
    """A column that no spell needs is left out. `has_box` is for a tick column."""
    needed = [each for each in columns if each.is_needed(entries)]
    cells = [each.cell for each in needed if each.column.has_cell]
    lines = [
        Line([cell(entry) for cell in cells], strong=True, tick=has_box(entry), basis=entry.spell)
        for entry in entries
    ]
    hint = "Fill a circle as you spend it" if any(entry.uses for entry in entries) else ""
    return Listing(title, [each.column for each in needed], lines, hint=hint, blank=blank)
