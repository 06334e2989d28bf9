"""What autofill takes in steps 52 to 54: weapons, the gamemaster's gifts and purchases."""

from collections.abc import Iterator, Sequence
from random import Random

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import CARRIED, Values
from hero_forge.engine.questions import Option
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.harn.advice.calling import TWO_HANDED_SKILLS
from hero_forge.rules.harn.belongings import free_kit, is_steed, listed_items
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.skills import Skill
from hero_forge.rules.harn.tables import EQUIPMENT, UNITS, WEAPONS, WeaponRow, monthly_wage
from hero_forge.rules.shared.kits import Kit
from hero_forge.rules.shared.shopper import Shopper

Chosen = Iterator[tuple[str, Values]]
FAIR_RIDING = 30
MOUNTED_WEAPONS = ("lance",)
_USUAL_ARMS: dict[str, dict[str, float]] = {  # by skill, each with its favour
    "sword": {"broadsword": 6, "falchion": 2, "bastard_sword": 1, "shortsword": 1},
    "spear": {"spear": 10, "javelin": 1, "staff": 1},
    "axe": {"battleaxe": 3, "handaxe": 3, "warhammer": 1, "shorkana": 1, "hatchet": 0.5},
    "bow": {"longbow": 5, "shortbow": 4, "crossbow": 0.5},
    "shield": {"round_shield": 8, "kite_shield": 1, "buckler": 0.5},
    "club": {"mace": 3, "club": 2, "morningstar": 1, "maul": 0.5},
    "dagger": {"dagger": 1},
    "polearm": {"lance": 1, "glaive_bill": 3, "poleaxe": 2},
    "flail": {"ball_chain": 2, "grainflail": 1},
    "sling": {"sling": 3, "staff_sling": 1},
}
_BY_OCCUPATION = {
    "knight": ("knight_shield", "kite_shield"),
    "legionnaire": ("shortsword", "tower_shield"),
    "viking": ("battleaxe", "round_shield"),
}
_HARD_ONE_HANDED = -15
_FAIR_LEVEL = 30  # below which a second weapon is not worth its weight
_COATS = ("leather_tunic", "leather_vest")
_SUNDRIES = ("torch", "belt_pouch_leather_small", "candles_tallow", "sack_canvas", "cloth_hood")
_USELESS_WITHOUT = {"grappling_hook_light": "rope_hemp_light_100_ft", "quiver_small": "arrows_dozen"}
_FOR_A_HEALER = ("bandages", "herbs_healing", "rations_trail")
_TEMPLE_GUARD = "medium_foot"  # the unit whose armour a fighting priest is given
_MAIL = ("mail_cowl", "mail_mittens", "mail_leggings")
_LIGHT_PIECES = (
    "leather_gloves", "kurbul_gorget", "leather_leggings", "kurbul_kneecops", "kurbul_coudes",
    "kurbul_vambraces", "kurbul_greaves",
)  # fmt: skip
_FOR_THE_RICH = ("leather_cap", "leather_calf_boots", "cloak_wool", "leather_gloves")
_BAGGAGE = (
    "pack_harness",
    "tent_ridged_small",
    "camp_cooking_kit",
    "lantern_metal",
    "rope_hemp_light_100_ft",
)
_POCKET_MONEY = 12  # pence: bed and board for a week
_HALF_A_POUND = 120
_LOAD_PER_ENDURANCE, _FIGHTERS_LOAD_PER_ENDURANCE = 5, 8  # encumbrance of 10 and 16


def fair_load(hero: Adventurer) -> int:
    """The most weight that is worth carrying."""
    per_point = _FIGHTERS_LOAD_PER_ENDURANCE if hero.is_fighter else _LOAD_PER_ENDURANCE
    return per_point * hero.attributes["END"].value


def savings(hero: Adventurer) -> int:
    """The most that is wisely kept in coin."""
    return max(_HALF_A_POUND, 2 * monthly_wage(hero.rank))


def _weapon_skills(hero: Adventurer) -> list[Skill]:
    """Those to be armed for: the best, and then those of the trade."""
    if hero.is_sworn_to_peace:
        return []
    skills = [skill for skill in hero.open_skills() if skill.score.needs_weapon]
    skills.sort(key=lambda skill: -skill.score.value)
    if hero.one_handed:
        skills = [skill for skill in skills if skill.row.id not in TWO_HANDED_SKILLS]
    others = [each for each in skills[1:] if each.trained or _is_worth_arming(each)]
    others.sort(key=lambda skill: skill.kind != "missile")  # nothing else does a bow's work
    return [*skills[:1], *others[: 4 if hero.is_fighter else 2]]


def _is_worth_arming(skill: Skill) -> bool:
    """Of a second skill that is no part of the trade. A soldier's child need not go about with a shield."""
    return skill.score.value >= _FAIR_LEVEL and skill.row.id != "shield"


def _unarmed_skills(hero: Adventurer, items: Sequence[Item]) -> list[Skill]:
    armed = {item.row.skill for item in items if isinstance(item.row, WeaponRow)}
    return [skill for skill in _weapon_skills(hero) if skill.row.id not in armed]


def _owned(hero: Adventurer) -> list[Item]:
    """With the free kit, which comes last on the page."""
    return [*hero.items.values(), *free_kit(hero.tables)]


def _arms_for(hero: Adventurer, skill: Skill) -> list[WeaponRow]:
    """The usual weapons of a skill, or if a campaign has none of those, any."""
    id = skill.row.id
    rows = [row for row in hero.tables[WEAPONS] if row.skill == id]
    mounted = any(map(is_steed, hero.items.values()))
    rows = [row for row in rows if (row.id in MOUNTED_WEAPONS) == mounted] or rows
    if hero.one_handed:
        rows = [row for row in rows if row.one_hand > _HARD_ONE_HANDED] or rows
    usual = [hero.favoured_bow] if id == "bow" and hero.favoured_bow else [*_USUAL_ARMS.get(id, ())]
    usual = ["buckler"] if id == "shield" and not skill.trained else [*usual, *_wished_arms(hero)]
    return [row for row in rows if row.id in usual and _can_be_loaded(hero, row)] or rows


def _wished_arms(hero: Adventurer) -> tuple[str, ...]:
    return () if hero.favoured_bow else (*_BY_OCCUPATION.get(hero.jobs[0].id, ()), *hero.concept.kit)


def _can_be_loaded(hero: Adventurer, row: WeaponRow) -> bool:
    goods = listed_items(hero.tables)
    weapon = goods[row.id].weapon
    return not (weapon and weapon.ammunition) or weapon.ammunition in goods


def _cheapest(rows: Sequence[WeaponRow]) -> WeaponRow:
    return min(rows, key=lambda row: row.price)


def choose_weapons(hero: Adventurer, points: int, chance: Random) -> Chosen:
    """One for each skill in turn, but never so fine that the next goes without."""
    choices = []
    for skill in _unarmed_skills(hero, _owned(hero)):
        rows = _arms_for(hero, skill)
        if rows and _cheapest(rows).weapon_points <= points:
            choices.append(rows)
            points -= _cheapest(rows).weapon_points
    wished = _wished_arms(hero)
    for rows in choices:
        points += _cheapest(rows).weapon_points
        within = [row for row in rows if row.weapon_points <= points]
        favours = [
            50 if row.id in wished else _USUAL_ARMS.get(row.skill, {}).get(row.id, 1) for row in within
        ]
        (weapon,) = chance.choices(within, favours)
        points -= weapon.weapon_points
        yield weapon.id, {}
    if spare := _side_arm(hero, points):
        yield spare, {}


def _side_arm(hero: Adventurer, points: int) -> str:
    """Points left over are lost, so they buy a knife-fighter a dagger, or one with no weapon a staff."""
    if hero.is_sworn_to_peace:
        return ""
    best = _weapon_skills(hero)[:1]
    knife_fighter = "dagger" in hero.concept.kit or any(s.trained and s.row.id == "dagger" for s in best)
    wanted = ["dagger"] if knife_fighter else [] if best else ["staff"]
    rows = (row for id in wanted if (row := hero.tables[WEAPONS].get(id)) and id in listed_items(hero.tables))
    owned = {item.listed_as for item in hero.items.values()}
    return next((row.id for row in rows if row.weapon_points <= points and row.id not in owned), "")


def _needed_arms(hero: Adventurer) -> list[WeaponRow]:
    """The plainest weapon for the best skill, a trade's missile and a fighter's shield, where lacking."""
    best = _weapon_skills(hero)[:1]
    lacking = _unarmed_skills(hero, _owned(hero))
    shield = "shield" if _issued_armour(hero) else None
    needed = (s for s in lacking if s in best or (s.trained and (s.kind == "missile" or s.row.id == shield)))
    return [_cheapest(rows) for skill in needed if (rows := _arms_for(hero, skill))]


def _issued_armour(hero: Adventurer) -> Sequence[str]:
    """That of a soldier's unit, or of a temple that teaches its priests the shield."""
    shield = hero.skills.held.get("shield")
    guards_temple = hero.is_priest and shield and shield.trained
    unit = hero.unit or (hero.tables[UNITS].get(_TEMPLE_GUARD) if guards_temple else None)
    return unit.armour if unit else ()


def choose_issue(hero: Adventurer) -> Chosen:
    """Armour or a healer's stores, a needed weapon that the purse cannot buy, and shots for each missile."""
    goods = listed_items(hero.tables)
    yield from ((id, {}) for id in _issued_armour(hero))
    if hero.is_sworn_to_peace:
        yield from ((id, {}) for id in _FOR_A_HEALER if id in goods)
    cash = hero.money.exact
    arms = list(hero.items.values())
    for row in _needed_arms(hero):
        item = goods[row.id]
        arms.append(item)
        if item.price and item.price.amount <= cash:
            cash -= item.price.amount
        else:
            yield row.id, {}
    for id in dict.fromkeys(item.weapon.ammunition for item in arms if item.weapon):
        if id in goods:
            yield id, {}


def choose_purchases(
    hero: Adventurer, wares: Sequence[Option[Item | Kit]], cash: Number, chance: Random
) -> list[tuple[str, Values]]:
    """What is needed, and then what is of most use, while the purse and the back hold out."""
    shopper = Shopper(hero, wares, cash)
    shopper.owned = _owned(hero)
    for row in _needed_arms(hero):
        shopper.buy(row.id)
    shopper.buy("rations_trail", chance.randint(1, 3))
    if shopper.money <= _POCKET_MONEY:
        return shopper.basket
    shopper.room = fair_load(hero) - hero.weight_carried(shopper.owned)
    for skill in _unarmed_skills(hero, shopper.owned)[:1]:
        if skill.kind == "melee" and (rows := _arms_for(hero, skill)):
            shopper.buy(_cheapest(rows).id, keep=_POCKET_MONEY)
    for id in ("quiver_small", *_wished_gear(hero), *_tools(hero)):
        if id not in _USELESS_WITHOUT or shopper.has(_USELESS_WITHOUT[id]):
            shopper.buy(id, keep=_POCKET_MONEY)
    _buy_armour(hero, shopper)
    for id in chance.sample(_SUNDRIES, 2):
        shopper.buy(id, keep=_POCKET_MONEY)
    _spend_riches(hero, shopper)
    return shopper.basket


def _wished_gear(hero: Adventurer) -> list[str]:
    """A concept's weapons come only with their skills."""
    return [id for id in hero.concept.kit if id not in hero.tables[WEAPONS]]


def _tools(hero: Adventurer) -> list[str]:
    """A light one for a good skill that the occupation's kit does not serve."""
    held = hero.skills.held
    tools = (row for row in hero.tables[EQUIPMENT] if row.skill in held and row.weight <= 1)
    owned = {row.skill for item in hero.items.values() if (row := hero.tables[EQUIPMENT].get(item.listed_as))}
    return [row.id for row in tools if held[row.skill].level >= 50 and row.skill not in owned][:1]


def _buy_armour(hero: Adventurer, shopper: Shopper) -> None:
    if not _issued_armour(hero):
        shopper.buy_first(_COATS, keep=_POCKET_MONEY)
    if hero.is_fighter:
        if not any(item.armour and item.armour.slot == "helm" for item in shopper.owned):
            shopper.buy("kurbul_halfhelm", keep=_POCKET_MONEY)
        for id in _MAIL:
            shopper.buy(id, keep=_HALF_A_POUND)
        _buy_for_bare_parts(hero, shopper, _LIGHT_PIECES, _POCKET_MONEY)


def _buy_for_bare_parts(hero: Adventurer, shopper: Shopper, ids: Sequence[str], keep: int) -> None:
    """Armour is passed over unless it covers a part that has only cloth."""
    goods = listed_items(hero.tables)
    for item in (goods[id] for id in ids if id in goods):
        worn = (each.armour for each in shopper.owned if each.armour and each.armour.stops.highest > 1)
        if not item.armour or set(item.armour.covers).difference(*(armour.covers for armour in worn)):
            shopper.buy(item.listed_as, keep=keep)


def _spend_riches(hero: Adventurer, shopper: Shopper) -> None:
    """Comforts, a better weapon and a horse; and with money still to spare, a beast for the baggage."""
    keep = 3 * _POCKET_MONEY
    if shopper.money <= keep:
        return
    riding = hero.scores.skills.get("riding")
    if riding and riding.value >= FAIR_RIDING and shopper.buy("horse_khanset", keep=_HALF_A_POUND):
        shopper.buy("saddle_riding")
        shopper.buy("bridle")
    _buy_for_bare_parts(hero, shopper, _FOR_THE_RICH, keep)
    for skill in _weapon_skills(hero)[:1]:
        has_knife = skill.row.id == "dagger"
        if skill.kind == "melee" and not (hero.unit or has_knife) and (rows := _arms_for(hero, skill)):
            shopper.buy(max(rows, key=lambda row: row.price).id, keep=keep)
    if shopper.money > savings(hero) and shopper.buy_first(("mule", "donkey")):
        shopper.room = None
        for id in _BAGGAGE:
            if shopper.money > savings(hero) and shopper.buy(id):
                shopper.basket[-1] = id, {CARRIED.id: False}
