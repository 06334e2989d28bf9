"""What the hero owns, each thing with the answers that put it down, count it or sell it back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hero_forge.editing.outfit.change import OutfitChange
from hero_forge.editing.outfit.wares import open_shelves
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import Outfit, Shelf, Slot
from hero_forge.engine.fields import CARRIED, QUANTITY, Field, Values
from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Pick, Taken
from hero_forge.engine.steps.page import Asked

HEADINGS = "Worn", "Weapons", "Gear", "Mounts"


@dataclass
class Owned:
    """It is put down by its row's field, by its `switch`, or by a tick in what is `left_behind`."""

    name: str
    items: Sequence[Item]  # several for a pack
    asked: Mapping[str, Asked]
    carried: bool = True
    shelf: Shelf | None = None
    row: Taken[Any] | None = None
    slots: Sequence[Slot] = ()
    switch: str = ""
    left_behind: tuple[str, str] | None = None  # the question and the option

    @property
    def key(self) -> str:
        return self.items[0].id

    @property
    def heading(self) -> str:
        worn, weapons, gear, mounts = HEADINGS
        kinds = {item.kind for item in self.items}
        if kinds <= {"weapon", "ammunition"}:
            return weapons
        return worn if kinds == {"armour"} else mounts if kinds == {"mount"} else gear

    @property
    def fields(self) -> Sequence[Field]:
        return self.row.option.fields if self.row else ()

    @property
    def quantity(self) -> int | None:
        """None if it cannot be changed."""
        return self.row.quantity if self.row and QUANTITY.id in self.row.values else None

    @property
    def can_leave(self) -> bool:
        return bool(self.switch or self.left_behind or (self.row and CARRIED.id in self.row.values))

    @property
    def can_sell(self) -> bool:
        return bool(self.row or self.slots)

    def carry(self, change: OutfitChange, carried: bool) -> OutfitChange:
        if self.switch:
            change.answer(self.switch, carried)
        elif self.left_behind:
            change.tick(*self.left_behind, ticked=not carried)
        elif self.shelf and self.row:
            change.edit_row(self.shelf.question, self.row.id, {CARRIED.id: carried})
        return change

    def toggling(self) -> OutfitChange:
        label = f"Leave {self.name} behind" if self.carried else f"Carry {self.name}"
        return self.carry(OutfitChange(label, self.asked), not self.carried)

    def editing(self, values: Values) -> OutfitChange:
        change = OutfitChange(f"Change {self.name}", self.asked)
        if self.shelf and self.row:
            change.edit_row(self.shelf.question, self.row.id, values)
        return change

    def counting(self, more: int) -> OutfitChange:
        """The last one is sold back."""
        quantity = min((self.quantity or 0) + more, QUANTITY.most)
        return self.editing({QUANTITY.id: quantity}) if quantity > 0 else self.selling()

    def selling(self) -> OutfitChange:
        change = OutfitChange(f"Sell back {self.name}", self.asked)
        if self.shelf and self.row:
            change.remove_row(self.shelf.question, self.row.id)
        for slot in self.slots:
            change.answer(slot.question, slot.emptied)
        return change


def owned_by(hero: Hero, outfit: Outfit, asked: Mapping[str, Asked]) -> list[Owned]:
    """What was chosen comes before what was given."""
    found = list(_from_shelves(hero, outfit, asked))
    listed = {item.id for each in found for item in each.items}
    slots: dict[str, list[Slot]] = {}
    for slot in outfit.slots:
        if slot.question in asked and (value := asked[slot.question].answer.get(None)) is not None:
            slots.setdefault(slot.item(value).id, []).append(slot)
    pick = asked.get(outfit.left_behind)
    options = pick.question.options if pick and isinstance(pick.question, Pick) else ()
    leavable = {option.value.id: option for option in options}
    # In some games, what is left behind is no longer among the hero's things.
    items = {id: option.value for id, option in leavable.items()} | hero.items
    for item in items.values():
        if item.id in listed or item.natural:
            continue
        each = Owned(item.counted, (item,), asked, item.carried and item.id in hero.items)
        each.slots = slots.get(item.id, ())
        if item.id in leavable:
            each.left_behind = outfit.left_behind, leavable[item.id].id
        elif outfit.carry_prefix and outfit.carry_prefix + item.id in asked:
            each.switch = outfit.carry_prefix + item.id
        found.append(each)
    return sorted(found, key=lambda each: (HEADINGS.index(each.heading), not each.can_sell))


def _from_shelves(hero: Hero, outfit: Outfit, asked: Mapping[str, Asked]) -> Iterator[Owned]:
    for shelf, _ in open_shelves(outfit, asked):
        for row in asked[shelf.question].answer.value:
            if items := [hero.items[id] for id in shelf.item_ids(row) if id in hero.items]:
                name = row.option.label if items[1:] else items[0].counted
                yield Owned(name, items, asked, any(item.carried for item in items), shelf, row)
