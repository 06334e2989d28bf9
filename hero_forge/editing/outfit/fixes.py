"""The purchase that puts a hint right."""

from dataclasses import replace
from typing import NamedTuple

from hero_forge.editing.outfit.change import OutfitChange
from hero_forge.editing.outfit.shop import FREE, Shop
from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.composites.outfit import Shelf
from hero_forge.engine.profile import Need
from hero_forge.engine.text.numbers import divide_up

_QUIVERFUL = 20  # shots


class Fix(NamedTuple):
    words: str
    change: OutfitChange


def fix_for(shop: Shop, need: Need) -> Fix | None:
    """Of what serves and can be paid for, the cheapest, or the weapon that hits hardest."""
    ware = min(_candidates(shop, need), key=lambda each: _rank(shop, each), default=None)
    if ware is None:
        return None
    deal, item = shop.deal(ware), ware.items[0]
    wanted = divide_up(_QUIVERFUL, item.bundle) if item.kind == "ammunition" else 1
    quantity = shop.most_affordable(deal, wanted)
    price = deal.price
    if isinstance(deal.source, Shelf):
        price = shop.price(deal.source, deal.cost * quantity)
    name = replace(item, name=ware.name, quantity=quantity).counted
    words = f"Take {name}" if price == FREE else f"Buy {name} for {price}"
    return Fix(words, shop.taking(ware, deal, quantity))


def _candidates(shop: Shop, need: Need) -> list[Ware]:
    def serves(ware: Ware) -> bool:
        if ware.kind == "set" or ware.is_piece or not (ware.items and need.fits(ware.items[0])):
            return False
        if not need.skill:
            return True
        weapon = shop.fitting.weapon(ware)
        would_replace = ware.slot is not None and shop.is_filled(ware.slot)
        return weapon is not None and weapon.skill.id == need.skill and not would_replace

    return [ware for ware in shop.wares.values() if serves(ware) and not shop.deal(ware).lock]


def _rank(shop: Shop, ware: Ware) -> tuple[bool, int, int, float]:
    item, deal = ware.items[0], shop.deal(ware)
    shelf = [source for source, _ in ware.sources].index(deal.source)
    harm = item.weapon.damage.highest if item.weapon else 0
    price = item.price.amount if item.price and deal.cost else 0  # deals are not all in one coin
    return bool(shop.outfit.needs(item)), shelf, -harm, float(price)
