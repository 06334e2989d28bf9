"""Weapons and their ammunition."""

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.hero import Hero
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.sheet.texts import Boxes
from hero_forge.engine.text.words import DASH, counted
from hero_forge.rules.shared.sheet.gear import described


def weapons_block(hero: Hero) -> Listing:
    columns = (
        Column("Weapon", 4),
        Column("Skill", 1.2, "right", "strong"),
        Column("Damage", 2.4, "centre", "strong"),
        Column("Range", 1.6, "centre"),
        Column("Points", 1.1, "centre"),
    )
    try:
        weapons = hero.weapons()
    except Waiting:
        weapons = []
    lines = []
    for weapon in weapons:
        figures = weapon.figures.range or DASH, str(weapon.figures.points or DASH)
        cells = described(weapon.item), weapon.attack, weapon.damage or DASH, *figures
        lines.append(Line(cells, basis=weapon.provenance))
    return Listing("Weapons", columns, lines, blank=max(1, 4 - len(lines)))


def ammunition(hero: Hero, weapon: Weapon) -> str:
    """A circle for each shot that is owned. Empty for a weapon that needs none."""
    shots = weapon.ammunition(hero.items.values())
    return "" if shots is None else Boxes(counted(shots, "shot"), shots)
