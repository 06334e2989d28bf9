"""What puts a hint or an overload right."""

from collections import Counter
from dataclasses import replace
from enum import IntEnum, auto
from itertools import accumulate
from typing import NamedTuple

from hero_forge.editing.outfit.better_armour import better_armour
from hero_forge.editing.outfit.change import OutfitChange
from hero_forge.editing.outfit.owned import Owned
from hero_forge.editing.outfit.shop import FREE, Shop, outfit_in
from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.composites.outfit import Shelf
from hero_forge.engine.profile import IdleCoin, Need, Spare
from hero_forge.engine.text.numbers import Number, divide_up
from hero_forge.engine.text.words import listed

_QUIVERFUL = 20  # shots


class Fix(NamedTuple):
    words: str
    change: OutfitChange
    caution: str = ""
    weight: Number | None = None  # that it adds, if it does nothing else that could hinder


class _Worth(IntEnum):
    """The order in which things are left behind."""

    SECOND = auto()  # another like it is carried
    GEAR = auto()
    WEAPON = auto()
    TREASURE = auto()
    NEEDED = auto()  # armour, shields, ammunition and the best weapon


def fix_for(shop: Shop, need: Need | Spare | IdleCoin) -> Fix | None:
    if isinstance(need, Need):
        return _supplying(shop, need)
    if isinstance(need, Spare):
        return _shedding(shop, need)
    ware = better_armour(shop)
    return _buying(shop, ware) if ware else None


def side_effects(shop: Shop, fix: Fix) -> str:
    """A sentence, if it would change a penalty, leave a limit passed or thin the armour."""
    if fix.weight is not None and fix.weight < shop.outfit.leeway():  # so it is not worth an evaluation
        return ""
    after = shop.evaluation.answered(fix.change.answers)
    outfit = outfit_in(after)
    before = {each.label: each.shown for each in shop.outfit.meters()}
    changes = [
        f"your {each.label.lower()} from {before[each.label]} to {each.shown}"
        for each in (outfit.meters() if outfit else ())
        if (each.hinders or each.amiss) and before.get(each.label, each.shown) != each.shown
    ]
    worn, left = (each.hero.body().chest.armour for each in (shop.evaluation, after))
    if left.highest < worn.highest:
        changes.append(f"your armour from {worn.shown} to {left.shown}")
    return f"The change would take {listed(changes)}." if changes else ""


def _shedding(shop: Shop, spare: Spare) -> Fix | None:
    """The first of them is sold back or, if it was given, left behind."""
    owned = next((each for each in shop.owned if each.key in spare.ids and not each.items[1:]), None)
    if owned is None or not (owned.can_sell or (owned.can_leave and owned.carried)):
        return None
    change = owned.selling() if owned.can_sell else owned.toggling()
    return Fix(change.label, change)


def _supplying(shop: Shop, need: Need) -> Fix | None:
    """Of what serves and can be paid for, the cheapest, or the best weapon for this hero and concept."""
    wares = _candidates(shop, need)
    affordable = (ware for ware in wares if not shop.deal(ware).lock)
    ware = min(affordable, key=lambda each: _rank(shop, each, need), default=None)
    if ware is None:
        return _gift(shop, _cheapest(shop, wares)) if wares else None
    return _buying(shop, ware)


def _buying(shop: Shop, ware: Ware) -> Fix:
    deal, item = shop.deal(ware), ware.items[0]
    wanted = divide_up(_QUIVERFUL, item.bundle) if item.kind == "ammunition" else 1
    quantity = shop.most_affordable(deal, wanted)
    price = deal.price
    if isinstance(deal.source, Shelf):
        price = shop.price(deal.source, deal.cost * quantity)
    name = replace(item, name=ware.name, quantity=quantity).counted
    words = f"Take {name}" if price == FREE else f"Buy {name} for {price}"
    return Fix(words, shop.taking(ware, deal, quantity), weight=_plain_weight(ware, quantity))


def _plain_weight(ware: Ware, quantity: int) -> Number | None:
    """Armour, and whatever fills a slot, may take the place of something else."""
    if ware.slot or any(item.armour for item in ware.items):
        return None
    return quantity * sum(item.weight * item.quantity for item in ware.items)


def shortfall_for(shop: Shop, need: Need) -> str:
    """A sentence, if all that would serve is too dear."""
    wares = _candidates(shop, need)
    if not wares or not all(shop.deal(ware).short for ware in wares):
        return ""
    ware = _cheapest(shop, wares)
    name = f"the cheapest such weapon, {ware.name}" if need.skill else ware.name
    return f"You are {shop.deal(ware).short} of the price of {name}."


def _cheapest(shop: Shop, wares: list[Ware]) -> Ware:
    return min(wares, key=lambda ware: shop.deal(ware).cost)


def _gift(shop: Shop, ware: Ware) -> Fix | None:
    gift = next((deal for deal in shop.deals(ware) if deal.is_gift), None)
    return Fix(gift.verb, shop.taking(ware, gift), weight=_plain_weight(ware, 1)) if gift else None


def _candidates(shop: Shop, need: Need) -> list[Ware]:
    def serves(ware: Ware) -> bool:
        if ware.kind == "set" or ware.is_piece or not (ware.items and need.fits(ware.items[0])):
            return False
        if ware.kind == "weapon" and shop.fitting.is_peaceful:
            return False
        if not need.skill:
            return True
        weapon = shop.fitting.weapon(ware)
        would_replace = ware.slot is not None and shop.is_filled(ware.slot)
        return weapon is not None and weapon.skill.id == need.skill and not would_replace

    deals = ((ware, shop.deal(ware)) for ware in shop.wares.values() if serves(ware))
    return [ware for ware, deal in deals if deal.short or not deal.lock]


def _rank(shop: Shop, ware: Ware, need: Need) -> tuple[bool, int, bool, int, int, float]:
    item, deal = ware.items[0], shop.deal(ware)
    shelf = [source for source, _ in ware.sources].index(deal.source)
    chance = 0 if need.skill else shop.fitting.chance(ware)
    harm = item.weapon.damage.highest if item.weapon else 0
    price = item.price.amount if item.price and deal.cost else 0  # deals are not all in one coin
    return (
        bool(shop.outfit.needs(item)),
        -chance,
        ware.key not in shop.fitting.starred,
        shelf,
        -harm,
        float(price),
    )


def lightening(shop: Shop) -> Fix | None:
    """Leave behind what is least missed and ends an overload: one thing if it will do, else the heaviest."""
    excess = shop.outfit.overload()
    carried = [each for each in shop.owned if each.carried and each.can_leave and _weight(each)]
    worth = _worth(shop, carried)
    in_turn = sorted(carried, key=lambda each: (worth[each.key], -_weight(each)))
    shed = zip(in_turn, accumulate(map(_weight, in_turn)), strict=True)
    dearest = next((worth[each.key] for each, weight in shed if weight >= excess), _Worth.NEEDED)
    spare = (each for each in carried if worth[each.key] <= min(dearest, _Worth.WEAPON))
    in_turn = sorted((each for each in spare if _weight(each) >= excess), key=_weight) or in_turn
    left: list[Owned] = []
    while excess > 0 and in_turn:
        left.append(in_turn.pop(0))
        excess -= _weight(left[-1])
    if excess > 0 or not left:
        return None
    for each in left[::-1]:  # a heavy thing that came late may have made up for a light one
        if excess + _weight(each) <= 0:
            excess += _weight(each)
            left.remove(each)
    names = listed(each.name for each in left)
    things = f"{len(left)} things" if left[2:] else names  # a button has no room for more
    change = OutfitChange(f"Leave {things} behind", shop.asked)
    for each in left:
        each.carry(change, False)
    fix = Fix(change.label, change)
    # A lighter load can only cost armour, so nothing else is worth an evaluation.
    strips = any(item.armour for each in left for item in each.items)
    cautions = f"You could leave {names}." if left[2:] else "", side_effects(shop, fix) if strips else ""
    return fix._replace(caution=" ".join(filter(None, cautions)))


def _weight(owned: Owned) -> Number:
    return sum(item.weight * item.quantity for item in owned.items if item.carried and item.kind != "mount")


def _worth(shop: Shop, carried: list[Owned]) -> dict[str, _Worth]:
    """By key."""
    weapons = [each for each in shop.hero.weapons() if each.item.carried and not each.item.natural]
    best = max(weapons, key=lambda weapon: weapon.attack.get() or 0, default=None)
    copies = Counter(item.listed_as for item in shop.hero.items.values() if item.carried and item.listed_as)
    worth = {}
    for each in carried:
        item = each.items[0]
        is_shield = item.weapon and item.weapon.kind == "shield"
        if is_shield or item.kind in ("armour", "ammunition") or (best and item.id == best.item.id):
            worth[each.key] = _Worth.NEEDED
        elif shop.outfit.treasured(item):
            worth[each.key] = _Worth.TREASURE
        elif item.weapon:
            worth[each.key] = _Worth.WEAPON
        elif all(copies[thing.listed_as] > 1 for thing in each.items):
            worth[each.key] = _Worth.SECOND
            copies.subtract(thing.listed_as for thing in each.items)
        else:
            worth[each.key] = _Worth.GEAR
    return worth
