"""An adventurer's skills, and the training that they come of."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rqaig.skills import (
    Skill,
    all_skills,
    level_row,
    rung,
)
from hero_forge.rules.rqaig.tables import (
    CATEGORIES,
)
from hero_forge.rules.runequest.hero import RuneQuestHero


class Training(NamedTuple):
    skill: Skill
    percent: int
    label: str
    rule: str
    basis: Basis


class _LevelLearnt:
    """The part of one skill that comes of its training, which a later step may give or replace."""

    __slots__ = ("_skill", "_training")

    def __init__(self, training: Mapping[str, Training], skill: Skill) -> None:
        self._training, self._skill = training, skill

    def above_base(self) -> int:
        training = self._training.get(self._skill.id)
        return max(training.percent - self._skill.base, 0) if training else 0

    def label(self) -> str:
        return self._training[self._skill.id].label

    def basis(self) -> Basis:
        training = self._training.get(self._skill.id)
        return training.basis if training else None


class Learner(RuneQuestHero):
    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.training: dict[str, Training] = {}
        self.skills: dict[str, Skill] = {}  # those that have a score

    @cached_property
    def all_skills(self) -> dict[str, Skill]:
        return all_skills(self.tables)

    def is_trained(self, skill: str) -> bool:
        return skill in self.training or skill in self.learnt

    def learns_by_experience(self, skill: str) -> bool:
        """AIG-36."""
        return self.tables[CATEGORIES][self.skills[skill].row.category].experience

    def percent(self, skill: str) -> int:
        """The level that was learnt, before any modifier."""
        return self.training[skill].percent if skill in self.training else 0

    def learn_skill(
        self, skill: Skill, level: int, source: str, rule: str, teacher: Row | None = None
    ) -> None:
        name, percent = rung(self.tables, level)
        self.train(
            Training(
                skill,
                percent,
                f"{source}: {name}, {percent}%",
                rule,
                (level_row(self.tables, level), teacher),
            )
        )

    def train(self, training: Training) -> None:
        self.training[training.skill.id] = training
        self.skill(training.skill)

    def skill(self, skill: Skill) -> Score:
        score = self.scores.skill(skill.id, skill.name, skill.help)
        if skill.id not in self.skills:
            self.skills[skill.id] = skill
            row, level = skill.row, _LevelLearnt(self.training, skill)
            score.needs_weapon = row.id == "attack" and skill.is_for_weapon
            score.add(skill.base, "Base chance", "AIG-38", (row, skill.weapon))
            score.add(level.above_base, level.label, "AIG-02", level.basis)
            self.add_modifier(score, skill.base, self.modifiers[row.category], "AIG-38")
            score.limit("No skill is below 0", "AIG-38", low=0)
        return score
