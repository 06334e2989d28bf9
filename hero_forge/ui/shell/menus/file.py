"""The File menu."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication

from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.shell.commands import Commands
from hero_forge.ui.shell.menus.base import Key, Menu, Role
from hero_forge.ui.shell.menus.fights import FightsMenu
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.shell.top_bar import TopBar


class FileMenu(Menu):
    def __init__(self, bar: TopBar, screens: Screens, commands: Commands, folder: Folder) -> None:
        super().__init__("&File", bar.menus)
        self._screens = screens
        self._commands = commands
        self._add_new(bar, commands)
        self.add_games("Character &from paper", commands.characters.new_from_paper)
        self.add_games("Non-p&layer characters", commands.npcs.show)
        self.fights = FightsMenu(self, commands.fights, folder)
        self.addMenu(self.fights)
        self.add("&Open a file…", commands.files.choose, Key.Open)
        self.addSeparator()
        self._save = self.add("&Save now", commands.files.save_now, Key.Save)
        self._for_document = [
            self.add("Save a &copy…", commands.files.save_copy, "Ctrl+Shift+S"),
            self.add("&Earlier versions…", commands.files.show_earlier_versions),
        ]
        self.addSeparator()
        self.add("&Print or save as PDF…", self._print, Key.Print)
        self.add("Print &the party…", commands.printing.print_party)
        self.add_menu(screens.home.blanks)
        self.add_menu(screens.home.references)
        self.addSeparator()
        self.add("Sho&w my folder", commands.preferences.show_folder)
        self.add("&Use another folder…", commands.preferences.choose_folder)
        self.addSeparator()
        self._go_home = self.add("&All characters", screens.go_home, "Ctrl+W")
        self.add("&Quit", QApplication.closeAllWindows, "Ctrl+Q", Role.QuitRole)

    def _add_new(self, bar: TopBar, commands: Commands) -> None:
        """A submenu cannot have a shortcut, so an action of the top bar opens it."""
        keys = QKeySequence(Key.New)
        words = f"&New character\t{keys.toString(QKeySequence.SequenceFormat.NativeText)}"
        games = self.add_games(words, commands.characters.new)
        offer = QAction(bar)
        offer.setShortcut(keys)
        offer.triggered.connect(lambda: games.popup(bar.mapToGlobal(QPoint(8, bar.height()))))
        bar.addAction(offer)

    def _print(self) -> None:
        (self._commands.fights if self._screens.fight else self._commands.printing).print()

    def refresh(self) -> None:
        self._save.setEnabled(bool(self._screens.document))
        for action in self._for_document:
            action.setEnabled(bool(self._screens.character or self._screens.campaign))
        self._go_home.setEnabled(not self._screens.at_home)
