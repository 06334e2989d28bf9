"""What the cells of a points table show, and the order in which the keys visit them."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Allocation, Pool, Spend, Target
from hero_forge.engine.scores import Score
from hero_forge.engine.text.numbers import signed, written
from hero_forge.engine.text.words import DASH, counted

Place = tuple[int, int]  # row, column


class SpendCell(NamedTuple):
    kind: Literal["name", "base", "box", "tick", "none", "total"]
    text: str = ""
    aside: str = ""
    tone: str = ""  # the name of a colour
    share: float | None = None  # of a meter
    help: str = ""
    figures: str = ""  # with these, the row grows to hold all of its help; in a heading, a second label
    may_grow: bool = False  # as other rows of its table do, if its help finds no room beside it
    borrowed: bool = False
    starred: bool = False
    barred: bool = False

    @property
    def takes_points(self) -> bool:
        return self.kind in ("box", "tick")


class SpendCells(NamedTuple):
    headings: Sequence[SpendCell] = ()
    lines: Sequence[Sequence[SpendCell]] = ()
    targets: Sequence[Target] = ()
    pools: Sequence[Pool] = ()
    first_pool: int = 1

    @classmethod
    def of(
        cls,
        spend: Spend,
        allocation: Allocation,
        targets: Sequence[Target],
        scores: Mapping[str, Score],
        starred: Container[str],
    ) -> "SpendCells":
        headings = [SpendCell("name", spend.heading)]
        if spend.base_heading:
            headings.append(SpendCell("base", spend.base_heading))
        first_pool = len(headings)
        headings += [_pool_heading(pool, allocation) for pool in spend.pools]
        has_total = spend.has_total
        if has_total:
            headings.append(_total_heading(spend))
        uneven = any(target.figures for target in targets)
        lines = []
        for above, target in zip((None, *targets), targets, strict=False):
            line = [_name(spend, target, above, target.id in starred)._replace(may_grow=uneven)]
            if spend.base_heading:
                line.append(SpendCell("base", target.base_text or str(target.base)))
            line += [_input(pool, allocation, target) for pool in spend.pools]
            if has_total:
                line.append(_total(spend, allocation, target, scores))
            lines.append(line)
        if has_total and any(line[-1].aside for line in lines):  # figures and meters would share a column
            headings[-1] = headings[-1]._replace(figures="Other")
            lines = [[*line[:-1], line[-1]._replace(share=None)] for line in lines]
        return cls(headings, lines, targets, spend.pools, first_pool)

    @property
    def shape(self) -> tuple[list[str], list[str]]:
        return [heading.kind for heading in self.headings], [target.id for target in self.targets]

    @property
    def inputs(self) -> list[Place]:
        """The cells that take points, in reading order."""
        return [
            (row, column)
            for row, line in enumerate(self.lines)
            for column, cell in enumerate(line)
            if cell.takes_points
        ]

    def across(self, place: Place, by: int) -> Place | None:
        """The next input in reading order, or with `by` -1 the one before."""
        inputs = self.inputs[::by]
        return next((each for each in inputs if (each > place if by > 0 else each < place)), None)

    def down(self, place: Place, by: int) -> Place | None:
        """The next input in the same column, or with `by` -1 the one before."""
        row, column = place
        inputs = self.inputs[::by]
        return next((each for each in inputs if each[1] == column and (each[0] - row) * by > 0), None)

    def nearest(self, place: Place) -> Place | None:
        """The input of that row which is closest."""
        row, column = place
        inputs = [each for each in self.inputs if each[0] == row]
        return min(inputs, key=lambda each: abs(each[1] - column), default=None)


def sheet_scores(spend: Spend, hero: Hero) -> dict[str, Score]:
    """The numbers that the points go into, by target, as far as the sheet has them."""
    if not spend.has_total:
        return {}
    scores = hero.scores.skills | hero.scores.numbers
    if not scores.keys() >= spend.by_id.keys():
        with suppress(Waiting):  # a weapon may have a chance while its skill is on no list
            scores = {weapon.skill.id: weapon.skill for weapon in hero.weapons()} | scores
    return {id: score for id, score in scores.items() if id in spend.by_id and score.get() is not None}


def _pool_heading(pool: Pool, allocation: Allocation) -> SpendCell:
    left = allocation.left(pool)
    budget = written(pool.budget)
    share = float(1 - left / pool.budget) if pool.budget else 1
    if left > 0:
        return SpendCell("box", pool.label, f"{written(left)}/{budget} left", "accent", share)
    if left < 0:
        return SpendCell("box", pool.label, f"{written(-left)} over", "error", 1)
    return SpendCell("box", pool.label, f"✓ all {budget}", "ok", 1)


def _total_heading(spend: Spend) -> SpendCell:
    caps = {target.cap.value if target.cap else None for target in spend.targets}
    one_cap = spend.base_heading and len(caps) == 1 and None not in caps
    return SpendCell("total", "Total", f"{caps.pop()} at most" if one_cap else "on sheet")


def _name(spend: Spend, target: Target, above: Target | None, starred: bool) -> SpendCell:
    repeats = above and not above.barred and (above.label, above.help) == (target.label, target.help)
    has_room = len(spend.pools) == 1
    return SpendCell(
        "name",
        target.label,
        target.detail,
        help=target.barred or (target.help if has_room and not repeats else ""),
        figures=target.figures,
        borrowed=target.provenance.borrowed,
        starred=starred,
        barred=bool(target.barred),
    )


def _input(pool: Pool, allocation: Allocation, target: Target) -> SpendCell:
    if not target.takes(pool):
        return SpendCell("none")
    amount = allocation.amount(pool.id, target.id)
    if len(target.sizes) == 1 and amount in (0, *target.sizes):
        return SpendCell("tick", str(amount), counted(target.sizes[0], pool.unit))
    return SpendCell("box", str(amount))


def _total(spend: Spend, allocation: Allocation, target: Target, scores: Mapping[str, Score]) -> SpendCell:
    """The sheet's own number, since a cap or a later step may have changed the plain sum."""
    added = allocation.total(target)
    cap = target.cap
    tone = ""
    if cap and added >= cap.value:
        tone = "warning" if added == cap.value else "error"
    score = scores.get(target.id)
    if not score:
        return SpendCell("total", f"{added}{spend.unit}" if added else DASH, tone=tone)
    if difference := score.value - added:
        return SpendCell("total", score.shown, signed(difference), tone)
    return SpendCell("total", score.shown, tone=tone, share=added / (cap.value if cap and cap.value else 100))
