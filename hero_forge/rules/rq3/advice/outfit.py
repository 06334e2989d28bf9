"""What to leave behind, what armour to wear and what to buy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import CARRIED, Values
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rq3.belongings import is_ridden, kit_has_steed, suit_price, wares
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.standards import FAIR_RIDING, fair_load, fair_savings, lives_by_arms
from hero_forge.rules.rq3.tables import ARMOUR, HIT_LOCATIONS, Armour, Kit, Weapon
from hero_forge.rules.shared.shopper import Shopper

_LEATHER = 3  # the most armour points that go with a life of peace
_VITALS = ("head", "chest", "abdomen"), ("head", "chest"), ("head",)
_ODDS_AND_ENDS = "large_sack", "shoulder_bag", "blanket", "fishing_kit", "pole"
_KITS_OWN_PACK = "pack", "bed_roll"
_FOR_THE_ROAD = {"bedroll": 1, "provisions": 2, "torch": 3}
_WAR_HORSE = "war_horse", "war_tack"
_POCKET_MONEY = 5


def surplus(hero: Adventurer, kit: Mapping[str, Item], may_spend: bool) -> set[str]:
    """The kit's weapons that are too much to wield, and what a chosen weapon or a war horse replaces."""
    chosen = {weapon.group for weapon in hero.last_weapons.values()}
    steeds = {id for id, item in kit.items() if is_ridden(item) and may_spend and _wants_a_war_horse(hero)}
    return steeds | {
        id
        for id, item in kit.items()
        if isinstance(item.row, Weapon)
        and id == item.listed_as  # a chosen weapon has an id of its own
        and (item.row.group in chosen or hero.missing_points(item.row))
    }


def _wants_a_war_horse(hero: Adventurer) -> bool:
    if not (lives_by_arms(hero.occupation) and _rides_well(hero)):
        return False
    prices = [each.price for each in wares(hero.tables) if each.id in _WAR_HORSE]
    return len(prices) == len(_WAR_HORSE) and sum(prices) <= hero.goods.value


def _rides_well(hero: Adventurer) -> bool:
    ride = hero.scores.skills.get("ride")
    return bool(ride and ride.value >= FAIR_RIDING)


class _Traveller(Shopper):
    @property
    def mounted(self) -> bool:
        return any(map(is_ridden, self.owned))

    def buy_baggage(self, id: str, quantity: int = 1, keep: Number = 0) -> None:
        """A rider's goes on the mount, where it weighs nothing."""
        if not self.mounted:
            self.buy(id, quantity, keep)
            return
        room, self.room = self.room, None
        if self.buy(id, quantity, keep) and self.owned[-1].weight:
            self.basket[-1] = id, {**self.basket[-1][1], CARRIED.id: False}
        self.room = room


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
        shopper.buy_baggage("rope")
    shopper.buy_baggage(chance.choice(_ODDS_AND_ENDS), keep=_POCKET_MONEY)
    for first, *rest in _luxuries(hero, shopper):
        if shopper.money > fair_savings(hero) and shopper.buy(first):
            for id in rest:
                shopper.buy(id)
    yield from shopper.basket


def _with_essentials(hero: Adventurer) -> _Traveller:
    """The weapons of earlier occupations, ammunition, tack, what the concept wishes for, and a pack."""
    on_sale = wares(hero.tables)
    shopper = _Traveller(hero, on_sale, hero.money.exact)
    if hero.kit and kit_has_steed(hero.kit) and not shopper.mounted and _wants_a_war_horse(hero):
        for id in _WAR_HORSE:
            shopper.buy(id)
    for id, weapon in hero.trained_weapons.items():
        if id not in hero.last_weapons and weapon.slot not in ("shield", "dagger"):
            shopper.buy(id, keep=_POCKET_MONEY)
    shopper.buy_ammunition()
    if shopper.has("arrow") or shopper.has("bolt"):
        shopper.buy("quiver")
    if shopper.mounted and not shopper.has("bridle") and not shopper.buy("riding_tack"):
        shopper.buy("bridle")  # the poor ride bareback
    shopper.room = fair_load(hero) - hero.weight_carried(shopper.owned)
    # A concept's weapons are those to train in, and come with the kit.
    for id in hero.concept.liked(each.id for each in on_sale if not _is_weapon(each.value)):
        shopper.buy(id)
    if shopper.mounted:
        for id, quantity in _FOR_THE_ROAD.items():
            shopper.buy_baggage(id, quantity)
    elif any(id in hero.items for id in _KITS_OWN_PACK) or not shopper.buy("wayfarers_pack"):
        shopper.buy("torch", 3)
        shopper.buy("provisions")
    return shopper


def _is_weapon(ware: object) -> bool:
    return isinstance(ware, Item) and ware.kind == "weapon"


def _luxuries(hero: Adventurer, shopper: _Traveller) -> Iterator[tuple[str, ...]]:
    """Each with what goes with it."""
    if not shopper.mounted and _wants_a_war_horse(hero):
        yield _WAR_HORSE
    if not shopper.mounted and _rides_well(hero):
        yield "riding_horse", "riding_tack"
    yield ("healers_kit",)
    yield ("wool_cloak",)
    if not any(item.kind == "mount" for item in shopper.owned):
        yield "mule", "saddle_bag"
    yield ("camp_gear",)
    yield "tunic", "shoes"
    yield "cart_horse", "cart"
