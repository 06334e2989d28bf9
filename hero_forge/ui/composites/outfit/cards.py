"""Suits and packs, as a row of cards."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.editing.outfit.browsing import all_sets, featured
from hero_forge.editing.outfit.fitting import Fitting
from hero_forge.editing.outfit.shop import Shop
from hero_forge.editing.outfit.wares import Ware, short_name
from hero_forge.engine.sheet.body_diagram import WHOLE_LIMBS
from hero_forge.engine.text.words import counted
from hero_forge.ui.composites.outfit.emblems import emblem_of, paint_emblem
from hero_forge.ui.composites.outfit.silhouette import fitted, shape_of
from hero_forge.ui.widgets.controls import Button, PaintedButton, explain, row
from hero_forge.ui.widgets.marks import lock, starred_name
from hero_forge.ui.widgets.painting import box, painting, text, text_in_two_lines, text_width, tick, two_lines
from hero_forge.ui.widgets.theme import Colours, colours, font

_HEIGHT = 104
_LEAST_WIDTH = 176
_MOST = 4
_ART = 46
_PADDING = 8
_ATTENTION = QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut


@lru_cache(maxsize=64)
def contents_in_two_lines(names: tuple[str, ...], width: int, lead: str = "") -> str:
    """As many whole names as fit. The rest are counted."""
    for shown in range(len(names), 0, -1):
        words = ", ".join(names[:shown]) + (f" and {len(names) - shown} more" if names[shown:] else "")
        words = (lead + words).capitalize()
        if text_width(two_lines(words, font(12), width)[1], font(12)) <= width:
            break
    return words


def _named(shop: Shop, pack: Ware) -> tuple[str, tuple[str, ...]]:
    """The things that its card names, after the words that lead up to them."""
    deal = shop.deal(pack)
    if deal.forgone:
        return "All but ", tuple(map(short_name, deal.forgone))
    return ("You lack ", tuple(map(short_name, deal.pieces))) if deal.pieces else ("", pack.contents)


def _stops(shop: Shop, ware: Ware) -> str:
    """What a suit stops."""
    if shop.owned_of(ware):
        return f"Stops {shop.stops_shown(ware)}. {shop.share_owned(ware)}: priced for the rest"
    if ware.kind == "set":
        return f"Stops {shop.stops_shown(ware)}, in {counted(len(ware.items), 'piece')}"
    stops, *others = (each for each in shop.outfit.figures()["armour"] if not each.words)
    words = stops.read(ware.items[0], None)
    if others:
        return f"{words}, {others[0].heading.lower()} {others[0].read(ware.items[0], None)}"
    return f"{stops.heading} {words}"


class SetCard(PaintedButton):
    noticed = Signal(bool)  # the pointer or the focus came, or went

    def __init__(self) -> None:
        super().__init__("")
        self.ware: Ware
        self._shop: Shop
        self._fitting: Fitting | None = None
        self._gives = self._lead = self._terms = self._state = ""
        self._names: tuple[str, ...] = ()
        self.setFixedHeight(_HEIGHT)

    def draw(self, shop: Shop, ware: Ware) -> None:
        self._shop = shop
        self.ware = ware
        deal, outfit, adds = shop.deal(ware), shop.outfit, shop.adds(ware)
        weight = outfit.weight_unit and f"{outfit.weight(adds)} {outfit.weight_unit}"
        self._terms = " · ".join(filter(None, (deal.price, weight)))
        if ware.is_suit:
            self._gives = _stops(shop, ware)
        else:
            self._lead, self._names = _named(shop, ware)
            self._gives = (self._lead + ", ".join(self._names)).capitalize()
        if shop.bought(ware):
            self._state = "You wear it" if ware.slot else "You have it"
        elif shop.held(ware):
            self._state = "You own it all"
        elif deal.lock:
            self._state = deal.short or "Not for you"
        elif ware.slot:
            self._state = deal.verb
        elif deal.forgone:
            self._state = "Buy what you can"
        elif shop.owned_of(ware):
            self._state = "Buy the rest"
        else:
            self._state = f"Buy all {len(ware.items)}" if ware.items[2:] else "Buy it"
        words = f"{ware.name}: {self._gives}. {self._terms}. {self._state}"
        if words != self.accessibleName() or shop.fitting is not self._fitting:
            self._fitting = shop.fitting
            self.setAccessibleName(words)
            figures = f": {self._gives}" if ware.is_suit else ""  # a pack's help lists its contents
            explain(self, f"{ware.name}{figures}. {ware.option.help} {shop.left_out(ware)}".strip())
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in _ATTENTION:
            self.noticed.emit(event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        ware = self.ware
        held = self._shop.held(ware)
        locked = bool(self._shop.deal(ware).lock)
        starred = ware.key in self._shop.fitting.starred
        room = self.width() - _ART - _PADDING
        name = QRect(_PADDING + 2, _PADDING, self.width() - 2 * _PADDING - 2, 17)
        contents, terms, state = (QRect(_ART, top, room, 17) for top in (26, 60, 78))
        gives = self._gives if ware.is_suit else contents_in_two_lines(self._names, room, self._lead)
        with painting(self) as painter:
            edge = self.outline(c.accent if held else c.hairline)
            box(painter, self.rect(), c.tint if held else c.card, edge, 10, 2 if self.hasFocus() else 1)
            if ware.is_suit:
                self._paint_suit(painter, c)
            else:
                paint_emblem(painter, QPointF(_ART / 2 + 1, _HEIGHT / 2 + 8), emblem_of(ware.items), c)
            starred_name(painter, name, ware.name, font(14, True), c.ink, starred)
            text_in_two_lines(painter, contents, gives, font(12), c.muted)
            text(painter, terms, self._terms, font(12), c.ink)
            ink = c.ok if held else c.muted if locked else c.accent
            if held or locked:
                (tick if held else lock)(painter, QPointF(_ART + 6, state.center().y() + 1), ink)
                state.adjust(16, 0, 0, 0)
            text(painter, state, self._state, font(13, True), ink)

    def _paint_suit(self, painter: QPainter, c: Colours) -> None:
        place = fitted(QRectF(_PADDING, 28, _ART - 15, _HEIGHT - 36))
        zones = self._shop.outfit.zones
        for id, zone in (zones or WHOLE_LIMBS).items():
            covered = not zones or self.ware.covers(id)
            painter.fillPath(place.map(shape_of(zone)), QColor(c.accent if covered else c.hairline))


class SetCards(QWidget):
    """As many as fit. They keep their places while the player shops."""

    taken = Signal(object)
    noticed = Signal(object)  # a ware, or None
    all_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._keys: Sequence[str] = ()
        self._shop: Shop | None = None
        self.cards = [SetCard() for _ in range(_MOST)]
        self.show_all = Button("", self.all_wanted.emit, "link")
        self.show_all.setAccessibleName("List all suits and packs")
        layout = row(*self.cards, self.show_all)
        self.setLayout(layout)
        for number, card in enumerate(self.cards):
            layout.setStretch(number, 1)
            card.hide()
            card.clicked.connect(partial(self._take, card))
            card.noticed.connect(partial(self._notice, card))

    @property
    def is_empty(self) -> bool:
        return not self._keys

    def _take(self, card: SetCard, *_: object) -> None:
        if self._shop and not self._shop.held(card.ware):
            self.taken.emit(card.ware)

    def _notice(self, card: SetCard, noticed: bool) -> None:
        self.noticed.emit(card.ware if noticed else None)

    def draw(self, shop: Shop) -> None:
        stay_put = self._shop and shop.continues(self._shop)
        if not stay_put or any(key not in shop.wares for key in self._keys):
            self._keys = [ware.key for ware in featured(shop)]
            self.show_all.say(f"All {len(all_sets(shop))}")
        self._shop = shop
        for card, key in zip(self.cards, self._keys, strict=False):
            card.draw(shop, shop.wares[key])
        self._show_those_that_fit()

    def _show_those_that_fit(self) -> None:
        fitting = min((self.width() - self.show_all.sizeHint().width()) // _LEAST_WIDTH, len(self._keys))
        for number, card in enumerate(self.cards):
            card.setVisible(number < fitting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_those_that_fit()
