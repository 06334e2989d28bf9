"""The window's menus, and which of their actions can be used just now."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from hero_forge.rules import GAMES
from hero_forge.ui.campaign.menu import CampaignMenu
from hero_forge.ui.manual import show_about, show_rules
from hero_forge.ui.top_bar import Mode

if TYPE_CHECKING:
    from hero_forge.ui.window import Window
    from hero_forge.ui.wizard import Wizard

Key = QKeySequence.StandardKey


def _add(menu: QMenu, words: str, keys: Key | str, run: Callable[[], object]) -> QAction:
    action = menu.addAction(words, run)
    action.setShortcut(QKeySequence(keys))
    return action


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._for_wizard: list[QAction] = []
        self._for_character: list[QAction] = []
        self._file(window.bar.menus.addMenu("&File"))
        self._edit(window.bar.menus.addMenu("&Edit"))
        self._view(window.bar.menus.addMenu("&View"))
        self.campaign = CampaignMenu(window)
        window.bar.menus.addMenu(self.campaign)
        self._help(window.bar.menus.addMenu("&Help"))
        named = ("Sheet", self._sheet), ("Undo", self.undo), ("Redo", self.redo)
        self._sheet_link, *self._undo_links = [window.bar.add_link(*each) for each in named]

    def _file(self, menu: QMenu) -> None:
        window = self._window
        new, paper = menu.addMenu("&New character"), menu.addMenu("Character &from paper")
        for id, about in GAMES.items():
            new.addAction(about.title, partial(window.new_character, id))
            paper.addAction(about.title, partial(window.new_character, id, True))
        npcs = menu.addMenu("Non-p&layer characters")
        for id, about in GAMES.items():
            npcs.addAction(about.title, partial(window.show_npcs, id))
        _add(menu, "&Open a file…", Key.Open, window.choose_file)
        _add(menu, "&Print or save as PDF…", Key.Print, window.print)
        menu.addAction("Print &the party…", window.print_party)
        menu.addMenu(window.home.blanks)
        self._all = _add(menu, "&All characters", "Ctrl+W", window.go_home)
        menu.addSeparator()
        _add(menu, "&Quit", "Ctrl+Q", window.close)

    def _edit(self, menu: QMenu) -> None:
        self.undo = _add(menu, "&Undo", Key.Undo, self._undo)
        self.redo = _add(menu, "&Redo", Key.Redo, self._redo)
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addSeparator()
        self._add_for_wizard(menu, "&Fill this step for me", "Ctrl+R", lambda wizard: wizard.fill_step())
        self._add_for_wizard(menu, "Finish the rest for &me", "Ctrl+Shift+R", lambda wizard: wizard.finish())

    def _undo(self) -> None:
        window = self._window
        (window.campaign or window.fight or window.character or window.home).undo()

    def _redo(self) -> None:
        if screen := self._window.campaign or self._window.fight or self._window.character:
            screen.redo()

    def _view(self, menu: QMenu) -> None:
        window = self._window
        for mode in Mode:
            show = partial(window.show_mode, mode)
            self._for_character.append(_add(menu, mode.name.title(), f"Ctrl+{mode + 1}", show))
        _add(menu, "The &fight", "Ctrl+4", window.show_fight)
        menu.addSeparator()
        self._add_for_wizard(menu, "&Next step", "Ctrl+PgDown", lambda wizard: wizard.advance(1))
        self._add_for_wizard(menu, "&Previous step", "Ctrl+PgUp", lambda wizard: wizard.advance(-1))
        self._sheet = self._add_for_wizard(menu, "Live &sheet", "F9", lambda wizard: wizard.toggle_sheet())
        menu.addSeparator()
        themes = QActionGroup(window)
        for name, dark in ("Follow the s&ystem", None), ("&Light", False), ("&Dark", True):
            theme = themes.addAction(menu.addAction(name, partial(window.set_dark, dark)))
            theme.setCheckable(True)
            theme.setChecked(dark is None)

    def _help(self, menu: QMenu) -> None:
        for id, about in GAMES.items():
            menu.addAction(f"Rules: {about.title}", partial(show_rules, self._window, id))
        menu.addSeparator()
        menu.addAction("&About Hero Forge", partial(show_about, self._window))

    def _add_for_wizard(
        self, menu: QMenu, words: str, keys: str, run: Callable[["Wizard"], object]
    ) -> QAction:
        window = self._window
        self._for_wizard.append(_add(menu, words, keys, lambda: window.wizard and run(window.wizard)))
        return self._for_wizard[-1]

    def refresh(self) -> None:
        window = self._window
        mode = window.mode
        for action in self._for_wizard:
            action.setEnabled(mode is Mode.CREATE)
        for action in self._for_character:
            action.setEnabled(mode is not None)
        self._all.setEnabled(not window.at_home)
        self._sheet_link.setVisible(mode is Mode.CREATE)
        for link in self._undo_links:
            link.setVisible(mode in (Mode.CREATE, Mode.PLAY) or bool(window.campaign))
        self.campaign.refresh()
        editor = window.character and window.character.document.editor
        history = window.campaign.document if window.campaign else window.fight or editor
        for action, verb, changes in (
            (self.undo, "&Undo", history.undoable if history else []),
            (self.redo, "&Redo", history.redoable if history else []),
        ):
            action.setEnabled(bool(changes))
            action.setText(f"{verb}: {changes[-1].label.replace('&', '&&')}" if changes else verb)
        if window.at_home:
            self.undo.setEnabled(window.home.can_undo)
