"""What the adventurers of both RuneQuests have in common."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hero_forge.engine.hero import Hero
from hero_forge.engine.scores import Score, Scores
from hero_forge.engine.tables.table import Tables


class Companion(NamedTuple):
    """A mount or a spirit. Neither game's rules for them are known, so it is a name and one counter."""

    id: str
    kind: str
    name: str
    unit: str
    points: int
    notes: str

    def __str__(self) -> str:
        title = f"{self.kind}: {self.name}" if self.name else self.kind
        points = f"{self.points} {self.unit}" if self.points else ""
        return ", ".join(filter(None, (title, points, self.notes)))


class RuneQuestHero(Hero):
    characteristics: Mapping[str, Score]
    modifiers: Mapping[str, Score]
    hit_points: Score
    magic_points: Score
    melee_sr: Score

    def __init__(self, scores: Scores, tables: Tables) -> None:
        super().__init__(scores, tables)
        self.companions: list[Companion] = []
        self.learnt: dict[str, int] = {}  # by skill: points from a paper sheet, or from after creation
        self.modifier_of: dict[str, Score] = {}  # by skill

    def __getitem__(self, characteristic: str) -> int:
        return self.characteristics[characteristic].value

    def scores_of(self, *characteristics: str) -> list[Score]:
        """The basis of a formula."""
        return [self.characteristics[id] for id in characteristics]

    def add_modifier(
        self, skill: Score, base: int, modifier: Score, taught: Callable[[], bool], rule: str
    ) -> None:
        """A skill's last parts. Talent is no help with a skill of base 0, until some of it is learnt."""
        self.modifier_of[skill.id] = modifier

        def begun() -> bool:
            return taught() or skill.id in self.learnt or sum(int(gain.amount) for gain in skill.gains) > 0

        skill.add(lambda: self.learnt.get(skill.id, 0), "Learnt", rule)
        skill.add(
            lambda: modifier.value if base or begun() else 0,
            f"{modifier.label} modifier",
            rule,
            lambda: modifier if base or begun() else None,
        )

    def write_total(self, skill: Score, base: int, total: int) -> None:
        """Make a skill show what a paper sheet does, while it still follows its modifier."""
        self.learnt[skill.id] = total - base - self.modifier_of[skill.id].value
