"""A fighter's gauges and conditions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.belongings.conditions import named_in_a_row
from hero_forge.engine.play.rules import Gauge, Play
from hero_forge.engine.text.numbers import divide_up, written
from hero_forge.ui.fight.lineup import INJURED, condition_chip
from hero_forge.ui.widgets.painting import RIGHT, box, painting, stroke, text_width
from hero_forge.ui.widgets.sketch import Sketch
from hero_forge.ui.widgets.theme import Colours, font

_LEAST_CELL = 8
_GAUGES_BY_A_BODY = 5  # any more show only when they change


def _cells(rect: QRect, before: int, after: int, most: int, painter: QPainter, c: Colours) -> None:
    """Those that would be lost are struck through. Too many for a cell each share one."""
    count = min(most, rect.width() // _LEAST_CELL)
    step = (rect.width() + 2) / count
    had, has = (divide_up(points * count, most) for points in (before, after))
    for cell in range(count):
        place = QRectF(rect.x() + cell * step, rect.y(), step - 2, rect.height())
        if has <= cell < had:
            box(painter, place, c.tinted(c.error), c.error, 3)
            stroke(
                painter,
                QPointF(place.topLeft()),
                [(2, place.height() - 2), (place.width() - 2, 2)],
                c.error,
                1,
            )
        elif cell < has:
            box(painter, place, c.accent if cell < had else c.tinted(c.ok), "" if cell < had else c.ok, 3)
        else:
            box(painter, place, "", c.edge, 3)


def _facts(play: Play[Any], after: Play[Any]) -> Iterator[tuple[str, str, str]]:
    """Each is a name, what is said of it, and its ink."""
    fighter = play.fighter
    yield "Armour", play.protection().words, "ink"
    if arm := fighter.in_hand:
        yield arm.name, f"{fighter.attack_chance(arm).shown}, {fighter.arm_figures(arm)}", "ink"
    for id, wound in after.state.wounds.items():
        yield fighter.wound_words(wound), wound.treatment, "warning" if id in play.state.wounds else "error"
    listed = {wound.location for wound in after.state.wounds.values()}  # a major wound is a condition too
    for condition in (each for each in after.fighter.conditions if each.id not in listed):
        chip = condition_chip(condition)
        yield (
            chip.words,
            chip.aside,
            "accent" if condition.spell else "ink" if fighter.has(condition.id) else "error",
        )


def _conditions(play: Play[Any], after: Play[Any]) -> Iterator[tuple[str, str, str]]:
    """Run together, as a body leaves little room: those that it would gain, and those that it has."""
    conditions = [each for each in after.fighter.conditions if each.id != INJURED]
    gained, had = (
        named_in_a_row(each for each in conditions if play.fighter.has(each.id) == old)
        for old in (False, True)
    )
    if gained:
        yield gained, had, "error"
    elif had:
        yield had, "", "ink"


class Vitals(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sketch = Sketch()
        self._gauges: list[tuple[Gauge, Gauge]] = []  # before and after
        self._facts: list[tuple[str, str, str]] = []

    def draw(self, play: Play[Any], after: Play[Any], whole: bool) -> None:
        """Where no body shows them, the `whole` has the armour and the wounds too."""
        gauges = play.gauges()
        now = {each.id: each for each in gauges}
        self._gauges = [
            (now.get(each.id, each), each) for each in (gauges if after is play else after.gauges())
        ]
        if not whole:
            self._gauges[_GAUGES_BY_A_BODY:] = [
                (was, each) for was, each in self._gauges[_GAUGES_BY_A_BODY:] if was.current != each.current
            ]
        self._facts = list(_facts(play, after)) if whole else list(_conditions(play, after))
        self._lay_out()

    def _lay_out(self) -> None:
        self.sketch = sketch = Sketch()
        width = max(self.width(), 120)
        x = y = 0
        for at, (before, after) in enumerate(self._gauges):
            moves = before.current != after.current
            figure = " → ".join(map(written, [before.current, after.current] if moves else [after.current]))
            most = f" / {after.maximum}" if after.maximum else ""
            worse = (after.current < before.current) == bool(most)
            ink = "ink" if not moves else "error" if worse else "ok"
            if not at:
                line = QRect(0, 0, width, 24)
                sketch.line(line, after.label, font(14, True))
                sketch.line(line, most, font(13), "muted", RIGHT)
                sketch.line(
                    line.adjusted(0, -1, -text_width(most, font(13)), -1), figure, font(18, True), ink, RIGHT
                )
                y = 24
                if after.maximum and after.maximum > 0:
                    cells = QRect(0, y, width, 12)
                    sketch.strokes.append(
                        partial(_cells, cells, before.current, after.current, after.maximum)
                    )
                    y += 15
                continue
            label, value = text_width(after.label, font(13)) + 5, text_width(figure + most, font(13, True))
            label = min(label, width - value)
            if x and x + label + value > width:
                x, y = 0, y + 18
            sketch.line(QRect(x, y, label, 18), after.label, font(13), "muted")
            sketch.line(QRect(x + label, y, value, 18), figure + most, font(13, True), ink)
            x += label + value + 14
        y += 18 if x else 0
        for name, words, ink in self._facts:
            beside = text_width(name, font(13, True)) + 6
            foot = sketch.wrap(0, y + 1, width, name, font(13, True), ink)
            fits = beside + text_width(words, font(13)) <= width
            left, top = (beside, y + 1) if fits else (0, foot)
            y = max(foot, sketch.wrap(left, top, width - left, words, font(13), "muted"))
        self.setAccessibleName(" ".join(sketch.words))
        self.setFixedHeight(y)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.sketch.paint(painter)
