"""Spells in one caster's hands: what is offered, and how those that are known are shown."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.questions import Option
from hero_forge.engine.sheet.blocks import Listing, Prose
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.tables.provenance import Provenance
from hero_forge.engine.tables.table import table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.elric.tables import USUAL_DURATION, SpellRow
from hero_forge.rules.shared.sheet.spells import (
    COST,
    EFFECT,
    LASTS,
    NAME,
    RANGE,
    spell_listing,
)

_USUAL_CASTING = "1 round"
_COLUMNS = NAME, COST, RANGE, LASTS, EFFECT


def for_caster(spell: Spell, power: Number | None) -> Spell:
    """With its rounds counted, if the caster's POW is known."""
    if spell.duration != USUAL_DURATION or not power:
        return spell
    return replace(spell, duration=f"{power} rounds")


def spell_option(
    row: SpellRow, power: Number | None, barred: str = "", favour: float = 1
) -> Option[SpellRow]:
    description, cost, provenance = _as_offered(row, power)
    return Option(
        row.id, row.name, description, row,
        detail=cost, group=row.group, barred=barred, favour=favour, provenance=provenance,
    )  # fmt: skip


@table_cache()
def _as_offered(row: SpellRow, power: Number | None) -> tuple[str, str, Provenance]:
    spell = for_caster(row.spell, power)
    return spell.description, f"Magic points: {spell.cost}", spell.provenance


def spell_entry(spell: Spell) -> SpellEntry:
    """It has no chance, as nothing is rolled to cast a spell."""
    return SpellEntry(spell, name=spell.name, cost=f"{spell.cost} MP")


def spell_table(title: str, spells: Iterable[Spell], power: Number | None) -> Listing:
    """The heading gives the usual casting time, so that only the others take room."""
    entries = [
        spell_entry(replace(spell, casting_time="") if spell.casting_time == _USUAL_CASTING else spell)
        for spell in (for_caster(each, power) for each in spells)
    ]
    table = spell_listing(entries, title, _COLUMNS, blank=0)
    return replace(table, note=f"No roll to cast · most take {_USUAL_CASTING}")


def _with_terms(spell: Spell) -> str:
    """Such as "Heal (2 MP, touch, instant)"."""
    terms = filter(None, [f"{spell.cost} MP", spell.range, spell.duration])
    return f"{spell.name} ({', '.join(terms)})"


def spells_in_words(spells: Collection[Spell]) -> Prose:
    """For a panel that is too narrow for a table."""
    lines = [f"{_with_terms(spell)}. {spell.resisted_effect}".strip() for spell in spells]
    return Prose("Spells", lines, basis=spells)
