"""The Campaign menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar, QWidget

from hero_forge.export.daggers import DAGGER
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell.commands.campaigns import CampaignCommands
from hero_forge.ui.shell.menus.base import Menu
from hero_forge.ui.shell.screens import Screens

if TYPE_CHECKING:
    from hero_forge.ui.documents.character_document import CharacterDocument


class CampaignMenu(Menu):
    def __init__(self, bar: QMenuBar, screens: Screens, commands: CampaignCommands, folder: Folder) -> None:
        super().__init__("&Campaign", bar)
        self._screens = screens
        self._commands = commands
        self._folder = folder
        self.saved: list[QAction] = []
        self.new = self.add_games("&New campaign", commands.new)
        self.open = self.add("&Open a campaign’s file…", commands.choose_file)
        self.addSeparator()
        self._after_saved = self.addSeparator()
        self.character = self.add("New character &in this campaign", commands.new_character)
        self.share = self.add("&Save a copy for players…", commands.share)
        self.delete = self.add("&Delete this campaign", commands.delete)
        self.addSeparator()
        self.check = self.add("&Check this character…", lambda: commands.for_character.check(self._document))
        self.follow = self.add(
            "&Update it to its campaign…", lambda: commands.for_character.update(self._document)
        )
        self.take_in = self.add(
            "&Take it into a campaign…", lambda: commands.for_character.take_in(self._document)
        )
        self.own = self.add("&Edit its campaign", commands.show_current)
        self.daggers = self.add(f"Check a {DAGGER} on this &page…", self._follow_daggers, "Ctrl+D")
        self.aboutToShow.connect(self._list_saved)

    def drop_from(self, button: QWidget) -> None:
        self.popup(button.mapToGlobal(button.rect().bottomLeft()))

    @property
    def _document(self) -> "CharacterDocument":
        assert self._screens.character, "the actions that want one are disabled without it"
        return self._screens.character.document

    def _follow_daggers(self) -> None:
        if wizard := self._screens.wizard:
            wizard.follow_daggers()

    def _list_saved(self) -> None:
        """By their files, so that a damaged one is listed too, and says what is wrong when it is opened."""
        from hero_forge.storage.campaign_file import campaigns_in

        for action in self.saved:
            self.removeAction(action)
            action.deleteLater()
        self.saved = [
            self.add(path.stem.replace("&", "&&"), partial(self._commands.open, path))
            for path in campaigns_in(self._folder.path)
        ]
        self.insertActions(self._after_saved, self.saved)

    def refresh(self) -> None:
        screens = self._screens
        document = screens.character.document if screens.character else None
        follows_one = bool(document and document.editor.character.campaign)
        for action in self.character, self.share:
            action.setEnabled(follows_one or bool(screens.campaign))
        for action in self.follow, self.own:
            action.setEnabled(follows_one)
        self.delete.setEnabled(bool(screens.campaign))
        self.check.setEnabled(bool(document))
        self.take_in.setEnabled(bool(document and document.path))
        self.daggers.setEnabled(screens.mode is Mode.CREATE)
