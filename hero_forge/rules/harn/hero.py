"""The whole character: the person, with skills, an occupation, money and gear."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.body import Body
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.scores import Part, Score, Scores
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.belongings import (
    bare_hands,
    body_of,
    handling_of,
    heft_of,
    material_of,
    pounds,
    protection_at,
    quality_of,
    size_factor,
    wielded,
)
from hero_forge.rules.harn.birth_tables import Culture, Kind
from hero_forge.rules.harn.candidates.candidate import Parent
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.skills import KnownSpell, Skill, Skills
from hero_forge.rules.harn.tables import (
    CURRENCY,
    INVOCATIONS,
    MATERIALS,
    SKILLS,
    UNITS,
    ArmourRow,
    Invocation,
    Occupation,
    Posting,
    Talent,
    Unit,
)

PSIONIC = "Psionic talents"
SPELL_GROUP = "Spells"
MARTIAL_CHURCHES = ("agrik", "larani", "naveh")
pence = CURRENCY.write


@dataclass
class Gift:
    """A psionic talent. A dormant one has no skill."""

    talent: Talent
    times: int
    skill: Skill | None = None

    @property
    def awake_mark(self) -> str:
        return f"awake.{self.talent.id}"


class Adventurer(Person):
    currency = CURRENCY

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
        self.circle: Score | None = None  # of those who make invocations
        self.presents = 0  # their worth in pence
        self.granted: list[Invocation] = []  # besides those of the circle
        self.companions = ""
        self.injuries: list[Wound] = []

        number = scores.number
        self.income = number("daily_income", "Daily income", "What your work pays, in pence (d).", pence)
        self.option_points = number("option_points", "Option points", "To spend on skills of your choice.")
        self.wages = number("wages", "Wages", "What you earned before play, in pence.", pence)
        self.family_money = number("family_money", "Family gift", "What your parents gave you.", pence)
        self.savings = number("savings", "Savings", "What is left of wages and gift.", pence)
        self.money = self.money_score("money", "Money", "Silver pence (d). A farthing is a quarter of one.")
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
            self.raise_initiative(multiple - self._drilled, teacher, "HM-48a", by)
            self._drilled = multiple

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
        trained = any(gain.target in self.attributes for _, gain in state.gains)
        if self._skills and (trained or any(score.missing for score in self.attributes.values())):
            self._skills.follow(self.attributes)
        if piety := state.counts[self.piety.id]:
            self.piety.gains += (Part("Earned and spent in play", piety, ""),)

    def weight_of(self, item: Item) -> Number:
        """A listed garment is cut to its wearer's size. A written-in one weighs as typed."""
        if isinstance(item.row, ArmourRow) and (size := self.size.get()) is not None:
            garments = item.quantity if item.listed_as else 1  # a set that counts as a listed garment is one
            return item.weight * garments * size_factor(int(size))
        heft = heft_of(item, self.tables)
        return item.weight * item.quantity * (Fraction(heft.amount, 100) if heft else 1)

    def arms(self) -> list[Item]:
        """All that can strike a blow, whether or not its skill is open."""
        return [*(item for item in self.items.values() if item.weapon), *bare_hands(self.tables)]

    def skill_with(self, item: Item) -> Score | None:
        """None for a weapon that cannot be rolled until its skill is opened."""
        id = handling_of(item, self.tables).skill
        return self.scores.skills.get(id) or (self._skills.first_use(id) if self._skills else None)

    def weapons(self) -> list[Weapon]:
        return [wielded(item, self.tables, skill) for item in self.arms() if (skill := self.skill_with(item))]

    def body(self) -> Body:
        return body_of(self.items.values(), self.tables, furry=self.kind == "gargun")

    def protection(self) -> dict[str, dict[str, Dice]]:
        """The armour analysis: what is stopped, by location and aspect."""
        return {id: protection_at(part, self.tables) for id, part in self.body().parts.items()}

    def protection_basis(self) -> Basis:
        worn = [item for item in self.items.values() if item.armour and (item.carried or item.natural)]
        makes = [(material_of(item, self.tables), quality_of(item, self.tables)) for item in worn]
        return worn, makes, self.tables[MATERIALS]["hair"]

    def known_spells(self) -> list[tuple[KnownSpell, Skill]]:
        spells = [spell for spell in self.spells.values() if isinstance(spell, KnownSpell)]
        return [(spell, self.skills.held[spell.id]) for spell in spells]

    def open_spell(self, spell: KnownSpell) -> Skill:
        """Its skill, with no level yet if it is new."""
        self.spells.setdefault(spell.id, spell)
        return self.skills.hold(spell.convocation, spell.id, spell.name, SPELL_GROUP, spell=spell)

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

    def usually_practises(self, kind: str) -> bool:
        """Whether a kind of fighting skill may pass its cap, unless the gamemaster says otherwise."""
        if kind != "unarmed":
            return self.is_fighter
        in_an_order = self.is_priest and self.deity_id in MARTIAL_CHURCHES
        return in_an_order or any(job.id == "gladiator" for job in self.jobs)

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
        return ", ".join(job.name + special if job.has_postings else job.name for job in self.jobs)

    def invocations(self) -> list[Invocation]:
        """Those of the god, and those common to all, up to one circle above the character's own."""
        circle = self.circle.get() if self.circle else None
        known = {row.id: row for row in self.granted}
        if circle is not None:
            gods = ("", self.deity_id)
            rows = self.tables[INVOCATIONS]
            known |= {row.id: row for row in rows if row.deity in gods and row.circle <= circle + 1}
        return sorted(known.values(), key=lambda row: (row.circle, row.name))
