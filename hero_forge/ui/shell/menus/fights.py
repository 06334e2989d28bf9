"""The menu that leads to the fights of each game and campaign."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QMenu

from hero_forge.engine.saved.group import Group
from hero_forge.rules import GAMES
from hero_forge.storage.errors import StorageError
from hero_forge.storage.folders.listing import newest_files
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.json_files.formats import CAMPAIGN
from hero_forge.storage.json_files.reading import read_json
from hero_forge.ui.shell.commands.fights import FightCommands
from hero_forge.ui.shell.menus.base import Menu


class FightsMenu(Menu):
    def __init__(self, parent: QMenu, commands: FightCommands, folder: Folder) -> None:
        super().__init__("Fi&ghts", parent)
        self._commands = commands
        self._folder = folder
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for id, about in GAMES.items():
            self.add(about.title, partial(self._commands.show_of, Group(id)))
        self.addSeparator()
        campaigns = {}
        for path, _ in newest_files(self._folder.path, CAMPAIGN.suffix):
            with suppress(StorageError):  # the Campaign menu says what is wrong
                match read_json(path, CAMPAIGN):
                    case {"game": str(game), "id": str(id)}:
                        campaigns[Group(game, id)] = path.stem
        for group, name in campaigns.items():
            self.add(name.replace("&", "&&"), partial(self._commands.show_of, group))
