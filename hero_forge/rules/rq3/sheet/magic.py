"""Spells, each at its own chance, and a sorcerer's arts."""

from dataclasses import replace

from hero_forge.engine.sheet.blocks import Band, Line, Listing, Track
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.rules.rq3.hero import Adventurer, KnownSpell
from hero_forge.rules.rq3.play.rules import AdventurerInPlay
from hero_forge.rules.rq3.sheet.reference import sorcery
from hero_forge.rules.rq3.tables import SKILLS
from hero_forge.rules.runequest.sheet.counters import uses
from hero_forge.rules.runequest.sheet.spells import spells_block
from hero_forge.rules.shared.sheet.scores import score_list


def spell_entries(play: AdventurerInPlay) -> list[SpellEntry]:
    """Copies of a divine spell share an entry, with a circle for each."""
    castables = zip(play.hero.known_spells(), play.spells(), strict=True)
    entries = {
        castable.id: SpellEntry(
            spell,
            name=spell.title,
            cost=_cost(spell),
            kind=_kind(spell),
            chance=castable.chance or "",
            uses=uses(castable, play.state),
        )
        for spell, castable in castables
    }
    return list(entries.values())


def _kind(spell: KnownSpell) -> str:
    if spell.school == "divine":
        return f"Divine {spell.size}"
    return spell.school.capitalize() + ("" if spell.in_mind else ", not in mind")


def _cost(spell: KnownSpell) -> str:
    """RQ3-50."""
    if spell.school == "divine":
        return "reusable" if spell.reusable else "one use"
    return spell.cost_words


def magic_points(hero: Adventurer) -> Track:
    return Track("Magic points", hero.magic_points)


def magic_bands(play: AdventurerInPlay) -> list[Band]:
    """A blank front has no room for magic points, so they stand here, beside the arts."""
    hero = play.hero
    bands = [Band([[spells_block(play, spell_entries(play))]])]
    arts = _arts(hero)
    if hero.magic_points.get() is None:
        names = [row.name for row in hero.tables[SKILLS] if row.sorcery]
        lines = arts.lines or [Line((name, PENCIL), write_in=True) for name in names]
        bands.append(Band([[magic_points(hero)], [replace(arts, lines=lines, split=2)]]))
    elif arts.lines:
        bands.append(Band([[arts]]))
    if arts.lines or any(spell.school == "sorcery" for spell in hero.known_spells()):
        bands.append(Band([[sorcery(hero)]]))
    return bands


def _arts(hero: Adventurer) -> Listing:
    arts = [each.score for each in hero.abilities.values() if each.skill and each.skill.sorcery]
    listing = score_list("Arts of sorcery", arts, split=4)
    pairs = zip(listing.lines, arts, strict=True)
    return replace(listing, lines=[replace(line, strong=hero.is_practised(art)) for line, art in pairs])
