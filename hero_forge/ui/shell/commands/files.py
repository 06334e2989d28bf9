"""Opening and saving a file, whether it holds a character or a campaign."""

from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.storage.json_files.formats import CAMPAIGN
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.shell.commands.campaigns import CampaignCommands
from hero_forge.ui.shell.commands.characters import CharacterCommands
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.workspace import Workspace
from hero_forge.ui.widgets.dialogs import choose_file
from hero_forge.ui.widgets.unsent import finish_typing

if TYPE_CHECKING:
    from hero_forge.ui.documents.character_document import CharacterDocument


class FileCommands:
    def __init__(
        self,
        workspace: Workspace,
        screens: Screens,
        notice: Notice,
        characters: CharacterCommands,
        campaigns: CampaignCommands,
    ) -> None:
        self._workspace = workspace
        self._screens = screens
        self._notice = notice
        self._characters = characters
        self._campaigns = campaigns

    def choose(self) -> None:
        folder = self._workspace.folder.path
        start = folder if folder.is_dir() else Path.home()
        kinds = "Characters and campaigns (*.hero *.campaign)"
        choose_file(self._screens, "Open a file", start, kinds, self.open)

    def open(self, path: Path) -> None:
        if path.suffix.lower() == CAMPAIGN.suffix:
            self._campaigns.open(path)
        else:
            self._characters.open(path)

    def save_now(self) -> None:
        finish_typing()
        self._workspace.save_all()

    def save_copy(self) -> None:
        from hero_forge.ui.documents.saving_a_copy import save_copy

        if self._screens.character:
            save_copy(self._notice, self._screens.character.document)
        else:
            self._campaigns.share()

    def save_elsewhere(self, document: "CharacterDocument") -> None:
        from hero_forge.ui.documents.saving_a_copy import save_elsewhere

        save_elsewhere(self._notice, document)

    def show_earlier_versions(self) -> None:
        from hero_forge.ui.documents.earlier_versions import offer_campaign, offer_character

        screens = self._screens
        if screens.campaign:
            offer_campaign(screens, screens.campaign.document)
        elif screens.character:
            offer_character(screens, screens.character.document)
