"""The list of a choice's options, under their groups' headings."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from hero_forge.engine.preview.outlook import MOST_DOTS
from hero_forge.engine.preview.ranking import Listed
from hero_forge.ui.widgets.controls import Index, is_enter
from hero_forge.ui.widgets.marks import highlight, lock, starred_name
from hero_forge.ui.widgets.painting import (
    RIGHT,
    WRAPPED,
    box,
    text,
    text_in_two_lines,
    text_width,
    tick,
    two_lines,
    wrapped_height,
)
from hero_forge.ui.widgets.stamps import stamp_in
from hero_forge.ui.widgets.still import hold_still, repaint_if_reshaped
from hero_forge.ui.widgets.theme import SCROLL_BAR, Colours, colours, font

_ONE_LINE, _HEADING = 31, 27
_SECOND_LINE, _LINE, _BELOW = 22, 17, 4
_DOT = 10
_INSET = 12

Heading = tuple[str, int]


class RankedList(QListWidget):
    """Moving the highlight changes nothing. Enter, Space or a double click asks for the option."""

    highlighted = Signal(str)
    wanted = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("clear")
        self.setAccessibleName(name)
        self.setItemDelegate(_Rows(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        hold_still(self, self.viewport())
        self.lines: list[Listed | Heading] = []
        self.rows: Sequence[Listed] = ()
        self.chosen = ""
        self._drawing = False
        self.currentRowChanged.connect(self._moved)
        self.doubleClicked.connect(self._want)

    @property
    def current(self) -> str:
        line = self.lines[self.currentRow()] if 0 <= self.currentRow() < len(self.lines) else None
        return line.id if isinstance(line, Listed) else ""

    def place_of(self, id: str) -> int:
        return next(
            (at for at, line in enumerate(self.lines) if isinstance(line, Listed) and line.id == id), -1
        )

    def draw(self, rows: Sequence[Listed], chosen: str, current: str) -> None:
        self._drawing = True
        ticked = {self.chosen, chosen}
        self.chosen = chosen
        if rows != self.rows:
            self.rows = rows
            self._fill()
        for place, line in enumerate(self.lines):
            if isinstance(line, Listed) and line.id in ticked:
                self.item(place).setText(self._spoken(line))
        if current != self.current:
            self.setCurrentRow(self.place_of(current))
        self._drawing = False

    def _fill(self) -> None:
        self.lines = []  # first, as clearing may resize the view
        self.clear()
        sizes = Counter(row.group for row in self.rows)
        for row in self.rows:
            if row.group and (size := sizes.pop(row.group, 0)):
                self._add((row.group, size), f"{row.group}, {size}").setFlags(Qt.ItemFlag.NoItemFlags)
            self._add(row, self._spoken(row))

    def _add(self, line: Listed | Heading, words: str) -> QListWidgetItem:
        item = QListWidgetItem(words, self)
        self.lines.append(line)
        item.setSizeHint(QSize(1, self._height(line)))
        return item

    @property
    def room(self) -> int:
        """For a row's words. It is the same with a scroll bar and without, so that they wrap once."""
        return self.width() - 2 * _INSET - SCROLL_BAR

    def _height(self, line: Listed | Heading) -> int:
        if not isinstance(line, Listed):
            return _HEADING
        if not (words := _beneath(line, self.room)):
            return _ONE_LINE
        if not _fits_two_lines(words, self.room):
            return _SECOND_LINE + wrapped_height(words, font(12), self.room) + _BELOW
        return _SECOND_LINE + _LINE * (1 if text_width(words, font(12)) <= self.room else 2) + _BELOW

    def resizeEvent(self, event: QResizeEvent) -> None:
        repaint_if_reshaped(self.viewport(), event)
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            for place, line in enumerate(self.lines):
                self.item(place).setSizeHint(QSize(1, self._height(line)))

    def _spoken(self, row: Listed) -> str:
        marks = {
            "chosen": row.id == self.chosen,
            "barred": row.barred,
            "suits your concept": row.starred,
            f"fit {row.dots} of {MOST_DOTS}": row.dots and not row.barred,
        }
        name = ", ".join([row.name, *(words for words, applies in marks.items() if applies)])
        return ". ".join(filter(None, (name, row.figures, row.line)))

    def _moved(self, place: int) -> None:
        if 0 < place < len(self.lines) and not isinstance(self.lines[place - 1], Listed):
            self.scrollToItem(self.item(place - 1))  # the first of a group brings its heading into view
        if self.current and not self._drawing:
            self.highlighted.emit(self.current)

    def _want(self) -> None:
        if self.current:
            self.wanted.emit(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self._want()
        else:
            super().keyPressEvent(event)


def _crowded(row: Listed, room: int) -> bool:
    """Whether its figures find no room beside its name."""
    return text_width(row.name, font(14, True)) + text_width(row.figures, font(12)) + 30 > room


def _fits_two_lines(words: str, room: int) -> bool:
    return all(text_width(line, font(12)) <= room for line in two_lines(words, font(12), room))


def _beneath(row: Listed, room: int) -> str:
    moved = not (row.barred or row.dots) and _crowded(row, room)
    return " · ".join(filter(None, [row.figures if moved else "", row.line]))


def _paint_dots(painter: QPainter, rect: QRect, filled: int, c: Colours) -> None:
    for dot in range(MOST_DOTS):
        place = QRectF(dot * _DOT + 3, rect.height() / 2 - 3.5, 7, 7)
        box(painter, place, *((c.accent, "") if dot < filled else ("", c.edge)), radius=3.5)


class _Rows(QStyledItemDelegate):
    def __init__(self, view: RankedList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self._view.lines[index.row()]
        rect = option.rect  # type: ignore[attr-defined]
        c = colours()
        painter.save()
        if isinstance(line, Listed):
            self._option(painter, rect, line, index.row() == self._view.currentRow())
        else:
            box(painter, rect, c.page, radius=5)
            inside = rect.adjusted(_INSET, 0, -_INSET, 0)
            text(painter, inside.adjusted(0, 0, -20, 0), line[0], font(13, True), c.ink)
            text(painter, inside, str(line[1]), font(12), c.muted, RIGHT)
        painter.restore()

    def _option(self, painter: QPainter, rect: QRect, row: Listed, current: bool) -> None:
        c = colours()
        chosen = row.id == self._view.chosen
        if current:
            highlight(painter, rect, self._view.hasFocus())
        else:
            box(painter, QRect(rect.left() + 6, rect.bottom(), rect.width() - 12, 1), c.hairline, radius=0)
        left = rect.left() + _INSET
        right = rect.right() - _INSET
        room = self._view.room
        words = _beneath(row, room)
        top = QRect(left, rect.top() + (3 if words else 5), right - left, 20)
        middle = top.center().y() + 1
        if row.barred:
            lock(painter, QPointF(right - 5, middle), c.muted)
            top.setRight(right - 16)
        elif row.dots:
            place = QRect(right - MOST_DOTS * _DOT, middle - _DOT // 2, MOST_DOTS * _DOT, _DOT)
            stamp_in(painter, place, _paint_dots, row.dots, c)
            top.setRight(right - MOST_DOTS * _DOT - 4)
        elif not _crowded(row, room):
            text(painter, top, row.figures, font(12), c.muted, RIGHT)
        if chosen:
            tick(painter, QPointF(left + 5, middle), c.ok)
            top.setLeft(left + 16)
        ink = c.muted if row.barred else c.ink
        starred_name(
            painter, top, row.name, font(14, not row.barred), c.accent if current else ink, row.starred
        )
        below = QRect(left, rect.top() + _SECOND_LINE, room, rect.height() - _SECOND_LINE - _BELOW)
        if _fits_two_lines(words, room):  # which is the quicker to repaint
            text_in_two_lines(painter, below, words, font(12), c.muted)
        else:
            text(painter, below, words, font(12), c.muted, WRAPPED)
