"""Skill bases: the gifts that attributes and a sunsign give (HM-50a)."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from hero_forge.engine.tables.table import Table, table_cache
from hero_forge.rules.harn.birth_tables import Sunsign
from hero_forge.rules.harn.tables import Aptitude, SkillRow

NOT_BY_HAND = ("stealth", "lovecraft")


class Bases:
    """Those of one person. It never changes."""

    def __init__(
        self,
        table: Table[SkillRow],
        attributes: Mapping[str, int],
        signs: Sequence[Sunsign],
        rough: bool = False,
    ) -> None:
        self.table, self.attributes, self.signs = table, attributes, signs
        self._rough = rough
        self._by_hand = roughened(attributes) if rough else attributes
        self._sign, self._cusp = signs[0].id, signs[-1].id

    @cached_property
    def with_rough_hands(self) -> "Bases":
        """HM-28b: Touch counts one less."""
        return Bases(self.table, self.attributes, self.signs, rough=True)

    @cached_property
    def by_skill(self) -> Mapping[str, int]:
        return {row.id: self.of(row) for row in (*self.table, *self.table.hidden)}

    def of(self, row: Aptitude) -> int:
        base = self.average(row) + self.sunsign_bonus(row)
        return base if base > 1 else 1

    def is_rough(self, row: Aptitude) -> bool:
        return self._rough and row.id not in NOT_BY_HAND

    def average(self, row: Aptitude) -> int:
        return average(row, self.attributes if row.id in NOT_BY_HAND else self._by_hand)

    def sunsign_bonus(self, row: Aptitude) -> int:
        """On a cusp, the better of the two."""
        bonuses = row.by_sunsign
        return max(bonuses.get(self._sign, 0), bonuses.get(self._cusp, 0))


@table_cache(most=1)
def bases_for(
    table: Table[SkillRow], attributes: tuple[tuple[str, int], ...], signs: tuple[Sunsign, ...]
) -> Bases:
    """The last are kept, as no edit after the re-rolls changes them."""
    return Bases(table, dict(attributes), signs)


def average(row: Aptitude, scores: Mapping[str, int]) -> int:
    first, second, third = row.attributes
    return (scores[first] + scores[second] + scores[third] + 1) // 3  # to the nearest


def roughened(scores: Mapping[str, int]) -> dict[str, int]:
    return {id: max(1, value - 1) if id == "TCH" else value for id, value in scores.items()}
