"""What is owned besides weapons, and what it weighs."""

from collections.abc import Iterable
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.sheet.blocks import Column, Listing, Prose
from hero_forge.rules.rq3.belongings import body_plan
from hero_forge.rules.rq3.formulas import decimal
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.runequest.hero import is_own_mount
from hero_forge.rules.runequest.sheet.weapons import other_belongings
from hero_forge.rules.shared.sheet.gear import described, is_left, named, weighed

_LINES_TO_START = 5


def gear(hero: Adventurer) -> Prose | Listing:
    items = [item for item in other_belongings(hero) if not is_own_mount(item)]
    if not (items or hero.kit or hero.magic_points.get()):
        return Listing("Gear", [Column()], [], fill=True).with_empty_lines(_LINES_TO_START)
    encs = {item.id: decimal(enc) for item, enc in hero.burdens() if enc}

    def paragraph(things: Iterable[tuple[Item, str]], gap: str) -> str:
        return weighed([(words, encs.get(item.id, "")) for item, words in things], gap)

    others = [item for item in items if not item.armour]
    left = [item for item in others if is_left(item)]
    carried = paragraph(((item, described(item)) for item in others if item not in left), ", ")
    stowed = ", ".join(map(named, left))
    paragraphs = [paragraph(_armours(hero, items), "; "), carried, stowed and f"Not carried: {stowed}"]
    return Prose(
        "Gear",
        [*filter(None, paragraphs)],
        note="ENC in brackets" if encs else "",
        blank=1 if items else 5,
        fill=True,
        basis=(hero.kit, items),
    )


def _armours(hero: Adventurer, items: Iterable[Item]) -> list[tuple[Item, str]]:
    """From the top down, each with what it stops and where."""
    locations = dict(body_plan(hero.tables).names)
    places = {id: place for place, id in enumerate(locations)}
    armours = [(item, item.armour) for item in items if item.armour]
    armours.sort(key=lambda pair: min((places[id] for id in pair[1].covers), default=0))
    found = []
    for item, armour in armours:
        names = [locations[id].lower() for id in armour.covers]
        where = ", ".join(names) if 0 < len(names) < len(locations) else "all over"
        name = described(replace(item, name=f"{item.name} armour") if item.row else item)
        found.append((item, f"{name}, AP {armour.stops.shown}: {where}"))
    return found
