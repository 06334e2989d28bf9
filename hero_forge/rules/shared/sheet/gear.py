"""What is owned, in words."""

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.hero import Hero
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose


def described(item: Item) -> str:
    """Such as "Torch × 3" or "Tent (not carried)"."""
    remarks = [item.notes] if item.notes else []
    if not item.carried and item.kind != "mount":
        remarks.append("not carried")
    return f"{item.counted} ({', '.join(remarks)})" if remarks else item.counted


def gear_block(hero: Hero) -> Prose:
    """All that has no block of its own."""
    gear = [item for item in hero.items.values() if not (item.weapon or item.armour)]
    return Prose("Gear", [described(item) for item in gear], blank=max(1, 5 - len(gear)), fill=True)


def armour_block(hero: Hero) -> Listing:
    lines = []
    for part in hero.body().parts.values():
        names = ", ".join(item.name for item in part.layers)
        lines.append(
            Line((part.location.name, names, part.armour.shown if names else ""), basis=part.provenance)
        )
    return Listing(
        "Armour", (Column(width=1.5), Column(width=3), Column("Stops", 1.5, "right", "strong")), lines
    )
