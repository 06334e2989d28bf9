"""The adventurer's own things on the back of the sheet."""

from dataclasses import replace

from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.rules.elric.belongings import HEIRLOOM, TACK
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import Goods
from hero_forge.rules.shared.sheet.gear import described, heaps
from hero_forge.rules.shared.sheet.weapons import launchers

_ALLEGIANCES = {
    "Law": "Follows Law.",
    "Balance": "Follows the Balance.",
    "Chaos": "Has taken the gifts of Chaos.",
}


def gear(hero: Adventurer) -> Prose:
    """All that has no block of its own, with things that are alike in one heap."""
    heirloom = hero.items.get(HEIRLOOM)
    printed = {HEIRLOOM, *(item.id for item in hero.body().chest.layers)}
    shooting = launchers(hero)
    for item in hero.items.values():
        if item.carried and not item.notes and any(weapon.ammunition([item]) for weapon in shooting):
            printed.add(item.id)
    items = sorted(hero.items.values(), key=lambda item: item.id != TACK)
    others = heaps(item for item in items if not (item.weapon or item.kind == "mount" or item.id in printed))
    things = [f"Heirloom: {described(heirloom)} (worth {hero.heirloom_value.shown})"] if heirloom else []
    things += [described(item) for item in others if not isinstance(item.row, Goods)]
    goods = [item for item in others if isinstance(item.row, Goods)]
    if goods:  # A line for each would fill the page.
        things.append(", ".join(map(described, goods)))
    return Prose("Gear", things, blank=max(1, 4 - len(things)), fill=True, basis=goods)


def history(hero: Adventurer) -> Prose:
    lines = [*filter(None, [hero.feature]), *hero.trades, *hero.past]
    return Prose("Looks and history", lines, blank=max(1, 3 - len(lines)))


def notes(hero: Adventurer) -> Prose:
    side = f"Declared for {hero.declared_for}." if hero.declared_for else _ALLEGIANCES.get(hero.allegiance)
    lines = [text for text in (side, hero.cult and f"Cult: {hero.cult}", *hero.notes.splitlines()) if text]
    return Prose("Notes", lines, blank=2, fill=True)


def bound_beings(hero: Adventurer) -> Listing:
    columns = (Column("Name and kind", 2), Column("Bound in"), Column("Powers", 2))
    lines = [Line((being.name, being.vessel, being.powers)) for being in hero.bound]
    listing = Listing("Bound demons and elementals", columns, lines, blank=1, fill=True)
    return listing.with_empty_lines(3) if hero.unrolled else replace(listing, blank=max(1, 2 - len(lines)))
