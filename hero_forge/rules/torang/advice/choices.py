"""The weight that autofill gives each option, from the homeland to the Runes."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from hero_forge.engine.tables.terms import Term, listed_term
from hero_forge.engine.text.words import slug
from hero_forge.rules.shared.names import peoples_named
from hero_forge.rules.torang.belongings import weapon_group
from hero_forge.rules.torang.calling import is_peaceful, listed_weapons, names_arms, serves_a_cult
from hero_forge.rules.torang.hero import Adventurer, Training
from hero_forge.rules.torang.tables import (
    COMMON_LANGUAGE,
    CULTURES,
    HOMELANDS,
    NAMES,
    RUNES,
    Cult,
    Occupation,
    Rune,
    WeaponRow,
)

# Autofill leaves these specialties to the player: they seldom suit a first choice.
UNLIKELY = ("shield", "dagger", "club", "thrown", "spiritspeech")
_IMPERIAL = ("lunar_empire", "red_emperor", "satrap")
_UNLIKE_THE_NAME = 1e-6


def homeland_favours(hero: Adventurer, culture: str, cult: Cult | None) -> dict[str, float]:
    """The lands of the people that the culture, the cult or the name points to, if any is settled already."""
    cultures = hero.tables[CULTURES]
    named = next(iter(peoples_named(hero.name, hero.tables[NAMES])), "")
    people = cultures.get(culture) or cultures.get(slug(cult.pantheon) if cult else named)
    return {row.id: not people or row.region in people.regions for row in hero.tables[HOMELANDS]}


def culture_favours(hero: Adventurer, region: str, cult: Cult | None) -> dict[str, float]:
    named = peoples_named(hero.name, hero.tables[NAMES])
    return {
        row.id: (1 if region in row.regions else 0.05)
        * (0.05 if cult and cult.pantheon != row.pantheon else 1)
        * (_UNLIKE_THE_NAME if named and row.id not in named else 1)
        for row in hero.tables[CULTURES]
    }


def cult_favour(hero: Adventurer, cult: Cult | None, job: Occupation | None) -> float:
    """People mostly keep to their own gods. `job` is the occupation, if that is settled already."""
    culture = hero.culture.get(None)
    pantheon = culture.pantheon if culture else ""
    if not cult:
        return 0 if job and serves_a_cult(job) else 0.2 if pantheon else 1
    if cult.peaceful and job and _bears_arms(hero, job):
        return 0
    favour = 1 if cult.pantheon == pantheon else 0.06
    if cult.usual_gender and hero.gender:
        return 2 * favour if hero.gender.casefold() == cult.usual_gender.casefold() else 0
    return favour


def _bears_arms(hero: Adventurer, job: Occupation) -> bool:
    return bool(job.picks) or names_arms(hero.tables, job.skills)


def occupation_favour(hero: Adventurer, job: Occupation) -> float:
    """Autofill prefers work that uses what the cult teaches."""
    cult = hero.cult.get(None)
    if not cult:
        return 0 if serves_a_cult(job) else 1
    if cult.peaceful and _bears_arms(hero, job):
        return 0
    taught = {entry.partition(":")[0] for entry in cult.skills}
    return 3 if taught.intersection(job.key_skills[:1]) else 1


def militia_favour(hero: Adventurer, job: Occupation) -> float:
    return 0.5 if job.militia == "usual" and not is_peaceful(hero) else 0


def taught_specialties(hero: Adventurer) -> set[str]:
    """On the lists of skills that are settled so far."""
    return {skill.value.specialty.id for skills in hero.training.values() for skill in skills if skill.known}


def specialty_favour(hero: Adventurer, training: Training, usual: Sequence[str]) -> float:
    row, specialty = training
    if specialty.id in UNLIKELY:
        return 0
    if row.id == "speak" and specialty.id == COMMON_LANGUAGE:
        return 100
    if any(specialty.id == listed_term(entry).id for entry in usual):
        return 100
    # A weapon that another list teaches lets the points add up.
    return 50 if row.tricks and specialty.id in taught_specialties(hero) else 1


def weapon_favours(hero: Adventurer, job: Occupation, weapons: Iterable[WeaponRow]) -> Iterator[float]:
    """For a free pick. Whoever is taught no weapon takes a sword, as a badge of office."""
    taught = taught_specialties(hero)
    owned = {weapon_group(each) for each in listed_weapons(hero.items.values()) if each.enc}
    for weapon in weapons:
        group = weapon_group(weapon)
        clumsy = weapon.kind == "melee" and weapon.hands > 1 and "shield" in job.picks
        if clumsy or group in owned or not (weapon.enc or weapon.ammunition):
            yield 0
        elif group in taught:
            yield 3 if weapon.kind == "melee" else 1
        else:
            yield 0.001 if group == "sword" else 0


def passion_subject(hero: Adventurer, kind: Term, subjects: Sequence[str], chance: Random) -> str:
    """A family's devotion is to one's own god, and only Lunar cults tie their people to the Empire."""
    cult = hero.cult.get(None)
    if cult and kind.id == "devotion":
        return listed_term(cult.deity).name
    if cult and cult.pantheon != "Lunar":
        subjects = [each for each in subjects if listed_term(each).id not in _IMPERIAL] or subjects
    return chance.choice(subjects)


def characteristic_favour(hero: Adventurer, id: str) -> float:
    if id in hero.concept.scores:
        return 3.5
    job = hero.occupation.get(None)
    return 2.5 if job and id in job.characteristics else 1


def rune_favour(hero: Adventurer, rune: Rune, divine: Sequence[str]) -> float:
    """Autofill takes two of the deity's Runes, and none that would draw a warning."""
    if rune.id in divine:
        return 1e6 if rune.id in divine[:2] else 4
    forms = [row.id for row in hero.tables[RUNES] if row.group == "Form" and row.id in divine]
    if rune.opposite in divine or (rune.group == "Form" and forms):
        return 0
    job = hero.occupation.get(None)
    return 4 if job and rune.id in job.runes else 0.6 if rune.group == "Element" else 0
