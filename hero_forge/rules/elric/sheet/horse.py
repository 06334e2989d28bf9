"""The riding horse, and any other mounts."""

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.sheet.blocks import Block, Cell, Column, Line, Listing, Prose, Tiles
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.rules.elric.belongings import RIDING_HORSE
from hero_forge.rules.elric.hero import CHARACTERISTICS, Adventurer
from hero_forge.rules.elric.tables import HORSE, HorseFigure
from hero_forge.rules.shared.sheet.gear import noted

_COLUMNS = (Column(width=1.6), Column(align="right", style="strong"))


def mounts(hero: Adventurer) -> list[Block]:
    others = [noted(item) for item in hero.items.values() if item.kind == "mount" and item.id != RIDING_HORSE]
    blocks: list[Block] = [_riding_horse(hero)] if hero.has_horse else []
    return blocks if blocks and not others else [*blocks, Prose("Mounts", others, blank=1)]


def _riding_horse(hero: Adventurer) -> Listing:
    """A lane each for its characteristics, its attacks and the rest."""
    table, tiles = hero.tables[HORSE], horse_tiles(hero)
    traits, rest = _traits_and_skills(hero)
    figures: list[tuple[str, Cell]] = [*zip(tiles.captions, tiles.figures, strict=True)]
    for row in table:
        if row.kind == "attack":
            figures.append((row.name, hero.horse_skills[row.id]))
            if row.id in hero.horse_damage:
                figures.append((f"{row.name.split()[0]} damage", hero.horse_damage[row.id]))
    figures.append(("Damage bonus", hero.horse_damage["bonus"]))
    figures += rest
    unnamed = hero.unrolled and any(row.kind == "name" and row.name == hero.horse_name for row in table)
    if unnamed or not hero.horse_name:
        figures.append(("Name", PENCIL))
    name = "" if unnamed else hero.horse_name
    lines = [*map(Line, figures)]
    return Listing("Riding horse", _COLUMNS, lines, note=name, split=3, tight=True, basis=traits)


def _traits_and_skills(hero: Adventurer) -> tuple[list[HorseFigure], list[tuple[str, Cell]]]:
    """The rows of its traits, which a listing rests on, and the figures of both."""
    table = hero.tables[HORSE]
    traits = [row for row in table if row.kind == "trait"]
    return traits, [
        *((row.name, parse_dice(row.dice).shown if row.dice else str(row.value)) for row in traits),
        *((row.name, hero.horse_skills[row.id]) for row in table if row.kind == "skill"),
    ]


def horse_abilities(hero: Adventurer) -> list[Listing]:
    """For the wizard, which has more room than the sheet."""
    table = hero.tables[HORSE]
    attacks = [
        Line((row.name, hero.horse_skills[row.id], hero.horse_damage[row.id]))
        for row in table
        if row.kind == "attack"
    ]
    columns = Column(width=3), Column("Chance", 1, "right", "strong"), Column("Damage", 1, "right", "strong")
    traits, rest = _traits_and_skills(hero)
    return [
        Listing("Its attacks", columns, attacks),
        Listing("Its move, armour and skills", _COLUMNS, [*map(Line, rest)], split=3, basis=traits),
    ]


def horse_tiles(hero: Adventurer) -> Tiles:
    captions = [id if id in CHARACTERISTICS else "HP" for id in hero.horse]
    return Tiles(list(hero.horse.values()), captions=captions)
