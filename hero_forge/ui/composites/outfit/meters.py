"""Purse, load and penalty, each with what it would become."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.composites.outfit import Meter
from hero_forge.engine.text.numbers import beside, signed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import PaintedButton, column, explain, row
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.marks import preview_box
from hero_forge.ui.widgets.painting import CENTRE, WRAPPED, box, painting, text, text_width, wrapped_height
from hero_forge.ui.widgets.theme import Colours, colours, font

_PAD = 10
_HEAD = 30
_BAR, _BANDED_BAR = 10, 24
_BANDS = 5  # in view
_COMPACT = 40


class MeterTile(PaintedButton):
    """A click shows the number's parts."""

    def __init__(self, document: CharacterDocument, meter: Meter, compact: bool, label_width: int) -> None:
        super().__init__(meter.label)
        self._label_width = label_width
        self._document = document
        self._compact = compact
        self.now = self.then = meter
        self._looks: tuple[Meter, ...] = ()
        self.setFixedHeight(_COMPACT if compact else _HEAD)
        self.clicked.connect(self._explain)

    def draw(self, now: Meter, then: Meter) -> None:
        self.now, self.then = now, then
        looks = now._replace(score=None), then._replace(score=None)
        if looks == self._looks:
            return
        self._looks = looks
        self.update()
        becomes = "" if then.shown == now.shown else f", would be {then.shown}"
        self.setAccessibleName(f"{now.label} {now.shown}{becomes}. {now.note}")
        explain(self, now.note if self._compact else "")
        self._make_room()

    def _explain(self) -> None:
        if self.now.score:
            Popover(self._document, self.now.score, self, self.rect())

    def _make_room(self) -> None:
        """It never shrinks, so that what is under it holds still."""
        if not self._compact and self.isVisible():
            note = wrapped_height(self.then.note, font(12), self.width() - 2 * _PAD)
            self.setFixedHeight(max(self.height(), _HEAD + self._bar_height + (note + 3 if note else 2)))

    @property
    def _bar_height(self) -> int:
        return _BANDED_BAR if self.now.bands else 0 if self.now.filled is None else _BAR

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    @passing_errors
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
                self._paint_bar(painter, c)
                top = _HEAD + self._bar_height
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

    def _paint_bar(self, painter: QPainter, c: Colours) -> None:
        now, then = self.now, self.then
        bar = QRect(_PAD, _HEAD, self.width() - 2 * _PAD, 6)
        if now.filled is not None and then.filled is not None:
            self._fill(painter, bar, now.filled, then.filled, c)
        elif now.bands and then.bands:
            first = max(int(now.bands.reached) - 1, 0)
            width = (bar.width() + 2) // _BANDS
            for band in range(first, first + _BANDS):
                part = QRect(bar.x() + (band - first) * width, bar.y(), width - 2, bar.height())
                self._fill(painter, part, now.bands.reached - band, then.bands.reached - band, c)
                here = band == int(now.bands.reached)
                ink = c.ink if here else c.accent if band == int(then.bands.reached) else c.muted
                cost = signed(band * now.bands.step) if band else "none"
                text(painter, part.adjusted(0, 7, 0, 16), cost, font(12, ink != c.muted), ink, CENTRE)

    def _fill(self, painter: QPainter, bar: QRect, now: float, then: float, c: Colours) -> None:
        """Each is a share of the bar. What would change is grey."""
        solid = c.warning if self.then.amiss else c.accent
        for share, colour in (1.0, c.hairline), (max(now, then), c.edge), (min(now, then), solid):
            if share > 0:
                filled = QRectF(bar.x(), bar.y(), bar.width() * min(share, 1), bar.height())
                box(painter, filled, colour, radius=3)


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
