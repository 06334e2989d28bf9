"""Drawing one option: its name, figures and price on a line, and beneath them its help or its bar."""

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hero_forge.export.daggers import daggered
from hero_forge.ui.questions.option_list.model import OptionModel
from hero_forge.ui.questions.option_list.stock import Line
from hero_forge.ui.widgets.controls import Index
from hero_forge.ui.widgets.marks import STAR_ROOM, highlight, lock, plus, starred_name
from hero_forge.ui.widgets.painting import RIGHT, WRAPPED, box, text, text_width, tick, wrapped_height
from hero_forge.ui.widgets.theme import colours, font

HEADING = 26
NAME_LINE = 30
INSET = 11
MARK_ROOM = 36
_GAP = 14


def _notes(line: Line) -> tuple[str, str]:
    """Its warning and its help. A barred option gives only the reason."""
    return line.warning, "" if line.option.barred else line.about


def _notes_height(line: Line, width: int) -> int:
    room = width - INSET - MARK_ROOM
    return sum([wrapped_height(words, font(12), room) for words in _notes(line) if words])


def takes_the_same_room(old: Line, new: Line, width: int) -> bool:
    if old.option.id != new.option.id or old.group != new.group:
        return False
    return _notes(old) == _notes(new) or _notes_height(old, width) == _notes_height(new, width)


class OptionDelegate(QStyledItemDelegate):
    """A group's heading is part of its first row, so that every row is an option."""

    def __init__(self, view: QListView, model: OptionModel) -> None:
        super().__init__(model)
        self._view = view
        self._model = model

    def height(self, row: int, width: int) -> int:
        notes = _notes_height(self._model.lines[row], width)
        return (HEADING if self._model.heading(row) else 0) + NAME_LINE + notes

    def best_width(self) -> int:
        """That at which no name or figure is cut short."""
        widths = (
            text_width(line.option.label, font(14, True))
            + sum(width + _GAP for width in self._model.columns(line.group) if width)
            for line in self._model.lines
        )
        return INSET + max(widths, default=0) + 2 * STAR_ROOM + MARK_ROOM

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self.height(index.row(), self._view.viewport().width()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c = colours()
        line = self._model.lines[index.row()]
        rect = QRect(option.rect)  # type: ignore[attr-defined]
        if heading := self._model.heading(index.row()):
            band = QRect(rect.left(), rect.top(), rect.width(), HEADING)
            painter.fillRect(band, QColor(c.page))
            text(painter, band.adjusted(INSET, 0, -INSET, 0), heading, font(13, True), c.ink)
            rect.setTop(rect.top() + HEADING)
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(c.hairline))
        current = index.row() == self._view.currentIndex().row()
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)  # type: ignore[attr-defined]
        if current:
            highlight(painter, rect, self._view.hasFocus())
        elif hovered:
            box(painter, rect, c.tint)
        top = QRect(rect.left() + INSET, rect.top() + 4, rect.width() - INSET - MARK_ROOM, 22)
        self._paint_name_line(painter, top, line, lit=current or hovered)
        self._paint_mark(
            painter, QPointF(rect.right() - MARK_ROOM / 2 + 0.5, rect.top() + NAME_LINE / 2 + 0.5), line
        )
        below = QRect(top.left(), top.bottom(), top.width(), rect.height())
        inks = c.muted if line.option.barred and self._is_had(line) else c.warning, c.muted
        for words, ink in zip(_notes(line), inks, strict=True):
            text(painter, below, words, font(12), ink, WRAPPED)
            below.setTop(below.top() + wrapped_height(words, font(12), below.width()))

    def _is_had(self, line: Line) -> bool:
        """Whether it is chosen, or was added and cannot be added again."""
        stock = self._model.stock
        return line.option.id == stock.chosen or (bool(line.option.barred) and line.option.id in stock.held)

    def _paint_name_line(self, painter: QPainter, rect: QRect, line: Line, lit: bool) -> None:
        c = colours()
        stock = self._model.stock
        option = line.option
        out_of_reach = bool(option.barred) or stock.is_too_dear(option)
        ink = c.muted if out_of_reach else c.ink
        *columns, price = self._model.columns(line.group)
        if price:
            text(painter, rect, stock.price(option), font(13, True), ink, RIGHT)
            rect = rect.adjusted(0, 0, -price - _GAP, 0)
        label = daggered(option.label, option.provenance) if lit else option.label
        name = starred_name(painter, rect, label, font(14, True), ink, option.id in stock.starred)
        if option.id in stock.held and not self._is_had(line):  # its plus takes more of it
            tick(painter, QPointF(rect.left() + name + 10, rect.center().y() + 1), c.accent)
            name += STAR_ROOM
        self._paint_figures(painter, rect.adjusted(name + 8, 0, 0, 0), line, columns, ink)

    @staticmethod
    def _paint_figures(painter: QPainter, rect: QRect, line: Line, columns: list[int], ink: str) -> None:
        """In their columns or, where the name leaves too little room, run together."""
        left = rect.right() + 1 - sum(columns) - _GAP * (len(columns) - 1)
        if left < rect.left():
            text(painter, rect, line.option.detail, font(13), ink, RIGHT)
            return
        for figure, width in zip(line.figures, columns, strict=False):
            text(painter, QRect(left, rect.top(), width, rect.height()), figure, font(13), ink, RIGHT)
            left += width + _GAP

    def _paint_mark(self, painter: QPainter, at: QPointF, line: Line) -> None:
        c = colours()
        stock = self._model.stock
        if self._is_had(line):
            tick(painter, at, c.accent)
        elif line.option.barred:
            lock(painter, at, c.muted)
        elif stock.adds:
            plus(painter, at, c.edge if stock.is_too_dear(line.option) else c.accent)
