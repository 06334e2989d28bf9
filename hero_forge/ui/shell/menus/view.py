"""The View menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenuBar

from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.settings_file import TEXT_SIZES, read_settings
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell.appearance import Appearance
from hero_forge.ui.shell.commands import Commands
from hero_forge.ui.shell.commands.preferences import PreferenceCommands
from hero_forge.ui.shell.menus.base import Key, Menu
from hero_forge.ui.shell.screens import Screens
from hero_forge.ui.widgets import keys

_THEMES = ("Follow the s&ystem", None), ("&Light", False), ("&Dark", True)


class ViewMenu(Menu):
    def __init__(
        self, bar: QMenuBar, screens: Screens, commands: Commands, appearance: Appearance, folder: Folder
    ) -> None:
        super().__init__("&View", bar)
        self._screens = screens
        self._modes = [
            self.add(mode.name.title(), partial(screens.show_mode, mode), f"Ctrl+{mode + 1}") for mode in Mode
        ]
        self.add("The &fight", commands.fights.show, "Ctrl+4")
        self.party = self.add("The p&arty", commands.characters.show_party, "Ctrl+5")
        self.addSeparator()
        self._next = self.add("&Next step", partial(self._advance, 1), "Ctrl+PgDown")
        self._previous = self.add("&Previous step", partial(self._advance, -1), "Ctrl+PgUp")
        self.live_sheet = self.add("Live &sheet", self._toggle_sheet, "F9")
        self.addSeparator()
        themes = QActionGroup(self)
        for words, dark in _THEMES:
            theme = themes.addAction(self.add(words, partial(appearance.set_dark, dark)))
            theme.setCheckable(True)
            theme.setChecked(dark is appearance.dark)
        self.addSeparator()
        self.addMenu(_TextSizeMenu(self, commands.preferences, read_settings(folder.path).text_size))
        self.add("F&ull screen", self._toggle_full_screen, Key.FullScreen if keys.ON_MAC else "F11")

    def _advance(self, by: int) -> None:
        if wizard := self._screens.wizard:
            wizard.advance(by)

    def _toggle_sheet(self) -> None:
        if wizard := self._screens.wizard:
            wizard.toggle_sheet()

    def _toggle_full_screen(self) -> None:
        window = self._screens.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def refresh(self) -> None:
        mode = self._screens.mode
        for action in self._modes:
            action.setEnabled(mode is not None)
        for action in self._next, self._previous, self.live_sheet:
            action.setEnabled(mode is Mode.CREATE)


class _TextSizeMenu(Menu):
    def __init__(self, parent: Menu, preferences: PreferenceCommands, current: int) -> None:
        super().__init__("&Text size", parent)
        self._sizes = QActionGroup(self)
        for size in TEXT_SIZES:
            action = self._sizes.addAction(self.add(f"{size}%", partial(preferences.set_text_size, size)))
            action.setCheckable(True)
            action.setChecked(size == current)
        self.addSeparator()
        larger = self.add("&Larger", partial(self._step, 1))
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        self.add("&Smaller", partial(self._step, -1), "Ctrl+-")

    def _step(self, by: int) -> None:
        actions = self._sizes.actions()
        wanted = actions.index(self._sizes.checkedAction()) + by
        if 0 <= wanted < len(actions):
            actions[wanted].trigger()
