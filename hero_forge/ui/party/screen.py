"""The screen for open characters: one of them, and in play the party's rail beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved import character as characters
from hero_forge.engine.saved.group import Group
from hero_forge.gamemaster.successor import successor
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.character.offers import OfferSource
from hero_forge.ui.character.view import CharacterView
from hero_forge.ui.documents.character_chooser import CharacterChooser
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_links import FightLinks
from hero_forge.ui.documents.leaving import confirm_leaving
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.party.fights import Fights
from hero_forge.ui.party.party import Party
from hero_forge.ui.party.rail import PartyRail
from hero_forge.ui.party.shared_moves import SharedMoves
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.busy import busy
from hero_forge.ui.widgets.controls import column, row
from hero_forge.ui.widgets.layout_now import lay_out_now

_RAIL_FITS = 1000
_MOST_REFUSALS = 3
_STEPS = 5  # of a change of mode: two for the colours, then loading, making and showing its view
_VIEWS_KEPT = 6  # a change of colours restyles every widget there is, shown or not


class PartyScreen(QWidget):
    """Members of a party or of the open fight stay open. Any other character closes when it is left."""

    changed = Signal()
    game_chosen = Signal(str)  # before its views are made, so that they are styled once

    def __init__(
        self,
        party: Party,
        fights: Fights,
        go_home: Callable[[], object],
        show_fight: Callable[[], object],
        open_fight: Callable[[Path], object],
        print_party: Callable[[], object],
        campaign_offer: OfferSource,
    ) -> None:
        super().__init__()
        self.setAccessibleName("The party")
        self._go_home = go_home
        self._open_fight = open_fight
        self._campaign_offer = campaign_offer
        self.documents = party.documents
        self.party = party
        self._fights = fights
        self.character: CharacterView | None = None
        self._views: dict[CharacterDocument, CharacterView] = {}  # the latest last
        self.notice = Notice()
        self._stack = QStackedWidget()
        self.rail = PartyRail(self.party, self._choose_members, self._take_out, show_fight, print_party)
        self.setLayout(row(self.rail, column(self.notice, self._stack, gap=0), gap=0))
        self.rail.hide()
        self.rail.chosen.connect(self._play)
        moves = SharedMoves(self, party, fights, self.notice)
        self.rail.rest_wanted.connect(moves.offer_rest)
        self.rail.experience_wanted.connect(moves.offer_experience)
        self.documents.closed.connect(self._drop_view)
        self.documents.changed.connect(self._follow_campaign)
        self.documents.gift_offered.connect(moves.offer_gift)
        self.party.changed.connect(self._refresh)
        self.party.changed_externally.connect(self._follow_party, Qt.ConnectionType.QueuedConnection)

    @property
    def mode(self) -> Mode | None:
        return self.character.mode if self.character else None

    def tell(self, words: str, *actions: Action) -> None:
        self.notice.tell(words, "warning", *actions)

    def show_document(self, document: CharacterDocument, mode: Mode) -> CharacterView:
        if mode is Mode.PLAY:
            self._seat(document)
        if self.character and self.character.document.editor.game is not document.editor.game:
            self.drop_hidden_views()
        if not self.character:
            self._clear()  # or whoever was last shown would be seen meanwhile
        self.game_chosen.emit(document.editor.game.about.id)
        if document not in self._views:
            follow = partial(self.make_successor, document)
            links = FightLinks(
                partial(self._fights.under_way_with, document),
                partial(self._fights.holding, document),
                self._open_fight,
            )
            self._views[document] = CharacterView(
                document, self._go_home, self.show_mode, follow, self._campaign_offer, links
            )
            self._views[document].resize(self._stack.size())
            self._stack.addWidget(self._views[document])
        self._views[document] = self._views.pop(document)
        self._views[document].prepare(mode)
        self._show_rail(mode is Mode.PLAY)
        self.character = self._views[document]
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

    def _clear(self) -> None:
        if isinstance(shown := self._stack.currentWidget(), CharacterView):
            shown.clear()

    def _show_rail(self, wanted: bool) -> None:
        """With no view beside it, or that would be laid out for a width at which it is never seen."""
        if self.rail.isHidden() == wanted:
            self._clear()
            self.rail.setVisible(wanted)
            lay_out_now(self)

    def show_mode(self, mode: Mode) -> None:
        if self.character and mode is not self.character.mode:
            with busy(self, steps=_STEPS):
                self.show_document(self.character.document, mode)

    def _seat(self, document: CharacterDocument) -> None:
        """To play a character is to have it in its own party, unless it is a foe."""
        group = self._group_of(document)
        arriving = self.mode is not Mode.PLAY or group != self.party.group
        if not (self.party.member(document) or self._is_foe(document)):
            self._join([document])
        if arriving or group != self.party.group:
            self._turn_to(group)

    def _turn_to(self, group: Group) -> None:
        self.party.turn_to(group)
        self.gather()
        fight = self._fights.current(group)
        self.rail.show_round(fight.round if fight and fight.under_way else 0)

    def _group_of(self, document: CharacterDocument) -> Group:
        against = None if self.party.member(document) else self._fights.fights_against(document)
        return against or Group.of(document.editor.character)

    def _is_foe(self, document: CharacterDocument) -> bool:
        folder = self.documents.folder
        rolled = document.path and document.path.parent in (folder.npcs, folder.mounts)
        return bool(rolled or self._fights.fights_against(document))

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
            document = self.character.document
            if not (self.party.member(document) or self._is_foe(document)):
                self.show_document(document, Mode.CREATE)
        self._refresh()

    def _forget_absent(self) -> None:
        self.party.take_out_absent()
        self.notice.hide()

    def resume(self) -> None:
        """Go back to the member who was last in view."""
        members = [member.document for member in self.party.members]
        self._play(next((each for each in reversed(self._views) if each in members), members[0]))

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

    def _choose_members(self) -> None:
        present = {member.document.path for member in self.party.members}
        saved = self.documents.folder.listing()
        others = [
            each
            for each in saved
            if (each.game, each.campaign) == self.party.group and each.path not in present
        ]
        whose = "this campaign" if self.party.group.campaign else "this game who follow no campaign"
        if others:
            about = f"These are your characters of {whose}. Tick those who join."
            CharacterChooser(self, others, self._join, "Add to the party", about, "Add")
        else:
            self.tell(
                f"All your characters of {whose} are in the party.", Action("Make another", self._go_home)
            )

    def _take_out(self) -> None:
        if self.character and self.party.member(document := self.character.document):
            confirm_leaving(self, [document], partial(self._dismiss, document))

    def _dismiss(self, document: CharacterDocument) -> None:
        at = self.rail.list.currentRow()
        self.party.take_out(document)
        if not self._fights.holds(document):
            self.documents.close(document)
        if members := self.party.members:
            self._play(members[min(at, len(members) - 1)].document)
        else:
            self._go_home()

    def swap(self, document: CharacterDocument, path: Path) -> None:
        """Go on with another file of the character in view. Raises Refused."""
        other = self.documents.open(path)
        mode = self.mode or Mode.CREATE
        if other is not document:
            self._fights.swap(document, other)
            if self.party.member(document):
                self.party.add([other])
                self.party.take_out(document)
            self.show_document(other, mode)
            self.documents.close(document)

    def leave(self, then: Callable[[], object]) -> None:
        """Save everyone, and close those who are in no party and no open fight."""
        staying = [each for each in self.documents.all if self.party.keeps(each) or self._fights.holds(each)]
        guests = [each for each in self.documents.all if each not in staying]

        def go_on() -> None:
            if self.character:  # a notice that was not yet in view waits
                self.notice.hide()
            self.drop_hidden_views()
            for document in guests:
                self.documents.close(document)
            self.character = None
            then()

        for document in staying:
            document.save()
        confirm_leaving(self, guests, go_on)

    def drop_hidden_views(self) -> None:
        """At once, before the colours change: making one again is quicker than restyling it."""
        for document, view in list(self._views.items()):
            if self.character and view is not self.character and not view.holds_typing:
                self._drop_view(document)
                shiboken6.delete(view)

    def _drop_view(self, document: CharacterDocument) -> None:
        if view := self._views.pop(document, None):
            if view is self.character:
                self.character = None
            self._stack.removeWidget(view)
            view.deleteLater()

    def _follow_campaign(self, document: CharacterDocument) -> None:
        """One who has been given a campaign is in that one's party now."""
        played = self.character and self.character.document is document and self.mode is Mode.PLAY
        if played and (group := self._group_of(document)) != self.party.group:
            self._turn_to(group)
        self._refresh()

    def _refresh(self) -> None:
        if self.character and self.mode is Mode.PLAY:
            self.rail.refresh(self.character.document)
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.rail.is_narrow != (self.width() < _RAIL_FITS):
            self.rail.narrow(not self.rail.is_narrow)
