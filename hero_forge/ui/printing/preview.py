"""The real PDF on screen. Only the pages in view are drawn, at the screen's own resolution."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from hero_forge.ui.printing.pdf_pages import PdfPages
from hero_forge.ui.widgets.painting import CENTRE, box, painting, text
from hero_forge.ui.widgets.reading import Reading, Said
from hero_forge.ui.widgets.theme import colours, font

_GAP = 20
_CAPTION = 30
_NARROWEST, _WIDEST = 240, 1100


class Preview(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("clear")
        self.viewport().setObjectName("clear")
        self.setAccessibleName("Preview of the pages")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.pages: PdfPages | None = None
        self.images: dict[tuple[int, int], QImage] = {}  # of the pages in view, by index and width
        self._close_up = False
        self._page = QSize()
        self._across = 1
        self._reading = Reading(self, self._read)

    def _read(self) -> list[Said]:
        count = self.pages.count if self.pages else 0
        return [Said(self.viewport().rect(), f"Page {index + 1} of {count}") for index in range(count)]

    def show_pages(self, pages: PdfPages | None) -> None:
        self.pages = pages
        self.images = {}
        self._lay_out()
        self._reading.refresh()

    def set_close_up(self, close_up: bool) -> None:
        self._close_up = close_up
        self._lay_out()

    def _lay_out(self) -> None:
        bar = self.verticalScrollBar()
        room = self.viewport().size()
        extent = 0
        if self.pages:
            shape = self.pages.size.height() / self.pages.size.width()
            whole = max(_NARROWEST, int((room.height() - _GAP - _CAPTION) / shape))
            width = min(_WIDEST if self._close_up else whole, room.width() - 2 * _GAP)
            self._page = QSize(width, round(width * shape))
            self._across = max(1, min(self.pages.count, (room.width() - _GAP) // (width + _GAP)))
            extent = self._place(self.pages.count - 1).bottom() + _CAPTION
        share = bar.value() / max(1, bar.maximum())
        bar.setRange(0, max(0, extent - room.height()))
        bar.setValue(round(share * bar.maximum()))
        bar.setPageStep(room.height() - _GAP)
        bar.setEnabled(bar.maximum() > 0)
        self.viewport().update()

    def _place(self, index: int) -> QRect:
        line, at = divmod(index, self._across)
        width, height = self._page.width(), self._page.height()
        left = (self.viewport().width() - self._across * (width + _GAP) + _GAP) // 2
        return QRect(left + at * (width + _GAP), _GAP + line * (height + _CAPTION), width, height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.pages:
            return
        c = colours()
        scale = self.devicePixelRatioF()
        earlier = self.images
        self.images = {}
        with painting(self.viewport()) as painter:
            for index in range(self.pages.count):
                rect = self._place(index).translated(0, -self.verticalScrollBar().value())
                if not rect.adjusted(0, 0, 0, _CAPTION).intersects(self.viewport().rect()):
                    continue
                key = index, round(rect.width() * scale)
                image = self.images[key] = earlier[key] if key in earlier else self.pages.image(*key)
                image.setDevicePixelRatio(scale)
                edge = 2 if self.hasFocus() else 1
                frame = rect.adjusted(-edge, -edge, edge, edge)
                box(painter, frame, c.accent if self.hasFocus() else c.hairline, radius=2)
                painter.drawImage(rect.topLeft(), image)
                caption = QRect(rect.x(), rect.bottom() + 4, rect.width(), 20)
                text(painter, caption, f"{index + 1} of {self.pages.count}", font(12), c.muted, CENTRE)
