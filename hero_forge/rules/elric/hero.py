"""The adventurer that the steps build up."""

from collections import Counter
from typing import NamedTuple

from hero_forge.engine.answer import Answer
from hero_forge.engine.hero import Hero
from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import DiceScore, Score, Scores, percent
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number, written
from hero_forge.rules.elric.tables import (
    SKILLS,
    WEAPONS,
    Armour,
    Homeland,
    Occupation,
    Skill,
    Spell,
    Weapon,
    every_skill,
)

CHARACTERISTICS = {
    "STR": ("Strength", "Muscle. It adds to damage, and heavy weapons need it."),
    "CON": ("Constitution", "Health and stamina. It makes up half of your hit points."),
    "SIZ": ("Size", "Height and bulk. It adds to both hit points and damage."),
    "INT": ("Intelligence", "Wits and memory. It sets your Idea roll."),
    "POW": ("Power", "Will and luck. It fuels magic, which needs 16 or more."),
    "DEX": ("Dexterity", "Speed and deftness. It sets Dodge, and fine weapons need it."),
    "APP": ("Appearance", "Looks and presence. It sets your Charisma roll."),
}
FIRST_SIX = ("STR", "CON", "SIZ", "INT", "DEX", "APP")
CHARACTERISTIC_DICE = "2D6+6"
HIGHEST = 21
LOWEST = 3
SORCERERS_POWER = 16

ROLLS = {
    "idea": ("Idea", "INT", "Your chance to think of something, or to remember it."),
    "luck": ("Luck", "POW", "Your chance that things happen to go your way."),
    "dexterity_roll": ("Dexterity", "DEX", "Your chance to catch something, or to keep your footing."),
    "charisma": ("Charisma", "APP", "Your chance to make a good first impression."),
}


def bronzes(amount: Number) -> str:
    return f"{written(amount)} bronze{'' if amount == 1 else 's'}"


class Gear(NamedTuple):
    """Something that the player wrote in. All that is written alike is one heap."""

    name: str

    @property
    def id(self) -> str:
        return f"gear_{self.name}"


class Mount(NamedTuple):
    id: str
    name: str


class Bound(NamedTuple):
    """A demon or an elemental."""

    id: str
    name: str
    vessel: str
    powers: str


class Adventurer(Hero):
    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        number = scores.number
        self.characteristics = {id: number(id, id, help) for id, (_, help) in CHARACTERISTICS.items()}
        self.rolls = {id: number(id, label, help, percent) for id, (label, _, help) in ROLLS.items()}
        self.hit_points = number("hit_points", "Hit points", "How much harm you can take.")
        self.major_wound = number("major_wound", "Major wound", "One wound this large does lasting harm.")
        self.magic_points = number(
            "magic_points", "Magic points", "Spent to cast spells; they return slowly."
        )
        self.damage_bonus = scores.dice(
            "damage_bonus", "Damage bonus", "Added to your blows in close combat."
        )
        self.age = number("age", "Age", "In years. The older you are, the more you have learnt.")
        self.chaos = number("chaos", "Chaos", "Your ties to sorcery and change.")
        self.balance = number("balance", "Balance", "Your ties to nature and the middle way.")
        self.law = number("law", "Law", "Your ties to order and discipline.")
        for force in self.chaos, self.balance, self.law:
            force.add(0, "Everyone starts with none", "ELR-38")
        self.purse = number("purse", "Purse", "The money that you carry.", bronzes)
        self.heirloom_value = number("heirloom_value", "Heirloom’s value", "What it would sell for.", bronzes)

        self.catalogue = dict(every_skill(tables))  # with the player's further specialties
        self.specialties: dict[str, str] = {}  # by skill id
        self.trained: Counter[str] = Counter()  # points so far, by skill id
        self.early_training: Counter[str] = Counter()  # those from the package and the occupation
        for skill in tables[SKILLS]:
            self.skill(skill.id)

        self.player = self.gender = self.feature = self.allegiance = self.heirloom = self.horse_name = ""
        self.package_id = self.package_name = self.occupation_name = ""
        self.occupation: Occupation | None = None
        self.homeland: Homeland | None = None
        self.spells: Answer[tuple[Spell, ...]] = Answer()
        self.trades: list[str] = []  # what each successful one cost, and the story behind it
        self.past: list[str] = []
        self.armour: Armour | None = None
        self.weapons: Counter[Weapon] = Counter()  # carried, shields included
        self.damage: dict[Weapon, DiceScore] = {}  # of those carried or trained in
        self.gear: Counter[Gear] = Counter()
        self.horse: dict[str, Score] = {}
        self.horse_damage: dict[str, DiceScore] = {}
        self.horse_skills: dict[str, Score] = {}
        self.has_horse = True
        self.mounts: list[Mount] = []  # besides the riding horse
        self.bound: list[Bound] = []
        self.cult = self.declared_for = ""

    def catch_up(self, state: State) -> None:
        """A weapon's skill that has gained in play outlasts the weapon."""
        for _, gain in state.gains:
            if gain.target in self.catalogue:
                self.skill(gain.target)

    def __getitem__(self, characteristic: str) -> int:
        """As it stands after the steps that have run so far."""
        return self.characteristics[characteristic].value

    def skill(self, id: str) -> Score:
        """A weapon's skill joins the sheet when it is first asked for."""
        if known := self.scores.skills.get(id):
            return known
        skill = self.catalogue[id]
        score = self.scores.skill(id, self.skill_name(id), skill.help)
        if source := skill.characteristic:
            return score.add(
                lambda: self.base(skill),
                lambda: f"Base: {source} {self[source]} × {skill.multiplier}",
                "ELR-22",
                self.row_of(skill),
            )
        return score.add(skill.base, "Base chance", "ELR-22", self.row_of(skill))

    def row_of(self, skill: Skill) -> Row:
        """A weapon's skill is made from the weapon's row."""
        return skill if skill.place else self.tables[WEAPONS].get(skill.id) or skill

    def base(self, skill: Skill) -> int:
        return self[skill.characteristic] * skill.multiplier if skill.characteristic else skill.base

    def chance(self, skill: Skill) -> int:
        score = self.scores.skills.get(skill.id)
        return score.value if score else skill.base

    def skill_name(self, id: str) -> str:
        name, specialty = self.catalogue[id].name, self.specialties.get(id)
        return f"{name} ({specialty})" if specialty else name

    def specialise(self, id: str, specialty: str) -> None:
        self.specialties[id] = specialty
        self.skill(id).label = self.skill_name(id)

    def train(self, id: str, points: int, label: str, rule: str, basis: Basis = None) -> None:
        self.skill(id).add(points, label, rule, basis)
        self.trained[id] += points

    def can_wield(self, weapon: Weapon) -> bool:
        """Until STR and DEX are rolled, nothing is known to be too much."""
        strength, dexterity = self.characteristics["STR"].get(), self.characteristics["DEX"].get()
        if strength is None or dexterity is None:
            return True
        return strength >= weapon.min_str and dexterity >= weapon.min_dex
