"""Ready-made suits and packs: several things that are bought as one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.questions import Option
from hero_forge.engine.tables.marks import Pattern
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.text.words import listed

CONTENTS = Pattern(r"(?P<id>\w+)(\*[0-9]{1,3})?", "torch*3")
_GROUPS = {"suit": "Suits of armour", "pack": "Packs"}


class KitRow(Row):
    """A game's subclass marks `contents` with CONTENTS and the tables that it `Refers` to."""

    kind: Literal["suit", "pack"]
    contents: tuple[str, ...]


class Kit(NamedTuple):
    id: str
    items: tuple[Item, ...]


def counted_ids(entries: Iterable[str]) -> dict[str, int]:
    """`torch*3` is three torches."""
    pairs = (entry.partition("*") for entry in entries)
    return {id: int(quantity or 1) for id, _, quantity in pairs}


def kit_offers(rows: Iterable[KitRow], wares: Iterable[Option[Item]]) -> list[Option[Kit]]:
    """Each costs what its contents do. One is left out if a campaign has taken a piece off the shelves."""
    on_sale = {option.id: option for option in wares}
    return [_offer(row, on_sale) for row in rows if counted_ids(row.contents).keys() <= on_sale.keys()]


def _offer(row: KitRow, on_sale: Mapping[str, Option[Item]]) -> Option[Kit]:
    pieces = [(on_sale[id], quantity) for id, quantity in counted_ids(row.contents).items()]
    items = tuple(replace(option.value, quantity=quantity) for option, quantity in pieces)
    return Option(
        row.id, row.name, f"{row.help} {_contents(items)}.".strip(), Kit(row.id, items),
        detail=_protection(items), group=_GROUPS[row.kind],
        price=sum([option.price * quantity for option, quantity in pieces]),
        provenance=provenance_of(row, *(item.provenance for item in items)),
    )  # fmt: skip


def _protection(items: Iterable[Item]) -> str:
    """The least and the most that a piece of a suit stops."""
    stops = sorted({item.armour.stops.highest for item in items if item.armour})
    if not stops:
        return ""
    return f"Pieces stop {stops[0]} to {stops[-1]}" if stops[1:] else f"Stops {stops[0]}"


def _contents(items: Iterable[Item]) -> str:
    """Semicolons keep names such as "Rations, one day" apart."""
    names = [item.counted for item in items]
    return "; ".join(names) if any("," in name for name in names) else listed(names)
