"""What can be done with an open character and its campaign: check, update, take in, follow a dagger."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.provenance import Basis
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.characters.check_and_update import offer_update, show_check
from hero_forge.ui.campaign.characters.offers import CampaignOffers
from hero_forge.ui.campaign.characters.take_in_dialog import TakeInDialog
from hero_forge.ui.campaign.tables.dagger_dialog import ShowRow, follow_daggers
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.documents.open_campaigns import OpenCampaigns
from hero_forge.ui.party.party import Party
from hero_forge.ui.widgets.dialogs import Dialog


class CharacterActions:
    def __init__(
        self,
        parent: QWidget,
        campaigns: OpenCampaigns,
        party: Party,
        notice: Notice,
        show_row: ShowRow,
        swap: Callable[[CharacterDocument, Path], object],
    ) -> None:
        """`swap` goes on with another file of a character in view."""
        self._parent = parent
        self._campaigns = campaigns
        self._party = party
        self._notice = notice
        self._show_row = show_row
        self._swap = swap
        self.offers = CampaignOffers(campaigns, notice, self.update, self.take_in)

    def check(self, document: CharacterDocument) -> None:
        show = partial(show_check, self._parent, document.evaluation)
        if own := document.editor.character.campaign:
            self._campaigns.with_latest(own, show)
        else:
            show(None)

    def update(self, document: CharacterDocument) -> None:
        if own := document.editor.character.campaign:
            self._campaigns.with_latest(own, partial(offer_update, self._parent, document))

    def follow_daggers(self, document: CharacterDocument, things: Sequence[Basis]) -> None:
        follow_daggers(self._parent, self._campaigns, self._show_row, document, things)

    def take_in(self, document: CharacterDocument) -> None:
        """Into its own campaign if that is in the folder, and otherwise into any of its game."""
        files = self._campaigns.files
        character = document.editor.character
        ask = partial(self._ask_to_take_in, document)
        if character.campaign and files.files_of(character.campaign):
            self._campaigns.with_latest(character.campaign, lambda campaign: ask([campaign]))
        else:
            self._campaigns.with_all_of(character.game, ask)

    def _ask_to_take_in(self, document: CharacterDocument, campaigns: Sequence[Campaign]) -> None:
        if not campaigns:
            game = document.editor.game.about.title
            words = f"You have no campaign for {game} yet. Make one, or open its file, in the Campaign menu."
            Dialog(self._parent, "No campaign", words)
        elif document.path:
            files = CharacterFiles(self._party, document.editor.character.game)
            done = partial(self._go_on_with, document)
            left_behind = self._left_behind(document, campaigns)
            TakeInDialog(self._parent, files, [document.path], campaigns, done, left_behind)

    def _left_behind(self, document: CharacterDocument, campaigns: Sequence[Campaign]) -> list[Path]:
        """The rest of its party, if it would go to another."""
        member = self._party.member(document)
        if not member or any(each.id == member.group.campaign for each in campaigns):
            return []
        return [path for path in self._party.files_of(member.group) if path != document.path]

    def _go_on_with(self, original: CharacterDocument, words: str, paths: list[Path]) -> None:
        """The folder's copy takes the original's place in the window, and at the table."""
        self._notice.tell(words, "ok")
        self._swap(original, paths[0])
