"""A sheet of one page."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Facts, Prose, Sheet, Tiles, Track
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.rules.shared.blocks import (
    armour_block,
    best_skills,
    gear_block,
    own_facts,
    score_list,
    spell_listing,
    weapons_block,
    wounds_block,
)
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
        wounds_block(state, lambda wound: wound.text),
    ]
    page = [
        Band([[Facts([("Player", hero.player), *own_facts(hero)]), characteristics, points]]),
        Band([[score_list("Skills", skills, split=2)], condition], (2, 1)),
        Band([[weapons_block(hero), spell_listing(spells)]]),
        Band([[gear_block(hero)], [Prose("Notes", hero.notes.splitlines(), fill=True)]]),
    ]
    glance: list[Block] = [Tiles(characteristics.figures), points, best_skills(skills)]
    return Sheet(hero.role, lambda: [page], glance, spells=lambda: spells)
