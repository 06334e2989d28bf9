"""The shop: a search, a menu and a tick over the list, and under it what the highlighted ware would do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QMenu

from hero_forge.editing.outfit.browsing import EVERYTHING, Wanted, menu, shelved
from hero_forge.editing.outfit.preview import Preview
from hero_forge.editing.outfit.shop import Shop
from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.ui.composites.outfit.ware_list import WareList
from hero_forge.ui.widgets.controls import STRETCH, Button, column, explain, row
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.painting import WRAPPED, box, painting, text, wrapped_height
from hero_forge.ui.widgets.search_box import SearchBox
from hero_forge.ui.widgets.still import Card
from hero_forge.ui.widgets.theme import colours, font

_COVERING = "covering"
_MENU = 172
_DETAIL = 64
_ROOM_FOR_DETAIL = 190
_HOW = "Highlight anything to see what it would change. Enter or + takes it."


class Detail(QFrame):
    """It keeps its height whatever it says, so that the list above holds still."""

    def __init__(self, take: Button, more: Button) -> None:
        super().__init__()
        self.lines: Sequence[tuple[str, str]] = ()  # words, and the name of their colour
        self._buttons = take, more
        self._looks: object = None
        self.setFixedHeight(_DETAIL)
        self.setLayout(row(STRETCH, more, take, gap=2, margins=(12, 0, 10, 0)))

    def say(self, *lines: tuple[str, str]) -> None:
        """Once the buttons are set, as the words take the room that they leave."""
        self.lines = [line for line in lines if line[0]]
        looks = self.lines, [each.isHidden() or each.text() for each in self._buttons]
        if looks == self._looks:
            return
        self._looks = looks
        words = " ".join(words for words, _ in self.lines)
        self.setAccessibleName(words)
        explain(self, words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        width = min([each.x() for each in self._buttons if each.isVisible()] or [self.width()]) - 20
        heights = [wrapped_height(words, font(13), width) for words, _ in self.lines]
        top = max((_DETAIL - sum(heights)) // 2, 4)
        with painting(self) as painter:
            box(painter, QRect(0, 0, self.width(), 1), c.hairline, radius=0)
            for (words, tone), height in zip(self.lines, heights, strict=True):
                if top + height <= _DETAIL:
                    text(painter, QRect(12, top, width, height), words, font(13), getattr(c, tone), WRAPPED)
                elif top + 18 <= _DETAIL:
                    text(painter, QRect(12, top, width, 18), words, font(13), getattr(c, tone))
                top += height


class ShopCard(Card):
    deal_taken = Signal(object, object)  # a ware and one of its deals
    dagger_followed = Signal(object)
    filtered = Signal()

    def __init__(self, wanted: Wanted) -> None:
        super().__init__()
        self.wanted = wanted
        self._shop: Shop
        self.search = SearchBox("Search the shop", "Find, or add your own")
        self.search.setMaxLength(MAX_NAME)
        self.search.textChanged.connect(lambda words: self.show_only(words=words.strip()))
        self.menu = ComboBox("What the shop lists")
        self.menu.setMinimumWidth(_MENU)
        self.menu.activated.connect(self._menu_chosen)
        self.affordable = QCheckBox("I can afford")
        self.affordable.toggled.connect(lambda on: self.show_only(affordable=on))
        self.list = WareList()
        self.list.taken.connect(self._take)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(lambda at: self._open_menu(self.list.mapToGlobal(at)))
        self.search.serve(self.list)
        self.take = Button("Buy", lambda: self._take(self.list.current), "accented")
        self.more = Button("More", lambda: self._open_menu(self.more.mapToGlobal(QPoint(0, 26))), "link")
        self.more.setAccessibleName("Other ways to have it")
        self.detail = Detail(self.take, self.more)
        tools = row(self.search, self.menu, self.affordable, margins=(8, 8, 10, 8))
        tools.setStretch(0, 1)
        body = column(tools, self.list, self.detail, gap=0, margins=(1, 1, 1, 1))
        body.setStretch(1, 1)
        self.setLayout(body)

    def draw(self, shop: Shop) -> None:
        self._shop = shop
        entries = menu(shop)
        if self.wanted.menu not in dict(entries):
            self.wanted = replace(self.wanted, menu=EVERYTHING)
        location = dict(shop.plan.names).get(self.wanted.location)
        if location:
            entries.append((_COVERING, f"{location} armour"))
        self.menu.write(
            entries, EVERYTHING if self.wanted.words else _COVERING if location else self.wanted.menu
        )
        self.list.draw(shop, shelved(shop, self.wanted))
        self.search.count(sum(1 for _ in self._listed()) if self.wanted.words else 0, len(shop.wares))

    def _listed(self) -> Iterator[Ware]:
        return (ware for wares in self.list.groups.values() for ware in wares if not ware.is_own)

    def show_only(
        self,
        words: str | None = None,
        menu: str = "",
        location: str | None = None,
        affordable: bool | None = None,
    ) -> None:
        """What is not given stays as it is. Choosing a menu or a location ends a search."""
        old = self.wanted
        if menu or location is not None:
            with QSignalBlocker(self.search):
                self.search.clear()
            self.wanted = Wanted("", menu or old.menu, location or "", old.affordable)
        if words is not None:
            self.wanted = replace(old, words=words)
        if affordable is not None:
            self.wanted = replace(old, affordable=affordable)
        self.draw(self._shop)
        self.list.scrollToTop()
        first = next((each for each in self.list.rows if not isinstance(each, str)), None)
        with QSignalBlocker(self.list):  # `filtered` previews it
            self.list.highlight(first.key if first and self.wanted.words else None)
        self.filtered.emit()

    def _menu_chosen(self) -> None:
        if self.menu.currentData() != _COVERING:
            self.show_only(menu=self.menu.currentData())

    def describe(self, ware: Ware | None, preview: Preview | None) -> None:
        """Of a card, while the pointer is on it, or else of the highlighted row."""
        own_row = ware is not None and ware is self.list.current
        self.take.setVisible(own_row)
        self.more.setVisible(own_row and bool(ware and (ware.sources[1:] or ware.option.provenance.borrowed)))
        nothing = "" if any(self._listed()) else self._why_empty()
        if ware is None:
            self.detail.say((nothing or _HOW, "muted"))
            return
        deal, held = self._shop.deal(ware), self._shop.held(ware)
        share = "part" if deal.forgone else "the rest" if self._shop.owned_of(ware) else ""
        again = held and not ware.slot
        if again:
            share = "another" if self._shop.bought(ware) else "anyway"
        self.take.say(f"{deal.verb} {share}".strip())
        self.take.setEnabled(not (deal.lock or (held and ware.slot)))
        needs = self._shop.outfit.needs(ware.items[0]) if len(ware.items) == 1 else ""
        warning = next(iter(preview.warnings if preview else ()), "")
        if again and warning:
            warning = f"With another: {warning}"
        lock = "" if held else deal.option.barred or (deal.short and f"You are {deal.short}.")
        self.detail.say(
            (nothing, "ink"),
            (self._had(ware) if again else "", "ok"),
            (lock or needs or ("" if again and deal.lock else warning), "warning"),
            (self._shop.left_out(ware), "ink"),
            (preview.replaces if preview else "", "ink"),
            (ware.option.help, "muted"),
        )

    def _had(self, ware: Ware) -> str:
        """Or the bar on a second would read as a refusal of the first."""
        deal, bought = self._shop.deal(ware), self._shop.bought(ware)
        had = f"You have {'it' if bought == 1 else bought}." if bought else "You own all that is in it."
        if deal.option.barred:
            return f"{had} For another: {deal.option.barred}"
        return f"{had} For another, you are {deal.short}." if deal.short else had

    def _why_empty(self) -> str:
        if self.wanted.words:
            where = "that you can afford" if self.wanted.affordable else "in the shop"
            return f"Nothing {where} matches “{self.wanted.words}”."
        return "You can afford none of these." if self.wanted.affordable else "The shop has none of these."

    def _take(self, ware: Ware | None) -> None:
        if ware:
            self.deal_taken.emit(ware, self._shop.deal(ware))

    def _open_menu(self, at: QPoint) -> None:
        ware = self.list.current
        if ware is None:
            return
        choices = QMenu(self)
        choices.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for deal in self._shop.deals(ware):
            words = f"{deal.verb} for {deal.price}" if deal.cost else deal.verb
            choices.addAction(words, partial(self.deal_taken.emit, ware, deal))
        if ware.option.provenance.borrowed:
            choices.addAction("Check against your book…", partial(self.dagger_followed.emit, ware.option))
        choices.popup(at)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.detail.setVisible(self.height() >= _ROOM_FOR_DETAIL)
