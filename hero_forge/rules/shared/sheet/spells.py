"""The list of spells."""

from collections.abc import Sequence
from itertools import compress

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import PENCIL

_EFFECT = Column("What it does", 10)
_SPELL_COLUMNS = (
    Column("Spell", 2.6),
    Column("Kind", 1.2, style="quiet"),
    Column("Cast", 0.8, "centre", "strong"),
    Column("Cost", 1),
    Column("Range", 1.1),
    Column("Lasts", 1.2),
    _EFFECT,
    Column("Uses", 0.8, "right"),
)


def resisted_effect(spell: Spell) -> str:
    """For a listing that has columns for the range and the duration."""
    return (
        f"{spell.worked_effect} Resisted: {spell.resisted}.".strip()
        if spell.resisted
        else spell.worked_effect
    )


def spell_listing(entries: Sequence[SpellEntry], title: str = "Spells", blank: int = 1) -> Listing:
    """A column that no spell needs is left out."""
    rows: list[Sequence[Cell]] = []
    for entry in entries:
        terms = entry.chance, entry.cost, entry.spell.range, entry.spell.duration
        rows.append((entry.name, entry.kind, *terms, entry.effect or PENCIL, entry.uses or ""))
    needed = [
        not rows or column is _EFFECT or any(row[place] for row in rows)
        for place, column in enumerate(_SPELL_COLUMNS)
    ]
    lines = [
        Line([*compress(row, needed)], strong=True, basis=entry.spell)
        for row, entry in zip(rows, entries, strict=True)
    ]
    hint = "Fill a circle as you spend it" if any(entry.uses for entry in entries) else ""
    return Listing(title, [*compress(_SPELL_COLUMNS, needed)], lines, hint=hint, blank=blank)
