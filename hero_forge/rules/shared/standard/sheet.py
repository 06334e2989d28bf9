"""A sheet of one page."""

from functools import partial

from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.sheet.blocks import (
    Band,
    Block,
    Column,
    Facts,
    Line,
    Listing,
    Prose,
    Sheet,
    Tiles,
    Track,
)
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.rules.shared.sheet.gear import armour_block, gear_block
from hero_forge.rules.shared.sheet.scores import best_skills, own_facts
from hero_forge.rules.shared.sheet.spells import spell_listing
from hero_forge.rules.shared.sheet.weapons import weapons_block
from hero_forge.rules.shared.sheet.wounds import wounds_block
from hero_forge.rules.shared.standard.hero import StandardHero


def standard_sheet(hero: StandardHero, state: State) -> Sheet:
    skills = hero.scores.skills.values()
    spells = [SpellEntry(spell, name=spell.name, cost=f"{spell.cost} MP") for spell in hero.spells.values()]
    characteristics = Tiles(list(hero.characteristics.values()), large=True, foot="now")
    points = Tiles([hero.hit_points, hero.magic_points, hero.damage_bonus, hero.money])
    condition: list[Block] = [
        Track("Hit points", hero.hit_points),
        Track("Magic points", hero.magic_points),
        armour_block(hero),
        wounds_block(state, partial(_wound_words, hero)),
    ]
    page = [
        Band([[Facts([("Player", hero.player), *own_facts(hero)]), characteristics, points]]),
        Band([[_skills(hero)], condition], (2, 1)),
        Band([[weapons_block(hero), spell_listing(spells)]]),
        Band([[gear_block(hero)], [Prose("Notes", hero.notes.splitlines(), fill=True)]]),
    ]
    glance: list[Block] = [Tiles(characteristics.figures), points, best_skills(skills)]
    return Sheet(hero.role, lambda: [page], glance, spells=lambda: spells)


def _skills(hero: StandardHero) -> Listing:
    columns = (Column(width=3), Column(align="right", style="strong"), Column(style="tick"))
    lines = [
        Line((skill.label, skill), strong=hero.is_practised(skill)) for skill in hero.scores.skills.values()
    ]
    return Listing("Skills", columns, lines, hint="Tick one used with success", split=2, blank=2)


def _wound_words(hero: StandardHero, wound: Wound) -> str:
    """Such as "Trunk: 5 damage less 2 armour"."""
    part = hero.body().parts.get(wound.location)
    return f"{part.location.name}: {wound.text}" if part else wound.text
