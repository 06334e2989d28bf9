"""What is owned, in words."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.hero import Hero
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase

T = TypeVar("T")


def alike(things: Iterable[T], likeness: Callable[[T], Hashable]) -> list[list[T]]:
    """In groups, each at the place of its first."""
    groups: dict[Hashable, list[T]] = {}
    for thing in things:
        groups.setdefault(likeness(thing), []).append(thing)
    return list(groups.values())


def heap(items: Sequence[Item]) -> Item:
    """The first, counted as all of them."""
    return replace(items[0], quantity=sum(item.quantity for item in items))


def heaps(items: Iterable[Item]) -> list[Item]:
    """Those that would read the same are counted together."""
    return [*map(heap, alike(items, lambda item: (item.name, item.notes, item.carried)))]


def is_left(item: Item) -> bool:
    """Whether it could be carried, and is not."""
    return not (item.carried or item.natural or item.kind == "mount")


def named(item: Item, *remarks: str) -> str:
    """Such as "Spear × 2 (heavy, a gift)", where a heading says whether it is carried."""
    return _remarked(item, *remarks, item.notes)


def described(item: Item, *remarks: str) -> str:
    """Such as "Torch × 3" or "Tent (patched, not carried)"."""
    return _remarked(item, *remarks, item.notes, "not carried" if is_left(item) else "")


def _remarked(item: Item, *remarks: str) -> str:
    words = ", ".join(filter(None, remarks))
    return f"{item.counted} ({words})" if words else item.counted


def noted(item: Item) -> str:
    """Such as "Mule: lame", for one that has a line to itself."""
    return f"{item.counted}: {item.notes}" if item.notes else item.counted


def weighed(things: Sequence[tuple[str, str]], gap: str = "; ", heading: str = "") -> Phrase:
    """Names run on, each with any weight in quiet brackets. Under a heading they make a sentence."""
    template = gap.join("{} ~({})~" if weight else "{}" for _, weight in things)
    values = (each for name, weight in things for each in ([name, weight] if weight else [name]))
    return Phrase(f"*{heading}:* {template}." if heading else template, *values)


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
