"""What the menus share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from hero_forge.rules import GAMES

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Menu(QMenu):
    """Each entry is told its role. A Mac would guess from the words, and take a campaign "Exit" for Quit."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(title, parent)
        self.menuAction().setMenuRole(Role.NoRole)

    def add(
        self, words: str, run: Callable[[], object], keys: Key | str = "", role: Role = Role.NoRole
    ) -> QAction:
        action = QAction(words, self)
        action.setMenuRole(role)  # before the system sees it
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: run())
        self.addAction(action)
        return action

    def add_menu(self, menu: QMenu) -> None:
        """One that a screen has made for itself."""
        for action in menu.menuAction(), *menu.actions():
            action.setMenuRole(Role.NoRole)
        self.addMenu(menu)

    def add_games(self, words: str, run: Callable[[str], object]) -> QMenu:
        """A submenu of the games. `run` is given the id of the one that is chosen."""
        games = Menu(words, self)
        for id, about in GAMES.items():
            games.add(about.title, partial(run, id))
        self.addMenu(games)
        return games
