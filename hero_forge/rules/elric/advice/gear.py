"""What to do with the free weapon, the armour money and the purse."""

from collections.abc import Sequence
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Option
from hero_forge.engine.tables.table import table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.elric.advice import LAST_RESORT
from hero_forge.rules.elric.advice.skills import known_skills
from hero_forge.rules.elric.advice.weapons import SIDEARMS, weapons_among
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.money import ARMOUR_MONEY
from hero_forge.rules.elric.tables import ARMOUR, EVERYONE, KITS, ArmourRow, Pack, WeaponRow
from hero_forge.rules.shared.kits import Kit, counted_ids
from hero_forge.rules.shared.shopper import Shopper

_POCKET_MONEY = 5
_FOR_THE_ROAD = 50  # that a dearer suit must leave in the purse


def free_weapon(hero: Adventurer, candidates: Sequence[WeaponRow]) -> WeaponRow:
    """The best known. Of two that are equal, the one that would be dearer to buy."""
    return max(candidates, key=lambda weapon: (hero.skill(weapon.id).value, weapon.price))


def better_suits(hero: Adventurer, worn: ArmourRow | None, money: int) -> list[ArmourRow]:
    """Those that this money buys and that stop more. A trade's usual suit may stop less to hinder less."""
    on_sale = [row for row in hero.tables[ARMOUR] if row.price is not None and row.price <= money]
    if worn is None:
        return on_sale
    usual = hero.occupation is None or worn.id in hero.occupation.usual_armour
    return [row for row in on_sale if _stops(row) > _stops(worn) and not (usual and _hinders_more(row, worn))]


def _hinders_more(suit: ArmourRow, other: ArmourRow) -> bool:
    return suit.hindrance > other.hindrance or suit.hindrance_bareheaded > other.hindrance_bareheaded


@table_cache()
def _stops(suit: ArmourRow) -> int:
    """Twice the average."""
    dice = parse_dice(suit.stops)
    return dice.lowest + dice.highest


def armour(hero: Adventurer, funds: int) -> dict[str, float]:
    """Weights by id: a usual suit that takes all the armour money, and leaves enough for weapons."""
    owned = {weapon.id for weapon in hero.listed_weapons}
    wanted = [weapon for weapon in weapons_among(hero, hero.trained) if weapon.id not in owned]
    shield = min((weapon.price for weapon in wanted if weapon.kind == "shield"), default=0)
    arms = sum(weapon.price for weapon in wanted if weapon.kind != "shield")
    allowance = ARMOUR_MONEY - shield
    spare = min(funds - shield, max(funds - shield - arms, allowance))
    weights = {}
    for row in hero.tables[ARMOUR]:
        if row.price is not None and row.price <= spare and not better_suits(hero, row, allowance):
            usual = hero.occupation is None or row.id in hero.occupation.usual_armour
            weight = max(row.price, 1) * (1 if usual else LAST_RESORT**2)
            if row.price < allowance:
                weight *= LAST_RESORT
            elif row.price > max(ARMOUR_MONEY, spare - _FOR_THE_ROAD):
                weight *= LAST_RESORT**0.5
            weights[row.id] = weight
    liked = hero.concept.liked(weights)
    return {liked[0]: 1} if liked else weights


def purchases(
    hero: Adventurer, wares: Sequence[Option[Item | Kit]], money: Number, chance: Random
) -> list[tuple[str, Values]]:
    """The other weapons that were learnt, ammunition, the tools of the trade, and then comforts."""
    shopper = Shopper(hero, wares, money)
    shopper.buy_ammunition()
    for weapon in weapons_among(hero, known_skills(hero)):
        if weapon.kind != "shield" and hero.can_wield(weapon):
            shopper.buy(weapon.id)
    shopper.buy_ammunition()
    job = hero.occupation.id if hero.occupation else ""
    own = [pack for pack in hero.tables[KITS] if job in pack.usual_for]
    common = [pack for pack in hero.tables[KITS] if EVERYONE in pack.usual_for]
    for pack in *own, *common[:1]:
        _buy_necessities(shopper, pack)
    if not any(isinstance(item.row, WeaponRow) and item.row.length == "short" for item in shopper.owned):
        shopper.buy_first((*SIDEARMS, "small_knife"), keep=shopper.money * 3 // 4)
    if shopper.has("arrow"):
        shopper.buy("quiver", keep=_POCKET_MONEY)
    savings = max(_FOR_THE_ROAD, shopper.money // 3)
    for pack in chance.sample(common[1:], len(common[1:])):
        if not any(map(shopper.has, counted_ids(pack.contents))):
            shopper.buy(pack.id, keep=savings)
    return shopper.basket


def _buy_necessities(shopper: Shopper, pack: Pack) -> None:
    """The whole pack, or else as many of its pieces as can be paid for."""
    if not shopper.buy(pack.id, keep=_POCKET_MONEY):
        for id, quantity in counted_ids(pack.contents).items():
            shopper.buy(id, quantity, _POCKET_MONEY)
