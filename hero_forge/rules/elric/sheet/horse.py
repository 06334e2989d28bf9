"""The riding horse, and any other mounts."""

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.sheet.blocks import Block, Cell, Column, Facts, Line, Listing, Prose, Tiles
from hero_forge.rules.elric.belongings import RIDING_HORSE
from hero_forge.rules.elric.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.elric.tables import HORSE
from hero_forge.rules.shared.sheet.gear import noted

_COLUMNS = (Column(width=2.6), Column(align="right", style="strong"), Column(width=1.9, align="right"))


def mounts(hero: Adventurer) -> list[Block]:
    others = [noted(item) for item in hero.items.values() if item.kind == "mount" and item.id != RIDING_HORSE]
    blocks = _riding_horse(hero) if hero.has_horse else []
    return blocks if blocks and not others else [*blocks, Prose("Mounts", others, blank=1)]


def _riding_horse(hero: Adventurer) -> list[Block]:
    table = hero.tables[HORSE]
    unnamed = hero.unrolled and any(row.kind == "name" and row.name == hero.horse_name for row in table)
    facts: list[tuple[str, Cell]] = [("Name", "" if unnamed else hero.horse_name)]
    traits = [row for row in table if row.kind == "trait"]
    facts += [(row.name, parse_dice(row.dice).shown if row.dice else str(row.value)) for row in traits]
    facts.append(("Damage bonus", hero.horse_damage["bonus"]))
    lines = [
        Line((row.name, hero.horse_skills[row.id], hero.horse_damage.get(row.id, "")))
        for row in table
        if row.kind in ("attack", "skill")
    ]
    return [
        Facts(facts, "Riding horse", basis=traits),
        horse_tiles(hero),
        Listing("", _COLUMNS, lines, split=2, tight=True),
    ]


def horse_tiles(hero: Adventurer) -> Tiles:
    captions = [id if id in CHARACTERISTICS else "HP" for id in hero.horse]
    return Tiles(list(hero.horse.values()), captions=captions)
