"""A spell as it can be cast just now, and the choices of weapon, skill and the like that it calls for."""

import re
from collections.abc import Collection, Iterator, Sequence

from hero_forge.engine.belongings.conditions import ATTACK, DAMAGE, FOE_ATTACK, HARM_EACH_ROUND, PARRY
from hero_forge.engine.belongings.spell_terms import SpellTerm
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.spell_wording import read_duration, read_resistance
from hero_forge.engine.fight.wielded import Wielded
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis

HEAL, HARM, COUNTERMAGIC, QUALITY = "heal", "harm", "countermagic", "weapon_quality"
WEAPON, CHARACTERISTIC, SKILL, WAY = "weapon", "characteristic", "skill", "way"
"""The ids of fields. A term may name the middle two as its target."""
ACTION = "action"
"""Multiplied by 0, it takes the target out of the fight."""
EVERY_WEAPON = "every"
_LESS_IS_BETTER = FOE_ATTACK, "strike_rank"


@record(kw_only=True)
class ReadySpell:
    id: str
    spell: Spell
    label: str
    points: int = 0  # that it is cast with, unless the caster chooses otherwise
    least: int = 0  # that can be chosen. There is no choice unless `most` is more.
    most: int = 0
    chance: Score | None = None  # None if nothing is rolled
    counter: str = ""  # what it is marked off on, if it costs no magic points
    barred: str = ""
    weapons: Collection[str] = ()  # the listed ids, or the skills, of those that it is meant for
    basis: Basis = None

    @property
    def variable(self) -> bool:
        return self.most > self.least

    def term(self, target: str) -> SpellTerm | None:
        return next((each for each in self.spell.modifies if each.target == target), None)

    def at(self, points: int) -> Spell:
        return self.spell.cast_with(points) if self.variable else self.spell

    @property
    def is_personal(self) -> bool:
        """Whether it works only on its caster."""
        return self.spell.range.casefold() == "self" and not (self.term(HARM) or self.term(HARM_EACH_ROUND))

    @property
    def is_hostile(self) -> bool:
        resistance, terms = read_resistance(self.spell.resisted), self.spell.modifies
        if resistance.if_unwilling:
            return False
        return resistance.kind != "none" or (bool(terms) and all(map(_hinders, terms)))

    def choices(self, target: AnyFighter) -> Iterator[Field]:
        """Of what it works on."""
        hero, terms = target.hero, self.spell.modifies
        if weapons := self._weapons(target):
            yield _menu(WEAPON, "Weapon", weapons)
        if self.term(CHARACTERISTIC):
            own = {id: score.label for id, score in hero.characteristics.items() if not score.missing}
            named = [(id, own[id]) for id in re.findall(r"\w+", self.spell.name.upper()) if id in own]
            yield _menu(CHARACTERISTIC, "Characteristic", named or list(own.items()))
        if self.term(SKILL) and hero.scores.skills:
            skills = [(id, score.label) for id, score in hero.scores.skills.items()]
            yield _menu(SKILL, "Skill", sorted(skills, key=lambda each: each[1].casefold()))
        if any(term.amount.startswith("±") for term in terms):
            yield _menu(WAY, "Which way", [("+", "Raise"), ("-", "Lower")])

    def _weapons(self, target: AnyFighter) -> list[tuple[str, str]]:
        """The likeliest first. A spell that raises a skill too is on the wielder, and not on a weapon."""
        targets = {term.target for term in self.spell.modifies}
        guards = targets == {PARRY}
        of_a_weapon = targets & {DAMAGE, QUALITY} and targets <= {DAMAGE, QUALITY, ATTACK}
        if not (of_a_weapon or guards or (targets == {ATTACK} and self.is_personal)):
            return []
        in_hand, shot = target.in_hand, read_duration(self.spell.duration).kind == "once"

        def likelihood(arm: Wielded) -> tuple[bool, bool, bool]:
            item = target.hero.items.get(arm.item)
            names = arm.item, arm.kind, item.listed_as if item else "", *arm.attack_skill.split("_")
            fits = arm.kind == "shield" if guards else arm.at_range == shot
            return any(name in self.weapons for name in names), fits, arm is in_hand

        arms: dict[str, str] = {}
        for arm in sorted(target.arms, key=likelihood, reverse=True):
            arms.setdefault(arm.item, arm.name)
        return [*arms.items(), (EVERY_WEAPON, "Every weapon")]


def _menu(id: str, label: str, choices: Sequence[tuple[str, str]]) -> Field:
    return Field(id, label, choices[0][0], choices=choices)


def _hinders(term: SpellTerm) -> bool:
    lowers = term.amount.startswith(("-", "x0", "=0"))
    return term.target in (HARM, HARM_EACH_ROUND) or lowers != (term.target in _LESS_IS_BETTER)
