"""What autofill leaves at home, and what it buys."""

from collections.abc import Sequence
from enum import IntEnum, auto
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Option
from hero_forge.engine.tables.terms import listed_term
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.shared.kits import Kit
from hero_forge.rules.shared.shopper import Shopper
from hero_forge.rules.torang.advice.arms import is_tool, most_damage
from hero_forge.rules.torang.belongings import for_sale, slots
from hero_forge.rules.torang.calling import (
    FAIR_RIDING,
    RIDE,
    is_fighter,
    is_peaceful,
    listed_weapons,
    lives_by_arms,
    skill_for,
    skill_of,
    weapons_by_skill,
)
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.money import CLACKS_PER_LUNAR
from hero_forge.rules.torang.tables import ARMOUR, GEAR, ArmourRow, WeaponRow

_ROOM_FOR_A_WEAPON = 2
_THROWN = 3
_WORTH_A_TOOL = 40
_STEALTHY = 60
_WELL_OFF = 80 * CLACKS_PER_LUNAR
_TOOLS = {"healing": "healer_s_kit", "art_music": "musical_instrument"}
_BASICS = {"rations_1_day": 5, "waterskin": 1, "flint_and_tinder": 1, "bedroll": 1, "backpack": 1, "torch": 2}
_SUNDRIES = ("rope_10_m", "small_sack", "candle", "glass_bottle")
_COMFORTS = ("blanket", "lantern", "cooking_pot", "explorer_pack", "healer_s_kit")


class _Need(IntEnum):
    """The order in which things get a share of ENC."""

    MAIN_WEAPON = auto()
    SHIELD = auto()
    ARMOUR = auto()
    SIDEARM = auto()
    BASIC = auto()
    COMFORT = auto()  # as armour is to one who does not fight
    SUNDRY = auto()


def _chance(hero: Adventurer, id: str) -> Number:
    skill = hero.skills.get(id)
    return (skill and skill.score.get()) or 0


def _weapon_skills(hero: Adventurer) -> list[str]:
    """The ids of those that are trained, best first."""
    skills = [skill.score for skill in hero.skills.values() if skill.trained and skill.score.needs_weapon]
    return [score.id for score in sorted(skills, key=lambda score: -(score.get() or 0))]


def packed(hero: Adventurer) -> set[str]:
    """The ids of what to carry: all that weighs nothing, bulk apart, and what ENC has room for."""
    room, job = hero.enc.get(), hero.occupation.get(None)
    items = hero.items.values()
    if not (room and job):
        return {item.id for item in items if item.carried}
    bulky = {f"{job.id}_{listed_term(entry).id}" for entry in job.bulky}
    taken = {item.id for item in items if not item.weight} - bulky
    heavy = [item for item in items if item.carried and item.weight]
    if not heavy:
        return taken
    trained = _weapon_skills(hero)
    skills = {item.id: skill_for(hero.tables, item.row) for item in heavy if isinstance(item.row, WeaponRow)}
    if trained and trained[0] not in skills.values():
        room -= _ROOM_FOR_A_WEAPON
    worn = {item.id for item in hero.body().chest.layers}
    owned = {item.listed_as for item in items}
    basics_to_buy = sum(row.enc for row in hero.tables[GEAR] if row.id in _BASICS and row.id not in owned)

    def need(item: Item) -> tuple[_Need, int]:
        if item.armour:
            return _Need.ARMOUR if is_fighter(hero) else _Need.COMFORT, -item.armour.stops.highest
        if item.listed_as in _BASICS:
            return _Need.BASIC, list(_BASICS).index(item.listed_as)
        if not isinstance(item.row, WeaponRow) or skills[item.id] not in trained:
            return _Need.SUNDRY, 0
        if skills[item.id] == trained[0]:
            return _Need.MAIN_WEAPON, -most_damage(item.row)
        return _Need.SHIELD if item.row.kind == "shield" else _Need.SIDEARM, -most_damage(item.row)

    in_hand = set()
    for item in sorted(heavy, key=need):
        spare = item.id not in worn if item.armour else skills.get(item.id, item.id) in in_hand
        kept = basics_to_buy if need(item)[0] > _Need.BASIC else 0
        if not (spare or (item.weapon and is_peaceful(hero))) and hero.weight_of(item) <= room - kept:
            taken.add(item.id)
            room -= hero.weight_of(item)
            in_hand.add(skills.get(item.id, item.id))
    return taken


def basket(hero: Adventurer, wares: Sequence[Option[Item | Kit]], chance: Random) -> list[tuple[str, Values]]:
    """Arms, the tools of a trade, armour, the road's needs and a beast, within purse and ENC."""
    room = (hero.enc.get() or 0) - hero.weight_carried(hero.items.values())
    shopper = Shopper(hero, wares, hero.money.exact, room)
    pocket_money = shopper.money // 10
    _buy_weapons(hero, shopper, chance)
    for id, tool in _TOOLS.items():
        if _chance(hero, id) >= _WORTH_A_TOOL:
            shopper.buy(tool)
    on_sale = for_sale(hero.tables)
    liked = hero.concept.liked(option.id for option in wares)
    wishes = [id for id in liked if not isinstance(on_sale.get(id), ArmourRow | WeaponRow)]
    ride = skill_of(hero, RIDE)
    rides = bool(ride and (ride.score.get() or 0) >= FAIR_RIDING)
    saved_for = [*wishes, "riding_horse", "riding_pack"] if rides else wishes
    savings = sum(option.price for option in wares if option.id in saved_for)
    if is_fighter(hero):
        _buy_armour(hero, shopper, keep=savings)
        _buy_basics(shopper)
    else:
        _buy_basics(shopper)
        _buy_armour(hero, shopper, keep=savings)
    for id in wishes:
        shopper.buy(id)
    if rides:
        _buy_horse(hero, shopper)
    if shopper.money >= _WELL_OFF and shopper.buy_first(chance.sample(["mule", "donkey"], 2)):
        shopper.buy("camp_pack", keep=pocket_money)
    for id in chance.sample(_COMFORTS, 3):
        if shopper.money >= _WELL_OFF:
            shopper.buy(id, keep=pocket_money)
    shopper.buy(chance.choice(_SUNDRIES), keep=pocket_money)
    return shopper.basket


def _buy_basics(shopper: Shopper) -> None:
    if not shopper.buy("traveller_pack"):
        for id, quantity in _BASICS.items():
            shopper.buy(id, quantity)


def _buy_weapons(hero: Adventurer, shopper: Shopper, chance: Random) -> None:
    """For each trained skill the best that leaves enough for the others."""
    on_sale = weapons_by_skill(hero.tables)
    owned = listed_weapons(shopper.owned)
    armed = {skill_for(hero.tables, weapon) for weapon in owned if not is_tool(weapon)}
    trained = [id for id in _weapon_skills(hero) if id in on_sale]
    has_shield = any(on_sale[id][0].kind == "shield" for id in trained)
    wanted = [id for id in trained if id not in armed]
    shopper.buy_ammunition()

    def worth(weapon: WeaponRow) -> tuple[bool, bool, float]:
        handy = weapon.hands == 1 or weapon.kind != "melee" or not has_shield
        handy = handy and (is_fighter(hero) or weapon.enc <= _ROOM_FOR_A_WEAPON)
        return (
            handy,
            weapon.id in hero.concept.kit,
            most_damage(weapon) / (weapon.enc + 4) * chance.uniform(0.6, 1),
        )

    for place, id in enumerate(wanted, 1):
        others = sum(on_sale[other][0].price for other in wanted[place:])
        weapons = sorted(on_sale[id], key=worth, reverse=True)
        weapons.sort(key=is_tool)
        # A frugal choice comes first, so that the weapon does not take the whole purse.
        for keep in others + shopper.money // 4, others, 0:
            if any(_buy_weapon(shopper, weapon, keep) for weapon in weapons):
                break
        shopper.buy_ammunition()
    if shopper.has("arrows_10"):
        shopper.buy("quiver")
    for id in armed.intersection(trained[:1]):
        # One is soon thrown. The spares are of another sort, so that no weapon is listed twice.
        spares = [each for each in on_sale[id] if each.kind == "ranged" and not each.ammunition]
        any(shopper.buy(each.id, _THROWN - 1, keep=shopper.money // 4) for each in spares)


def _buy_weapon(shopper: Shopper, weapon: WeaponRow, keep: Number) -> bool:
    if weapon.ammunition:
        return shopper.buy(weapon.id, keep=max(keep, 2))
    several = weapon.kind == "ranged" and shopper.buy(weapon.id, _THROWN, keep)
    return several or shopper.buy(weapon.id, keep=keep)


def _buy_armour(hero: Adventurer, shopper: Shopper, keep: Number) -> None:
    """Fighters take the best for each bare part. Others start with a whole suit, and sneaks stop there."""
    fighter = is_fighter(hero)
    covered = {slot for item in shopper.owned if item.armour and item.carried for slot in slots(item)}
    stealthy = _chance(hero, "stealth") >= _STEALTHY
    pieces = sorted(hero.tables[ARMOUR], key=lambda piece: (-piece.points, -len(piece.slots), -piece.price))
    for piece in pieces:
        whole_suit = len(piece.slots) > 1
        if "body" in covered:
            suits = not stealthy
        else:
            suits = whole_suit or (fighter and not (stealthy and "body" in piece.slots))
        if suits and covered.isdisjoint(piece.slots) and shopper.buy(piece.id, keep=keep):
            covered.update(piece.slots)


def _buy_horse(hero: Adventurer, shopper: Shopper) -> None:
    if lives_by_arms(hero) and shopper.buy("war_horse", keep=_WELL_OFF):
        shopper.buy("war_saddle")
        shopper.buy("bridle")
    elif shopper.buy("riding_horse"):
        shopper.buy("riding_pack")
