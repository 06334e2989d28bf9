"""All that can be had on the outfit screen, from every question behind it, as one list."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from hero_forge.engine.belongings.body import BodyPlan
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import Outfit, Shelf, Slot, WareKind
from hero_forge.engine.questions import Choice, Option, Rows
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.steps.page import Asked

_HEADINGS = {"weapon": "Weapons", "armour": "Armour", "ammunition": "Ammunition", "mount": "Mounts"}


@dataclass
class Ware:
    key: str
    name: str
    kind: WareKind
    heading: str
    sources: list[tuple[Shelf | Slot, Option[Any]]]

    @cached_property
    def items(self) -> Sequence[Item]:
        """None for going without, and for a thing of the player's own."""
        source, option = self.sources[0]
        if option.value is None or self.is_own:
            return ()
        return (source.item(option.value),) if isinstance(source, Slot) else source.contents(option.value)

    @property
    def option(self) -> Option[Any]:
        return self.sources[0][1]

    @property
    def slot(self) -> Slot | None:
        source = self.sources[0][0]
        return source if isinstance(source, Slot) else None

    @property
    def is_own(self) -> bool:
        return self.key.startswith(CUSTOM)

    @property
    def is_piece(self) -> bool:
        """One of the many slots that a suit can be made up of."""
        return bool(self.slot and self.slot.location)

    @property
    def is_suit(self) -> bool:
        whole = self.kind == "set" or (self.slot is not None and not self.is_piece)
        return whole and bool(self.items) and all(item.armour for item in self.items)

    @property
    def contents(self) -> tuple[str, ...]:
        return tuple(map(short_name, self.items))

    def on(self, shelf: Shelf) -> Option[Any] | None:
        return next((option for source, option in self.sources if source.question == shelf.question), None)

    def covers(self, location: str) -> bool:
        if self.slot and self.slot.location:
            return self.slot.location == location
        armours = [item.armour for item in self.items if item.armour]
        return any(location in armour.covers or not armour.covers for armour in armours)


def short_name(item: Item) -> str:
    """For a list in a sentence, where "Lantern, metal" would read as two things."""
    return re.split(r",| \(", item.name)[0].lower()


class Stock(NamedTuple):
    """What is on the shelves."""

    offers: Sequence[tuple[Shelf, Sequence[Option[Any]]]]
    wares: Mapping[str, Ware]  # by key. A thing that is on several shelves is one ware.


def stock_of(outfit: Outfit, asked: Mapping[str, Asked], earlier: Stock | None) -> Stock:
    """The `earlier` one serves while the shelves hold the same options, as they do after most edits."""
    offers = [
        (shelf, rows.offered(asked[shelf.question].stored)) for shelf, rows in open_shelves(outfit, asked)
    ]
    if earlier and offers == earlier.offers:
        return earlier
    wares: dict[str, Ware] = {}
    for shelf, options in offers:
        for option in options:
            if option.id in wares:
                wares[option.id].sources.append((shelf, option))
            elif not shelf.gift:  # or all would be free while the purse waits for an earlier step
                wares[option.id] = _on_shelf(shelf, option)
    return Stock(offers, wares)


def in_slots(outfit: Outfit, asked: Mapping[str, Asked], plan: BodyPlan) -> dict[str, Ware]:
    """By key."""
    places = dict(plan.names)
    wares = {}
    for slot in outfit.slots:
        question = asked[slot.question].question if slot.question in asked else None
        place = f", {places[slot.location].lower()}" if slot.location in places else ""
        for option in question.options if isinstance(question, Choice) else ():
            key = f"{slot.question}/{option.id}"
            wares[key] = Ware(key, option.label + place, slot.kind, slot.heading, [(slot, option)])
    return wares


def open_shelves(outfit: Outfit, asked: Mapping[str, Asked]) -> Iterator[tuple[Shelf, Rows[Any]]]:
    """A shelf is shut while its question waits for another, such as the roll that pays for it."""
    for shelf in outfit.shelves:
        if shelf.question in asked and isinstance(question := asked[shelf.question].question, Rows):
            yield shelf, question


def own_ware(outfit: Outfit, asked: Mapping[str, Asked], name: str) -> Ware | None:
    """A thing that is in no list, if the game lets it be written in."""
    shelves = [(shelf, rows) for shelf, rows in open_shelves(outfit, asked) if rows.custom]
    if all(shelf.gift for shelf, _ in shelves):
        return None
    sources: list[tuple[Shelf | Slot, Option[Any]]] = [
        (shelf, Option(CUSTOM + name, name, "Give it a price of your own.", name, fields=rows.custom_fields))
        for shelf, rows in shelves
    ]
    return Ware(CUSTOM + name, f"Add “{name}”", "gear", "Your own", sources)


def _on_shelf(shelf: Shelf, option: Option[Any]) -> Ware:
    ware = Ware(option.id, option.label, "gear", option.group or "Equipment", [(shelf, option)])
    first = shelf.contents(option.value)[0]
    if first.listed_as != option.id:
        ware.kind = "set"
    elif first.kind != "gear":
        ware.heading = option.group if first.kind == "mount" and option.group else _HEADINGS[first.kind]
        ware.kind = "gear" if first.kind == "ammunition" else first.kind
    return ware
