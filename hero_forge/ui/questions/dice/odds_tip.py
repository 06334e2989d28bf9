"""What a click on dice would do, and its odds. It floats beside them, and takes no click itself."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.odds import Odds
from hero_forge.engine.real_dice import real_dice
from hero_forge.ui.widgets.die_shapes import draw_die
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, WRAPPED, box, painting, text, wrapped_height
from hero_forge.ui.widgets.theme import Colours, colours, font

_WIDTH, _PAD, _SHADOW = 320, 14, 4
_INNER = _WIDTH - 2 * _PAD
_MOST_LISTED, _MOST_FACES = 5, 6
_WAYS = {-1: "worse", 0: "same", 1: "better"}


class Tip(NamedTuple):
    title: str
    words: str = ""
    odds: Odds | None = None
    foot: str = ""
    by_face: bool = False  # the odds are those of one die

    def __str__(self) -> str:
        odds = f"{self.odds}." if self.odds else ""
        return " ".join(filter(None, [self.title, odds, "" if self.by_face else self.words, self.foot]))


def _tone(way: int, c: Colours) -> str:
    return {-1: c.error, 0: c.muted, 1: c.ok}[way]


class OddsTip(QWidget):
    """A window has one."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.tip = Tip("")
        self.source: QWidget | None = None
        self.hide()

    @classmethod
    def of(cls, widget: QWidget) -> "OddsTip":
        found = widget.window().findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return found if isinstance(found, cls) else cls(widget.window())

    def say(self, source: QWidget, tip: Tip) -> None:
        """Under the dice, or over them where there is no room."""
        self.source = source
        self.tip = tip
        height = 2 * _PAD + 20 + sum(self._heights())
        window = self.window()
        corner = source.mapTo(window, QPointF(source.width(), 0)).toPoint()
        top = corner.y() + source.height() + 8
        if top + height > window.height():
            top = max(corner.y() - height - 8, 0)
        left = max(min(corner.x() + 24, window.width() - 8) - _WIDTH, 0)
        self.setGeometry(left, top, _WIDTH, height + _SHADOW)
        self.raise_()
        self.show()
        self.update()

    def _heights(self) -> tuple[int, int, int]:
        """Of the words, the odds and the foot."""
        odds = self.tip.odds
        table = 0
        if odds:
            table = 78 if odds.ranked else 8 + 20 * min(len(odds.likeliest), _MOST_LISTED)
        words, foot = (wrapped_height(each, font(13), _INNER) for each in (self.tip.words, self.tip.foot))
        return words and words + 2, table, foot and foot + 6

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        tip = self.tip
        words, table, foot = self._heights()
        card = self.rect().adjusted(0, 0, 0, -_SHADOW)
        with painting(self) as painter:
            box(painter, card.adjusted(1, _SHADOW, -1, _SHADOW - 1), "#26000000", radius=11)
            box(painter, card, c.card, c.edge, 10)
            line = QRect(_PAD, _PAD - 2, _INNER, 22)
            text(painter, line, tip.title, font(16, True), c.ink)
            top = _PAD + 22
            text(painter, QRect(_PAD, top, _INNER, words), tip.words, font(13), c.muted, WRAPPED)
            room = QRect(_PAD, top + words + 4, _INNER, table - 8)
            if tip.odds and tip.odds.ranked:
                better = f"{tip.odds.written(tip.odds.chance_of(1))} do better"
                text(painter, line, better, font(14, True), c.error if tip.odds.unwise else c.ok, RIGHT)
                by_face = tip.by_face and len(tip.odds.prospects) <= _MOST_FACES
                (_draw_faces if by_face else _draw_ways)(painter, room, tip.odds, c)
            elif tip.odds:
                _draw_likeliest(painter, room, tip.odds, c)
            text(
                painter,
                QRect(_PAD, top + words + table + 4, _INNER, foot),
                tip.foot,
                font(13),
                c.ink,
                WRAPPED,
            )


def _cell(painter: QPainter, room: QRect, place: int, count: int, way: int, c: Colours) -> QRect:
    step = (room.width() + 4) // count
    cell = QRect(room.x() + place * step, room.y(), step - 4, room.height() - 18)
    box(painter, cell, c.tinted(_tone(way, c)))
    text(painter, QRect(cell.x(), cell.bottom() + 2, cell.width(), 16), _WAYS[way], font(12), c.muted, CENTRE)
    return cell


def _draw_faces(painter: QPainter, room: QRect, odds: Odds, c: Colours) -> None:
    sides = len(odds.prospects)
    for place, (outcome, _) in enumerate(odds.prospects):
        way = odds.way_of(outcome)
        cell = _cell(painter, room, place, sides, way, c)
        spot = QRect(cell.center().x() - 11, cell.y() + 4, 24, 24)
        draw_die(painter, spot, real_dice(sides, place + 1)[0], False, c)
        text(painter, cell.adjusted(0, 28, 0, 0), outcome.result, font(16, True), _tone(way, c), CENTRE)


def _draw_ways(painter: QPainter, room: QRect, odds: Odds, c: Colours) -> None:
    for place, way in enumerate(_WAYS):
        cell = _cell(painter, room, place, len(_WAYS), way, c)
        chance = odds.written(odds.chance_of(way))
        text(painter, cell.adjusted(0, 2, 0, -20), chance, font(18, True), _tone(way, c), CENTRE)
        results = [each.result for each, _ in odds.prospects if odds.way_of(each) == way]
        furthest = results[-1 if way > 0 else 0] if results else ""
        reach = f"{'up ' if way > 0 else 'down '}to {furthest}" if way and len(set(results)) > 1 else furthest
        text(painter, cell.adjusted(2, 28, -2, -4), reach, font(12), c.muted, CENTRE)


def _draw_likeliest(painter: QPainter, room: QRect, odds: Odds, c: Colours) -> None:
    lines = odds.likeliest
    if len(lines) > _MOST_LISTED:
        rest = lines[_MOST_LISTED - 1 :]
        lines[_MOST_LISTED - 1 :] = [(f"{len(rest)} others", sum((each for _, each in rest[1:]), rest[0][1]))]
    for place, (result, chance) in enumerate(lines):
        line = QRect(room.x(), room.y() + 20 * place, room.width(), 20)
        text(painter, line.adjusted(0, 0, -60, 0), result, font(13), c.ink)
        text(painter, line, odds.written(chance), font(13, True), c.ink, RIGHT)
