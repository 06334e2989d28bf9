"""All that a hero owns, as one list: what they had already, what became of it, and what they have added."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.items import ITEM_KINDS, Item, ItemKind
from hero_forge.engine.belongings.writing_in import (
    KIND,
    POINTS_LEARNT,
    SKILLS_WITH_IT,
    item_fields,
    own_item,
    values_of,
)
from hero_forge.engine.fields import CARRIED, NOTES, QUANTITY, Field, Values, filled
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions.base import Question
from hero_forge.engine.questions.options import CUSTOM, Option
from hero_forge.engine.questions.rows import MAX_ROWS, Rows, entries_in, with_entry
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Entry, FieldValue, Stored

HAD = "had:"
"""Starts the `item` of an entry that changes something owned already. That thing's id follows."""
ORIGIN, GIVEN_TO = "origin", "given_to"
_LEFT = replace(QUANTITY, least=0)


@record
class Catalogue:
    """What a game tells the shared lists about its things."""

    goods: Sequence[
        Option[Item]
    ]  # with any fields that the game adds, such as a quality or the wielder's skill
    weight_unit: str = ""
    locations: Sequence[tuple[str, str]] = ()  # ids and names, where armour is worn by location
    own_fields: Mapping[ItemKind, Sequence[Field]] = field(default_factory=dict)  # on top of every game's
    fit: Callable[[Item], Item] | None = None  # applies an added thing's values, such as what armour covers

    @cached_property
    def by_id(self) -> dict[str, Option[Item]]:
        return {option.id: option for option in self.goods}

    def listing(self, item: Item) -> Option[Item] | None:
        """None if it lacks the item, or has it with other figures."""
        listed = self.by_id.get(item.listed_as)
        return listed if listed and (listed.value.name, listed.value.row) == (item.name, item.row) else None

    def fields_for(self, kind: ItemKind) -> list[Field]:
        """To write one in. A game's field takes the place of a shared one with its id."""
        every = *item_fields(kind, self.weight_unit, self.locations), *self.own_fields.get(kind, ())
        fields = {each.id: each for each in every}.values()
        return sorted(fields, key=lambda each: each.id in (NOTES.id, CARRIED.id))  # those two come last


@dataclass(kw_only=True, eq=False, repr=False)
class Inventory(Question[tuple[Item, ...]]):
    """What is gone stays in the answer with a quantity of 0, so that it can be brought back."""

    had: Sequence[Item]
    catalogue: Catalogue
    origin: str  # of what is added here

    def read(self, stored: Stored | None) -> Answer[tuple[Item, ...]]:
        entries = entries_in(stored)
        changes = {entry.item: entry.values for entry in entries}
        had = [_as_left(item, changes.get(HAD + item.id, {})) for item in self.had]
        added = [item for entry in entries if (item := self._added(entry))]
        return self._known((*had, *added))

    def _added(self, entry: Entry) -> Item | None:
        id, origin = self._id_of(entry), str(entry.values.get(ORIGIN, self.origin))
        if entry.item.startswith(CUSTOM):
            kind = next((kind for kind in ITEM_KINDS if kind == entry.values.get(KIND)), ITEM_KINDS[-1])
            values = filled(self.catalogue.fields_for(kind), entry.values)
            item = replace(own_item(id, entry.item.removeprefix(CUSTOM), kind, values), origin=origin)
        elif option := self.catalogue.by_id.get(entry.item):
            item = replace(option.value, id=id, origin=origin, values=filled(option.fields, entry.values))
        else:
            return None
        if learnt := [each for each in POINTS_LEARNT if each.id in entry.values]:
            item = replace(item, values={**item.values, **filled(learnt, entry.values)})
        if self.catalogue.fit:
            item = self.catalogue.fit(item)
        return _as_left(item, entry.values)

    def _id_of(self, entry: Entry) -> str:
        """With what it is, as the number of an entry that was removed may be given again."""
        return f"{self.id}.{entry.id}.{entry.item.partition(':')[0]}"

    def is_added(self, item: Item) -> bool:
        """Whether it was put on this list, so that it can be edited and removed here."""
        return item.id.startswith(f"{self.id}.")

    def taker_of(self, stored: Stored | None, item: Item) -> str:
        """Who was given the last of it, if anyone was."""
        entry = next((each for each in entries_in(stored) if self._is_about(each, item)), None)
        return str(entry.values.get(GIVEN_TO, "")) if entry and not item.quantity else ""

    def _is_about(self, entry: Entry, item: Item) -> bool:
        return entry.item == HAD + item.id or self._id_of(entry) == item.id

    def fields_of(self, item: Item) -> Sequence[Field]:
        """What can be edited, besides how many there are and whether they are carried."""
        if not self.is_added(item):
            return ()
        listed = self.catalogue.by_id.get(item.listed_as)
        fields = listed.fields if listed else self.catalogue.fields_for(item.kind)
        return [each for each in fields if each.id not in (QUANTITY.id, CARRIED.id)]

    # Each of these gives the stored answer after an edit.

    def adding(self, stored: Stored | None, listed_as: str, values: Values) -> tuple[Entry, ...]:
        return with_entry(stored, listed_as, values)

    def writing_in(
        self, stored: Stored | None, name: str, kind: ItemKind, values: Values
    ) -> tuple[Entry, ...]:
        return with_entry(stored, _custom(name), {**values, KIND: kind})

    def changing(
        self, stored: Stored | None, item: Item, values: Values, name: str = ""
    ) -> tuple[Entry, ...]:
        """Only something that was written in here can take another `name`."""
        if values.get(QUANTITY.id) == 0:
            values = {**values, CARRIED.id: False}
        entries = list(entries_in(stored))
        for index, entry in enumerate(entries):
            if self._is_about(entry, item):
                renamed = _custom(name) if name and entry.item.startswith(CUSTOM) else entry.item
                entries[index] = Entry(entry.id, renamed, {**entry.values, **values})
                return tuple(entries)
        return with_entry(stored, HAD + item.id, values)

    def removing(self, stored: Stored | None, item: Item) -> tuple[Entry, ...]:
        """For something that was added by mistake."""
        return tuple(entry for entry in entries_in(stored) if self._id_of(entry) != item.id)

    def giving(self, stored: Stored | None, item: Item, quantity: int, taker: str) -> tuple[Entry, ...]:
        if quantity > item.quantity:
            raise Refused(f"You have only {item.quantity}.")
        left = item.quantity - quantity
        return self.changing(stored, item, {QUANTITY.id: left, GIVEN_TO: "" if left else taker})

    def receiving(self, stored: Stored | None, item: Item, quantity: int, giver: str) -> tuple[Entry, ...]:
        """What this catalogue lacks, or has with other figures, is written in as the giver had it.

        Armour is not put on, since it could take the place of what is worn.
        """
        personal = {GIVEN_TO, *(each.id for each in (*SKILLS_WITH_IT, *POINTS_LEARNT))}
        values: dict[str, FieldValue] = {id: value for id, value in item.values.items() if id not in personal}
        values |= {QUANTITY.id: quantity, CARRIED.id: not item.armour, ORIGIN: f"From {giver}"}
        if listed := self.catalogue.listing(item):
            return self.adding(stored, listed.id, values)
        return self.writing_in(stored, item.name, item.kind, values_of(item) | values)

    def check(self, stored: Stored, before: Stored | None) -> None:
        if len(entries_in(stored)) > max(MAX_ROWS, len(entries_in(before))):
            raise Refused(f"{self.label} holds {MAX_ROWS} rows at most.")

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        return None

    def parse(self, text: str) -> Stored:
        return self._as_rows().parse(text)

    def accepts(self) -> list[str]:
        return self._as_rows().accepts()

    def _as_rows(self) -> Rows[object]:
        options: list[Option[object]] = [replace(each, fields=[QUANTITY]) for each in self.catalogue.goods]
        return Rows(
            self.id, self.label, self.help, self.rule, options=options, custom=str, custom_fields=[QUANTITY]
        )

    def applied(self, stored: Stored, value: tuple[Item, ...]) -> dict[str, str]:
        return {item.id: item.name for item in value if self.is_added(item)}


def _custom(name: str) -> str:
    if not name.strip():
        raise Refused("Give it a name.")
    return CUSTOM + name.strip()


def _as_left(item: Item, values: Values) -> Item:
    if not values:
        return item
    quantity = replace(_LEFT, default=item.quantity).read(values.get(QUANTITY.id))
    return replace(item, quantity=int(quantity), carried=bool(values.get(CARRIED.id, item.carried)))
