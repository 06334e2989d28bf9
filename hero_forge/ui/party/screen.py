"""The screen for open characters: one of them or the fight, and in play the party's rail beside it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from hero_forge.editing.editor import Editor
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved import character as characters
from hero_forge.gamemaster.successor import successor
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.character.offers import OfferSource
from hero_forge.ui.character.view import CharacterView
from hero_forge.ui.documents.character_chooser import CharacterChooser
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.leaving import confirm_leaving
from hero_forge.ui.party.gifts import offer_gift
from hero_forge.ui.party.party import Party
from hero_forge.ui.party.rail import PartyRail
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import column, row
from hero_forge.ui.widgets.layout_now import lay_out_now

if TYPE_CHECKING:
    from hero_forge.ui.party.fight import FightView

_RAIL_FITS = 1000
_MOST_REFUSALS = 3
_VIEWS_KEPT = 6  # a change of colours restyles every widget there is, shown or not


class PartyScreen(QWidget):
    """Members of the party stay open, each with its undo. Any other character closes when it is left."""

    changed = Signal()
    game_chosen = Signal(str)  # before its views are made, so that they are styled once

    def __init__(
        self,
        party: Party,
        go_home: Callable[[], object],
        print_party: Callable[[], object],
        campaign_offer: OfferSource,
    ) -> None:
        super().__init__()
        self._go_home = go_home
        self._campaign_offer = campaign_offer
        self.documents = party.documents
        self.party = party
        self.character: CharacterView | None = None
        self.fight: FightView | None = None  # while it is in view, in front of the character
        self._views: dict[CharacterDocument, CharacterView] = {}  # the latest last
        self.notice = Banner()
        self._stack = QStackedWidget()
        self.rail = PartyRail(self.party, self._choose_members, self._take_out, self.show_fight, print_party)
        self.setLayout(row(self.rail, column(self.notice, self._stack, gap=0), gap=0))
        self.rail.hide()
        self.rail.chosen.connect(self._play)
        self.documents.closed.connect(self._drop_view)
        self.documents.changed.connect(self._refresh)
        self.documents.gift_offered.connect(self._offer_gift)
        self.party.changed.connect(self._refresh)
        self.party.changed_externally.connect(self._follow_party, Qt.ConnectionType.QueuedConnection)

    @property
    def mode(self) -> Mode | None:
        if self.fight:
            return Mode.PLAY
        return self.character.mode if self.character else None

    def tell(self, words: str, *actions: Action) -> None:
        self.notice.say_until_closed(words, "warning", *actions)

    def show_document(self, document: CharacterDocument, mode: Mode) -> CharacterView:
        """To play a character is to have it in the party."""
        if mode is Mode.PLAY:
            if self.mode is not Mode.PLAY:
                self.gather()
            if not self.party.member(document):
                self._join([document])
        if self.character and self.character.document.editor.game is not document.editor.game:
            self._drop_hidden_views()
        self.game_chosen.emit(document.editor.game.about.id)
        if document not in self._views:
            follow = partial(self.make_successor, document)
            self._views[document] = CharacterView(
                document, self._go_home, self.show_mode, follow, self._campaign_offer
            )
            self._views[document].resize(self._stack.size())
            self._stack.addWidget(self._views[document])
        self._views[document] = self._views.pop(document)
        self.character = self._views[document]
        self.fight = None
        self.rail.setVisible(mode is Mode.PLAY)
        self._stack.setCurrentWidget(self.character)
        self.character.show_mode(mode)
        for earlier in list(self._views)[:-_VIEWS_KEPT]:
            self._drop_view(earlier)
        if document.differences:
            changes = " ".join(document.differences)
            document.differences = []
            self.tell(f"The sheet has changed since it was saved; the earlier file is kept. {changes}")
        self._refresh()
        lay_out_now(self)
        return self.character

    def show_mode(self, mode: Mode) -> None:
        if self.character and (self.fight or mode is not self.character.mode):
            self.show_document(self.character.document, mode)

    def _play(self, document: CharacterDocument) -> None:
        self.show_document(document, Mode.PLAY)

    def gather(self) -> bool:
        """Open those of the party who are not open yet. Whether anyone is in it."""
        if refusals := self.party.gather():
            words = " ".join(["Some of the party are missing.", *refusals[:_MOST_REFUSALS]])
            self.tell(words, Action("Take them out", self._forget_absent))
        return bool(self.party.members)

    def _follow_party(self) -> None:
        self.tell("The party was changed outside this window. Those changes and yours both stand.")
        if self.mode is Mode.PLAY and self.character:
            self.gather()
            if not self.party.member(self.character.document):
                self.show_document(self.character.document, Mode.CREATE)
        self._refresh()

    def _forget_absent(self) -> None:
        self.party.forget_absent()
        self.notice.hide()

    def resume(self) -> None:
        """Go back to the party: to the fight, if one is under way."""
        self._play(self.party.members[0].document)
        if self.party.round > 1:
            self.show_fight()

    @cached_property
    def _fight(self) -> "FightView":
        from hero_forge.ui.party.fight import FightView

        fight = FightView(self.party)
        fight.chosen.connect(self._play)
        fight.history_changed.connect(self.changed)
        self._stack.addWidget(fight)
        return fight

    def show_fight(self) -> None:
        if not self.fight:
            self.fight = self._fight
            self.fight.forget()
            self.rail.show()
            self._refresh()
            self._stack.setCurrentWidget(self.fight)
            self.fight.next.setFocus()

    def make_successor(self, earlier: CharacterDocument) -> None:
        editor = Editor(earlier.editor.game, successor(earlier.evaluation, characters.new_seed()))
        for document in self._join([editor]):
            self.show_document(document, Mode.CREATE)

    def _join(self, newcomers: Sequence[Editor | Path | CharacterDocument]) -> list[CharacterDocument]:
        try:
            return self.party.add(newcomers)
        except Refused as refusal:
            self.tell(str(refusal))
            return []

    def _offer_gift(self, giver: CharacterDocument, item: Item | None) -> None:
        offer_gift(self, self.party, giver, item, lambda words: self.notice.say_until_closed(words, "accent"))

    def _choose_members(self) -> None:
        present = {member.document.path for member in self.party.members}
        saved = self.documents.folder.listing()
        others = [each for each in saved if not each.problem and each.path not in present]
        if others:
            about = "Tick those who join: players’ characters, drafts and foes alike."
            CharacterChooser(self, others, self._join, "Add to the party", about, "Add")
        else:
            self.tell("All your characters are in the party.", Action("Make another", self._go_home))

    def _take_out(self) -> None:
        if self.character:
            document = self.character.document
            confirm_leaving(self, [document], partial(self._dismiss, document))

    def _dismiss(self, document: CharacterDocument) -> None:
        at = self.rail.list.currentRow()
        in_fight = bool(self.fight)
        self.party.take_out(document)
        self.documents.close(document)
        if members := self.party.members:
            self._play(members[min(at, len(members) - 1)].document)
            if in_fight:
                self.show_fight()
        else:
            self._go_home()

    def swap(self, document: CharacterDocument, path: Path) -> None:
        """Go on with another file of the character in view. Raises Refused."""
        other = self.documents.open(path)
        mode = self.mode or Mode.CREATE
        if other is not document:
            if member := self.party.member(document):
                self.party.add([other], member.fighting)
                self.party.take_out(document)
            self.show_document(other, mode)
            self.documents.close(document)

    def leave(self, then: Callable[[], object]) -> None:
        """Save everyone, and close those who are not in the party."""
        guests = [document for document in self.documents.all if not self.party.member(document)]

        def go_on() -> None:
            if self.character:  # a notice that was not yet in view waits
                self.notice.hide()
            self._drop_hidden_views()
            for document in guests:
                self.documents.close(document)
            self.character = self.fight = None
            then()

        for member in self.party.members:
            member.document.save()
        confirm_leaving(self, guests, go_on)

    def _drop_hidden_views(self) -> None:
        """At once, before the colours change: making one again is quicker than restyling it."""
        for document, view in list(self._views.items()):
            if self.character and view is not self.character:
                self._drop_view(document)
                shiboken6.delete(view)

    def _drop_view(self, document: CharacterDocument) -> None:
        if view := self._views.pop(document, None):
            if view is self.character:
                self.character = None
            self._stack.removeWidget(view)
            view.deleteLater()

    def _refresh(self) -> None:
        if self.mode is Mode.PLAY:
            self.rail.refresh(self.character.document if self.character else None)
        if self.fight:
            self.fight.refresh()
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.rail.is_narrow != (self.width() < _RAIL_FITS):
            self.rail.narrow(not self.rail.is_narrow)
