"""What autofill likes. Each function gives a weight, and none is a rule."""

from collections.abc import Container, Mapping, Sequence
from random import Random

from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import Skill
from hero_forge.rules.rqaig.tables import NAMES, Armour, BattleSpell, Cult, Possession, Profession, WeaponRow

_SIDEARMS = ("dagger", "club", "quarterstaff", "small_axe")
_UNWIELDY = ("pike", "lance", "maul")
_TWO_HANDED = ("greatsword", "great_axe", "maul", "quarterstaff", "2h_spear", "pike")
_STAPLES = ("heal", "protection", "disruption", "countermagic", "spirit_screen", "befuddle")
_AIDS = {
    "bladesharp": "melee",
    "fireblade": "melee",
    "speedart": "missile",
    "multimissile": "missile",
    "firearrow": "missile",
}
_FIGHTERS = ("warrior", "noble", "bandit")
_COMFORTABLE = 3  # Wealth
_THINKERS = ("scholar", "sorcerer", "official", "healer")


def fights(hero: Adventurer) -> bool:
    return hero.profession.value.id in _FIGHTERS


def profession(hero: Adventurer, row: Profession) -> float:
    if hero.culture.value.id not in (*row.cultures, "other"):
        return 0
    strength, wits = (hero.characteristics[id].get() or 12 for id in ("STR", "INT"))
    talent = strength / 12 if row.id in _FIGHTERS else wits / 14 if row.id in _THINKERS else 1
    return float(talent) ** 3 * (3 if row.id == "warrior" else 1)


def specialty(hero: Adventurer, skill: Skill, known: Container[str]) -> float:
    """Among the skills that one entry can stand for."""
    weapon = skill.weapon
    if weapon is None:
        if skill.row.id == "sorcery_spell":
            return 0 if skill.cost > skill.row.cost else 1
        return float(hero.culture.value.id in skill.usual_in)
    if hero.is_foreign(weapon):
        return 0
    if weapon.kind == "unarmed" or not hero.can_wield(weapon) or weapon.id in _UNWIELDY:
        return 0.01
    if skill.row.id == "parry":
        if weapon.kind == "shield":
            two_handed = any(f"attack_{id}" in known for id in _TWO_HANDED)
            return 0.01 if two_handed or not fights(hero) else 5
        return 3 if f"attack_{weapon.id}" in known else 0
    if weapon.kind == "shield":
        return 0
    return 1 if (weapon.id in _SIDEARMS) != fights(hero) or weapon.kind != "melee" else 0.1


def battle_spell(hero: Adventurer, spell: BattleSpell) -> float:
    if spell.enchantment:
        return 0
    if spell.id in _AIDS:
        weapons = (each.skill.weapon for each in hero.training.values())
        return 5 if any(weapon and weapon.kind == _AIDS[spell.id] for weapon in weapons) else 0
    return 8 if spell.id == "heal" else 3 if spell.id in _STAPLES else 0.4


def name(hero: Adventurer, chance: Random) -> str:
    names = hero.tables[NAMES]
    culture = hero.culture.get(None)
    parts = (culture and names.get(culture.id)) or names["other"]
    return parts.invent(chance, hero.details.get("gender", ""))


def reason_for_renown(hero: Adventurer, chance: Random) -> str:
    reasons = (
        "Has never broken a promise",
        "Grandchild of a well-remembered hero",
        "Stood firm when raiders came",
        "Found a lost child in a storm",
        "Won a famous wager",
        "Born on a night of omens",
    )
    return chance.choice(reasons) if hero.renown.get() else ""


def purchase(hero: Adventurer, skill: Skill, known: Mapping[str, Skill], named: bool) -> float:
    """Of a skill in the shop. `named` is whether a list names it, and not just its family."""
    if hero.is_foreign(skill.weapon):
        return 0
    if not (skill.row.family or skill.weapon):
        return 1.5
    alike = sum(_niche(other) == _niche(skill) for other in known.values())
    if named and not skill.weapon:
        return 1
    if skill.weapon and alike:
        return specialty(hero, skill, known) * (0.02 if fights(hero) and skill.row.id == "attack" else 0)
    weight = specialty(hero, skill, known)
    return 0 if weight < 0.1 else weight * (1 if skill.weapon else 0.3) / (1 + 3 * alike)


def _niche(skill: Skill) -> tuple[str, bool]:
    return skill.row.id, bool(skill.weapon and skill.weapon.range)


def second_profession(hero: Adventurer, row: Profession, entered: int, bought: int) -> float:
    """Early on, while there are choices left to use it; later only as a last resort."""
    if row.forms or hero.culture.value.id not in (*row.cultures, "other"):
        return 0
    return 0.15 if entered == 1 and bought < 3 and hero.profession.value.choices >= 8 else 1e-6


def possession(hero: Adventurer, item: Possession, owned: Sequence[Possession], trained: bool) -> float:
    """Weapons that you can use come first, then the tools of the trade, then armour."""
    if any(item is each for each in owned):
        return 0
    if isinstance(item, WeaponRow):
        return 1e6 if trained else 0
    if isinstance(item, Armour):
        if any(isinstance(each, Armour) for each in owned):
            return 0
        armed = any(each.skill.weapon for each in hero.training.values())
        if fights(hero):
            return 10.0**item.points / 100
        return item.points if armed and item.points in (1, 2) else 0
    if item.id.startswith("riding") and any(each.id.startswith("riding") for each in owned):
        return 0
    mount = item.id == "riding_animal_with_tack"
    wanted = item.id in hero.profession.value.kit or (
        mount and any(id.startswith("ride_") for id in hero.training)
    )
    if not wanted:
        luxury = mount or item.id == "fine_clothes"
        return 0.01 if luxury and hero.wealth.value >= _COMFORTABLE else 0
    return 0.5 if fights(hero) else 100


def deity(hero: Adventurer, cult: Cult) -> float:
    """A god with a favourite weapon suits those who have learnt it."""
    favourites = [id for id in cult.skills if id.startswith("attack_")]
    if not (favourites and fights(hero)):
        return 1
    return 3 if any(id in hero.training for id in favourites) else 0.1
