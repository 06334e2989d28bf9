"""The Help menu."""

from functools import partial

from PySide6.QtWidgets import QMenuBar

from hero_forge.rules import GAMES
from hero_forge.ui.help.manual import show_about, show_manual, show_rules
from hero_forge.ui.shell.menus.base import Menu, Role


class HelpMenu(Menu):
    def __init__(self, bar: QMenuBar) -> None:
        super().__init__("&Help", bar)
        self.add("&Manual", partial(show_manual, bar), "F1")
        self.add("&Keyboard", partial(show_manual, bar, "wizard.md#keyboard"))
        self.addSeparator()
        for id, about in GAMES.items():
            self.add(f"Rules: {about.title}", partial(show_rules, bar, id))
        self.addSeparator()
        self.add("&About Hero Forge", partial(show_about, bar), role=Role.AboutRole)
