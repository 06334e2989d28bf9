"""What is owned, and what it weighs."""

from dataclasses import replace

from hero_forge.engine.belongings.items import ArmourFigures, Item
from hero_forge.engine.sheet.blocks import (
    Column,
    Line,
    Listing,
    Prose,
)
from hero_forge.rules.rq3.belongings import body_plan
from hero_forge.rules.rq3.formulas import (
    decimal,
)
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.runequest.hero import is_own_mount
from hero_forge.rules.shared.blocks import described


def _named(item: Item) -> str:
    return f"{item.name} ×{item.quantity}" if item.quantity > 1 else item.name


def _armour_from_the_top(hero: Adventurer) -> list[tuple[Item, ArmourFigures]]:
    """By the first location that each covers."""
    places = {location.id: place for place, location in enumerate(body_plan(hero.tables).locations)}
    armours = [(item, item.armour) for item in hero.items.values() if item.armour]
    return sorted(armours, key=lambda pair: min((places[id] for id in pair[1].covers), default=0))


def gear_text(hero: Adventurer) -> str:
    armour = [
        replace(item, name=f"{item.name} armour") if item.row else item
        for item, _ in _armour_from_the_top(hero)
    ]
    others = [item for item in hero.items.values() if not (item.armour or is_own_mount(item))]
    return ", ".join(
        described(replace(item, name=_named(item), quantity=1))
        for item in (*armour, *others)
        if not item.natural
    )


def gear_prose(hero: Adventurer) -> Prose:
    if not hero.kit:
        return Prose("Gear", [], fill=True)
    return Prose(
        "Gear",
        [gear_text(hero)],
        note=f"{hero.money.shown} pennies",
        fill=True,
        basis=(hero.kit, hero.money),
    )


def load_listing(hero: Adventurer) -> Listing:
    locations = dict(body_plan(hero.tables).names)
    encs = {item.id: enc for item, enc in hero.burdens()}
    lines = []
    for item, armour in _armour_from_the_top(hero):
        if item.carried or item.natural:
            names = [locations[id].lower() for id in armour.covers]
            where = ", ".join(names) if 0 < len(names) < len(locations) else "all over"
            enc = decimal(encs.get(item.id, 0))
            lines.append(Line((f"{_named(item)}, AP {armour.stops.shown}: {where}", enc)))
    lines += [Line((_named(item), decimal(enc))) for item, enc in hero.burdens() if enc and not item.armour]
    columns = (Column("Armour and gear", 6), Column("ENC", 1, "right"))
    return Listing("Load", columns, lines, note=hero.enc, split=2, fill=True)
