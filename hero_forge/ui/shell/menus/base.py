"""What the menus share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from hero_forge.rules import GAMES

Key = QKeySequence.StandardKey


class Menu(QMenu):
    def add(self, words: str, run: Callable[[], object], keys: Key | str = "") -> QAction:
        action = self.addAction(words, run)
        action.setShortcut(QKeySequence(keys))
        return action

    def add_games(self, words: str, run: Callable[[str], object]) -> QMenu:
        """A submenu of the games. `run` is given the id of the one that is chosen."""
        games = self.addMenu(words)
        for id, about in GAMES.items():
            games.addAction(about.title, partial(run, id))
        return games
