"""What a player does at the table: a button for the few things of every round, and a menu for the rest."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.fight.offered import OWN_CONDITION
from hero_forge.engine.play.rules import Move
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_links import FightLink, FightLinks
from hero_forge.ui.play.cards import ButtonLines, Offer, offer_of, show_if
from hero_forge.ui.play.deed_dialog import CAST, DeedDialog
from hero_forge.ui.widgets.controls import Button, Label, column, panel, row
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.menus import Item, drop_menu
from hero_forge.ui.widgets.theme import font

_FOREMOST = "hit", "cast"


class TableButtons(QWidget):
    def __init__(self, document: CharacterDocument, fights: FightLinks) -> None:
        super().__init__()
        self._document, self._fights = document, fights
        self._fight: FightLink | None = None
        self._foremost: dict[str, Offer] = {}
        self._round: list[Move] = []
        self.more: dict[str, Offer] = {}
        self._lines = ButtonLines()
        self.buttons = self._lines.buttons
        self.fight = Label(face=font(13), wrap=True)
        self.to_fight = Button("Go to it", self._show_fight, "link")
        self.to_fight.setAccessibleName("Go to the fight")
        line = row(self.fight, self.to_fight)
        line.setStretch(0, 1)
        self._in_fight = panel("", line)
        self.setLayout(column(self._lines, self._in_fight, gap=4))
        self._in_fight.hide()

    def draw(self) -> None:
        document = self._document
        deeds = document.evaluation.shown.deeds
        moves = document.evaluation.shown.moves
        offers = {each.id: self._offer(each) for each in deeds if each.kind in ("aid", "other")}
        offers |= {each.id: self._offer(each) for each in deeds if each.id in ("condition", OWN_CONDITION)}
        for move in moves:
            if move.place == "body":  # a deed that does the same stands, as it shows its working first
                offers.setdefault(move.id, offer_of(self, document, move))
        if spells := [each for each in deeds if each.kind == "cast"]:
            help = "Rolls it, spends its cost, and keeps count of its rounds."
            offers["cast"] = Offer(f"{CAST}…", help, partial(DeedDialog, self, document, spells))
        self._foremost = {each.id: self._offer(each) for each in deeds if each.kind == "alone"}
        self._foremost |= {id: offers.pop(id) for id in _FOREMOST if id in offers}
        self.more = offers
        self._round = [each for each in moves if each.place == "round"]
        self._show()

    def _offer(self, deed: Deed) -> Offer:
        return Offer(f"{deed.label}…", deed.about, partial(DeedDialog, self, self._document, [deed]))

    def _show(self) -> None:
        """A fight ends the round for everybody in it, so nobody there may end one alone as well."""
        fight = self._fight
        help = ", ".join(each.words.removesuffix("…") for each in self.more.values())
        offers = {**self._foremost, "more": Offer("More…", help, self._offer_more)}
        for move in () if fight else self._round:
            offer = offer_of(self, self._document, move)
            offers[move.id] = offer._replace(run=partial(self._end_round, offer))
        self._lines.offer(offers)
        self.fight.setText(f"In the fight “{fight.name}”, round {fight.round}" if fight else "")
        show_if(self._in_fight, bool(fight))

    def _offer_more(self) -> None:
        drop_menu(self.buttons["more"], [Item(each.words, each.run) for each in self.more.values()])

    def _look_for_fight(self) -> FightLink | None:
        self._fight = self._fights.under_way()
        self._show()
        return self._fight

    def _end_round(self, offer: Offer) -> None:
        if not self._look_for_fight():  # another window may have begun one
            offer.run()

    def _show_fight(self) -> None:
        if fight := self._look_for_fight():
            self._fights.show(fight.path)

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        self._look_for_fight()
