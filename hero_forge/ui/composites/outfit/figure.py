"""The figure, shaded by what protects each location."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.editing.outfit.preview import Standing
from hero_forge.engine.composites.outfit import Outfit
from hero_forge.engine.dice import Dice
from hero_forge.engine.sheet.body_diagram import Zone
from hero_forge.engine.text.words import listed
from hero_forge.ui.composites.outfit.silhouette import fitted, shape_of
from hero_forge.ui.widgets.controls import STRETCH, Label, PaintedButton, Segments, column, row, tooltip
from hero_forge.ui.widgets.painting import LEFT, RIGHT, box, leader, painting, text, text_width
from hero_forge.ui.widgets.theme import Colours, colours, font, mix, serif

_LABEL_WIDTH = 84
_OVERLAP = 38  # of a label and the figure's box, whose sides are mostly empty
_TWO_LINES = 28
_LABEL_GAP = 4
_SHADES = (8, 1.0), (4, 0.55), (1, 0.22)  # the least that is stopped, and the share of the accent
_LEGEND = (0, "bare"), (1, "1–3"), (4, "4–7"), (8, "8 or more")
_LEGEND_FITS = 280
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


def _shown(stops: Dice) -> str:
    return stops.shown if stops.highest else "bare"


def _shade(painter: QPainter, shape: QPainterPath, stops: int, c: Colours) -> None:
    share = next((share for least, share in _SHADES if stops >= least), 0)
    painter.fillPath(shape, QColor(mix(c.accent, c.card, share) if share else c.warning_tint))
    if not stops:  # stippled, so that it does not rest on colour alone
        painter.fillPath(shape, QBrush(QColor(mix(c.warning, c.card, 0.6)), Qt.BrushStyle.Dense7Pattern))


class Legend(QWidget):
    """What the shades mean. The labels give the same in figures."""

    def __init__(self) -> None:
        super().__init__()
        self._widths = [text_width(words, font(12)) + 26 for _, words in _LEGEND]
        self.setAccessibleName(f"Shades of armour: {', '.join(words for _, words in _LEGEND)}")
        self.setFixedHeight(16)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        x = (self.width() - sum(self._widths)) // 2 + 5
        with painting(self) as painter:
            for (stops, words), width in zip(_LEGEND, self._widths, strict=True):
                swatch = QPainterPath()
                swatch.addRoundedRect(x + 0.5, 2.5, 11, 11, 3, 3)
                _shade(painter, swatch, stops, c)
                painter.strokePath(swatch, QPen(QColor(c.accent if stops else c.warning)))
                text(painter, QRect(x + 16, 0, width - 16, 16), words, font(12), c.muted)
                x += width


class LocationLabel(PaintedButton):
    """Its name, what is stopped there, and what would be."""

    def __init__(self, name: str, zone: Zone, parent: QWidget) -> None:
        super().__init__(name)
        self.setParent(parent)
        self.setCheckable(True)
        self.name = name
        self.shared = False  # it speaks for its whole area
        self.zone = zone
        self.now = self.then = Dice()

    @property
    def caption(self) -> str:
        return self.zone.area if self.shared else self.zone.label or self.name

    @property
    def singled_out(self) -> bool:
        return self.isChecked() or self.focusPolicy() != Qt.FocusPolicy.NoFocus

    @property
    def words(self) -> str:
        now, then = _shown(self.now), _shown(self.then)
        return now if now == then else f"{now} → {then}"

    @property
    def width_in_one_line(self) -> int:
        return text_width(self.caption, font(12)) + text_width(self.words, font(13, True)) + 8

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        align = RIGHT if self.zone.side else LEFT
        ink = c.accent if self.now != self.then else c.ink if self.now.highest else c.warning
        inner = self.rect().adjusted(3, 0, -3, 0)
        with painting(self) as painter:
            box(painter, self.rect(), c.tint if self.isChecked() else "", self.outline(""), 4)
            if self.height() >= _TWO_LINES:
                text(painter, inner.adjusted(0, 0, 0, -13), self.caption, font(12), c.muted, align)
                text(painter, inner.adjusted(0, 12, 0, 0), self.words, font(13, True), ink, align)
            else:
                rest = inner.adjusted(0, 0, -text_width(self.words, font(13, True)) - 2, 0)
                text(painter, rest, self.caption, font(12), c.muted)
                text(painter, inner, self.words, font(13, True), ink, RIGHT)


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
            label.installEventFilter(self)
        self._place = fitted(QRectF())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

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

    def _label_height(self, labels: Collection[LocationLabel]) -> int:
        tallest = max(sum(label.zone.side == side for label in labels) for side in (0, 1))
        return min(_TWO_LINES + 1, self.height() // max(tallest, 1))

    def arrange(self) -> None:
        """The figure leaves room for every label, so that it holds still as they join and part."""
        self._share_labels()
        room = max(_LABEL_WIDTH, min(130, self.width() // 2 - 70))
        margin = room - _OVERLAP if self._label_height(self.labels.values()) >= _TWO_LINES else room
        height = self._label_height(self.shown)
        self._place = fitted(QRectF(self.rect()).adjusted(margin, 6, -margin, -2))
        for side in 0, 1:
            labels = [label for label in self.shown if label.zone.side == side]
            pitch = min(height + _LABEL_GAP, self.height() // max(len(labels), 1))
            top = 0
            for number, label in enumerate(labels):
                level = int(self._place.map(QPointF(*label.zone.dot)).y()) - height * 2 // 3
                top = min(max(top, level), self.height() - height - pitch * (len(labels) - number - 1))
                width = room if height >= _TWO_LINES else max(room, label.width_in_one_line)
                label.setGeometry(self.width() - width if side else 0, top, width, height)
                top += pitch
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            for label in self.labels.values():
                self._paint_zone(painter, label, c)
            for label in self.shown:
                dot = self._place.map(QPointF(*label.zone.dot))
                two_lines = label.height() >= _TWO_LINES
                reach = text_width(label.words, font(13, True)) + 8 if two_lines else label.width()
                x = self.width() - reach if label.zone.side else reach
                y = label.y() + (label.height() - 8 if two_lines else label.height() // 2)
                leader(painter, QPointF(), [(x, y), (dot.x(), dot.y())], mix(c.edge, c.card, 0.6))

    def _paint_zone(self, painter: QPainter, label: LocationLabel, c: Colours) -> None:
        shape = self._place.map(shape_of(label.zone))
        _shade(painter, shape, label.then.highest, c)
        if label.now != label.then:
            pen = QPen(QColor(c.ink), 1.3, Qt.PenStyle.DashLine)
        else:
            pen = QPen(QColor(c.accent if label.then.highest else c.warning), 2.5 if label.isChecked() else 1)
        painter.strokePath(shape, pen)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for id, label in self.labels.items():
            if self._place.map(shape_of(label.zone)).contains(event.position()):
                self.chosen.emit(id)
                return

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (
            event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in _STEPS
        ):
            return False
        labels = list(self.labels.values())
        here = next(number for number, label in enumerate(labels) if label is watched)
        there = labels[(here + _STEPS[Qt.Key(event.key())]) % len(labels)]
        labels[here].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        there.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        there.show()
        there.setFocus()
        self.arrange()
        return True


class FigureCard(QFrame):
    def __init__(self, outfit: Outfit, names: Mapping[str, str]) -> None:
        super().__init__()
        self.setObjectName("card")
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
        self.legend.setVisible(self.height() >= _LEGEND_FITS)

    def _turn_aspect(self) -> None:
        if self._standings:
            self.draw(*self._standings)

    def draw(self, now: Standing, then: Standing) -> None:
        described = self._standings[0] if self._standings else None
        self._standings = now, then
        aspect = self._aspects[self.aspect.index]
        changed = False
        for id, label in self.body.labels.items():
            stops = now.protection[id][aspect], then.protection[id][aspect]
            if stops != (label.now, label.then):
                label.now, label.then = stops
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
        layers = listed(item.name for item in standing.body.parts[id].layers) or "Nothing"
        stops = ", ".join(f"{kind} {each.shown}".strip() for kind, each in standing.protection[id].items())
        words = f"{label.name}: {layers}. It stops {stops}."
        if words != label.accessibleName():
            label.setAccessibleName(words)
            label.setToolTip(tooltip(f"{words} Click for armour that covers it."))

    def mark(self, location: str) -> None:
        """The one that the shop is listing armour for."""
        for id, label in self.body.labels.items():
            label.setChecked(id == location)
        self.body.arrange()
