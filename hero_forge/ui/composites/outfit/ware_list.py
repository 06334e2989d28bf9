"""The shop's rows: each ware with the figures that decide, its price, and a button that takes it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView

from hero_forge.editing.outfit.shop import Shop
from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.composites.outfit import Figure
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.export.daggers import daggered
from hero_forge.ui.composites.outfit.grouped_list import GroupedList
from hero_forge.ui.widgets.controls import Index
from hero_forge.ui.widgets.marks import highlight, lock, plus, starred_name
from hero_forge.ui.widgets.painting import CENTRE, LEFT, RIGHT, box, painting, text, text_width, tick
from hero_forge.ui.widgets.theme import colours, font

_ROW = 29
_BUTTON = 36
_INSET = 12
_LEAST_NAME = 140
_WEIGHT = 38
_SUIT = Figure("Stops", 52, lambda *_: "", "What the suit by itself takes off a hit, where it covers you.")


class WareList(GroupedList[Ware]):
    """The heading of the topmost group stays in view."""

    taken = Signal(object)

    def __init__(self) -> None:
        super().__init__("Shop", _ROW, lambda ware: ware.key)
        self._shop: Shop
        self._figures: Mapping[str, Sequence[Figure]] = {}
        self._price_width = 0
        self._coin = ""  # a coin with no symbol is named once, in the heading

    def draw(self, shop: Shop, groups: Mapping[str, Sequence[Ware]]) -> None:
        self._shop = shop
        self._figures = {str(kind): each for kind, each in shop.outfit.figures().items()}
        currency = shop.hero.currency
        self._coin = "" if currency.main.symbol or currency.printed[1:] else currency.main.plural.title()
        self._price_width = text_width(self._coin or currency.write(2395), font(13, True)) + 18
        self.fill(groups)

    def _figures_of(self, ware: Ware) -> Sequence[Figure]:
        return [_SUIT] if ware.kind == "set" and ware.is_suit else self._figures.get(ware.kind, ())

    def _cells(self, rect: QRect, ware: Ware) -> tuple[QRect, list[tuple[Figure, QRect]]]:
        """The name's and each figure's. Figures give way from the left, where the name would be cut short."""
        right = self._weight_cell(rect).left() - 4
        figures = list(self._figures_of(ware))
        while figures and right - sum(each.width for each in figures) < _LEAST_NAME:
            figures.pop(0)
        cells = []
        for figure in reversed(figures):
            right -= figure.width
            cells.append((figure, QRect(right, rect.y(), figure.width, _ROW)))
        return QRect(_INSET, rect.y(), right - _INSET - 6, _ROW), cells

    def _price_cell(self, rect: QRect) -> QRect:
        return QRect(rect.right() - _BUTTON - self._price_width, rect.y(), self._price_width, _ROW)

    def _weight_cell(self, rect: QRect) -> QRect:
        width = _WEIGHT if self._shop.outfit.weight_unit else 0
        return QRect(self._price_cell(rect).left() - width, rect.y(), width, _ROW)

    def _read(self, figure: Figure, ware: Ware) -> str:
        if figure is _SUIT:
            return self._shop.stops_shown(ware)
        return figure.read(ware.items[0], self._shop.fitting.weapon(ware)) if ware.items else ""

    def _weight(self, ware: Ware) -> str:
        borne = [item for item in self._shop.adds(ware) if item.kind != "mount"]
        return self._shop.outfit.weight(borne) if borne else ""

    def state_of(self, thing: Ware) -> object:
        deal = self._shop.deal(thing)
        shop = self._shop
        return shop.fitting, shop.held(thing), shop.overlap(thing), deal.price, bool(deal.lock)

    def paint_heading(self, painter: QPainter, rect: QRect, heading: str) -> None:
        c = colours()
        wares = self.groups[heading]
        name, cells = self._cells(rect, wares[0])
        box(painter, rect, c.page, radius=0)
        borrowed = next((each.option.provenance for each in wares if each.option.provenance.borrowed), None)
        text(painter, name, daggered(heading, provenance_of(borrowed)), font(14, True), c.ink)
        for figure, cell in cells:
            text(painter, cell, figure.heading, font(12), c.muted, LEFT if figure.words else CENTRE)
        if not wares[0].is_own:
            text(painter, self._weight_cell(rect), self._shop.outfit.weight_unit, font(12), c.muted, RIGHT)
            text(painter, self._price_cell(rect), self._coin or "Price", font(12), c.muted, RIGHT)

    def paint_thing(self, painter: QPainter, rect: QRect, thing: Ware, current: bool, hovered: bool) -> None:
        c = colours()
        deal = self._shop.deal(thing)
        held = self._shop.held(thing)
        locked = bool(deal.lock) and not held
        box(painter, QRect(0, rect.bottom(), rect.width(), 1), c.hairline, radius=0)
        if current:
            highlight(painter, rect.adjusted(1, 0, -1, 0), self.hasFocus())
        name, cells = self._cells(rect, thing)
        ink = c.muted if locked else c.ink
        self._paint_name(painter, name, thing, c.accent if current else ink, held)
        for figure, cell in cells:
            colour, align = (c.muted, LEFT) if figure.words else (ink, CENTRE)
            text(painter, cell, self._read(figure, thing), font(13), colour, align)
        text(painter, self._weight_cell(rect), self._weight(thing), font(13), ink, RIGHT)
        price = deal.price.partition(" ")[0] if self._coin else deal.price
        text(painter, self._price_cell(rect), price, font(13, True), ink, RIGHT)
        middle = QPointF(rect.right() - _BUTTON / 2 + 2.5, rect.y() + _ROW / 2)
        if held and thing.slot:
            tick(painter, middle, c.ok)
        elif deal.lock:
            lock(painter, middle, c.edge)
        else:
            plus(painter, middle, c.accent, c.tint if hovered else "")

    def _remark(self, ware: Ware, held: int) -> tuple[str, str]:
        """What matters most of: needs not met, how many are owned, its contents. With its colour."""
        c = colours()
        if len(ware.items) == 1 and self._shop.outfit.needs(ware.items[0]):
            return "needs not met", c.warning
        if held and not ware.slot:
            return f"have {held}", c.ok
        if ware.kind == "set":
            return " · ".join(filter(None, (self._shop.share_owned(ware), ", ".join(ware.contents)))), c.muted
        return "", c.muted

    def _paint_name(self, painter: QPainter, rect: QRect, ware: Ware, ink: str, held: int) -> None:
        """After it come a star and a remark."""
        c = colours()
        remark, colour = self._remark(ware, held)
        starred = ware.key in self._shop.fitting.starred
        width = starred_name(painter, rect, ware.name, font(14, bool(held)), ink, starred)
        rest = rect.adjusted(width + 6, 1, 4, 0)
        if colour == c.warning and rest.width() < text_width(remark, font(12)):
            remark = "!"
        text(painter, rest, remark, font(12, colour != c.muted), colour)

    def spoken(self, thing: Ware) -> str:
        deal = self._shop.deal(thing)
        figures = [(each.heading, self._read(each, thing)) for each in self._figures_of(thing)]
        figures.append((self._shop.outfit.weight_unit, self._weight(thing)))
        held = self._shop.held(thing)
        words = [
            thing.name,
            *(f"{heading} {value}" for heading, value in figures if value),
            deal.price,
            "yours" if held else deal.lock,
            self._remark(thing, held)[0],
            self._shop.overlap(thing),
        ]
        return ", ".join(filter(None, words))

    def tip(self, row: Ware | str, rect: QRect, at: QPoint) -> str:
        if not isinstance(row, str):
            return self.spoken(row)
        _, cells = self._cells(rect, self.groups[row][0])
        return next((figure.help for figure, cell in cells if cell.contains(at)), "")

    def press(self, thing: Ware, rect: QRect, at: QPoint) -> bool:
        on_button = at.x() > rect.right() - _BUTTON
        if on_button:
            self.open(thing)
        return on_button

    def open(self, thing: Ware) -> None:
        self.taken.emit(thing)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        top = self.indexAt(QPoint(0, 0)).row()
        if heading := next((row for row in reversed(self.rows[: top + 1]) if isinstance(row, str)), ""):
            rect = QRect(0, 0, self.viewport().width(), _ROW)
            if top + 1 < len(self.rows) and isinstance(self.rows[top + 1], str):  # the next pushes it out
                rect.moveTop(self.visualRect(self.model().index(top, 0)).top())
            with painting(self.viewport()) as painter:
                self.paint_heading(painter, rect, heading)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def scrollTo(self, index: Index, hint: QListView.ScrollHint = QListView.ScrollHint.EnsureVisible) -> None:
        """Never to under the heading."""
        super().scrollTo(index, hint)
        hidden = _ROW - self.visualRect(index).top()
        if index.isValid() and hidden > 0 and not isinstance(self.rows[index.row()], str):
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() - hidden)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().y() >= _ROW:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.position().y() >= _ROW:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Plus and self.current:
            self.open(self.current)
        else:
            super().keyPressEvent(event)
