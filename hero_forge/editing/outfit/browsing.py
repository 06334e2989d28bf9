"""Which wares are listed, and in what order."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from hero_forge.editing.outfit.shop import Prospect, Shop
from hero_forge.editing.outfit.wares import Ware, own_ware
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.records import record
from hero_forge.engine.text.search import Fact, plain, search

EVERYTHING, SUGGESTED, SETS = "everything", "suggested", "set"
_KINDS = {
    SETS: "Suits and packs", "weapon": "Weapons", "armour": "Armour", "gear": "Equipment", "mount": "Mounts"
}  # fmt: skip
_ORDER = "weapon", "armour", SETS, "gear", "mount"
_BEST_WEAPONS = 5


@record
class Wanted:
    """A search looks through the whole shop, whatever the menu or the location."""

    words: str = ""
    menu: str = EVERYTHING
    location: str = ""  # that armour must cover. It takes the menu's place.
    affordable: bool = False


def menu(shop: Shop) -> list[tuple[str, str]]:
    """Ids and labels."""
    kinds = {ware.kind for ware in shop.wares.values()}
    own = [(SUGGESTED, "For your concept")] if shop.hero.concept.id else []
    return [*own, (EVERYTHING, "Everything"), *((id, name) for id, name in _KINDS.items() if id in kinds)]


def shelved(shop: Shop, wanted: Wanted) -> dict[str, list[Ware]]:
    """By heading."""
    groups: dict[str, list[Ware]] = {}
    for ware in _found(shop, wanted.words) if wanted.words else _filtered(shop, wanted):
        if not wanted.affordable or ware.is_own or shop.held(ware) or not shop.deal(ware).lock:
            groups.setdefault(ware.heading, []).append(ware)
    return groups


def featured(shop: Shop) -> list[Ware]:
    """The concept's suits and packs by turns. Then those too dear, cheapest first, and those of no use."""

    def tier(ware: Ware) -> Prospect:
        return max(shop.prospect(ware), Prospect.HELD)

    def merit(ware: Ware) -> tuple[Prospect, bool, bool, float]:
        deal = shop.deal(ware)
        dearer_is_better = bool(ware.slot) and not deal.lock
        cost = float(-deal.cost if dearer_is_better else deal.cost if deal.lock else 0)
        return tier(ware), not shop.held(ware), ware.key not in shop.fitting.starred, cost

    def reach(ware: Ware) -> tuple[Prospect, bool, float]:
        deal, locked = shop.deal(ware), tier(ware) is Prospect.LOCKED
        return tier(ware), locked and not deal.short, float(deal.cost) if locked else 0

    sets = all_sets(shop)
    if shop.hero.concept.id:
        suggested = {ware.key for ware in _suggested(shop, _in_order(shop))}
        sets = [ware for ware in sets if ware.key in suggested]
    sets.sort(key=merit)
    suits = [ware for ware in sets if ware.is_suit]
    packs = [ware for ware in sets if not ware.is_suit]
    return sorted((ware for ware in chain.from_iterable(zip_longest(suits, packs)) if ware), key=reach)


def all_sets(shop: Shop) -> list[Ware]:
    return list(filter(_is_set, shop.wares.values()))


def _is_set(ware: Ware) -> bool:
    return ware.kind == SETS or ware.is_suit


def _is_games_choice(ware: Ware) -> bool:
    return ware.slot is not None and not ware.is_piece


def _leads(shop: Shop, ware: Ware) -> bool:
    return _is_games_choice(ware) and shop.prospect(ware) is Prospect.GAIN


def _in_order(shop: Shop) -> list[Ware]:
    """The game's own choices come first if there is a gain in them, and then the hero's best weapons."""

    def place(ware: Ware) -> tuple[int, int, int]:
        kind = _ORDER.index(ware.kind)
        if _is_games_choice(ware):
            return -1 if _leads(shop, ware) else kind, 0, shop.prospect(ware)
        if ware.items and ware.items[0].kind == "ammunition":
            return 0, 2, 0
        return kind, 1, shop.prospect(ware) if ware.kind == SETS else -shop.fitting.chance(ware)

    places = shop.places
    places.update({key: place(shop.wares[key]) for key in shop.wares.keys() - places.keys()})
    return [shop.wares[key] for key in sorted(shop.wares, key=places.__getitem__)]


def _filtered(shop: Shop, wanted: Wanted) -> list[Ware]:
    wares = _in_order(shop)
    if wanted.location:
        wares = [ware for ware in wares if ware.covers(wanted.location)]
    elif wanted.menu == SUGGESTED:
        wares = _suggested(shop, wares)
    elif wanted.menu == SETS:
        wares = list(filter(_is_set, wares))
    elif wanted.menu != EVERYTHING:
        suits_too = wanted.menu == "armour"
        wares = [ware for ware in wares if ware.kind == wanted.menu or (suits_too and ware.is_suit)]
    return wares


def _suggested(shop: Shop, wares: list[Ware]) -> list[Ware]:
    """What the concept names, and then the best weapons, what they shoot, and suits and packs of use."""
    fitting = shop.fitting
    best = [ware.key for ware in wares if ware.kind == "weapon" and not ware.slot][:_BEST_WEAPONS]
    keys = fitting.starred.union(() if fitting.is_peaceful else best)
    weapons = [weapon for ware in wares if ware.key in keys and (weapon := fitting.weapon(ware))]

    def serves(ware: Ware) -> bool:
        if ware.key in keys or _is_games_choice(ware):
            return True
        if any(item.kind == "ammunition" for item in ware.items):
            return any(weapon.ammunition(ware.items) for weapon in weapons)
        return ware.kind == SETS and not (ware.is_suit and fitting.is_peaceful)

    def is_wanted(ware: Ware) -> bool:
        return ware.key in fitting.starred and (not _is_set(ware) or shop.prospect(ware) <= Prospect.HELD)

    return sorted(filter(serves, wares), key=lambda ware: (not _leads(shop, ware), not is_wanted(ware)))


def _found(shop: Shop, words: str) -> list[Ware]:
    def would_replace(ware: Ware) -> bool:
        """Of two with one name, Enter must take the one that adds to what is owned."""
        return ware.slot is not None and (shop.is_filled(ware.slot) or bool(ware.option.barred))

    wares = sorted(_in_order(shop), key=would_replace)
    found = [each.thing for each in search(words, wares, lambda ware: ware.name, _facts)]
    is_new = len(words) <= MAX_NAME and all(plain(ware.name) != plain(words) for ware in found)
    own = own_ware(shop.outfit, shop.asked, words) if is_new else None
    return [*found, own] if own else found


def _facts(ware: Ware) -> Iterator[Fact]:
    yield Fact(ware.heading, ware.option.help)
