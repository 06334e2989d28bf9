"""Labels, buttons and layout helpers in the program's style."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Literal, TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QBoxLayout,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from hero_forge.ui.widgets.painting import box, die_icon, painting, stroke
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.still import hold_still
from hero_forge.ui.widgets.theme import colours, font

ButtonKind = Literal["plain", "primary", "accented", "link", "quiet", "segment"]
Index = QModelIndex | QPersistentModelIndex
Margins = tuple[int, int, int, int]
L = TypeVar("L", bound=QBoxLayout)
STRETCH = None


def _filled(layout: L, items: Sequence[QWidget | QLayout | None], gap: int, margins: Margins) -> L:
    layout.setSpacing(gap)
    layout.setContentsMargins(*margins)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def row(*items: QWidget | QLayout | None, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margins)


def column(*items: QWidget | QLayout | None, gap: int = 8, margins: Margins = (0, 0, 0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margins)


def panel(name: str, layout: QLayout | None = None) -> QFrame:
    """A frame that the style sheet knows by name."""
    frame = QFrame()
    frame.setObjectName(name)
    if layout:
        frame.setLayout(layout)
    return frame


def hairline() -> QFrame:
    line = panel("hairline")
    line.setFixedHeight(1)
    return line


class _QuietBar(QScrollBar):
    """Disabled, and so unseen, while there is nothing to scroll."""

    def __init__(self) -> None:
        super().__init__()
        self.setEnabled(False)
        self.rangeChanged.connect(self._follow_range)

    def _follow_range(self, least: int, most: int) -> None:
        self.setEnabled(most > least)


def scroll_down_only(area: QAbstractScrollArea) -> None:
    """The bar keeps its room when it is not needed, so that the content never changes width."""
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    area.setVerticalScrollBar(_QuietBar())


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll_down_only(area)
    # Asking for the one that Qt made would have PySide load every class of widget, which slows the start.
    area.setViewport(panel("clear"))
    area.setWidget(content)
    content.setAutoFillBackground(False)
    hold_still(area, area.viewport())
    return area


def empty(layout: QLayout) -> None:
    """Not with takeAt: its items live on in Python, and Qt would then cache stale heights."""
    for widget in [present(layout.itemAt(index)).widget() for index in range(layout.count())]:
        layout.removeWidget(present(widget))


def reveal(widget: QWidget, rect: QRect) -> None:
    """Scroll the page so that a part of a widget shows. One that is too tall shows from its top."""
    area = widget.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        rect = QRect(rect.x(), rect.y(), rect.width(), min(rect.height(), area.viewport().height() - 1))
        centre = widget.mapTo(present(area.widget()), QPointF(rect.center())).toPoint()
        area.ensureVisible(0, centre.y(), 0, min(rect.height() // 2 + 24, area.viewport().height() // 2))


def reveal_soon(widget: QWidget) -> None:
    """Once it has been laid out."""
    QTimer.singleShot(30, widget, lambda: reveal(widget, widget.rect()))


def _restyle(widget: QWidget, name: str, value: str) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def set_tone(widget: QWidget, tone: str) -> None:
    _restyle(widget, "tone", tone)


def tooltip(words: str) -> str:
    """Qt reads a tool tip as HTML."""
    return f"<p>{escape(words)}</p>" if words else ""


def explain(control: QWidget, words: str) -> None:
    """A tool tip for what takes the focus. With no description, a screen reader would read the tip's HTML."""
    control.setToolTip(tooltip(words))
    control.setAccessibleDescription(words)


class Label(QLabel):
    """Always plain text: a QLabel would read a name like `<img src=…>` as HTML."""

    def __init__(
        self, words: str = "", face: QFont | None = None, tone: str = "", wrap: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(words)
        if face and face != font():  # under a style sheet, setting a font is slow
            self.setFont(face)
        self.setProperty("tone", tone)
        self.setWordWrap(wrap)
        self.setMinimumWidth(1)  # long text must never widen the window

    def say(self, words: str) -> None:
        """Show the words, or hide if there are none."""
        self.setText(words)
        if self.isHidden() == bool(words) and (self.parentWidget() or not words):
            self.setVisible(bool(words))


def hint(words: str = "", size: int = 13) -> Label:
    return Label(words, font(size), "muted", wrap=True)


class Button(QPushButton):
    def __init__(
        self, words: str, action: Callable[[], object], kind: ButtonKind = "plain", dice: bool = False
    ) -> None:
        super().__init__()
        self.say(words)
        self.setProperty("kind", kind)
        self.setFont(font(12) if kind == "quiet" else font(14, kind != "segment"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: action())
        self._dice = dice
        self.accent = ""  # of its die, where that is not the window's
        if dice:
            self.setIconSize(QSize(22, 18))
            self.draw_die()

    def say(self, words: str) -> None:
        self.setText(words.replace("&", "&&"))

    def set_kind(self, kind: ButtonKind) -> None:
        _restyle(self, "kind", kind)

    def draw_die(self) -> None:
        c = colours()
        by_kind = {"primary": c.on_accent, "plain": c.ink}
        self.setIcon(die_icon(by_kind.get(self.property("kind"), self.accent or c.accent)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and getattr(self, "_dice", False):
            self.draw_die()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class RemovingButton(Button):
    """A double click counts once, or it would also remove whatever was chosen next."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class PaintedButton(QAbstractButton):
    """For buttons that draw themselves."""

    takes_enter = True  # or else only Space presses it, and Enter is left to its screen

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def outline(self, at_rest: str) -> str:
        """The colour of its edge, which shows the focus and the mouse."""
        if self.hasFocus():
            return colours().accent
        return colours().edge if self.underMouse() else at_rest

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.takes_enter and is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


class RoundButton(PaintedButton):
    """A ring with a plus, a minus or a cross."""

    def __init__(self, sign: Literal["+", "-", "x"], name: str, action: Callable[[], object]) -> None:
        super().__init__(name)
        self._sign = sign
        self.setFixedSize(28, 28)
        self.clicked.connect(lambda: action())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._sign != "x":  # by the second click, the next entry has slid under a cross
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        focused = self.hasFocus()
        at_rest = "" if self._sign == "x" else c.edge
        ring = c.accent if focused else at_rest
        strokes = {"-": [(4, 0)], "+": [(4, 0), (0, 4)], "x": [(4, 4), (4, -4)]}[self._sign]
        with painting(self) as painter:
            box(painter, self.rect(), c.tint if self.underMouse() else "", ring, 14, 2 if focused else 1)
            for x, y in strokes:
                stroke(painter, QPointF(14, 14), [(-x, -y), (x, y)], c.ink, 1.5)


class Toggle(PaintedButton):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setCheckable(True)
        self.setFixedSize(42, 26)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and isinstance(self.window(), QDialog):
            event.ignore()  # there it confirms, as on a tick box
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        on = self.isChecked()
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            if self.hasFocus():
                box(painter, self.rect(), "", c.accent, 13, 2)
            box(painter, QRect(3, 3, 36, 20), c.accent if on else c.card, c.accent if on else c.edge, 10)
            box(painter, QRect(22 if on else 6, 6, 14, 14), c.on_accent if on else c.edge, radius=7)


class Segments(QFrame):
    """Two or three modes, one of them on."""

    chosen = Signal(int)

    def __init__(self, *names: str) -> None:
        super().__init__()
        self.setObjectName("segments")
        self.buttons = [Button(name, partial(self._choose, at), "segment") for at, name in enumerate(names)]
        for button in self.buttons:
            button.setCheckable(True)
        self.setLayout(row(*self.buttons, gap=0, margins=(3, 3, 3, 3)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.select(0)

    @property
    def index(self) -> int:
        return next(index for index, button in enumerate(self.buttons) if button.isChecked())

    def select(self, index: int) -> None:
        # Not autoExclusive, which would put all but one out of the Tab key's reach.
        for at, button in enumerate(self.buttons):
            button.setChecked(at == index)

    def _choose(self, index: int) -> None:
        self.select(index)
        self.chosen.emit(index)
