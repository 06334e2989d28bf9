"""The sheet's lists of weapons, armour, gear and spells."""

from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.sheet.blocks import Column, Line, Listing, or_gap
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.engine.text.words import DASH
from hero_forge.rules.torang.belongings import hands, slots
from hero_forge.rules.torang.heirlooms import is_treasure
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spells import MAGIC_NAMES
from hero_forge.rules.torang.tables import MagicKind

UNNAMED_MOUNT = "Mount"


def distinct_weapons(hero: Adventurer) -> list[Weapon]:
    """Several of one weapon share a line."""
    return list({(each.name, each.skill.id, each.figures): each for each in hero.weapons()}.values())


def weapons_block(hero: Adventurer) -> Listing:
    columns = (
        Column("Weapon", 3),
        Column("Skill", 1, "right", "strong"),
        Column("Damage", 2, "right", "strong"),
        Column("Range", 1.5, "right"),
        Column("Hands", 1, "right"),
        Column("ENC", 1, "right"),
    )
    lines = []
    for weapon in distinct_weapons(hero):
        figures = weapon.figures.range or DASH, str(hands(weapon.item)), decimal_text(weapon.item.weight)
        lines.append(Line((weapon.name, weapon.attack, weapon.damage or DASH, *figures), basis=weapon))
    return Listing("Weapons", columns, lines, note="Damage includes your bonus", blank=max(1, 4 - len(lines)))


def armour_block(hero: Adventurer) -> Listing:
    columns = (
        Column("Piece", 4),
        Column("Covers", 2.6, style="quiet"),
        Column("Points", 1.4, "right", "strong"),
    )
    lines = [
        Line(
            (item.name, "natural" if item.natural else ", ".join(slots(item)), item.armour.stops.shown),
            basis=item,
        )
        for item in hero.items.values()
        if item.armour
    ]
    return Listing("Armour", columns, lines, note=f"{or_gap(hero.armour)} in all", blank=3)


def gear_block(hero: Adventurer) -> Listing:
    columns = (Column("Item", 5), Column("Carried", 1.3, "centre", "quiet"), Column("ENC", 1, "right"))
    lines = []
    for item in hero.items.values():
        weight = item.weight * item.quantity
        if not item.natural and (weight or not is_treasure(item)):
            cells = (
                _described(item),
                "yes" if item.carried else "no",
                decimal_text(weight) if weight else DASH,
            )
            lines.append(Line(cells, basis=item))
    note = f"Load {or_gap(hero.load)} of {or_gap(hero.enc)}"
    return Listing("Gear", columns, lines, note=note, blank=3, fill=True)


def _described(item: Item) -> str:
    """Such as "Torch × 2" or "Ashfoot (mount): lame"."""
    if item.kind == "mount" and item.name != UNNAMED_MOUNT:
        item = replace(item, name=f"{item.name} (mount)")
    return f"{item.counted}: {item.notes}" if item.notes else item.counted


def spells_block(hero: Adventurer, kind: MagicKind) -> Listing:
    columns = (Column("Spell", 3), Column("Level", 1, "centre", "strong"), Column("Notes", 3, style="quiet"))
    lines = []
    for spell in hero.magic(kind):
        notes = " · ".join(filter(None, [spell.range, spell.duration, spell.effect]))
        lines.append(Line((spell.name, str(spell.points), notes), basis=spell))
    note = "Points used: ______" if kind == "rune" else ""
    return Listing(MAGIC_NAMES[kind], columns, lines, note=note, blank=2, fill=True)
