"""What the Campaign menu does: making, finding, handing over and deleting campaigns."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from hero_forge.engine import character as characters
from hero_forge.engine.campaign import Campaign
from hero_forge.engine.campaign_tables import carried_forward
from hero_forge.engine.editor import Editor
from hero_forge.engine.problems import Refused
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.campaign_file import campaigns_in, open_campaign
from hero_forge.storage.document import CAMPAIGN, read_bytes
from hero_forge.ui.banner import Action
from hero_forge.ui.campaign.dagger_dialog import follow_daggers
from hero_forge.ui.campaign.document import FILES, CampaignDocument, new_campaign
from hero_forge.ui.campaign.reports import ask_update, show_check, take_up
from hero_forge.ui.copies import save_for_players
from hero_forge.ui.dialogs import Dialog, captioned, choose_file
from hero_forge.ui.document import Document
from hero_forge.ui.inputs import LineEdit
from hero_forge.ui.open_documents import same_file
from hero_forge.ui.unsent import finish_typing

if TYPE_CHECKING:
    from hero_forge.ui.window import Window


class Campaigns(QObject):
    """A campaign stays open, with its undo, for as long as the window does."""

    changed = Signal()

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._folder = window, window.folder
        self.documents: dict[str, CampaignDocument] = {}
        self._opened: dict[bytes, Campaign] = {}

    def saved(self) -> dict[Path, Campaign]:
        """Those in the folder that can be read."""
        found = {}
        for path in campaigns_in(self._folder.path):
            with suppress(Refused):
                found[path] = self._read(path)
        return found

    def _read(self, path: Path) -> Campaign:
        """Opening one tries its tables out, so it is done once for each content."""
        data = read_bytes(path, CAMPAIGN)
        if data not in self._opened:
            self._opened[data] = open_campaign(path)
        return self._opened[data]

    def _find(self, id: str) -> tuple[Path, Campaign] | None:
        return next(((path, each) for path, each in self.saved().items() if each.id == id), None)

    def latest(self, campaign: Campaign) -> Campaign:
        """What a character's copy has since become. With no file, the copy is all that there is."""
        found = self._find(campaign.id)
        return found[1] if found else carried_forward(load_game(campaign.game), campaign)

    def document(self, campaign: Campaign) -> CampaignDocument:
        """The folder's own copy, which is made if there is none."""
        path, campaign = self._find(campaign.id) or (None, campaign)
        return self._document(campaign, path)

    def _document(self, campaign: Campaign, path: Path | None) -> CampaignDocument:
        document = self.documents.get(campaign.id)
        if document and document.path == path:
            document.look_outside()
        if not document or (document.path, document.saved) != (path, path and campaign):
            document = self.documents[campaign.id] = CampaignDocument(campaign, self._folder, path)
            document.changed.connect(self.changed)
            document.changed_outside.connect(self._window.notice.tell_news)
            document.save()
        return document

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
        self._window.show_campaign(self.document(campaign))

    def show_row(self, document: CampaignDocument, table: str, id: str) -> None:
        self._window.show_campaign(document)
        if self._window.campaign:
            self._window.campaign.show_row(table, id)

    def choose_file(self) -> None:
        choose_file(self._window, "Open a campaign", Path.home(), FILES, self.open)

    def open(self, path: Path) -> None:
        """One from elsewhere is copied into the folder."""
        try:
            campaign = self._read(path)
        except Refused as refusal:
            Dialog(self._window, "Not opened", str(refusal))
            return
        found = self._find(campaign.id)
        if same_file(path.parent, self._folder.path):
            self._window.show_campaign(self._document(campaign, self._folder.path / path.name))
        elif found and found[1] != campaign:

            def replace() -> None:
                self._folder.delete(found[0])
                self.show(campaign)

            words = f"You have another version of “{found[1].name}”. It will go to the bin."
            Dialog(self._window, "Replace your copy?", words, verb="Replace it", confirm=replace)
        else:
            self.show(campaign)

    @property
    def current(self) -> Campaign | None:
        """The one on the screen, or else the open character's."""
        finish_typing()
        window = self._window
        if window.campaign:
            return window.campaign.document.campaign
        own = window.character and window.character.document.editor.character.campaign
        return self.latest(own) if own else None

    def show_current(self) -> None:
        if campaign := self.current:
            self.show(campaign)

    def new_character(self) -> None:
        if campaign := self.current:
            character = characters.Character(
                campaign.game, characters.new_seed(), campaign=campaign.for_players()
            )
            self._window.start_character(Editor(load_game(campaign.game), character))

    def share(self) -> None:
        if campaign := self.current:
            found = self._find(campaign.id)
            save_for_players(self._window, campaign.for_players(), found[0] if found else None)

    def _explained(self, title: str, work: Callable[[Path], object]) -> Callable[[Path], None]:
        def attempt(path: Path) -> None:
            try:
                work(path)
            except Refused as refusal:
                Dialog(self._window, title, str(refusal))

        return attempt

    def delete(self) -> None:
        finish_typing()
        window = self._window
        if not (window.campaign and window.campaign.document.path):
            return
        campaign = window.campaign.document.campaign

        def bin_it(path: Path) -> None:
            binned = self._folder.delete(path)
            del self.documents[campaign.id]
            window.go_home()
            restore = self._explained("Not restored", lambda path: self.open(self._folder.restore(path)))
            words = f"Moved “{campaign.name}” to the bin. Its characters keep their own copies of it."
            window.home.tell(words, "accent", Action("Undo", lambda: restore(binned)))

        self._explained("Not deleted", bin_it)(window.campaign.document.path)

    def check_character(self) -> None:
        if character := self._window.character:
            show_check(self._window, character.document.evaluation, self.current)

    def update_character(self) -> None:
        if (character := self._window.character) and (campaign := self.current):
            self.offer(character.document, campaign)

    def offer(self, document: Document, campaign: Campaign) -> None:
        ask_update(self._window, [document.evaluation], campaign, lambda: take_up(document, campaign))

    def follow_daggers(self, document: Document, things: Sequence[object]) -> None:
        follow_daggers(self._window, self, document, things)

    def may_close(self, close: Callable[[], object]) -> bool:
        """If work would be lost, the user decides."""
        finish_typing()
        for id, document in self.documents.items():
            document.look_outside()
            if document.save_error:
                lost = f"If you leave now, those changes to “{document.campaign.name}” are lost."
                words = f"{document.save_error}\n\n{lost}"
                leave = partial(self._abandon, id, close)
                Dialog(self._window, "Not saved", words, verb="Leave without saving", confirm=leave)
                return False
        return True

    def _abandon(self, id: str, then: Callable[[], object]) -> None:
        del self.documents[id]
        then()
