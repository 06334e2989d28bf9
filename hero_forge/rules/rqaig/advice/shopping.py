"""What autofill buys: first with wealth choices, and then with the coin that is left."""

from collections.abc import Iterable, Sequence
from math import ceil
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Option
from hero_forge.engine.questions.ledger import Checkout
from hero_forge.rules.rqaig.advice.weights import by_liking
from hero_forge.rules.rqaig.belongings import (
    LUNARS_A_CHOICE,
    ammunition_id,
    is_ridden,
    possession_rows,
    worth_in_a_choices,
)
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.suitability import fights
from hero_forge.rules.rqaig.tables import ARMOUR, Armour, Goods, Possession
from hero_forge.rules.shared.kits import Kit
from hero_forge.rules.shared.shopper import USUAL_SHOTS, Shopper

_POCKET_MONEY = 1  # in A choices, as are the next two
_SAVINGS = 4
_WELL_OFF = 24
_LIGHT_ARMOUR = 2  # points
_MOUNT, _WAR_MOUNT = "riding_animal_with_tack", "riding_animal_trained_for_war"
_COMFORTS = {
    "fine_clothes": 3, "tent_and_camp_gear": 2, "pack_animal": 2, "house_workshop_or_farmstead": 3,
    "jewellery_worth_300_l": 1, "servant_for_a_year": 1, "hall_or_town_house": 1,
}  # fmt: skip
_OF_THE_SETTLED = (
    "house_workshop_or_farmstead", "hall_or_town_house", "river_boat", "library", "shrine", "cart",
)  # fmt: skip
_JEWELLERY = ("jewellery_worth_1200_l", "jewellery_worth_300_l")
_HERDS = ("great_herd", "small_herd")
_PACKS = {
    "hunter": "hunters_pack", "herder": "hunters_pack", "bandit": "hunters_pack", "thief": "explorers_pack",
    "scholar": "scribes_pack", "official": "scribes_pack", "sorcerer": "scribes_pack",
}  # fmt: skip
_TOOLS = {"fisher": "fishing_kit", "farmer": "spade", "crafter": "hammer", "thief": "crowbar"}
_SMALL_CHANGE = 5  # Lunars


def spend_wealth(hero: Adventurer, checkout: Checkout[Possession], chance: Random) -> None:
    """Weapons, the tools of the trade, armour and a mount; the rich then put their wealth into property."""
    shop = _WealthShop(hero, checkout)
    for training in hero.training.values():
        if weapon := training.skill.weapon:
            shop.buy(weapon.id, keep=0)
    kit = [*hero.concept.kit, *hero.profession.value.kit]
    if not fights(hero):
        any(map(shop.buy, kit))
    if "attack_lance" in hero.training:
        shop.buy_mount()
    shop.buy_armour()
    shop.buy_mount()
    for id in kit:
        shop.buy(id)
    for id in by_liking(_COMFORTS, chance):
        if checkout.left > _SAVINGS:
            shop.buy(id)
    treasures = (*_HERDS, *_JEWELLERY) if shop.nomadic else _JEWELLERY
    while checkout.left > max(_SAVINGS, shop.keep):
        dearest_first = by_liking({id: shop.price(id) ** 3 for id in treasures}, chance)
        if not any(checkout.buy(id, keep=shop.keep) for id in dearest_first):
            return


class _WealthShop:
    def __init__(self, hero: Adventurer, checkout: Checkout[Possession]) -> None:
        self._hero = hero
        self._checkout = checkout
        self._rows = possession_rows(hero.tables)
        self._owned = {row.id: row for row in hero.starting_possessions()}
        self.nomadic = any(is_ridden(self._rows[id]) for id in hero.culture.value.possessions)
        self.keep = _POCKET_MONEY  # for coin

    def price(self, id: str) -> int:
        return worth_in_a_choices(self._rows[id]) if id in self._rows else 0

    def buy(self, id: str, keep: int | None = None) -> bool:
        """One of a kind, if it is of use to this hero."""
        row = self._rows.get(id)
        if row is None or id in self._owned or (self.nomadic and id in _OF_THE_SETTLED):
            return False
        keep = self.keep if keep is None else keep
        if not (0 < self.price(id) <= self._checkout.left - keep and self._can_handle(row)):
            return False
        if bought := self._checkout.buy(id, keep=keep):
            self._owned[id] = row
        return bought

    def _can_handle(self, row: Possession) -> bool:
        """A people that never rides keeps no pack beast either."""
        if not (isinstance(row, Goods) and row.kind == "mount"):
            return True
        rides = any(each.skill.row.id == "ride" for each in self._hero.training.values())
        return self._hero.can_ride and (rides or not row.ridden)

    def buy_mount(self) -> None:
        if fights(self._hero):
            self.buy(_WAR_MOUNT)
        if not any(map(is_ridden, self._owned.values())):
            self.buy(_MOUNT)

    def buy_armour(self) -> None:
        """A fighter takes the best suit and keeps coin for a better helmet. Others travel light."""
        hero, left = self._hero, self._checkout.left
        suits = [row for row in hero.tables[ARMOUR] if row.cost and not row.covers]
        if not fights(hero):
            most = _LIGHT_ARMOUR + (left >= _WELL_OFF) + (left >= 2 * _WELL_OFF)
            suits = [row for row in suits if row.points <= most]
        suits.sort(key=lambda row: (-row.points, worth_in_a_choices(row)))
        suit = next((row for row in suits if self.buy(row.id)), None)
        if suit and fights(hero):
            spare = self._checkout.left - self.keep
            prices = (ceil(row.price / LUNARS_A_CHOICE) for row in _helmets(hero, suit.points))
            self.keep += next((price for price in prices if price <= spare), 0)


def _helmets(hero: Adventurer, better_than: int) -> list[Armour]:
    """The best first."""
    rows = (row for row in hero.tables[ARMOUR] if row.covers == ("head",) and row.price)
    return sorted((row for row in rows if row.points > better_than), key=lambda row: -row.points)


def coin_basket(
    hero: Adventurer, wares: Sequence[Option[Item | Kit]], chance: Random
) -> Iterable[tuple[str, Values]]:
    trade = hero.profession.value.id
    shopper = Shopper(hero, wares, hero.money.exact)
    for item in hero.items.values():
        if item.weapon and item.weapon.ammunition:
            shopper.buy(ammunition_id(item.weapon.ammunition), USUAL_SHOTS)
    if shopper.has(ammunition_id("Arrow")) or shopper.has(ammunition_id("Bolt")):
        shopper.buy("quiver")
    packs = [id for id in hero.concept.kit if id.endswith("_pack")]
    any(map(shopper.buy, [*packs, _PACKS.get(trade, ""), "travellers_pack"]))
    for id in "waterskin", "fire_making_kit", _TOOLS.get(trade, ""):
        shopper.buy(id)
    _buy_armour_for_coin(hero, shopper)
    for id in hero.concept.kit:
        shopper.buy(id, keep=_SMALL_CHANGE)
    return shopper.basket


def _buy_armour_for_coin(hero: Adventurer, shopper: Shopper) -> None:
    worn = [item.row.points for item in hero.items.values() if isinstance(item.row, Armour)]
    if not worn:
        heavier = ["spearmans_armour"] if fights(hero) else []
        shopper.buy_first([*heavier, "skirmishers_armour", "leather_jerkin"])
    elif fights(hero):
        shopper.buy_first([row.id for row in _helmets(hero, max(worn))], keep=_SMALL_CHANGE)
