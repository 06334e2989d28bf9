"""The adventurer that the steps build up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hero_forge.engine.answer import Answer
from hero_forge.engine.belongings.body import Body
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.hero import Hero, Mount
from hero_forge.engine.saved.events import State
from hero_forge.engine.scores import DiceScore, Score, Scores, percent
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import slug
from hero_forge.rules.elric.belongings import RIDING_HORSE, armour_names, armoured, handling, weapon_item
from hero_forge.rules.elric.damage import derive_damage
from hero_forge.rules.elric.money import BRONZES
from hero_forge.rules.elric.spells import for_caster
from hero_forge.rules.elric.tables import (
    SKILLS,
    WEAPONS,
    Feature,
    Goods,
    Homeland,
    Occupation,
    Skill,
    SpellRow,
    WeaponRow,
    every_skill,
)

CHARACTERISTICS = {
    "STR": ("Strength", "Muscle. It adds to damage, and heavy weapons need it."),
    "CON": ("Constitution", "Health and stamina. It makes up half of your hit points."),
    "SIZ": ("Size", "Height and bulk. It adds to both hit points and damage."),
    "INT": ("Intelligence", "Wits and memory. It gives you ideas."),
    "POW": ("Power", "Will and luck. It fuels magic, which needs 16 or more."),
    "DEX": ("Dexterity", "Speed and deftness. It sets Dodge, and fine weapons need it."),
    "APP": ("Appearance", "Looks and presence. It wins people over."),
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


BAREHEADED = "bareheaded"
"""The mark of an adventurer who has taken the helmet off."""


class BoundBeing(NamedTuple):
    """A demon or an elemental."""

    id: str
    name: str
    vessel: str
    powers: str


def _sort_of(item: Item) -> str:
    """Listed things are alike if they share a row. Each that was written in stands alone."""
    return item.listed_as or item.id


class Adventurer(Hero):
    currency = BRONZES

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
        self.forces = self.chaos, self.balance, self.law
        for force in self.forces:
            force.add(0, "Everyone starts with none", "ELR-38")
        self.money = self.money_score("purse", "Purse", "The money that you carry.")
        self.heirloom_value = self.money_score(
            "heirloom_value", "Heirloom’s value", "What it would sell for."
        )

        self.skill_rows = dict(every_skill(tables))  # with the player's further specialties
        self.specialties: dict[str, str] = {}  # by skill id
        self.trained: Counter[str] = Counter()  # points so far, by skill id
        self.early_training: Counter[str] = Counter()  # those from the package and the occupation
        for skill in tables[SKILLS]:
            self.skill(skill.id)

        self.gender = self.feature = self.allegiance = self.horse_name = ""
        self.package_id = self.package_name = self.occupation_name = ""
        self.occupation: Occupation | None = None
        self.homeland: Homeland | None = None
        self.feature_row: Feature | None = None  # None for one in the player's own words
        self.first_spells: Answer[tuple[SpellRow, ...]] = Answer()  # those of the occupation
        self.may_trade_for_magic = False  # whether further trades could still bring POW to a sorcerer's
        self.power_for_spells: int | None = None  # before any gift of the Balance
        self.trades: list[str] = []  # what each successful one cost, and the story behind it
        self.past: list[str] = []
        self.known_weapons: dict[str, Weapon] = {}  # one of each that was ever owned or trained in
        self.armour_money_lost = 0
        self.bareheaded = False
        self.horse: dict[str, Score] = {}
        self.horse_damage: dict[str, DiceScore] = {}
        self.horse_skills: dict[str, Score] = {}
        self.bound: list[BoundBeing] = []
        self.cult = self.declared_for = ""

    def catch_up(self, state: State) -> None:
        self.bareheaded = bool(state.marks.get(BAREHEADED))
        if names := armour_names(self.body()):
            self.facts["armour"] = names
        for id, (_, source, _) in ROLLS.items():
            self.rolls[id].missing = self.characteristics[source].missing
        for _, gain in state.gains:  # A weapon's skill that has gained in play outlasts the weapon.
            if gain.target in self.skill_rows:
                self.skill(gain.target)
        if self.spells and (power := self.characteristics["POW"].get()):
            power += sum(gain.amount for _, gain in state.gains if gain.target == "POW")  # not yet applied
            self.spells = {id: for_caster(spell, power) for id, spell in self.spells.items()}

    @property
    def unrolled(self) -> bool:
        """As on a blank sheet: POW, the last characteristic to be rolled, is not known."""
        return self.characteristics["POW"].get() is None

    @property
    def too_weak_to_cast(self) -> bool:
        return not self.unrolled and self["POW"] < SORCERERS_POWER

    @property
    def has_horse(self) -> bool:
        return RIDING_HORSE in self.items

    @property
    def listed_weapons(self) -> list[WeaponRow]:
        """The rows of those that are owned."""
        return [item.row for item in self.items.values() if isinstance(item.row, WeaponRow)]

    def body(self) -> Body:
        return armoured(self.items.values(), self.bareheaded)

    def mounts(self) -> Sequence[Mount]:
        mounts = []
        for item in self.items.values():
            if item.id == RIDING_HORSE:
                own = {id: score.value for id, score in self.horse.items() if id in CHARACTERISTICS}
                mounts.append(Mount(item.name, "horse", own))
            elif isinstance(item.row, Goods) and item.row.creature:
                mounts += [Mount(item.name, item.row.creature)] * item.quantity
        return mounts

    def is_trained(self, skill: str) -> bool:
        return skill in self.trained

    def weapons(self) -> Sequence[Weapon]:
        weapons = []
        for known in self.known_weapons.values():
            owned = [replace(known, item=item) for item in self.owned(known)]
            inborn = known.item.natural and known.item.listed_as
            weapons += owned or ([known] if inborn else [])
        return weapons

    def owned(self, weapon: Weapon) -> list[Item]:
        """All the items that are such a weapon."""
        return [item for item in self.items.values() if _sort_of(item) == _sort_of(weapon.item)]

    def know_weapon(self, item: Item) -> Weapon:
        """Its skill and its damage join the sheet, and stay there when it is gone."""
        assert item.weapon, "only a weapon has a skill"
        id = _sort_of(item)
        if id not in self.known_weapons:
            row = handling(item)
            skill = self.skill(row.skill) if item.listed_as else self._own_weapon_skill(item)
            damage = self.scores.dice(f"{id}_damage", f"{item.name} damage", "Roll this when you hit.")
            derive_damage(damage, item.weapon.damage, self.damage_bonus, row.damage_bonus, "ELR-44", row)
            self.known_weapons[id] = Weapon(item, skill, skill, damage, parry=skill if row.parries else None)
        return self.known_weapons[id]

    def _own_weapon_skill(self, item: Item) -> Score:
        """One that has a listed weapon's name, as an enchanted broadsword may, uses that one's skill."""
        for row in self.skill_rows.values():
            if row.kind != "general" and slug(row.name) == slug(item.name):
                return self.skill(row.id)
        id = f"own_weapon_{slug(item.name)}"
        self.skill_rows[id] = Skill.written_in(item.name, id=id, kind="weapon", help="Your chance to hit.")
        skill = self.skill(id)
        skill.needs_weapon = not item.natural
        return skill

    def know_trained_weapons(self) -> None:
        """Those that are not owned are on the sheet too, and so are bare hands."""
        table = self.tables[WEAPONS]
        shown = {weapon.skill.id for weapon in self.known_weapons.values() if not weapon.item.listed_as}
        trained = [id for id in self.trained if self.skill_rows[id].kind == "weapon" and id not in shown]
        for id in *trained, "brawl":
            self.know_weapon(weapon_item(table[id]))

    def __getitem__(self, characteristic: str) -> int:
        """As it stands after the steps that have run so far."""
        return self.characteristics[characteristic].value

    def skill(self, id: str) -> Score:
        """A weapon's skill joins the sheet when it is first asked for."""
        if known := self.scores.skills.get(id):
            return known
        skill = self.skill_rows[id]
        score = self.scores.skill(id, self.skill_name(id), skill.help)
        weapon = self.tables[WEAPONS].get(id) if skill.kind == "weapon" else None
        score.needs_weapon = weapon is not None and weapon.kind != "unarmed"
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
        name, specialty = self.skill_rows[id].name, self.specialties.get(id)
        return f"{name} ({specialty})" if specialty else name

    def specialise(self, id: str, specialty: str) -> None:
        self.specialties[id] = specialty
        self.skill(id).label = self.skill_name(id)

    def train(self, id: str, points: int, label: str, rule: str, basis: Basis = None) -> None:
        self.skill(id).add(points, label, rule, basis)
        self.trained[id] += points

    @property
    def bar_to_spells(self) -> str:
        power = self.power_for_spells
        if power is None or power >= SORCERERS_POWER:
            return ""
        return f"Spells need POW {SORCERERS_POWER}, and your roll and trades gave {power}."

    def trade_skills(self) -> list[str]:
        """The ids of those that its living rests on, foremost first, with any further specialties of them."""
        job = self.occupation
        if job is None:
            return list(self.trained)
        taught = [id for id in job.skills if id in self.skill_rows]
        chief = [id for id in job.usual_skills if id in taught] or taught
        return [*chief, *(id for id in self.specialties if self.skill_rows[id].parent in chief)]

    def can_wield(self, weapon: WeaponRow) -> bool:
        """Until STR and DEX are rolled, nothing is known to be too much."""
        strength, dexterity = self.characteristics["STR"].get(), self.characteristics["DEX"].get()
        if strength is None or dexterity is None:
            return True
        return strength >= weapon.min_str and dexterity >= weapon.min_dex
