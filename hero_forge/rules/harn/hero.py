"""The whole character: the person, with skills, an occupation, money and gear."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from hero_forge.engine.answer import Waiting
from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.scores import Part, Score, Scores
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number, round_half_up, written
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.birth_tables import Culture, Kind
from hero_forge.rules.harn.candidate import Parent
from hero_forge.rules.harn.person import Person
from hero_forge.rules.harn.skills import Skill, Skills
from hero_forge.rules.harn.tables import (
    INVOCATIONS,
    SKILLS,
    UNITS,
    Amount,
    Armour,
    Invocation,
    Item,
    Occupation,
    Posting,
    Spell,
    Talent,
    Unit,
    Weapon,
)

PSIONIC = "Psionic talents"
FARTHINGS = "farthings"
"""In files of format version 1, the target of a gain of less than a penny."""
FARTHING = Fraction(1, 4)  # in pence


def pence(amount: Number) -> str:
    """Whole farthings as ¼, ½ and ¾; a sum that is still to be rounded, as a decimal."""
    return f"{written(amount)}d" if 4 % amount.denominator == 0 else f"{float(amount):.1f}d"


def pounds(weight: Number | Decimal) -> str:
    whole, tenths = divmod(round_half_up(Fraction(weight) * 10), 10)
    return f"{whole}.{tenths}"


def size_factor(size: int) -> Decimal:
    return Decimal(4 + size) / 10


@dataclass
class Gift:
    """A psionic talent. A dormant one has no skill."""

    talent: Talent
    times: int
    skill: Skill | None = None

    @property
    def awake_mark(self) -> str:
        return f"awake.{self.talent.id}"


@dataclass(slots=True)
class Possession:
    id: str
    item: Item
    key: str  # starts the ids of its rolls, which go to the next of its kind if it is put back
    carried: bool = True
    quantity: int = 1
    heft: Amount | None = None  # a weapon's weight, if rolled
    quality: Amount | None = None  # if rolled

    @property
    def kind(self) -> str:
        if isinstance(self.item, Weapon):
            return "Weapons"
        return "Clothing and armour" if isinstance(self.item, Armour) else "Equipment"

    @property
    def bonus(self) -> int:
        return self.quality.amount if self.quality else 0

    def pounds(self, size: int) -> Decimal:
        if isinstance(self.item, Armour):
            return self.item.weight * size_factor(size)
        return self.item.weight * self.heft.amount / 100 if self.heft else self.item.weight * self.quantity


class Adventurer(Person):
    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self._skills: Skills | None = None
        self.tongue: Skill | None = None
        self.gifts: list[Gift] = []
        self.resistance: Score | None = None  # of a Terran, to magic
        self.jobs: list[Occupation] = []  # the first sets pay and weapon points
        self.posting: Posting | None = None
        self.favoured_bow = ""
        self.points_owed = 0, ""  # by a scout or a sapper, with the rule
        self.rough_hands = False
        self.is_trained = False  # whether the occupational skills are open
        self._drilled = 5  # the multiple of SB that Initiative stands for
        self.spells: list[tuple[Spell, Skill]] = []
        self.circle: Score | None = None  # of those who make invocations
        self.presents = 0  # their worth in pence
        self.possessions: list[Possession] = []
        self.granted: list[Invocation] = []  # besides those of the circle
        self.companions = ""
        self.injuries: list[Wound] = []

        number = scores.number
        self.income = number("daily_income", "Daily income", "What your work pays, in pence (d).", pence)
        self.option_points = number("option_points", "Option points", "To spend on skills of your choice.")
        self.wages = number("wages", "Wages", "What you earned before play, in pence.", pence)
        self.family_money = number("family_money", "Family gift", "What your parents gave you.", pence)
        self.savings = number("savings", "Savings", "What is left of wages and gift.", pence)
        self.money = number("money", "Money", "Silver pence (d). A farthing is a quarter of one.", pence)
        self.money.step = FARTHING
        self.weapon_points = number("weapon_points", "Weapon points", "To spend on your first weapons.")
        self.size = number("size", "Size", "From your weight. Larger clothes and armour weigh more.")
        self.load = number("load", "Load", "All that you carry and wear.", lambda load: f"{pounds(load)} lb")
        self.fatigue_rate = number("fatigue_rate", "Fatigue rate", "How fast hard effort tires you.")
        self.encumbrance = number("encumbrance", "Encumbrance", "How much your load hinders you.")

    @property
    def skills(self) -> Skills:
        """It waits for the chosen candidate's attributes."""
        if self._skills is None:
            signs = self.chosen.value.sunsigns.value
            attributes = {id: score.value for id, score in self.attributes.items()}
            self._skills = Skills(self.scores, self.tables[SKILLS], attributes, signs)
        return self._skills

    def open_skills(self) -> list[Skill]:
        return list(self._skills.held.values()) if self._skills else []

    def await_training(self) -> None:
        if not self.is_trained:
            raise Waiting("occupation")

    def drill(self, teacher: str, multiple: int, by: Row) -> None:
        """Initiative starts at the equal of SB × 5, so only a higher multiple adds to it."""
        if multiple > self._drilled:
            steps, self._drilled = multiple - self._drilled, multiple
            self.raise_initiative(steps, teacher, "HM-48a", by)

    def raise_initiative(self, times: int, reason: str, rule: str, by: Row | None = None) -> None:
        base = self.initiative_base
        self.initiative.add(lambda: times * base.value, f"{reason}: SB × {times}", rule, (base, by))

    def wake(self, gift: Gift, rule: str) -> Skill:
        talent = gift.talent
        gift.skill = skill = self.skills.hold(talent, talent.id, talent.name, PSIONIC)
        skill.reach(gift.times, 0, f"Rolled {counted(gift.times, 'time')}: SB × {gift.times}", rule, talent)
        return skill

    def catch_up(self, state: State) -> None:
        self.injuries = list(state.wounds.values())
        for gift in self.gifts:
            if self._skills and not gift.skill and state.marks.get(gift.awake_mark):
                self.wake(gift, "HM-45c")
        if self._skills and any(gain.target in self.attributes for _, gain in state.gains):
            self._skills.follow(self.attributes)
        if piety := state.counts[self.piety.id]:
            self.piety.gains += (Part("Earned and spent in play", piety, ""),)
        for date, gain in state.gains:
            if gain.target == FARTHINGS:
                self.money.add(Fraction(gain.amount, 4), f"{gain.text}, {date}", "HM-51j")

    @cached_property
    def kind(self) -> Kind:
        return self.chosen.value.kind

    @cached_property
    def culture(self) -> Culture:
        return self.chosen.value.culture.value

    @cached_property
    def parent(self) -> Parent:
        return self.chosen.value.parent.value

    @cached_property
    def is_elder(self) -> bool:
        return self.kind in ("sindarin", "khuzdul")

    @property
    def deity_id(self) -> str:
        deity = self.deity.value
        return deity.id if deity else ""

    @property
    def is_priest(self) -> bool:
        return any(job.id == "priest" for job in self.jobs)

    @property
    def is_mage(self) -> bool:
        return bool(self.jobs) and self.jobs[0].id == "shek_pvar"

    @property
    def is_fighter(self) -> bool:
        return any(job.pay == "military" or job.id == "gladiator" for job in self.jobs)

    @property
    def invokes(self) -> bool:
        return bool(self.deity_id) and (self.is_priest or self.kind == "sindarin")

    @property
    def rank(self) -> int:
        return self.posting.rank if self.posting and self.jobs[0].has_postings else self.jobs[0].rank

    @property
    def rank_basis(self) -> Basis:
        return None if self.posting and self.jobs[0].has_postings else self.jobs[0].rank_basis

    @property
    def unit(self) -> Unit | None:
        job = self.jobs[0]
        id = self.favoured_bow or self.posting.unit if self.posting and job.has_postings else job.unit
        return self.tables[UNITS].get(id)

    @property
    def job_title(self) -> str:
        special = f" ({self.posting.name.lower()})" if self.posting and self.posting.adds else ""
        return ", ".join(job.name + special * job.has_postings for job in self.jobs)

    def invocations(self) -> list[Invocation]:
        """Those of the god, and those common to all, up to one circle above the character's own."""
        circle = self.circle.get() if self.circle else None
        known = {row.id: row for row in self.granted}
        if circle is not None:
            gods, rows = ("", self.deity_id), self.tables[INVOCATIONS]
            known |= {row.id: row for row in rows if row.deity in gods and row.circle <= circle + 1}
        return sorted(known.values(), key=lambda row: (row.circle, row.name))
