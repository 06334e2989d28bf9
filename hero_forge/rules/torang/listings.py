"""Lists that the wizard and Play show."""

from collections.abc import Iterable, Sequence

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spell_forms import KnownSpell
from hero_forge.rules.torang.spells import in_words


def distinct_weapons(hero: Adventurer) -> list[Weapon]:
    """Several of one weapon share a line."""
    return list({(each.name, each.skill.id, each.figures): each for each in hero.weapons()}.values())


def spell_table(title: str, spells: Iterable[KnownSpell]) -> Listing:
    columns = (
        Column("Spell", 2.6),
        Column("Level", 0.7, "centre", "strong"),
        Column("Range", 1.1),
        Column("Duration", 1.3),
        Column("Effect", 7),
    )
    lines = []
    for spell in spells:
        casting = f" Takes {spell.casting_time}." if spell.casting_time else ""
        cells = spell.name, str(spell.points), spell.range, spell.duration, spell.resisted_effect + casting
        lines.append(Line(cells, basis=spell))
    return Listing(title, columns, lines)


def spell_paragraphs(title: str, spells: Sequence[KnownSpell]) -> Prose:
    """For where a table would be too wide."""
    return Prose(title, [in_words(spell) for spell in spells], basis=spells)
