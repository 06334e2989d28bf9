"""The list of a choice's options, under their groups' headings."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from hero_forge.engine.preview.outlook import MOST_DOTS
from hero_forge.engine.preview.ranking import Listed
from hero_forge.ui.widgets.controls import Index, is_enter, tooltip
from hero_forge.ui.widgets.marks import highlight, lock, starred_name
from hero_forge.ui.widgets.painting import RIGHT, box, text, text_width, tick
from hero_forge.ui.widgets.theme import colours, font

_TWO_LINES, _ONE_LINE, _HEADING = 43, 31, 27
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
        self.lines: list[Listed | Heading] = []
        self.rows: Sequence[Listed] = ()
        self.chosen = ""
        self._drawing = False
        self.currentRowChanged.connect(self._moved)
        self.doubleClicked.connect(self._want)

    @property
    def current(self) -> str:
        line = self.lines[self.currentRow()] if self.currentRow() >= 0 else None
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
        self.clear()
        self.lines = []
        sizes = Counter(row.group for row in self.rows)
        for row in self.rows:
            if row.group and (size := sizes.pop(row.group, 0)):
                self._add((row.group, size), row.group, _HEADING).setFlags(Qt.ItemFlag.NoItemFlags)
            item = self._add(row, self._spoken(row), _TWO_LINES if row.line else _ONE_LINE)
            item.setToolTip(tooltip(row.line))

    def _add(self, line: Listed | Heading, words: str, height: int) -> QListWidgetItem:
        self.lines.append(line)
        item = QListWidgetItem(words, self)
        item.setSizeHint(QSize(1, height))
        return item

    def _spoken(self, row: Listed) -> str:
        marks = {
            "chosen": row.id == self.chosen,
            "barred": row.barred,
            "suits your concept": row.starred,
            f"fit {row.dots} of {MOST_DOTS}": row.dots and not row.barred,
        }
        name = ", ".join([row.name, *(words for words, applies in marks.items() if applies)])
        return f"{name}. {row.line}".strip()

    def _moved(self, place: int) -> None:
        if place > 0 and not isinstance(self.lines[place - 1], Listed):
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
        top = QRect(left, rect.top() + (3 if row.line else 5), right - left, 20)
        middle = top.center().y() + 1
        if row.barred:
            lock(painter, QPointF(right - 5, middle), c.muted)
            top.setRight(right - 16)
        elif row.dots:
            for dot in range(MOST_DOTS):
                place = QRectF(right - (MOST_DOTS - dot) * _DOT + 3, middle - 3.5, 7, 7)
                box(painter, place, *((c.accent, "") if dot < row.dots else ("", c.edge)), radius=3.5)
            top.setRight(right - MOST_DOTS * _DOT - 4)
        elif text_width(row.name, font(14, True)) + text_width(row.figures, font(12)) + 40 < top.width():
            text(painter, top, row.figures, font(12), c.muted, RIGHT)
        if chosen:
            tick(painter, QPointF(left + 5, middle), c.ok)
            top.setLeft(left + 16)
        ink = c.muted if row.barred else c.ink
        starred_name(
            painter, top, row.name, font(14, not row.barred), c.accent if current else ink, row.starred
        )
        text(painter, QRect(left, rect.top() + 22, right - left, 17), row.line, font(12), c.muted)
