"""The Help menu."""

from functools import partial

from PySide6.QtWidgets import QMenuBar

from hero_forge.rules import GAMES
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.help.manual import show_about, show_manual
from hero_forge.ui.shell.menus.base import Menu, Role
from hero_forge.ui.shell.screens import Screens

_PAGE_OF_MODE = {Mode.CREATE: "wizard.md", Mode.PLAY: "play.md", Mode.PRINT: "printing.md"}


def _page_for(screens: Screens) -> str:
    if screens.fight:
        return "fights.md"
    if screens.npcs or (screens.campaign and screens.campaign.tabs.current == "npcs"):
        return "npcs.md"
    if screens.campaign:
        return "gamemaster.md"
    if screens.print_view:
        return "printing.md"
    return "start.md" if screens.mode is None else _PAGE_OF_MODE[screens.mode]


class HelpMenu(Menu):
    def __init__(self, bar: QMenuBar, screens: Screens) -> None:
        super().__init__("&Help", bar)
        self.add("&Start here", partial(show_manual, bar, "start.md"))
        self.add("&Manual", lambda: show_manual(bar, _page_for(screens)), "F1")
        self.add("&Keyboard", partial(show_manual, bar, "wizard.md#keyboard"))
        self.add("Keys in a &fight", partial(show_manual, bar, "fights.md#keys"))
        self.addSeparator()
        for id, about in GAMES.items():
            self.add(f"How to play {about.title}", partial(show_manual, bar, f"{id}.md"))
        self.addSeparator()
        self.add("&About Hero Forge", partial(show_about, bar), role=Role.AboutRole)
