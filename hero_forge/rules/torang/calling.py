"""How an adventurer lives and fights. Autofill and the hints read it, and no rule does."""

from collections.abc import Iterable

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.torang.belongings import weapon_group
from hero_forge.rules.torang.hero import Adventurer, Skill
from hero_forge.rules.torang.spell_forms import joined
from hero_forge.rules.torang.tables import (
    COMMON_LANGUAGE,
    LANGUAGES,
    SKILLS,
    WEAPONS,
    Occupation,
    WeaponRow,
)

RIDE = "ride"
"""The game names no such skill, so it is one that the player adds."""
CULT_RITUALS = "cult_rituals"
FAIR_RIDING = 30
FAIR_DEFENCE = 35


@table_cache()
def skill_for(tables: Tables, weapon: WeaponRow) -> str:
    """The id of its skill's score."""
    return joined(tables[SKILLS][weapon.skill.partition(":")[0]].key, weapon_group(weapon))


@table_cache()
def weapons_by_skill(tables: Tables) -> dict[str, list[WeaponRow]]:
    """Those on sale, cheapest first."""
    found: dict[str, list[WeaponRow]] = {}
    for weapon in sorted(tables[WEAPONS], key=lambda weapon: weapon.price):
        if weapon.price:
            found.setdefault(skill_for(tables, weapon), []).append(weapon)
    return found


def listed_weapons(items: Iterable[Item]) -> list[WeaponRow]:
    return [item.row for item in items if isinstance(item.row, WeaponRow)]


def parries(weapon: WeaponRow) -> bool:
    """A knife is too slight to rely on."""
    return weapon.kind != "ranged" and weapon.enc > 0


@table_cache()
def names_arms(tables: Tables, skills: tuple[str, ...]) -> bool:
    """Whether a list of skills has one for a weapon."""
    arms = {weapon.skill.partition(":")[0] for weapon in tables[WEAPONS] if weapon.price}
    return any(entry.partition(":")[0] in arms for entry in skills)


def is_peaceful(hero: Adventurer) -> bool:
    cult = hero.cult.get(None)
    return bool(cult and cult.peaceful)


def lives_by_arms(hero: Adventurer) -> bool:
    return names_arms(hero.tables, hero.occupation.value.key_skills)


def is_fighter(hero: Adventurer) -> bool:
    """Whether work, the militia or a cult has taught the adventurer to fight."""
    cult = hero.cult.get(None)
    taught = hero.occupation.value.skills + (cult.skills if cult else ())
    return hero.militia or names_arms(hero.tables, taught)


def serves_a_cult(job: Occupation) -> bool:
    return CULT_RITUALS in job.key_skills


def taught_skills(hero: Adventurer, pool: str, rows: Iterable[str]) -> list[Skill]:
    """Those on a pool's list that are of these rows, in the order of the rows."""
    taught = [skill for skill in hero.skills.values() if pool in skill.taught_by]
    return [skill for id in rows for skill in taught if skill.row.id == id]


def trade_skills(hero: Adventurer) -> list[Skill]:
    """What the occupation rests on besides weapons, foremost first. With no key skills, its whole list."""
    job = hero.occupation.value
    rows = job.key_skills or dict.fromkeys(entry.partition(":")[0] for entry in job.skills)
    return [skill for skill in taught_skills(hero, "occupation", rows) if not skill.score.needs_weapon]


def skill_of(hero: Adventurer, row: str, specialty: str = "") -> Skill | None:
    skills = hero.skills.values()
    return next((each for each in skills if each.row.id == row and each.specialty.id == specialty), None)


def common_speech(hero: Adventurer) -> Skill | None:
    """Speak (New Pelorian), which serves throughout the Empire."""
    return skill_of(hero, "speak", hero.tables[LANGUAGES][COMMON_LANGUAGE].key)
