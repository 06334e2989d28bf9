"""Weapons, their ammunition, and the chances of defending with them."""

from collections.abc import Iterable, Sequence

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.fight.wielded import SHOTS
from hero_forge.engine.hero import Hero
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.sheet.texts import Circles, Wearing
from hero_forge.engine.text.words import DASH, counted, slug
from hero_forge.rules.shared.sheet.gear import alike, described

_MOST_DEFENCES = 3


def _known(hero: Hero) -> Sequence[Weapon]:
    try:
        return hero.weapons()
    except Waiting:
        return []


def weapons_block(hero: Hero) -> Listing:
    columns = (
        Column("Weapon", 4),
        Column("Skill", 1.2, "right", "strong"),
        Column("Damage", 2.4, "centre", "strong"),
        Column("Range", 1.6, "centre"),
        Column("Points", 1.1, "centre"),
    )
    lines = []
    for weapon in _known(hero):
        figures = weapon.figures.range or DASH, Wearing(str(weapon.figures.points or DASH), weapon.item.id)
        cells = described(weapon.item), weapon.attack, weapon.damage or DASH, *figures
        lines.append(Line(cells, basis=weapon.provenance))
    return Listing("Weapons", columns, lines, blank=max(1, 4 - len(lines)))


def launchers(hero: Hero) -> list[Weapon]:
    """The weapons that have circles for shots: one for each sort of ammunition, and a carried one if any."""
    shooting = sorted((each for each in _known(hero) if each.shoots), key=lambda each: not each.item.carried)
    return [first for first, *_ in alike(shooting, lambda each: each.shoots)]


def ammunition(hero: Hero, items: Iterable[Item]) -> str:
    """For the line of these weapons: a circle for each shot that is carried, if one is among `launchers`."""
    ids = {item.id for item in items if item.weapon and item.weapon.ammunition}
    for weapon in launchers(hero) if ids else ():
        if weapon.item.id in ids:
            shots = hero.shots(weapon) or 0
            return Circles(counted(shots, "shot"), shots, counter=SHOTS + weapon.shoots)
    return ""


def throws(items: Iterable[Item]) -> str:
    """For the line of these weapons: a circle for each that is carried to be thrown."""
    thrown = [item for item in items if item.weapon and item.weapon.kind == "thrown"]
    count = sum(item.quantity for item in thrown if item.carried)
    return Circles(counted(count, "throw"), count, counter=SHOTS + slug(thrown[0].name)) if count else ""


def defence_chances(first: int, penalty: int) -> str:
    """Of a round's defences, each worse than the last, such as "80, 50, 20"."""
    return ", ".join(map(str, range(first, 0, -penalty)[:_MOST_DEFENCES]))
