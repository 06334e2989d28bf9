"""Weights for a profession, its specialties and a god, and suggestions for the finishing touches."""

from collections.abc import Container
from random import Random

from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import Skill
from hero_forge.rules.rqaig.suitability import FIGHTERS, fights
from hero_forge.rules.rqaig.tables import NAMES, Cult, Profession, WeaponRow
from hero_forge.rules.shared.names import NameParts

GENDERS = ("Female", "Male")
_THINKERS = ("scholar", "sorcerer", "official", "healer")
_SIDEARMS = ("dagger", "club", "quarterstaff", "small_axe", "shortsword")
_UNWIELDY = ("pike", "maul")
_TWO_HANDED = ("greatsword", "great_axe", "maul", "quarterstaff", "2h_spear", "pike")
_FIRST_SORCERY = ("treat_wounds", "damage_resistance", "spell_resistance", "hinder", "mystic_vision")
_WOMENS_CULTS = ("babeester_gor", "maran_gor", "ernalda", "eiritha")
_MENS_CULTS = ("waha", "yelm")
_LEAST_AIM = 9  # the DEX that a bow or a sling needs
_FOR_THE_CONCEPT = 200  # times the weight
_LAST_RESORT = 1e-4


def profession(hero: Adventurer, row: Profession) -> float:
    if hero.culture.value.id not in (*row.cultures, "other"):
        return 0
    if "ride:any" in row.basic and hero.species.known and not hero.can_ride:
        return _LAST_RESORT
    if "attack:missile" in row.basic and _expected(hero, "DEX") < _LEAST_AIM:
        return _LAST_RESORT
    talent: float = 1
    if row.id in FIGHTERS:
        talent = _expected(hero, "STR") / 12
    elif row.id in _THINKERS:
        talent = _expected(hero, "INT") / 14
    return talent**3 * (3 if row.id == "warrior" else 1)


def _expected(hero: Adventurer, characteristic: str) -> float:
    return float(hero.characteristics[characteristic].get() or 12)


def specialty(hero: Adventurer, skill: Skill, known: Container[str]) -> float:
    """Among the skills that one entry can stand for."""
    if skill.weapon:
        weight = _weapon_skill(hero, skill, skill.weapon, known)
    elif skill.spell:
        weight = 0 if skill.spell.high else 4 if skill.spell.id in _FIRST_SORCERY else 0.3
    else:
        weight = float(hero.culture.value.id in skill.usual_in)
    if weight > _LAST_RESORT and skill.id in hero.concept.skills:
        return _FOR_THE_CONCEPT * max(weight, 1)
    return weight


def _weapon_skill(hero: Adventurer, skill: Skill, weapon: WeaponRow, known: Container[str]) -> float:
    if hero.is_foreign(weapon):
        return 0
    if weapon.kind == "unarmed" or weapon.id in _UNWIELDY:
        return _LAST_RESORT
    if not hero.can_wield(weapon):
        return 0
    if skill.row.id == "parry":
        if weapon.kind != "shield":
            return 3 if f"attack_{weapon.id}" in known else 0
        two_handed = any(f"attack_{id}" in known for id in _TWO_HANDED)
        return _LAST_RESORT if two_handed else 8 if fights(hero) else 0.15
    if weapon.kind == "shield":
        return 0
    if weapon.id == "lance":
        return 1 if fights(hero) and _is_born_to_the_saddle(hero) else _LAST_RESORT
    if weapon.kind == "melee":
        return 1 if (weapon.id in _SIDEARMS) != fights(hero) else 0.02 if fights(hero) else 0.2
    return 1 if weapon.kind == "missile" else 0.4


def _is_born_to_the_saddle(hero: Adventurer) -> bool:
    return hero.species.known and hero.can_ride and "ride:any" in hero.culture.value.free_skills


def deity(hero: Adventurer, cult: Cult) -> float:
    """A god with a favourite weapon suits those who have learnt it, and a god of peace the unarmed."""
    if cult.peaceful and any(each.skill.weapon for each in hero.training.values()):
        return 0
    favourites = [id for id in cult.skills if id.startswith("attack_")]
    if not (favourites and fights(hero)):
        return 1
    return 3 if any(id in hero.training for id in favourites) else 0.1


def name(hero: Adventurer, gender_given: str, chance: Random) -> str:
    return own_names(hero).invent(chance, gender_given or hero.details.get("gender") or _usual_gender(hero))


def gender(hero: Adventurer, chance: Random) -> str:
    """The one that the name's ending suggests, or else the cult."""
    parts, given = own_names(hero), hero.name.partition(" ")[0]
    female, male = given.endswith(parts.female_endings), given.endswith(parts.male_endings)
    if female != male:
        return "Female" if female else "Male"
    return _usual_gender(hero) or chance.choice(GENDERS)


def _usual_gender(hero: Adventurer) -> str:
    cult = hero.cults[0].id if hero.cults else ""
    return "Female" if cult in _WOMENS_CULTS else "Male" if cult in _MENS_CULTS else ""


def own_names(hero: Adventurer) -> NameParts:
    names = hero.tables[NAMES]
    culture = hero.culture.get(None)
    return (culture and names.get(culture.id)) or names["other"]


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
