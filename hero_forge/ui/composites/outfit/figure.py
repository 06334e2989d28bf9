"""The figure, shaded by what protects each location."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from hero_forge.editing.outfit.preview import Standing
from hero_forge.engine.composites.outfit import Outfit
from hero_forge.engine.dice import Dice
from hero_forge.engine.sheet.body_diagram import Zone
from hero_forge.engine.text.words import listed
from hero_forge.ui.composites.outfit.shading import Edge, Legend, paint_zone
from hero_forge.ui.composites.outfit.silhouette import fitted, shape_of
from hero_forge.ui.widgets.controls import STRETCH, Label, PaintedButton, Segments, column, row, tooltip
from hero_forge.ui.widgets.painting import LEFT, RIGHT, box, leader, painting, text, text_width
from hero_forge.ui.widgets.still import Card
from hero_forge.ui.widgets.theme import colours, font, mix, serif

_LABEL_WIDTH = 84
_LEAST_MARGIN = 58  # beside the figure: enough for the usual labels, so that it holds still as they change
_OVERLAP = 6  # of a label and the figure's box, whose edges are empty
_CLEARANCE = 8  # from a label's edge to its words, and from them to a line
_TWO_LINES = 28
_LABEL_GAP = 4
_LEGEND_FITS = 280
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


def _shown(stops: Dice) -> str:
    return stops.shown if stops.highest else "bare"


class LocationLabel(PaintedButton):
    """Its name, what is stopped there, and what would be."""

    stepped = Signal(int)  # an arrow key asks for the one before, or after

    def __init__(self, name: str, zone: Zone, parent: QWidget) -> None:
        super().__init__(name)
        self.setParent(parent)
        self.setCheckable(True)
        self.name = name
        self.shared = False  # it speaks for its whole area
        self.zone = zone
        self.described: object = None  # what its name for a screen reader rests on
        self.now = self.then = Dice()
        self.words = _shown(self.now)

    @property
    def caption(self) -> str:
        return self.zone.area if self.shared else self.zone.label or self.name

    @property
    def singled_out(self) -> bool:
        return self.isChecked() or self.focusPolicy() != Qt.FocusPolicy.NoFocus

    def write(self, now: Dice, then: Dice) -> None:
        self.now, self.then = now, then
        self.words = " → ".join(dict.fromkeys(map(_shown, (now, then))))

    @property
    def width_in_one_line(self) -> int:
        return text_width(self.caption, font(12)) + text_width(self.words, font(13, True)) + 8

    @property
    def has_two_lines(self) -> bool:
        return self.height() >= _TWO_LINES

    @property
    def line_start(self) -> int:
        """From its outer edge: just past its figures."""
        return text_width(self.words, font(13, True)) + _CLEARANCE if self.has_two_lines else self.width() + 2

    @property
    def reach(self) -> int:
        """From its outer edge: clear of all its words."""
        return max(self.line_start, text_width(self.caption, font(12)) + _CLEARANCE)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        align = RIGHT if self.zone.side else LEFT
        ink = c.accent if self.now != self.then else c.ink if self.now.highest else c.warning
        inner = self.rect().adjusted(3, 0, -3, 0)
        with painting(self) as painter:
            if (edge := self.outline("")) or self.isChecked():
                box(painter, self.rect(), c.tint if self.isChecked() else "", edge, 4)
            if self.has_two_lines:
                text(painter, inner.adjusted(0, 0, 0, -13), self.caption, font(12), c.muted, align)
                text(painter, inner.adjusted(0, 12, 0, 0), self.words, font(13, True), ink, align)
            else:
                rest = inner.adjusted(0, 0, -text_width(self.words, font(13, True)) - 2, 0)
                text(painter, rest, self.caption, font(12), c.muted)
                text(painter, inner, self.words, font(13, True), ink, RIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self.stepped.emit(_STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)


def _line_level(label: LocationLabel) -> int:
    return label.height() - 8 if label.has_two_lines else label.height() // 2


class Body(QWidget):
    """One stop for the Tab key. The arrow keys go from one location to the next."""

    chosen = Signal(str)

    def __init__(self, names: Mapping[str, str], zones: Mapping[str, Zone]) -> None:
        super().__init__()
        downwards = sorted(names.keys() & zones.keys(), key=lambda id: zones[id].dot[::-1])
        self.labels = {id: LocationLabel(names[id], zones[id], self) for id in downwards}
        for number, (id, label) in enumerate(self.labels.items()):
            label.clicked.connect(partial(lambda id, *_: self.chosen.emit(id), id))
            label.setFocusPolicy(Qt.FocusPolicy.NoFocus if number else Qt.FocusPolicy.TabFocus)
            label.stepped.connect(partial(self._step, number))
        self._place = fitted(QRectF())
        self._bends = [0, 0]  # where the lines turn, from the left edge and from the right

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _share_labels(self) -> None:
        """An area that is protected alike has one, unless part of it is singled out."""
        areas: dict[str, list[LocationLabel]] = {}
        for id, label in self.labels.items():
            areas.setdefault(label.zone.area or id, []).append(label)
        for labels in areas.values():
            alike = len({label.words for label in labels}) == 1 < len(labels)
            for label in labels:
                label.shared = alike and not any(each.singled_out for each in labels)
                label.setAccessibleDescription(f"{label.caption}: {label.words}")
                label.setHidden(label.shared and label is not labels[0])

    @property
    def shown(self) -> list[LocationLabel]:
        return [label for label in self.labels.values() if not label.isHidden()]

    def arrange(self) -> None:
        """When what the labels say has changed."""
        self._share_labels()
        self._lay_out()

    def _lay_out(self) -> None:
        """The labels stand in two columns, and the figure and the slanting lines keep between them."""
        sides = [[label for label in self.shown if label.zone.side == side] for side in (0, 1)]
        height = min(_TWO_LINES + 1, self.height() // max(*map(len, sides), 1))
        for labels in sides:
            widths = (label.width_in_one_line for label in labels)
            width = _LABEL_WIDTH if height >= _TWO_LINES else max(widths, default=0)
            for label in labels:
                label.resize(width, height)
        self._bends = [max((label.reach for label in labels), default=0) for labels in sides]
        overlap = _OVERLAP if height >= _TWO_LINES else 0
        left, right = (max(_LEAST_MARGIN, bend - overlap) for bend in self._bends)
        self._place = fitted(QRectF(self.rect()).adjusted(left, 6, -right, -2))
        for side, labels in enumerate(sides):
            pitch = min(height + _LABEL_GAP, self.height() // max(len(labels), 1))
            top = 0
            for number, label in enumerate(labels):
                level = int(self._place.map(QPointF(*label.zone.dot)).y()) - _line_level(label)
                top = min(max(top, level), self.height() - height - pitch * (len(labels) - number - 1))
                label.move(self.width() - label.width() if side else 0, top)
                top += pitch
        self.update()

    def line_from(self, label: LocationLabel) -> list[tuple[float, float]]:
        """Level until it is clear of every label on its side, and then to its location."""
        dot, side = self._place.map(QPointF(*label.zone.dot)), label.zone.side
        y = label.y() + _line_level(label) + 0.5
        level = [(self.width() - x if side else x, y) for x in (label.line_start, self._bends[side])]
        return [*level, (dot.x(), dot.y())]

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            for label in self.labels.values():
                chosen: Edge = "chosen" if label.isChecked() else "plain"
                edge: Edge = chosen if label.now == label.then else "previewed"
                paint_zone(painter, label.zone, self._place, label.then.highest, edge, c)
            for label in self.shown:
                leader(painter, QPointF(), self.line_from(label), mix(c.edge, c.card, 0.6))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for id, label in self.labels.items():
            if self._place.map(shape_of(label.zone)).contains(event.position()):
                self.chosen.emit(id)
                return

    def _step(self, here: int, by: int) -> None:
        labels = list(self.labels.values())
        there = labels[(here + by) % len(labels)]
        labels[here].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        there.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        there.show()
        there.setFocus()
        self.arrange()


class FigureCard(Card):
    def __init__(self, outfit: Outfit, names: Mapping[str, str]) -> None:
        super().__init__()
        self._aspects = outfit.aspects
        self._standings: tuple[Standing, Standing] | None = None
        self.body = Body(names, outfit.zones)
        self.aspect = Segments(*(each.title() for each in outfit.aspects))
        self.aspect.chosen.connect(self._turn_aspect)
        self.verdict = Label(face=font(13, True))
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        head = self.aspect if outfit.aspects[1:] else Label("Damage stopped", serif(18))
        self.legend = Legend()
        layout = column(
            row(STRETCH, head, STRETCH), self.body, self.legend, self.verdict, gap=4, margins=(7, 8, 7, 8)
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.legend.setVisible(self.height() >= _LEGEND_FITS)

    def _turn_aspect(self) -> None:
        if self._standings:
            self.draw(*self._standings)

    def draw(self, now: Standing, then: Standing) -> None:
        described = self._standings[0] if self._standings else None
        self._standings = now, then
        aspect = self._aspects[self.aspect.index]
        changed = described is None
        for id, label in self.body.labels.items():
            stops = now.protection[id][aspect], then.protection[id][aspect]
            if stops != (label.now, label.then):
                label.write(*stops)
                changed = True
            if now is not described:
                self._describe(label, now, id)
        if changed:
            self.body.arrange()
        bare, would = now.bare_percent(aspect), then.bare_percent(aspect)
        share = f"{bare}%" if bare == would else f"{bare}% → {would}%"
        self.verdict.setText(
            f"{share} of blows find bare skin." if bare or would else "No blow finds bare skin."
        )

    @staticmethod
    def _describe(label: LocationLabel, standing: Standing, id: str) -> None:
        facts = [item.name for item in standing.body.parts[id].layers], standing.protection[id]
        if facts != label.described:
            label.described = layers, protection = facts
            stops = ", ".join(f"{kind} {each.shown}".strip() for kind, each in protection.items())
            words = f"{label.name}: {listed(layers) or 'Nothing'}. It stops {stops}."
            label.setAccessibleName(words)
            label.setToolTip(tooltip(f"{words} Click for armour that covers it."))

    def mark(self, location: str) -> None:
        """The one that the shop is listing armour for."""
        for id, label in self.body.labels.items():
            label.setChecked(id == location)
        self.body.arrange()
