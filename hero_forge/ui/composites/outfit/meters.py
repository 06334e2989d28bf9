"""Purse, load and penalty, each with what it would become."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.composites.outfit import Meter
from hero_forge.engine.text.numbers import beside
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import PaintedButton, column, row, tooltip
from hero_forge.ui.widgets.marks import preview_box
from hero_forge.ui.widgets.painting import CENTRE, WRAPPED, box, painting, text, text_width, wrapped_height
from hero_forge.ui.widgets.theme import Colours, colours, font

_PAD = 10
_HEAD = 30
_BAR = 10
_COMPACT = 40


class MeterTile(PaintedButton):
    """A click shows the number's parts."""

    def __init__(self, document: CharacterDocument, meter: Meter, compact: bool, label_width: int) -> None:
        super().__init__(meter.label)
        self._label_width = label_width
        self._document = document
        self._compact = compact
        self.now = self.then = meter
        self.setFixedHeight(_COMPACT if compact else _HEAD)
        self.clicked.connect(self._explain)

    def draw(self, now: Meter, then: Meter) -> None:
        looks = [meter._replace(score=None) for meter in (self.now, self.then, now, then)]
        if looks[:2] != looks[2:]:
            self.update()
        self.now = now
        self.then = then
        becomes = "" if then.shown == now.shown else f", would be {then.shown}"
        self.setAccessibleName(f"{now.label} {now.shown}{becomes}. {now.note}")
        self.setToolTip(tooltip(now.note) if self._compact else "")
        self._make_room()

    def _explain(self) -> None:
        if self.now.score:
            Popover(self._document, self.now.score, self, self.rect())

    def _make_room(self) -> None:
        """It never shrinks, so that what is under it holds still."""
        if not self._compact and self.isVisible():
            note = wrapped_height(self.then.note, font(12), self.width() - 2 * _PAD)
            bar = 0 if self.now.filled is None else _BAR
            self.setFixedHeight(max(self.height(), _HEAD + bar + (note + 3 if note else 2)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        now, then = self.now, self.then
        inner = self.rect().adjusted(_PAD, 0, -_PAD + 4, 0)
        if self._compact:
            label, value = QRect(_PAD, 2, inner.width(), 16), QRect(_PAD, 16, inner.width(), 22)
        else:
            label = QRect(_PAD, 4, inner.width(), 26)
            value = label.adjusted(self._label_width, -1, 0, -1)
        with painting(self) as painter:
            fill = c.warning_tint if then.amiss else c.card if self._compact else c.page
            ring = self.outline("") if now.score or self.hasFocus() else ""
            box(painter, self.rect(), fill, ring, 8, 2 if self.hasFocus() else 1)
            text(painter, label, now.label, font(12 if self._compact else 13), c.muted)
            self._paint_value(painter, value, c)
            if not self._compact:
                top = _HEAD + self._paint_bar(painter, c)
                note = QRect(_PAD, top - 2, self.width() - 2 * _PAD, self.height() - top + 2)
                text(
                    painter,
                    note,
                    then.note,
                    font(12),
                    c.muted if then.note == now.note else c.accent,
                    WRAPPED,
                )

    def _paint_value(self, painter: QPainter, rect: QRect, c: Colours) -> None:
        now, then = self.now.shown, self.then.shown
        face = font(15 if self._compact else 19, True)
        words = "" if now == then else f"→ {beside(then, now)}"
        chip = text_width(words, font(13, True)) + 10 if words else 0
        if words and text_width(now, face) + chip + 4 > rect.width():
            now = now.partition(" ")[0]
        width = min(text_width(now, face), rect.width() - chip - 4)
        text(
            painter,
            QRect(rect.x(), rect.y(), width, rect.height()),
            now,
            face,
            c.warning if self.now.amiss else c.ink,
        )
        if words:
            place = QRect(rect.x() + width + 4, rect.center().y() - 8, chip, 20)
            preview_box(painter, place, c)
            text(painter, place, words, font(13, True), c.warning if self.then.amiss else c.accent, CENTRE)

    def _paint_bar(self, painter: QPainter, c: Colours) -> int:
        """Gives its height."""
        if self.now.filled is None or self.then.filled is None:
            return 0
        least, most = sorted((self.now.filled, self.then.filled))
        solid = c.warning if self.then.amiss else c.accent
        for share, colour in (1.0, c.hairline), (most, c.edge), (least, solid):
            box(painter, QRectF(_PAD, _HEAD, (self.width() - 2 * _PAD) * min(share, 1), 6), colour, radius=3)
        return _BAR


class Meters(QWidget):
    """In a column with their notes or, if `compact`, in a row without."""

    def __init__(self, document: CharacterDocument, meters: Sequence[Meter], compact: bool) -> None:
        super().__init__()
        widest = max(text_width(meter.label, font(13)) for meter in meters) + 10
        self.tiles = {meter.label: MeterTile(document, meter, compact, widest) for meter in meters}
        self.setLayout((row if compact else column)(*self.tiles.values(), gap=4))

    def draw(self, now: Sequence[Meter], then: Sequence[Meter]) -> None:
        for meter, previewed in zip(now, then, strict=True):
            self.tiles[meter.label].draw(meter, previewed)
