"""The purchase that puts a hint right."""

from dataclasses import replace
from typing import NamedTuple

from hero_forge.editing.outfit.change import Change
from hero_forge.editing.outfit.shop import FREE, Shop
from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.outfit import Shelf
from hero_forge.engine.profile import Need
from hero_forge.engine.text.numbers import divide_up

_QUIVERFUL = 20  # shots


class Fix(NamedTuple):
    words: str
    change: Change


def fix_for(shop: Shop, need: Need) -> Fix | None:
    """Of what serves and can be paid for, the cheapest, or the weapon that hits hardest."""
    ware = min(_candidates(shop, need), key=lambda each: _rank(shop, each), default=None)
    if ware is None:
        return None
    offer, item = shop.offer(ware), ware.items[0]
    wanted = divide_up(_QUIVERFUL, item.bundle) if item.kind == "ammunition" else 1
    quantity = shop.most_affordable(offer, wanted)
    price = offer.price
    if isinstance(offer.source, Shelf):
        price = shop.price(offer.source, offer.cost * quantity)
    name = replace(item, name=ware.name, quantity=quantity).counted
    words = f"Take {name}" if price == FREE else f"Buy {name} for {price}"
    return Fix(words, shop.taking(ware, offer, quantity))


def _candidates(shop: Shop, need: Need) -> list[Ware]:
    def serves(ware: Ware) -> bool:
        if ware.kind == "set" or ware.is_piece or not (ware.items and need.fits(ware.items[0])):
            return False
        if not need.skill:
            return True
        weapon = shop.fitting.weapon(ware)
        would_replace = ware.slot is not None and shop.is_filled(ware.slot)
        return weapon is not None and weapon.skill.id == need.skill and not would_replace

    return [ware for ware in shop.wares.values() if serves(ware) and not shop.offer(ware).lock]


def _rank(shop: Shop, ware: Ware) -> tuple[bool, int, int, float]:
    item, offer = ware.items[0], shop.offer(ware)
    shelf = [source for source, _ in ware.sources].index(offer.source)
    harm = item.weapon.damage.highest if item.weapon else 0
    price = item.price.amount if item.price and offer.cost else 0  # offers are not all in one coin
    return bool(shop.outfit.needs(item)), shelf, -harm, float(price)
