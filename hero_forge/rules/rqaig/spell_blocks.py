"""The spells that an adventurer knows, for the pages where they are chosen."""

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.text.words import DASH
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.spells import KnownSpell


def spell_effects(hero: Adventurer) -> Listing:
    columns = (
        Column("Spell", 2),
        Column("Cost", 1.5),
        Column("Range", 1),
        Column("Duration", 1.2),
        Column("Effect", 7.5),
    )
    lines = [
        Line(
            (spell.name, spell.cost, spell.range or DASH, spell.duration or DASH, _effect(spell)),
            strong=True,
            basis=spell,
        )
        for spell in hero.known_spells
    ]
    return Listing("What your spells do", columns, lines)


def _effect(spell: KnownSpell) -> str:
    effect = spell.resisted_effect
    return f"{effect} Casting: {spell.casting_time}." if spell.casting_time else effect
