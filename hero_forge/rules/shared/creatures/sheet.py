"""A creature's sheet, of one page."""

from hero_forge.engine.saved.events import State
from hero_forge.engine.sheet.blocks import Band, Block, Prose, Sheet, Tiles
from hero_forge.rules.shared.creatures.hero import Creature
from hero_forge.rules.shared.sheet.scores import score_list
from hero_forge.rules.shared.sheet.weapons import weapons_block


def creature_sheet(hero: Creature, state: State) -> Sheet:
    skills = [each for each in hero.scores.skills.values() if each.id not in hero.attacks]
    blocks: list[Block] = [
        Tiles(list(hero.characteristics.values())),
        Tiles(hero.figures),
        weapons_block(hero),
        score_list("Skills", skills),
    ]
    page = [Band([[*blocks, Prose("Notes", hero.notes.splitlines(), fill=True)]])]
    return Sheet(hero.role, lambda: [page], blocks)
