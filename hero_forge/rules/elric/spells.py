"""Spells in one caster's hands: what is offered, and how those that are known are shown."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.questions import Option
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import DASH
from hero_forge.rules.elric.tables import USUAL_DURATION, SpellRow
from hero_forge.rules.shared.blocks import resisted_effect


def for_caster(spell: Spell, power: Number | None) -> Spell:
    """With its rounds counted, if the caster's POW is known."""
    if spell.duration != USUAL_DURATION or not power:
        return spell
    return replace(spell, duration=f"{power} rounds")


def spell_option(
    row: SpellRow, power: Number | None, barred: str = "", favour: float = 1
) -> Option[SpellRow]:
    spell = for_caster(row.spell, power)
    return Option(
        row.id, row.name, spell.description, row,
        detail=f"Magic points: {spell.cost}", group=row.group,
        barred=barred, favour=favour, provenance=spell.provenance,
    )  # fmt: skip


def spell_table(title: str, spells: Iterable[Spell], power: Number | None) -> Listing:
    columns = (
        Column("Spell", 2.6),
        Column("MP", 0.7, "centre"),
        Column("Range", 0.9),
        Column("Duration", 1.5),
        Column("Effect", 7.5),
    )
    lines = [
        Line((each.name, each.cost, each.range or DASH, each.duration, resisted_effect(each)), basis=each)
        for each in (for_caster(spell, power) for spell in spells)
    ]
    return Listing(title, columns, lines)


def _with_terms(spell: Spell) -> str:
    """Such as "Heal (2 MP, touch, instant)"."""
    terms = filter(None, [f"{spell.cost} MP", spell.range, spell.duration])
    return f"{spell.name} ({', '.join(terms)})"


def spells_in_words(spells: Collection[Spell]) -> Prose:
    """For a panel that is too narrow for a table."""
    lines = [f"{_with_terms(spell)}. {resisted_effect(spell)}".strip() for spell in spells]
    return Prose("Spells", lines, basis=spells)
