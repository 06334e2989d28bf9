"""The outfit screen. It joins its parts to the shop of each evaluation, and sends their changes."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from hero_forge.editing.outfit.browsing import SETS, Wanted, menu
from hero_forge.editing.outfit.change import OutfitChange
from hero_forge.editing.outfit.fixes import lightening
from hero_forge.editing.outfit.owned import Owned
from hero_forge.editing.outfit.preview import Standing, preview
from hero_forge.editing.outfit.shop import Deal, Shop
from hero_forge.editing.outfit.wares import Ware
from hero_forge.engine.composites.outfit import OVERLOAD, Outfit
from hero_forge.engine.fields import Values
from hero_forge.ui.composites.outfit.cards import SetCards
from hero_forge.ui.composites.outfit.figure import FigureCard
from hero_forge.ui.composites.outfit.meters import Meters
from hero_forge.ui.composites.outfit.owned_list import OwnedList
from hero_forge.ui.composites.outfit.shop_card import ShopCard
from hero_forge.ui.composites.outfit.side import Side
from hero_forge.ui.questions.base import CompositeView
from hero_forge.ui.questions.item_dialogs import ItemDialog
from hero_forge.ui.questions.problem_actions import problem_actions
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import Segments, column, panel, row
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.present import present

SHOP, FIGURE, YOURS = range(3)
_FIGURE_WIDTH = 264
_FIGURE_FITS = 740
_CARDS_FIT = 400
_CARDS_FIT_OVER_A_FOLD = 520  # that is open: they give way before the shop and the figure do


class OutfitView(CompositeView[Outfit]):
    """Short of room, the figure and what is owned become tabs, and the meters a row over the shop."""

    def build(self) -> None:
        document, outfit = self.document, self.composite
        self.shop = Shop(document.evaluation, outfit)
        self._standing = Standing.of(document.evaluation, outfit)
        self._noticed = ""  # the key of the card that has the pointer or the focus
        self.cards = SetCards()
        self.cards.taken.connect(lambda ware: self._take(ware, self.shop.deal(ware)))
        self.cards.noticed.connect(self._notice)
        self.cards.all_wanted.connect(lambda: self.counter.show_only(menu=SETS))
        self.counter: ShopCard = ShopCard(Wanted(menu=menu(self.shop)[0][0]))
        self.counter.deal_taken.connect(self._take)
        self.counter.dagger_followed.connect(document.follow_daggers)
        self.counter.filtered.connect(self._filtered)
        self.counter.list.highlighted.connect(lambda: self._notice(None))
        self.figure = FigureCard(outfit, dict(self.shop.plan.names)) if outfit.zones else None
        self.owned = OwnedList()
        self.owned.changed.connect(self._apply)
        self.owned.opened.connect(self._edit)
        self.panel = self.side = Side(Meters(document, self._standing.meters, False), self._follow_daggers)
        self.panel.hold(self.owned)
        self.panel.folded_or_shown.connect(self._arrange)
        self.strip = Meters(document, self._standing.meters, True)
        self.tabs = Segments("Shop", "Protection", "Yours")
        self.tabs.chosen.connect(self._arrange)
        self.banner = Banner()
        self._lay_out()

    def _lay_out(self) -> None:
        self._yours = panel("card", column(margins=(8, 6, 4, 6)))
        middle = row(self.counter, self._yours, gap=10)
        if self.figure:
            self.figure.body.chosen.connect(self._list_armour_for)
            middle.insertWidget(1, self.figure)
        top = row(self.tabs, self.strip)
        top.setStretch(1, 1)
        body = column(top, self.cards, middle, self.banner)
        body.setStretch(2, 1)
        self.setLayout(body)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(1, 1)  # `_arrange` fits it to any room
        for part in self.tabs, self.strip, self._yours:
            part.hide()

    def draw(self) -> None:
        evaluation = self.document.evaluation
        if evaluation is not self.shop.evaluation:
            self.shop = Shop(evaluation, self.composite, self.shop)
            self._standing = Standing.of(evaluation, self.composite)
        self.cards.draw(self.shop)
        self.counter.draw(self.shop)
        self.owned.draw(self.shop)
        self.panel.name.setText(evaluation.hero.name or "Your outfit")
        self.panel.daggers.setVisible(
            any(each.option.provenance.borrowed for each in self.shop.wares.values())
        )
        self._preview()
        self._draw_problem()

    def _draw_problem(self) -> None:
        """An error, or else the warning that has a fix."""
        problems = [each for each in self.problems if not each.shortfall]
        if not problems:
            self.banner.hide()
            return
        problem = min(problems, key=lambda each: (each.severity, each.subject != OVERLOAD))
        words, actions = problem.message, problem_actions(self, self.document, problem)
        if problem.subject == OVERLOAD and (fix := lightening(self.shop)):
            words = f"{words} {fix.caution}".strip()
            actions.insert(0, Action(fix.words, partial(self._apply, fix.change), "plain"))
        self.banner.say(words, problem.severity, *actions)

    def _notice(self, ware: Ware | None) -> None:
        self._noticed = ware.key if ware else ""
        self._preview()

    def _preview(self) -> None:
        """What is owned already is not previewed, or each purchase would at once show the next."""
        ware = self.shop.wares.get(self._noticed) or self.counter.list.current
        tried = None
        if (
            ware
            and not (ware.is_own or self.shop.held(ware))
            and self.shop.evaluation is self.document.evaluation
        ):
            deal = self.shop.deal(ware)
            if not deal.option.barred:
                tried = preview(self.document.editor, self.shop.taking(ware, deal))
        now = self._standing
        then = tried.standing if tried else now
        self.counter.describe(ware, tried)
        for meters in self.panel.meters, self.strip:
            meters.draw(now.meters, then.meters)
        if self.figure:
            self.figure.draw(now, then)

    def _filtered(self) -> None:
        if self.figure:
            wanted = self.counter.wanted
            self.figure.mark("" if wanted.words else wanted.location)
        self._notice(None)

    def _list_armour_for(self, location: str) -> None:
        """A second click lists everything again."""
        self.counter.show_only(location="" if location == self.counter.wanted.location else location)
        self._turn_to(SHOP)

    def _apply(self, change: OutfitChange) -> None:
        self.attempt(change.apply)

    def _take(self, ware: Ware, deal: Deal) -> None:
        def write_in(values: Values) -> None:
            self.document.edit(self.shop.taking(ware, deal, values=values).apply)
            self.counter.search.clear()

        if ware.is_own:
            words = "Agree its figures with your gamemaster."
            ItemDialog(self, deal.option.label, words, deal.option.fields, {}, write_in, "Add")
        else:
            self._apply(self.shop.taking(ware, deal))
            self.counter.search.selectAll()  # so that the next word starts a new search

    def _edit(self, owned: Owned) -> None:
        def save(values: Values) -> None:
            self.document.edit(owned.editing(values).apply)

        if owned.row:
            words = owned.row.option.help
            ItemDialog(self, owned.row.option.label, words, owned.fields, owned.row.values, save, "Change")

    def _follow_daggers(self) -> None:
        self.document.follow_daggers([ware.option for ware in self.shop.wares.values()])

    def focus_question(self, id: str) -> None:
        """On the first thing that could answer it, if it is a choice that is still open."""
        self._turn_to(SHOP)
        shop = self.shop
        slot_wares = [ware for ware in shop.wares.values() if ware.slot and ware.slot.question == id]
        if not (slot_wares and self.asked[id].open):
            self.counter.search.setFocus()
            return
        first = next((ware for ware in slot_wares if ware.items and not shop.deal(ware).lock), slot_wares[0])
        self.counter.show_only(menu=menu(shop)[0][0])
        self.counter.list.highlight(first.key)
        self.counter.list.scroll_to_heading(first.heading)
        self.counter.list.setFocus()

    def _turn_to(self, tab: int) -> None:
        self.tabs.select(tab)
        self._arrange()

    def _arrange(self) -> None:
        folded = self.panel.isHidden() and self.isVisible()
        if folded and self.owned.parentWidget() is self.panel:
            present(self._yours.layout()).addWidget(self.owned)
        elif not folded and self.owned.parentWidget() is not self.panel:
            self.panel.hold(self.owned)
        beside = self.width() >= _FIGURE_FITS
        offered = {SHOP: True, FIGURE: bool(self.figure) and not beside, YOURS: folded}
        if not offered[self.tabs.index]:
            self.tabs.select(SHOP)
        for index, button in enumerate(self.tabs.buttons):
            button.setVisible(offered[index])
        tab = self.tabs.index
        self.tabs.setVisible(offered[FIGURE] or folded)
        self.strip.setVisible(folded)
        self.cards.setVisible(tab == SHOP and self._has_room_for_cards() and not self.cards.is_empty)
        self.counter.setVisible(tab == SHOP)
        self._yours.setVisible(tab == YOURS)
        if self.figure:
            self.figure.setVisible(beside or tab == FIGURE)
            self.figure.setFixedWidth(_FIGURE_WIDTH if beside else self.width())

    def _has_room_for_cards(self) -> bool:
        folds: Iterable[Fold] = (self.parentWidget() or self).findChildren(Fold)
        unfolded = any(fold.isChecked() for fold in folds)
        return self.height() >= (_CARDS_FIT_OVER_A_FOLD if unfolded else _CARDS_FIT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()
