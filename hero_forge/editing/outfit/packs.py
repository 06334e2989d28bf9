"""The part of a suit or a pack that is worth buying."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.text.numbers import Number


class Part(NamedTuple):
    pieces: Sequence[Item]
    forgone: Sequence[Item]  # for want of money
    cost: Number


def lacking(items: Sequence[Item], owned: Mapping[str, int]) -> list[Item]:
    """Of three torches, two are lacking if one is owned. `owned` goes by what each is listed as."""
    wanted = ((item, item.quantity - owned.get(item.listed_as, 0)) for item in items)
    return [_so_many(item, quantity) for item, quantity in wanted if quantity > 0]


def cost_of(items: Sequence[Item], prices: Mapping[str, Number]) -> Number:
    return sum(prices[item.listed_as] * item.quantity for item in items)


def cut_to(funds: Number, items: Sequence[Item], prices: Mapping[str, Number]) -> Part | None:
    """As much as can be paid for, from the top of the list. None, if that is no longer the pack.

    The first thing is what a pack is for, and most of the others must come with it.
    """
    kept = []
    for item in items:
        price = prices[item.listed_as]
        quantity = min(item.quantity, funds // price) if price else item.quantity
        if quantity > 0:
            kept.append(_so_many(item, quantity))
            funds -= price * quantity
    if 2 * len(kept) <= len(items) or kept[0].listed_as != items[0].listed_as:
        return None
    return Part(kept, lacking(items, {item.listed_as: item.quantity for item in kept}), cost_of(kept, prices))


def _so_many(item: Item, quantity: int) -> Item:
    return item if quantity == item.quantity else replace(item, quantity=quantity)
