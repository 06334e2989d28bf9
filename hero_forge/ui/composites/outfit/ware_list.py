"""The shop's rows: each ware with the figures that decide, its price, and a button that takes it."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QListView

from hero_forge.editing.outfit.fitting import Fitting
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
_NAME = 190  # where there is room after it to say what a thing is for
_LEAST_USE = 220
_FAR, _LEAST_LEADER = 260, 40  # a name's cell that is so wide has dots across any such gap
_SUIT = Figure("Stops", 52, lambda *_: "", "What the suit by itself takes off a hit, where it covers you.")


def _lead_the_eye(painter: QPainter, left: int, right: int, y: int) -> None:
    """Dots, from a name to its first figure. They line up from row to row."""
    pen = QPen(QColor(colours().edge), 1, c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([1, 5])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(pen)
    painter.drawLine(left + -left % 6, y, right, y)


class WareList(GroupedList[Ware]):
    """The heading of the topmost group stays in view."""

    taken = Signal(object)

    def __init__(self) -> None:
        super().__init__("Shop", _ROW, attrgetter("key"))
        self._shop: Shop
        self._figures: Mapping[str, Sequence[Figure]] = {}
        self._fitting: Fitting | None = None
        self._readings: dict[tuple[str, str], str] = {}  # by ware and heading; no purchase changes them
        self._price_width = 0
        self._coin = ""  # a coin with no symbol is named once, in the heading

    def draw(self, shop: Shop, groups: Mapping[str, Sequence[Ware]]) -> None:
        self._shop = shop
        if shop.fitting is not self._fitting:
            self._fit(shop)
        if self.fill(groups):  # a heading goes by the wares under it
            self.viewport().update()

    def _fit(self, shop: Shop) -> None:
        self._fitting, self._readings = shop.fitting, {}
        self._figures = {str(kind): each for kind, each in shop.outfit.figures().items()}
        currency = shop.hero.currency
        self._coin = "" if currency.main.symbol or currency.printed[1:] else currency.main.plural.title()
        self._price_width = text_width(self._coin or currency.write(2395), font(13, True)) + 18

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
        key = ware.key, figure.heading
        if ware.items and key not in self._readings:
            self._readings[key] = figure.read(ware.items[0], self._shop.fitting.weapon(ware))
        return self._readings.get(key, "")

    def _weight(self, ware: Ware) -> str:
        borne = [item for item in self._shop.adds(ware) if item.kind != "mount"]
        return self._shop.outfit.weight(borne) if borne else ""

    def state_of(self, thing: Ware) -> object:
        deal = self._shop.deal(thing)
        shop = self._shop
        return (
            shop.fitting,
            shop.held(thing),
            shop.bought(thing),
            shop.left_out(thing),
            deal.price,
            bool(deal.lock),
        )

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
        end = self._paint_name(painter, name, thing, c.accent if current else ink)
        price = deal.price.partition(" ")[0] if self._coin else deal.price
        values = [
            (self._price_cell(rect), price, font(13, True), RIGHT),
            (self._weight_cell(rect), self._weight(thing), font(13), RIGHT),
            *(
                (cell, self._read(each, thing), font(13), LEFT if each.words else CENTRE)
                for each, cell in cells
            ),
        ]
        start = end
        for cell, words, face, align in values:  # from the right
            if words:
                text(painter, cell, words, face, c.muted if align == LEFT else ink, align)
                spare = cell.width() - text_width(words, face)
                start = cell.left() + (0 if align == LEFT else spare // 2 if align == CENTRE else spare)
        if name.width() >= _FAR and start - end >= _LEAST_LEADER:
            _lead_the_eye(painter, end + 8, start - 8, rect.y() + _ROW // 2 + 4)
        middle = QPointF(rect.right() - _BUTTON / 2 + 2.5, rect.y() + _ROW / 2)
        if held and thing.slot:
            tick(painter, middle, c.ok)
        elif deal.lock:
            lock(painter, middle, c.edge)
        else:
            plus(painter, middle, c.accent, c.tint if hovered else "")

    def _remark(self, ware: Ware) -> tuple[str, str]:
        """What matters most of: needs not met, how many are owned, its contents. With its colour."""
        c = colours()
        if len(ware.items) == 1 and self._shop.outfit.needs(ware.items[0]):
            return "needs not met", c.warning
        if not ware.slot and (bought := self._shop.bought(ware)):
            return f"have {bought}", c.ok
        if ware.kind == "set":
            share = "You can afford part" if self._shop.deal(ware).forgone else self._shop.share_owned(ware)
            return " · ".join(filter(None, (share, ", ".join(ware.contents)))), c.muted
        return "", c.muted

    def _paint_name(self, painter: QPainter, rect: QRect, ware: Ware, ink: str) -> int:
        """After it come a star, a remark and, given room, what it is for. Gives where they end."""
        c = colours()
        remark, colour = self._remark(ware)
        starred = ware.key in self._shop.fitting.starred
        width = starred_name(painter, rect, ware.name, font(14, bool(self._shop.bought(ware))), ink, starred)
        rest = rect.adjusted(width + 6, 1, 4, 0)
        face = font(12, colour != c.muted)
        if colour == c.warning and rest.width() < text_width(remark, face):
            remark = "!"
        text(painter, rest, remark, face, colour)
        end = rest.left() + text_width(remark, face) if remark else rest.left() - 6
        if rect.width() >= _NAME + _LEAST_USE and (use := self._use(ware)):
            rest.setLeft(max(end + 12, rect.left() + _NAME))
            text(painter, rest, use, font(13), c.muted)
            end = rest.left() + text_width(use, font(13))
        return end

    def _use(self, ware: Ware) -> str:
        """Of a thing that has no figures to tell it by."""
        return "" if ware.kind == "set" or self._figures_of(ware) else ware.option.help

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
            self._remark(thing)[0],
            self._shop.left_out(thing),
            self._use(thing),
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
        if event.rect().top() >= _ROW:
            return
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
