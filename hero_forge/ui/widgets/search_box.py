"""The search over a list, and what is shown when it finds nothing."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFrame

from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, is_enter
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.painting import RIGHT, box, painting, stroke, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_FOR_THE_LIST = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown
_LENS_ROOM = 22


class SearchBox(LineEdit):
    """Escape clears it."""

    def __init__(self, name: str, placeholder: str = "Search") -> None:
        super().__init__(name, placeholder)
        self._tally = ""
        self._list: QAbstractItemView | None = None
        self._leave_room()

    def serve(self, view: QAbstractItemView) -> None:
        """The box and the list then work as one: letters come here, and Up, Down and Enter go there."""
        self._list = view
        view.installEventFilter(self)

    def count(self, found: int, among: int) -> None:
        tally = f"{found} of {among}" if among and self.text().strip() else ""
        if tally != self._tally:
            self._tally = tally
            self._leave_room()

    def _leave_room(self) -> None:
        self.setTextMargins(_LENS_ROOM, 0, text_width(self._tally, font(12)), 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            mends = event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and bool(self.text())
            if mends or (event.text().isalpha() and self.isVisible()):
                self.setFocus()
                self.keyPressEvent(event)
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif self._list and (event.key() in _FOR_THE_LIST or is_enter(event)):
            QApplication.sendEvent(self._list, event)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ink = colours().muted
        middle = self.height() / 2
        with painting(self) as painter:
            box(painter, QRectF(11, middle - 7, 11, 11), "", ink, 5, 1.4)
            stroke(painter, QPointF(20.5, middle + 2.5), [(0, 0), (4, 4)], ink, 1.4)
            text(painter, self.rect().adjusted(0, 0, -10, 0), self._tally, font(12), ink, RIGHT)


class NoMatch(QFrame):
    """It stands in for a list that a search has emptied."""

    def __init__(self, search: LineEdit) -> None:
        super().__init__()
        self._search = search
        self.label = Label(tone="muted", wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.show_all = Button("Show all", search.clear, "link")
        body = column(self.label, self.show_all, STRETCH, margins=(14, 20, 14, 14))
        body.setAlignment(self.show_all, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(body)
        self.hide()

    def draw(self, found: int) -> None:
        words = self._search.text().strip()
        self.label.setText(f"Nothing here matches “{words}”.")
        self.setVisible(bool(words) and not found)
