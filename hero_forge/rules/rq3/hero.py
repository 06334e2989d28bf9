"""The adventurer that the steps build."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.body import Body, dressed
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.hero import Mount
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score, Scores, percent
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import RangeRow, Row
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number, signed
from hero_forge.engine.text.words import counted, numbered, slug
from hero_forge.rules.rq3.belongings import body_plan, creature_of, enc_of
from hero_forge.rules.rq3.borrowed import UNWIELDY
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT, SWIM_PENALTY_PER_ENC, decimal
from hero_forge.rules.rq3.tables import (
    CATEGORIES,
    CURRENCY,
    HIT_LOCATIONS,
    UNCHECKED_SKILLS,
    Kit,
    Occupation,
    School,
    Skill,
    Species,
    Weapon,
)
from hero_forge.rules.rq3.tables import Spell as SpellRow
from hero_forge.rules.runequest.hero import RankedWeapon, RuneQuestHero

WORKING_AGE = 15
OLDEST = 300
CHARACTERISTICS = {
    "STR": ("Strength", "Muscle: what you can lift and wield, and how hard you hit."),
    "CON": ("Constitution", "Health: how well you bear wounds, toil and poison."),
    "SIZ": ("Size", "Bulk: it adds hit points and damage, but hinders stealth."),
    "INT": ("Intelligence", "Wits: it helps most skills, and holds your spells."),
    "POW": ("Power", "Spirit: it fuels your magic and resists that of others."),
    "DEX": ("Dexterity", "Speed and deftness: you strike sooner and more surely."),
    "APP": ("Appearance", "Looks and bearing: how you first strike people."),
}


@record
class Period:
    """Years in one occupation."""

    occupation: Occupation
    years: int
    initiate: Occupation | None  # the overlay, in the years that it applies
    suffix: str = ""  # ends the ids of its questions; the present period has none

    @property
    def name(self) -> str:
        return self.occupation.name + (" and initiate" if self.initiate else "")

    @property
    def teachers(self) -> list[Occupation]:
        return [self.occupation, self.initiate] if self.initiate else [self.occupation]


def career_text(periods: Sequence[Period]) -> str:
    return "; ".join(f"{period.name}, {counted(period.years, 'year')}" for period in periods)


class Lesson(NamedTuple):
    teacher: Occupation
    years: int
    multiplier: int
    rule: str


@dataclass(slots=True)
class Ability:
    """A skill or a weapon's attack or parry, with what went into it."""

    score: Score
    base: int
    modifier: Score
    skill: Skill | None = None
    subject: str = ""
    lessons: Sequence[Lesson] = ()
    study: int = 0  # a sorcerer's points

    @property
    def trained(self) -> bool:
        return bool(self.lessons or self.study)

    @property
    def earned(self) -> int:
        """The points that the career gave it."""
        return self.study + sum(lesson.years * lesson.multiplier for lesson in self.lessons)


@record(kw_only=True)
class KnownSpell(Spell):
    key: str  # its row's, with its subject; copies of a divine spell share it
    school: School
    size: int  # the points of it that are known
    variable: bool
    in_mind: bool
    reusable: bool
    row: SpellRow | None  # None for one that was written in

    @property
    def cost(self) -> str:
        """RQ3-50: a divine spell takes no magic points. Sorcery takes one for each point of Intensity."""
        if self.school == "divine":
            return "1 use"
        return f"{self.points}+" if self.school == "sorcery" else super().cost

    @property
    def cost_words(self) -> str:
        return self.cost if self.school == "divine" else f"{self.cost} MP"

    @property
    def strength(self) -> int:
        return self.size if self.school == "divine" else super().strength

    @property
    def title(self) -> str:
        return f"{self.name} {self.size}" if self.variable else self.name

    @property
    def skill_id(self) -> str:
        return slug(f"spell {self.key}")


class Adventurer(RuneQuestHero):
    currency = CURRENCY

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        number = scores.number
        self.sex = self.homeland = self.language = self.religion = ""
        self.swapped_modifiers = self.ceiling_rounding = False
        self.capped = True
        self.fan_occupations = self.foreign_occupations = False
        self.species: Answer[Species] = Answer()
        self.culture: Answer[RangeRow] = Answer()
        self.parent: Answer[Occupation] = Answer()
        self.career: Answer[list[Period]] = Answer()  # at 15, one period of no years

        self.characteristics = {id: number(id, id, help) for id, (_, help) in CHARACTERISTICS.items()}
        self.age = number("age", "Age", "Every year after 15 is a year of work and learning.")
        self.hit_points = number("hit_points", "Hit points", "The damage that it takes to kill you.")
        self.fatigue = number("fatigue", "Fatigue", "Rounds of hard effort before you tire, with no load.")
        self.magic_points = number("magic_points", "Magic points", "Spent on spells. They return in a day.")
        self.damage_bonus = scores.dice("damage_bonus", "Damage", "Added to the damage of your blows.")
        self.move = number("move", "Move", "Metres that you cover in one strike rank.")
        self.dex_sr = number("dex_sr", "DEX SR", "When your missiles and spells go off. Lower is sooner.")
        self.siz_sr = number("siz_sr", "SIZ SR", "How your reach delays a blow. Lower is sooner.")
        self.melee_sr = number("melee_sr", "Melee SR", "Add a weapon’s strike rank to find when you strike.")
        self.modifiers = {
            row.id: number(f"{row.id}_modifier", row.name, row.help, signed) for row in tables[CATEGORIES]
        }
        self.attack_modifier = number("attack_modifier", "Attack", "Added to every attack skill.", signed)
        self.parry_modifier = number("parry_modifier", "Parry", "Added to every parry skill.", signed)
        self.location_points = {
            row.kind: number(f"{row.kind}_hp", row.kind.capitalize(), "The damage that disables this part.")
            for row in tables[HIT_LOCATIONS]
        }

        self.abilities: dict[str, Ability] = {}
        self.lost_abilities: dict[str, Ability] = {}  # the pages of creation still show them
        self.trained_weapons: dict[str, Weapon] = {}
        self.last_weapons: dict[str, Weapon] = {}  # those of the present period, which come with the kit
        self.wielded: dict[str, RankedWeapon] = {}  # by item; for one that is only trained, by row

        self.free_int = number("free_int", "Free INT", "Room left in your mind for more spells.")
        self.spirit_chance = number("spirit_chance", "Spirit casting", "Your chance to cast one.", percent)
        self.divine_chance = number("divine_chance", "Divine casting", "Your chance to cast one.", percent)

        self.kit: Kit | None = None
        self.goods = number("goods", "Goods", "What your savings are worth in pennies, before you shop.")
        self.money = self.money_score("pennies", "Pennies", "The money that you have.")
        self.money.form = decimal
        self.enc = number("enc", "ENC", "Encumbrance: your load. It hinders fatigue, spells and Dodge.")
        self.usable_fatigue = number("usable_fatigue", "Usable fatigue", "Fatigue points, less your load.")

    @property
    def occupation(self) -> Occupation:
        """The present one."""
        return self.career.value[-1].occupation

    def is_trained(self, skill: str) -> bool:
        ability = self.abilities.get(skill) or self.lost_abilities[skill]
        return ability.trained or skill in self.learnt

    def learns_by_experience(self, skill: str) -> bool:
        row = self.abilities[skill].skill
        return not (row and row.id in self.tables[UNCHECKED_SKILLS])

    def hindrances(self, skill: str) -> Mapping[str, int]:
        """RQ3-45 and RQ3-56."""
        if each := {"dodge": 1, "swim": SWIM_PENALTY_PER_ENC}.get(skill):
            return {"ENC": each * self.enc.value}
        for weapon in reversed(self.wielded.values()):
            if skill == weapon.attack.id or (weapon.parry and skill == weapon.parry.id):
                return {"low STR or DEX": PENALTY_PER_MISSING_POINT * self.missing_points(weapon.item.row)}
        return {}

    def mounts(self) -> Sequence[Mount]:
        return [Mount(item.name, id) for item in self.items.values() if (id := creature_of(item))]

    def hindrance_basis(self, skill: Score) -> Basis:
        return self.enc if self.abilities[skill.id].skill else UNWIELDY

    def known_weapons(self) -> Sequence[RankedWeapon]:
        """Those that the career taught come first, and then natural ones."""
        owned = [
            weapon if weapon.item is item else replace(weapon, item=item)
            for id, item in self.items.items()
            if (weapon := self.wielded.get(id))
        ]
        listed = {weapon.item.listed_as for weapon in owned}
        trained = [self.wielded[id] for id in self.trained_weapons if id in self.wielded and id not in listed]
        places = {id: place for place, id in enumerate(self.trained_weapons)}
        return sorted(
            [*owned, *trained],
            key=lambda weapon: (places.get(weapon.item.listed_as, len(places)), not weapon.item.natural),
        )

    def body(self) -> Body:
        rows = self.tables[HIT_LOCATIONS]
        return dressed(
            body_plan(self.tables),
            self.items.values(),
            lambda location: self.location_points[rows[location.id].kind],
        )

    @property
    def size(self) -> int:
        """SIZ, or 0 while it is not known."""
        return int(self.characteristics["SIZ"].get() or 0)

    def weight_of(self, item: Item) -> Number:
        return enc_of(self.tables, item, self.size if item.armour else 0)

    def burdens(self) -> list[tuple[Item, Number]]:
        """What is carried, each with its ENC."""
        carried = [item for item in self.items.values() if item.carried and not item.natural]
        return [(item, self.weight_of(item)) for item in carried]

    def missing_points(self, weapon: Row | None) -> int:
        """RQ3-45: how far STR and DEX fall short of a listed weapon's. One that is not known is not short."""
        if not isinstance(weapon, Weapon):
            return 0
        missing = 0
        for least, id in (weapon.min_str, "STR"), (weapon.min_dex, "DEX"):
            score = self.characteristics[id]
            if not score.missing and (has := score.get()) is not None and has < least:
                missing += least - has // 1
        return missing

    def learn_copy(self, spell: KnownSpell) -> None:
        """Beside any like it, as each copy of a divine spell is one more use."""
        self.learn(replace(spell, id=numbered(spell.id, self.spells, "_")))

    def known_spells(self) -> list[KnownSpell]:
        return [spell for spell in self.spells.values() if isinstance(spell, KnownSpell)]
