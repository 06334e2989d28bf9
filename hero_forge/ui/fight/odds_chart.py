"""Who wins, falls or dies, as bars. Dying is solid and falling is hatched, and each has its figure."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from hero_forge.export.daggers import daggered
from hero_forge.export.text.odds_report import NOBODY, percent
from hero_forge.gamemaster.odds import Match, Odds
from hero_forge.ui.fight.badges import side_badge
from hero_forge.ui.fight.painted_list import PaintedList
from hero_forge.ui.widgets.painting import RIGHT, box, stroke, text
from hero_forge.ui.widgets.theme import Colours, colours, font, mix

_HEIGHTS = {"title": 30, "wins": 28, "side": 38, "hero": 28, "foe": 22}
_FIGURE, _EDGE = 62, 12


class ChartRow(NamedTuple):
    kind: Literal["title", "wins", "side", "hero", "foe"]
    name: str
    side: int | None = None  # whose shape it bears
    shares: Sequence[float] = ()  # of wins; or of falls, and of deaths

    @property
    def spoken(self) -> str:
        figures = [percent(share) for share in self.shares]
        if self.kind == "wins":
            return f"{'Drawn' if self.side is None else f'Won by {self.name}'}: {figures[0]}"
        if figures:
            return f"{self.name}: falls in {figures[0]} of the fights, and dies in {figures[1]}"
        return f"{self.name}: who falls, and who dies" if self.kind == "side" else self.name


class OddsChart(PaintedList):
    def __init__(self, match: Match) -> None:
        super().__init__("The odds")
        self._match = match
        self._title = daggered("Who wins", match.provenance)
        self.rows: list[ChartRow] = []

    def draw(self, odds: Odds) -> None:
        before, self.rows = self.rows, list(self._rows(odds))
        for at, row in enumerate(self.rows):
            if before[at : at + 1] != [row]:
                self.write(at, row.spoken, _HEIGHTS[row.kind])

    def _rows(self, odds: Odds) -> Iterator[ChartRow]:
        match = self._match
        sides = [(side, name) for side, name in enumerate(match.names) if match.sides[side]]
        yield ChartRow("title", self._title)
        for side, name in sides:
            yield ChartRow("wins", name, side, (odds.share(odds.wins[side]),))
        yield ChartRow("wins", NOBODY, None, (odds.share(odds.draws),))
        for side, name in sides:
            yield ChartRow("side", name, side)
            for fate in odds.fighters:
                if fate.side == side:
                    shares = odds.share(fate.down), odds.share(fate.dead)
                    yield ChartRow("foe" if side else "hero", fate.name, None, shares)

    @property
    def full_height(self) -> int:
        return sum(_HEIGHTS[row.kind] for row in self.rows)

    def look_of(self, row: int) -> Hashable:
        return self.rows[row]

    def take(self, row: int) -> None:
        """It is only read."""

    def paint_row(self, painter: QPainter, row: int, rect: QRect, focused: bool) -> None:
        c, line = colours(), self.rows[row]
        if line.kind == "side":
            stroke(painter, QPointF(0, 7.5), [(_EDGE, 0), (rect.width() - _EDGE, 0)], c.hairline, 1)
            rect = rect.adjusted(0, 11, 0, 0)
        if focused:
            box(painter, rect.adjusted(3, 0, -1, 0), "", c.accent, width=2)
        rect = rect.adjusted(_EDGE, 0, -_EDGE, 0)
        quiet = line.kind == "foe" or line.name == NOBODY
        ink, size = (c.muted, 13) if quiet else (c.ink, 14)
        names = min(rect.width() // 3, 180)
        left, right = rect.x() + names + 8, rect.right() - 2 * _FIGURE
        indent = 0 if line.kind == "title" else 22
        if line.side is not None:
            side_badge(painter, QPointF(rect.x() + 8, rect.center().y() + 1), 7, line.side, "", c)
        name = QRect(
            rect.x() + indent, rect.y(), (names if line.shares else right - rect.x()) - indent, rect.height()
        )
        text(painter, name, line.name, font(size, not line.shares), ink)
        columns = [QRect(right + at * _FIGURE, rect.y(), _FIGURE, rect.height()) for at in (0, 1)]
        if line.kind == "side":
            _legend(painter, columns, c.edge if line.side else c.error, c)
        elif line.shares:
            thickness = 8 if line.kind == "foe" else 14
            track = QRectF(left, rect.center().y() + 1 - thickness // 2, right - left, thickness)
            _bars(painter, track, line, c)
            for share, column in zip(line.shares, columns, strict=False):
                text(painter, column, percent(share), font(size, not quiet), ink, RIGHT)


def _legend(painter: QPainter, columns: Sequence[QRect], colour: str, c: Colours) -> None:
    for words, column in zip(("Falls", "Dies"), columns, strict=True):
        swatch = QRectF(column.right() - 44, column.center().y() - 5, 12, 12)
        if words == "Falls":
            _hatch(painter, swatch, colour, c)
        else:
            box(painter, swatch, colour, radius=2)
        text(painter, column, words, font(13), c.muted, RIGHT)


def _bars(painter: QPainter, track: QRectF, line: ChartRow, c: Colours) -> None:
    def part(share: float) -> QRectF:
        return QRectF(track.x(), track.y(), max(round(track.width() * share), 2), track.height())

    box(painter, track, mix(c.hairline, c.card, 0.5), radius=2)
    *falls, solid = line.shares
    colour = c.error if line.kind == "hero" else c.accent if line.side == 0 else c.edge
    if falls and falls[0]:
        _hatch(painter, part(falls[0]), colour, c)
    if solid:
        box(painter, part(solid), colour, radius=2)


def _hatch(painter: QPainter, rect: QRectF, colour: str, c: Colours) -> None:
    box(painter, rect, c.card, colour, radius=2)
    painter.save()
    painter.setClipRect(rect)
    height = rect.height()
    for x in range(-int(height), int(rect.width()), 5):
        stroke(painter, rect.topLeft(), [(x, height), (x + height, 0)], colour, 1)
    painter.restore()
