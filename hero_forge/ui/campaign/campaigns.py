"""What the Campaign menu does with a campaign: making, opening, handing over and deleting it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.editing.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved import character as characters
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.campaign_folder import new_campaign
from hero_forge.ui.campaign.character_actions import CharacterActions
from hero_forge.ui.campaign.document import FILES, CampaignDocument
from hero_forge.ui.campaign.open_campaigns import OpenCampaigns
from hero_forge.ui.shell.copies import save_for_players
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import Dialog, captioned, choose_file
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.unsent import finish_typing

if TYPE_CHECKING:
    from hero_forge.ui.shell.window import Window


class Campaigns:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self.opened = OpenCampaigns(window.folder, window)
        self.opened.changed_outside.connect(window.notice.tell_news)

    @cached_property
    def character(self) -> CharacterActions:
        return CharacterActions(self._window.table, self.opened, self._window.notice, self.show_row)

    def new(self, game: str) -> None:
        name = LineEdit("Name of the campaign")
        name.setMaxLength(80)
        name.setText(f"My {GAMES[game].title} campaign")

        def make() -> None:
            if not name.text().strip():
                raise Refused("Give the campaign a name.")
            self.show(new_campaign(game, name.text().strip()))
            if self._window.campaign:
                self._window.campaign.parts.choose("options")

        words = "It holds your group’s options, tables and recipes, in one file that you can hand round."
        Dialog(self._window, "New campaign", words, captioned("Name", name), verb="Make it", confirm=make)
        name.setFocus()
        name.selectAll()

    def show(self, campaign: Campaign) -> None:
        self._window.show_campaign(self.opened.document(campaign))

    def show_row(self, document: CampaignDocument, table: str, id: str) -> None:
        self._window.show_campaign(document)
        if self._window.campaign:
            self._window.campaign.show_row(table, id)

    def choose_file(self) -> None:
        choose_file(self._window, "Open a campaign", Path.home(), FILES, self.open)

    def open(self, path: Path) -> None:
        """One from elsewhere is copied into the folder."""
        self._attempt("Not opened", lambda: self.opened.with_file(path, self.show))

    def _with_current(self, then: Callable[[Campaign], object]) -> None:
        """The one on the screen, or else the open character's."""
        finish_typing()
        window = self._window
        if window.campaign:
            self.opened.with_latest(window.campaign.document.campaign, then)
        elif window.character and (own := window.character.document.editor.character.campaign):
            self.opened.with_latest(own, then)

    def show_current(self) -> None:
        self._with_current(self.show)

    def new_character(self) -> None:
        def start(campaign: Campaign) -> None:
            seed = characters.new_seed()
            character = characters.Character(campaign.game, seed, campaign=campaign.for_players())
            self._window.start_character(Editor(load_game(campaign.game), character))

        self._with_current(start)

    def share(self) -> None:
        def save(campaign: Campaign) -> None:
            own = self.opened.files.files_of(campaign)
            save_for_players(self._window, campaign.for_players(), own[0].path if own else None)

        self._with_current(save)

    def delete(self) -> None:
        def bin_it(campaign: Campaign) -> None:
            self._attempt("Not deleted", lambda: self._bin(campaign))

        if self._window.campaign and self._window.campaign.document.path:
            self._with_current(bin_it)

    def _bin(self, campaign: Campaign) -> None:
        window, document = self._window, self.opened.document(campaign)
        binned = self.opened.files.delete(campaign)
        self.opened.close(document)
        window.go_home()

        def restore() -> None:
            for path in binned:
                window.folder.restore(path)
            self.opened.with_latest(campaign, self.show)

        words = f"Moved “{campaign.name}” to the bin. Its characters keep their own copies of it."
        window.home.tell(words, "accent", Action("Undo", lambda: self._attempt("Not restored", restore)))

    def _attempt(self, title: str, work: Callable[[], object]) -> None:
        try:
            work()
        except Refused as refusal:
            Dialog(self._window, title, str(refusal))
