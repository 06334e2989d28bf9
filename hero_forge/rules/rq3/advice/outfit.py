"""What to leave behind, what armour to wear and what to buy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import Values
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rq3.belongings import is_ridden, suit_price, wares
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.standards import FAIR_RIDING, fair_load, fair_savings, lives_by_arms
from hero_forge.rules.rq3.tables import ARMOUR, HIT_LOCATIONS, Armour, Kit, Weapon
from hero_forge.rules.shared.shopper import Shopper

_LEATHER = 3  # the most armour points that go with a life of peace
_VITALS = ("head", "chest", "abdomen"), ("head", "chest"), ("head",)
_ODDS_AND_ENDS = "large_sack", "shoulder_bag", "blanket", "fishing_kit", "pole"
_KITS_OWN_PACK = "pack", "bed_roll"
_POCKET_MONEY = 5


def surplus(hero: Adventurer, kit: Mapping[str, Item]) -> set[str]:
    """The kit's weapons that are too much to wield, or that a chosen one of their group makes needless."""
    chosen = {weapon.group for weapon in hero.last_weapons.values()}
    return {
        id
        for id, item in kit.items()
        if isinstance(item.row, Weapon)
        and id == item.listed_as  # a chosen weapon has an id of its own
        and (item.row.group in chosen or hero.missing_points(item.row))
    }


@dataclass
class ArmourAdvice:
    """The best suit that leaves enough for the shop, and then better pieces over the vitals."""

    hero: Adventurer
    kit: Kit
    may_spend: bool

    def suit(self, armour: Armour | None) -> float:
        return armour is self._suit

    def piece(self, location: str, armour: Armour | None) -> float:
        return armour is not None and armour is self._pieces.get(location)

    @cached_property
    def _shopper(self) -> Shopper:
        return _with_essentials(self.hero)

    @cached_property
    def _purse(self) -> Number:
        return self._shopper.money - _POCKET_MONEY if self.may_spend else 0

    @cached_property
    def _on_offer(self) -> list[Armour]:
        """Best first. Metal is for those whose calling issues armour."""
        issued = self.hero.tables[ARMOUR].get(self.kit.suit)
        soldierly = issued and issued.points >= _LEATHER
        rows = [
            row for row in self.hero.tables[ARMOUR] if row.points and (soldierly or row.points <= _LEATHER)
        ]
        return sorted(rows, key=lambda row: -row.points)

    @cached_property
    def _suit(self) -> Armour | None:
        hero, size = self.hero, self.hero.size
        spare_fatigue = hero.fatigue.value - hero.weight_carried(hero.items.values())
        for row in self._on_offer:
            if row.id == self.kit.suit and row.enc(size) <= spare_fatigue:
                return row
        room = self._shopper.room or 0
        return next(
            (row for row in self._on_offer if row.enc(size) <= room and self._price(row) <= self._purse), None
        )

    @cached_property
    def _pieces(self) -> dict[str, Armour]:
        """Of one kind: the best that covers all the vitals, or failing that as many as it can."""
        suit, size = self._suit, self.hero.size
        points, weight, price = (suit.points, suit.enc(size), self._price(suit)) if suit else (0, 0, 0)
        purse, room = self._purse - price, max((self._shopper.room or 0) - weight, 0)
        better = [
            (row, self._price(row) - price, row.enc(size) - weight)
            for row in self._on_offer
            if row.points > points
        ]
        for vitals in _VITALS:
            share = sum(self.hero.tables[HIT_LOCATIONS][id].armour_share for id in vitals)
            for row, dearer, heavier in better:
                if share * dearer <= purse and share * heavier <= room:
                    return dict.fromkeys(vitals, row)
        return {}

    def _price(self, armour: Armour | None) -> Number:
        return suit_price(armour, self.kit.suit, self.hero.size)


def basket(hero: Adventurer, chance: Random) -> Iterator[tuple[str, Values]]:
    shopper = _with_essentials(hero)
    if not any(id.endswith("rope") for id in hero.items):
        shopper.buy("rope")
    shopper.buy(chance.choice(_ODDS_AND_ENDS), keep=_POCKET_MONEY)
    for first, *rest in _luxuries(hero, shopper):
        if shopper.money > fair_savings(hero) and shopper.buy(first):
            for id in rest:
                shopper.buy(id)
    yield from shopper.basket


def _with_essentials(hero: Adventurer) -> Shopper:
    """The weapons of earlier occupations, ammunition, what the concept wishes for, and a pack."""
    on_sale = wares(hero.tables)
    shopper = Shopper(hero, on_sale, hero.money.exact)
    for id, weapon in hero.trained_weapons.items():
        if id not in hero.last_weapons and weapon.slot not in ("shield", "dagger"):
            shopper.buy(id, keep=_POCKET_MONEY)
    shopper.buy_ammunition()
    if shopper.has("arrow") or shopper.has("bolt"):
        shopper.buy("quiver")
    shopper.room = fair_load(hero) - hero.weight_carried(shopper.owned)
    # A concept's weapons are those to train in, and come with the kit.
    for id in hero.concept.liked(each.id for each in on_sale if not _is_weapon(each.value)):
        shopper.buy(id)
    if any(id in hero.items for id in _KITS_OWN_PACK) or not shopper.buy("wayfarers_pack"):
        shopper.buy("torch", 3)
        shopper.buy("provisions")
    return shopper


def _is_weapon(ware: object) -> bool:
    return isinstance(ware, Item) and ware.kind == "weapon"


def _luxuries(hero: Adventurer, shopper: Shopper) -> Iterator[tuple[str, ...]]:
    """Each with what goes with it."""
    ride = hero.scores.skills.get("ride")
    mounted = any(map(is_ridden, shopper.owned))
    if ride and (mounted or ride.value >= FAIR_RIDING):
        if lives_by_arms(hero.occupation):
            yield "war_horse", "war_tack"
        if not mounted:
            yield "riding_horse", "riding_tack"
    yield ("healers_kit",)
    yield ("wool_cloak",)
    if not any(item.kind == "mount" for item in shopper.owned):
        yield "mule", "saddle_bag"
    yield ("camp_gear",)
    yield "tunic", "shoes"
    yield "cart_horse", "cart"
