"""A list of options that drops down from a control, so that a form never has to hold it."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from hero_forge.ui.questions.option_list.finder import OptionFinder
from hero_forge.ui.questions.option_list.stock import Stock
from hero_forge.ui.widgets.controls import column, panel, row
from hero_forge.ui.widgets.painting import box, painting
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.search_box import SearchBox
from hero_forge.ui.widgets.theme import SCROLL_BAR, colours

_NARROWEST, _WIDEST = 340, 720
_TALLEST = 460
_ENOUGH_BELOW = 260
_EDGE = 4
_NO_MATCH_HEIGHT = 96


class OptionPopup(QWidget):
    """It drops from a search box, which keeps the keyboard, or else brings a box of its own."""

    taken = Signal(str)
    daggered = Signal(object)

    def __init__(self, anchor: QWidget, name: str) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self._anchor = anchor
        self._below = True
        self._width = 0
        self.search = (
            anchor if isinstance(anchor, SearchBox) else SearchBox(f"Search: {name}", "Type to find")
        )
        self.finder = OptionFinder(self.search, name)
        self.list = self.finder.list
        self.list.taken.connect(self._take)
        self.list.daggered.connect(self._follow_dagger)
        self.finder.no_match.show_all.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.search.textChanged.connect(self._fit)
        self._head = panel("", row(margins=(4, 4, 4, 6)))
        if self.search is anchor:
            self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.setFocusProxy(anchor)
            # PySide now takes each for the other's owner, and 6.12 would go round that circle for ever.
            QObject.setParent(anchor, anchor.parent())
        else:
            present(self._head.layout()).addWidget(self.search)
            self.list.installEventFilter(self)  # after the box's own filter, so before it in turn
        self.setLayout(column(self._head, self.finder, gap=0, margins=(_EDGE,) * 4))
        present(self.layout()).setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def drop(self, stock: Stock, searching: bool = False) -> None:
        has_box = self.search is not self._anchor and (stock.is_long or searching)
        self._head.setVisible(has_box)
        self.finder.draw(stock)
        window = self._anchor.window().geometry()
        wanted = self.list.best_width() + 2 * _EDGE + SCROLL_BAR
        self._width = min(max(min(wanted, _WIDEST), _NARROWEST, self._anchor.width()), window.width())
        anchor = self._anchor_rect()
        room_below = window.bottom() - anchor.bottom()
        self._below = room_below >= min(self._height(), _ENOUGH_BELOW, anchor.top() - window.top())
        self._place()
        self.show()
        self.list.highlight(stock.chosen)
        (self.search if has_box or self.search is self._anchor else self.list).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A short list drops without its box. A letter brings that out, and then goes to it."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.text().isalpha():
            self._head.show()
            self._place()
        return False

    def _anchor_rect(self) -> QRect:
        return QRect(self._anchor.mapToGlobal(QPoint()), self._anchor.size())

    def _height(self) -> int:
        head = 0 if self._head.isHidden() else self._head.sizeHint().height()
        rows = self.list.best_height(self._width - 2 * _EDGE - SCROLL_BAR, _TALLEST - head)
        return head + (rows or _NO_MATCH_HEIGHT) + 2 * _EDGE

    def _place(self) -> None:
        window = self._anchor.window().geometry()
        anchor = self._anchor_rect()
        room = window.bottom() - anchor.bottom() if self._below else anchor.top() - window.top()
        height = min(self._height(), room - 2 * _EDGE)
        left = max(window.left(), min(anchor.left(), window.right() - self._width))
        top = anchor.bottom() + 3 if self._below else anchor.top() - height - 2
        self.setGeometry(left, top, self._width, height)

    def _fit(self) -> None:
        """To what the search has left, unless that would move the box that is being typed in."""
        if self.isVisible() and (self._below or self.search is self._anchor):
            self._place()

    def _close(self) -> None:
        self.hide()
        self.search.clear()

    def _take(self, id: str) -> None:
        self._close()
        self.taken.emit(id)

    def _follow_dagger(self, option: object) -> None:
        self.hide()
        self.daggered.emit(option)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            box(painter, self.rect(), c.card, c.edge, radius=0)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.search is not self._anchor:  # which keeps what was typed, as every box in a form does
            self.search.clear()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self.hide()
        return self._anchor.focusNextPrevChild(forwards)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_anchor = self._anchor_rect().contains(event.globalPosition().toPoint())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay, on_anchor)  # or it would drop again at once
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif self.search is self._anchor:
            self.search.keyPressEvent(event)
