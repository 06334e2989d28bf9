"""Every skill that can be named, and what its levels cost."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from hero_forge.engine.records import record
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import listed, slug
from hero_forge.rules.rqaig.spells import descriptions
from hero_forge.rules.rqaig.tables import (
    LEVEL_IDS,
    LEVELS,
    PROFESSIONS,
    SKILLS,
    SORCERY_SPELLS,
    SPECIALTIES,
    WEAPONS,
    Culture,
    Level,
    Profession,
    SkillRow,
    SorcerySpell,
    WeaponRow,
)

LOWEST_PERCENT = 15
MASTER = 5
HIGHEST_RUNG = MASTER + 6
SORCERY_SKILLS = ("sorcery_spell", "intensity", "duration", "range", "ease", "speed")
UNARMED = ("brawl", "grapple")
_WEAPON_KINDS = {"melee": ("melee",), "missile": ("missile", "thrown")}
_SHORT_NAMES = {"speak_other_language": "Speak", "play_instrument": "Play", "sorcery_spell": "Spell"}


@record(slots=True)
class Skill:
    id: str
    name: str
    help: str
    row: SkillRow
    base: int
    cost: Number
    weapon: WeaponRow | None = None
    usual_in: tuple[str, ...] = ()  # cultures
    for_own_weapon: bool = False  # one that was written in, and so has no row
    spell: SorcerySpell | None = None

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.row, self.spell.spell_provenance) if self.spell else self.row.provenance

    @property
    def is_for_weapon(self) -> bool:
        return self.for_own_weapon or self.weapon is not None

    @property
    def is_specialty(self) -> bool:
        """Such as one language or one lore."""
        return self.row.family and not self.is_for_weapon and self.row.id != "sorcery_spell"

    def narrowed(self, subskill: str) -> "Skill":
        return replace(self, id=f"{self.id}_{slug(subskill)}", name=f"{self.name}: {subskill}", weapon=None)


def is_foreign(weapon: WeaponRow | None, culture: Culture) -> bool:
    return bool(weapon and weapon.kind != "unarmed" and weapon.id not in culture.weapons)


def is_own_language(skill: Skill, culture: Culture) -> bool:
    family = skill.row.id
    return family == "speak_other_language" and skill.id in (
        culture.language,
        f"{family}_{slug(culture.language)}",
    )


def simplest(number: Number) -> Number:
    """A whole number as an int, since sums of fractions are slow."""
    return number.numerator if number.denominator == 1 else number


def specialty(row: SkillRow, name: str) -> Skill:
    label = f"{_SHORT_NAMES.get(row.id, row.name)} ({name})"
    return Skill(f"{row.id}_{slug(name)}", label, row.help, row, row.base, simplest(row.cost))


def unlisted_attack(tables: Tables, weapon: WeaponRow) -> Skill:
    """For a campaign's way of fighting unarmed, if it has added no skill of that id."""
    attack = specialty(tables[SKILLS]["attack"], weapon.name)
    return replace(attack, id=weapon.id, base=weapon.base, weapon=weapon)


def unnamed(row: SkillRow) -> Skill:
    """A specialty that the player has still to name."""
    return replace(specialty(row, "your own"), id=f"{row.id}_your_own")


@table_cache()
def all_skills(tables: Tables) -> dict[str, Skill]:
    rows = tables[SKILLS]
    weapons = tables[WEAPONS]
    skills = [
        Skill(row.id, row.name, row.help, row, row.base, simplest(row.cost), weapons.get(row.id))
        for row in rows
        if not row.family
    ]
    for each in tables[SPECIALTIES]:
        skills.append(replace(specialty(rows[each.skill], each.name), id=each.id, usual_in=each.cultures))
    for weapon in weapons:
        uses = {"unarmed": (), "missile": ("attack",), "thrown": ("attack",)}
        for use in uses.get(weapon.kind, ("attack", "parry")):
            skill = specialty(rows[use], weapon.name)
            skills.append(replace(skill, id=f"{use}_{weapon.id}", base=weapon.base, weapon=weapon))
    for spell in tables[SORCERY_SPELLS]:
        row = rows["sorcery_spell"]
        cost = simplest(row.cost * (2 if spell.high else 1))  # R25
        help = descriptions(tables, SORCERY_SPELLS)[spell.id]
        skills.append(Skill(f"{row.id}_{spell.id}", spell.name, help, row, row.base, cost, spell=spell))
    return {skill.id: skill for skill in sorted(skills, key=lambda skill: skill.name)}


@table_cache()
def plain_skills(tables: Tables) -> list[Skill]:
    """Those that everyone has, as they need no specialty."""
    return [skill for skill in all_skills(tables).values() if not skill.row.family]


@table_cache()
def meant_by(tables: Tables, entry: str) -> tuple[Skill, ...]:
    """The skills that one entry in a profession's or a cult's list can stand for."""
    skills = all_skills(tables)
    family, _, kind = entry.partition(":")
    if not kind:
        return (skills[entry],) if entry in skills else ()  # a hidden list may name a hidden skill
    found = [skill for skill in skills.values() if skill.row.id == family]
    if kind in _WEAPON_KINDS:
        found = [skill for skill in found if skill.weapon and skill.weapon.kind in _WEAPON_KINDS[kind]]
    unarmed = [skills[id] for id in UNARMED if family in ("attack", "parry")]  # AIG-52
    return (*found, *unarmed)


def may_be_invented(entry: str) -> bool:
    return entry.endswith(":any") and not entry.startswith(("attack", "parry", "sorcery_spell"))


@table_cache()
def taught(tables: Tables, entries: tuple[str, ...]) -> dict[str, Skill]:
    """The skills in a list, by the id that buys each. `own_lore` is a lore that the player names."""
    skills = {skill.id: skill for entry in entries for skill in meant_by(tables, entry)}
    families = (tables[SKILLS][entry.partition(":")[0]] for entry in entries if may_be_invented(entry))
    return skills | {f"own_{row.id}": unnamed(row) for row in families}


@table_cache()
def teachers_by_skill(tables: Tables) -> dict[str, list[Profession]]:
    teachers: dict[str, list[Profession]] = {}
    for row in tables[PROFESSIONS]:
        for id in taught(tables, row.basic + row.optional):
            teachers.setdefault(id, []).append(row)
    return teachers


@table_cache()
def rung(tables: Tables, number: int) -> tuple[str, int]:
    """The name and percentage of a level of skill. Novice is 1, and the ladder goes on past Master."""
    levels = [tables[LEVELS][id] for id in LEVEL_IDS]
    if number > MASTER:
        return f"Master +{number - MASTER}", levels[-1].percent + 10 * (number - MASTER)
    return (levels[number - 1].name, levels[number - 1].percent) if number else ("Dabbler", LOWEST_PERCENT)


def level_row(tables: Tables, number: int) -> Level | None:
    """The row that a rung's percentage is read from."""
    return tables[LEVELS][LEVEL_IDS[min(number, MASTER) - 1]] if number else None


def raising_cost(cost: Number, game: int, target: int) -> Number:
    """The extra for each step above the game's level: it doubles, and stops doubling past Master (R17)."""
    return cost * sum(1 << (min(step, MASTER + 1) - game) for step in range(game + 1, target + 1))


@lru_cache(maxsize=256)  # fractions are slow, and a catalogue asks for the same few
def buying_cost(cost: Number, game: int, target: int) -> Number:
    """Of an optional skill at any level: half for each level below the game's."""
    if target < game:
        return Fraction(cost, 1 << (game - target))
    return cost + raising_cost(cost, game, target) if target > game else cost


def entry_names(tables: Tables, entries: Iterable[str]) -> str:
    names = {"attack:melee": "a melee attack", "attack:missile": "a missile attack"}
    return listed(
        names.get(entry, tables[SKILLS][entry.partition(":")[0]].name)
        if ":" in entry
        else all_skills(tables)[entry].name
        for entry in entries
        if ":" in entry or entry in all_skills(tables)
    )
