"""What autofill leaves at home, and what it buys."""

from collections.abc import Sequence
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Option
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
from hero_forge.rules.torang.tables import ARMOUR, WeaponRow

_ROOM_FOR_A_WEAPON = 2
_THROWN = 3
_WORTH_A_TOOL = 40
_STEALTHY = 60
_WELL_OFF = 80 * CLACKS_PER_LUNAR
_TOOLS = {"healing": "healer_s_kit", "art_music": "musical_instrument"}
_ESSENTIALS = {"rations_1_day": 5, "waterskin": 1, "flint_and_tinder": 1, "torch": 2, "bedroll": 1}
_SUNDRIES = ("rope_10_m", "small_sack", "candle", "hammer", "shoulder_bag")
_COMFORTS = ("wool_cloak", "tunic", "shoes", "explorer_pack", "healer_s_kit")


def _chance(hero: Adventurer, id: str) -> Number:
    skill = hero.skills.get(id)
    return (skill and skill.score.get()) or 0


def _weapon_skills(hero: Adventurer) -> list[str]:
    """The ids of those that are trained, best first."""
    skills = [skill.score for skill in hero.skills.values() if skill.trained and skill.score.needs_weapon]
    return [score.id for score in sorted(skills, key=lambda score: -(score.get() or 0))]


def left_behind(hero: Adventurer) -> set[str]:
    """The ids of spare arms and armour, and of whatever ENC has no room for."""
    room = hero.enc.get()
    heavy = [item for item in hero.items.values() if item.carried and item.weight]
    if not (room and heavy):
        return set()
    trained = _weapon_skills(hero)
    skills = {item.id: skill_for(hero.tables, item.row) for item in heavy if isinstance(item.row, WeaponRow)}
    if trained and trained[0] not in skills.values():
        room -= _ROOM_FOR_A_WEAPON
    worn = {item.id for item in hero.body().chest.layers}

    def need(item: Item) -> tuple[int, int]:
        if item.armour:
            return 2, -item.armour.stops.highest
        if not isinstance(item.row, WeaponRow) or skills[item.id] not in trained:
            return 4, 0
        if skills[item.id] == trained[0]:
            return 0, -most_damage(item.row)
        return 1 if item.row.kind == "shield" else 3, -most_damage(item.row)

    behind = set()
    in_hand = set()
    for item in sorted(heavy, key=need):
        spare = item.id not in worn if item.armour else skills.get(item.id, item.id) in in_hand
        if spare or (item.weapon and is_peaceful(hero)) or hero.weight_of(item) > room:
            behind.add(item.id)
        else:
            room -= hero.weight_of(item)
            in_hand.add(skills.get(item.id, item.id))
    return behind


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
    for id in hero.concept.liked(option.id for option in wares):
        if id not in hero.tables[ARMOUR] and not isinstance(on_sale.get(id), WeaponRow):
            shopper.buy(id)
    ride = skill_of(hero, RIDE)
    rides = bool(ride and (ride.score.get() or 0) >= FAIR_RIDING)
    riding_kit = sum(option.price for option in wares if option.id in ("riding_horse", "riding_pack"))
    _buy_armour(hero, shopper, keep=riding_kit if rides else 0)
    if rides:
        _buy_horse(hero, shopper)
    if not shopper.buy("traveller_pack"):
        for id, quantity in _ESSENTIALS.items():
            shopper.buy(id, quantity)
    if shopper.money >= _WELL_OFF and shopper.buy_first(chance.sample(["mule", "donkey"], 2)):
        shopper.buy("camp_pack", keep=pocket_money)
    for id in chance.sample(_COMFORTS, 3):
        if shopper.money >= _WELL_OFF:
            shopper.buy(id, keep=pocket_money)
    for id in chance.sample(_SUNDRIES, 2):
        shopper.buy(id, keep=pocket_money)
    return shopper.basket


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
    for item in hero.items.values():
        thrown = item.weapon and item.weapon.kind == "thrown"
        if thrown and isinstance(item.row, WeaponRow) and skill_for(hero.tables, item.row) in trained[:1]:
            shopper.owned.remove(item)  # One is soon thrown, and a shopper buys nothing that is owned.
            shopper.buy(item.listed_as, _THROWN - 1, keep=shopper.money // 4)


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
