"""The whole character: the person, with skills, an occupation, money and gear."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.body import Body
from hero_forge.engine.belongings.conditions import begun_by
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.hero import Mount
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.scores import Part, Score, Scores
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.bases import bases_for
from hero_forge.rules.harn.belongings import bare_hands, heft_of, pounds, quality_of, size_factor
from hero_forge.rules.harn.borrowed import PHYSICAL_PENALTY
from hero_forge.rules.harn.combatant import Combatant
from hero_forge.rules.harn.handling import WEAPON_ASPECTS, Handling, handling_of, wielded
from hero_forge.rules.harn.protection import BACK, CHEST, body_of, material_of, protection_at
from hero_forge.rules.harn.skills import Skill, Skills
from hero_forge.rules.harn.spells import Invocation, KnownSpell, described, invocations_within
from hero_forge.rules.harn.tables import (
    CURRENCY,
    MATERIALS,
    SKILLS,
    ArmourRow,
    EquipmentRow,
    Talent,
)
from hero_forge.rules.harn.worker import Worker
from hero_forge.rules.shared.belongings import spell_loss
from hero_forge.rules.shared.sheet.scores import worked_out

PSIONIC = "Psionic talents"
SPELL_GROUP = "Spells"
pence = CURRENCY.write


@dataclass(eq=False, repr=False)
class Gift:
    """A psionic talent. A dormant one has no skill."""

    talent: Talent
    times: int
    skill: Skill | None = None

    @property
    def awake_mark(self) -> str:
        return f"awake.{self.talent.id}"


class Adventurer(Worker, Combatant):
    currency = CURRENCY

    def __init__(self, scores: Scores, tables: Tables) -> None:
        # These come first, as `spells` rests on them.
        self.circle: Score | None = None  # of those who make invocations
        self.studied: dict[str, KnownSpell] = {}
        self.granted: dict[str, Invocation] = {}  # besides those of the circle
        self.forgotten: set[str] = set()  # the ids of invocations of the circle
        self._reworded: dict[str, Invocation] = {}  # as the player's book has them
        super().__init__(scores, tables)
        self._skills: Skills | None = None
        self.tongue: Skill | None = None
        self.gifts: list[Gift] = []
        self.resistance: Score | None = None  # of a Terran, to magic
        self.points_owed = 0, ""  # by a scout or a sapper, with the rule
        self.bought_with_points: list[str] = []  # the ids of skills and spells, or "initiative"
        self.rough_hands = False
        self.mage_points: int | None = None  # of a human Shek-Pvar, in this one's campaign
        self.skills_are_open = False  # the occupational ones
        self._drilled = 5  # the multiple of SB that Initiative stands for
        self.presents = 0  # their worth in pence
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
            attributes = tuple([(id, score.value) for id, score in self.attributes.items()])
            self._skills = Skills(self.scores, bases_for(self.tables[SKILLS], attributes, signs))
        return self._skills

    def open_skills(self) -> list[Skill]:
        return list(self._skills.held.values()) if self._skills else []

    def is_trained(self, skill: str) -> bool:
        held = self._skills.held.get(skill) if self._skills else None
        return bool(held and held.trained)

    def await_training(self) -> None:
        if not self.skills_are_open:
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
        changed = {gain.target for _, gain in state.gains}
        changed |= {each.target for effect in state.conditions.values() for each in begun_by(effect).modifies}
        if self._skills and (
            changed & self.attributes.keys() or any(score.missing for score in self.attributes.values())
        ):
            self._skills.follow(self.attributes)
        if piety := state.counts[self.piety.id]:
            self.piety.gains += (Part("Earned and spent in play", piety, ""),)

    def afford_piety(self, cost: int) -> None:
        if cost > max(0, self.piety.value):
            raise Refused(f"That takes {cost} piety, and you have {self.piety.shown}.")

    def is_changed_alike(self, one: State, other: State) -> bool:
        return (
            super().is_changed_alike(one, other) and one.counts[self.piety.id] == other.counts[self.piety.id]
        )

    def weight_of(self, item: Item) -> Number:
        """A listed garment is cut to its wearer's size. A written-in one weighs as typed."""
        if isinstance(item.row, ArmourRow) and (size := self.size.get()) is not None:
            garments = item.quantity if item.listed_as else 1  # a set that counts as a listed garment is one
            each = item.weight * size_factor(int(size))
            return each if garments == 1 else each * garments
        weight = item.weight if item.quantity == 1 else item.weight * item.quantity  # fractions are slow
        heft = heft_of(item, self.tables) if item.values else None
        return weight * Fraction(heft.amount, 100) if heft else weight

    @cached_property
    def standing_penalty(self) -> Score:
        """For the sheet, which takes it off every roll: the load is weighed once, when all is settled."""
        penalty = worked_out(
            "standing_penalty", "Standing penalty", "It comes off physical and combat rolls."
        )
        load = self.encumbrance
        basis = provenance_of(load, PHYSICAL_PENALTY)
        if (points := load.get()) is None:
            return penalty.add(lambda: -load.value, load.label, "HM-55c", basis)  # it waits
        return penalty.add(-points, load.label, "HM-55c", basis)

    def arms(self) -> list[Item]:
        """All that can strike a blow, whether or not its skill is open."""
        return [*(item for item in self.items.values() if item.weapon), *bare_hands(self.tables)]

    def skill_with(self, item: Item) -> Score | None:
        """None for a weapon that cannot be rolled until its skill is opened."""
        id = handling_of(item, self.tables).skill
        return self.scores.skills.get(id) or (self._skills.first_use(id) if self._skills else None)

    def wielding(self, item: Item, skill: Score) -> Weapon:
        return wielded(item, self.tables, skill, self.one_handed)

    def weapons(self) -> list[Weapon]:
        return [self.wielding(item, skill) for item in self.arms() if (skill := self.skill_with(item))]

    def handling(self, item: Item) -> Handling:
        return handling_of(item, self.tables)

    def group_of(self, skill: str) -> str:
        held = self.skills.held.get(skill)
        return held.group if held else ""

    def mounts(self) -> list[Mount]:
        """Dogs too. One that was written in is taken for a horse."""
        found = []
        for item in self.items.values():
            written_in = "horse" if item.kind == "mount" else ""
            if creature := (item.row.creature if isinstance(item.row, EquipmentRow) else "") or written_in:
                found += [Mount(item.name, creature)] * item.quantity
        return found

    def body(self) -> Body:
        return body_of(self.items.values(), self.tables, furry=self.kind == "gargun")

    def protection(self) -> dict[str, dict[str, Dice]]:
        """The armour analysis: what is stopped, by location and aspect."""
        return {id: protection_at(part, self.tables) for id, part in self.body().parts.items()}

    def armour_in_brief(self) -> str:
        """A breastplate leaves the back as it was, so the two may differ."""
        protection = self.protection()
        front, back = ([protection[id][each].shown for each in WEAPON_ASPECTS] for id in (CHEST, BACK))
        named = ", ".join(f"{aspect} {stops}" for aspect, stops in zip(WEAPON_ASPECTS, front, strict=True))
        return f"Chest armour: {named}" if front == back else f"Chest: {named}; back {'/'.join(back)}"

    def protection_basis(self) -> Basis:
        worn = [item for item in self.items.values() if item.armour and (item.carried or item.natural)]
        makes = [(material_of(item, self.tables), quality_of(item, self.tables)) for item in worn]
        return worn, makes, self.tables[MATERIALS]["hair"]

    @property
    def spells(self) -> dict[str, Spell]:
        """Each at its caster's level. Play changes those, and Ritual brings invocations, so none is kept."""
        known = (*(spell for spell, _ in self.known_spells()), *self.invocations())
        return {spell.id: spell for spell in known}

    @spells.setter
    def spells(self, kept: Mapping[str, Spell]) -> None:
        """It only takes away: `learn` adds."""
        self.forgotten |= {each.id for each in self.invocations()} - kept.keys()
        self.granted = {id: each for id, each in self.granted.items() if id in kept}
        self.studied = {id: spell for id, spell in self.studied.items() if id in kept}

    def learn(self, *spells: Spell) -> None:
        for spell in spells:
            if isinstance(spell, KnownSpell):
                self.studied[spell.id] = spell
                self.skills.held[spell.id].score.help = described(spell)
            elif isinstance(spell, Invocation):
                self._reworded[spell.id] = spell

    def known_spells(self) -> list[tuple[KnownSpell, Skill]]:
        skills = ((spell, self.skills.held[id]) for id, spell in self.studied.items())
        return [(spell.at(_level(skill.score)), skill) for spell, skill in skills]

    def invocations(self) -> list[Invocation]:
        circle = _level(self.circle)
        within = [] if circle is None else invocations_within(self.tables, self.deity_id, circle)
        known = self.granted | {each.id: each for each in within if each.id not in self.forgotten}
        ritual = _level(self.scores.skills.get("ritual")) if known else None
        worded = (self._reworded.get(id, each).at(ritual) for id, each in known.items())
        return sorted(worded, key=lambda each: (each.row.circle, each.name))

    def open_spell(self, spell: KnownSpell) -> Skill:
        """Its skill, with no level yet if it is new."""
        self.studied.setdefault(spell.id, spell)
        return self.skills.hold(spell.convocation, spell.id, spell.name, SPELL_GROUP, spell=spell)

    def loss_of(self, skill: str) -> str:
        """The id under which a skill, or the spell that it casts, is ticked as forgotten."""
        return spell_loss(skill) if skill in self.studied else f"skill_{skill}"

    def trade(self) -> list[Skill]:
        """The skills that a living rests on. A weapon is one only for those who live by arms."""
        held = self.skills.held
        if self.jobs[0].id == "priest" and "ritual" in held:
            return [held["ritual"]]
        trained = [skill for skill in held.values() if skill.trained]
        if self.is_fighter:
            return [skill for skill in trained if skill.score.needs_weapon] or trained
        letters = self.jobs[0].id == "scribe"
        return [
            skill
            for skill in trained
            if not skill.score.needs_weapon and (letters or skill.kind != "language")
        ]


def _level(score: Score | None) -> int | None:
    level = score.get() if score else None
    return None if level is None else int(level)
