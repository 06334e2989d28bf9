"""What can be done with an open character and its campaign: check, update, take in, follow a dagger."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.ui.campaign.campaign_offer import CampaignOffers
from hero_forge.ui.campaign.cast import Cast
from hero_forge.ui.campaign.dagger_dialog import ShowRow, follow_daggers
from hero_forge.ui.campaign.open_campaigns import OpenCampaigns
from hero_forge.ui.campaign.reports import offer_update, show_check
from hero_forge.ui.campaign.take_in_dialog import TakeInDialog
from hero_forge.ui.documents.document import Document
from hero_forge.ui.party.tabletop import Tabletop
from hero_forge.ui.shell.notice import Notice
from hero_forge.ui.widgets.dialogs import Dialog


class CharacterActions:
    def __init__(self, table: Tabletop, campaigns: OpenCampaigns, notice: Notice, show_row: ShowRow) -> None:
        self._table, self._campaigns, self._notice, self._show_row = table, campaigns, notice, show_row
        self.offers = CampaignOffers(campaigns, notice, self.update, self.take_in)

    def check(self, document: Document) -> None:
        show = partial(show_check, self._table, document.evaluation)
        if own := document.editor.character.campaign:
            self._campaigns.with_latest(own, show)
        else:
            show(None)

    def update(self, document: Document) -> None:
        if own := document.editor.character.campaign:
            self._campaigns.with_latest(own, partial(offer_update, self._table, document))

    def follow_daggers(self, document: Document, things: Sequence[object]) -> None:
        follow_daggers(self._table, self._campaigns, self._show_row, document, things)

    def take_in(self, document: Document) -> None:
        """Into its own campaign if that is in the folder, and otherwise into any of its game."""
        files, character = self._campaigns.files, document.editor.character
        ask = partial(self._ask_to_take_in, document)
        if character.campaign and files.files_of(character.campaign):
            self._campaigns.with_latest(character.campaign, lambda campaign: ask([campaign]))
        else:
            self._campaigns.with_all_of(character.game, ask)

    def _ask_to_take_in(self, document: Document, campaigns: Sequence[Campaign]) -> None:
        if not campaigns:
            game = document.editor.game.about.title
            words = f"You have no campaign for {game} yet. Make one, or open its file, in the Campaign menu."
            Dialog(self._table, "No campaign", words)
        elif document.path:
            cast = Cast(self._table.party, document.editor.character.game)
            TakeInDialog(self._table, cast, [document.path], campaigns, partial(self._go_on_with, document))

    def _go_on_with(self, original: Document, words: str, paths: list[Path]) -> None:
        """The folder's copy takes the original's place in the window, and at the table."""
        self._notice.tell(words, "ok")
        self._table.swap(original, paths[0])
