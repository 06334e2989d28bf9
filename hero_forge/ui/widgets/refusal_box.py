"""Why an edit was not made. It floats over the window, so nothing moves under the mouse."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QCursor, QHideEvent, QKeyEvent, QShowEvent, QSinglePointEvent
from PySide6.QtWidgets import QFrame, QTabBar, QWidget

from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import Label, column
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.keys import native_keys
from hero_forge.ui.widgets.theme import font

_WIDTH = 620
_ABOVE_FOOTER, _BELOW_TOP_BAR = 72, 60
_POINTING = QEvent.Type.MouseButtonPress, QEvent.Type.Wheel
_MODIFIERS = Qt.Key.Key_Alt, Qt.Key.Key_Control, Qt.Key.Key_Meta, Qt.Key.Key_Shift
_KEY = "Alt+O"


class RefusalBox(QFrame):
    """A window has one. It goes at the next key, or at a click or scroll outside it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("popover")
        self.source: QWidget | None = None
        self.banner = Banner()
        heading = Label("That would break a rule, so nothing was changed", font(14, True), wrap=True)
        self.setLayout(column(heading, self.banner, gap=6, margins=(12, 10, 12, 12)))
        self.hide()

    @classmethod
    def of(cls, widget: QWidget) -> "RefusalBox":
        window = widget.window()
        found = window.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return found if isinstance(found, cls) else cls(window)

    def say(self, source: QWidget, words: str, *actions: Action) -> None:
        """At the foot of the window or, if `source` reaches down there, at the head of the page."""
        self.source = source
        self.banner.say_until_closed(words, "warning", *actions, holder=self)
        if actions:  # Tab would close the box, so its button has a key
            self.banner.buttons[0].setShortcut(_KEY)
            self.banner.buttons[0].setToolTip(native_keys(_KEY))
        window = self.window()
        width = min(_WIDTH, window.width() - 24)
        self.resize(width, self.heightForWidth(width))
        edited = source.visibleRegion().boundingRect()
        edited.translate(source.mapTo(window, QPointF()).toPoint())
        left = min(max(edited.center().x() - width // 2, 12), window.width() - width - 12)
        self.move(left, window.height() - self.height() - _ABOVE_FOOTER)
        above = self.geometry()
        above.moveTop(
            max(min(edited.top() - self.height() - 4, _BELOW_TOP_BAR), self._below_tabs(edited.top()))
        )
        if self.geometry().intersects(edited) and not above.contains(window.mapFromGlobal(QCursor.pos())):
            self.move(above.topLeft())
        else:
            self._rise_above_banners()
        self.raise_()

    def _rise_above_banners(self) -> None:
        """One at the foot of the page may offer the way round the refusal."""
        window, place = self.window(), self.geometry()
        banners: list[Banner] = list(window.findChildren(Banner))
        others = (each for each in banners if each.isVisible() and each is not self.banner)
        rects = (QRect(each.mapTo(window, QPointF()).toPoint(), each.size()) for each in others)
        for rect in sorted(rects, key=QRect.bottom, reverse=True):
            if place.intersects(rect):
                place.moveBottom(rect.top() - 4)
        if place.top() >= _BELOW_TOP_BAR and not place.contains(window.mapFromGlobal(QCursor.pos())):
            self.move(place.topLeft())

    def _below_tabs(self, limit: int) -> int:
        """Those that end above `limit` are the page's own, and must stay within reach."""
        window = self.window()
        bars: list[QTabBar] = list(window.findChildren(QTabBar))
        ends = (int(bar.mapTo(window, QPoint(0, bar.height())).y()) for bar in bars if bar.isVisible())
        return max((end + 2 for end in ends if end <= limit), default=0)

    def withdraw(self, source: QWidget) -> None:
        if self.source is source:
            self.hide()

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        # The window's handle sees an event before any widget does, so never the one that was refused.
        self.window().windowHandle().installEventFilter(self)

    def hideEvent(self, event: QHideEvent) -> None:
        if handle := self.window().windowHandle():
            handle.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        typed = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() not in _MODIFIERS
        )
        if typed or (isinstance(event, QSinglePointEvent) and self._points_away(event)):
            self.hide()
        return False

    def _points_away(self, event: QSinglePointEvent) -> bool:
        return event.type() in _POINTING and not self.geometry().contains(event.position().toPoint())
