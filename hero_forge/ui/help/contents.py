"""The manual's list of pages, under its headings."""

from importlib.resources import files

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from hero_forge.rules import GAMES
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.theme import colours, font

DOCS = files("hero_forge.docs")
CONTENTS_WIDTH = 236
_PAGES = {
    "For players": ("start", "wizard", "wizard-pages", "play", "printing", "files"),
    "The games": tuple(GAMES),
    "For gamemasters": ("gamemaster", "npcs", "fights", "casting", "workbook"),
    "Reference": (*(f"{game}-rules" for game in GAMES), "install", "command-line", "NOTICE"),
}


def _title(page: str) -> str:
    with (DOCS / page).open(encoding="utf-8") as text:
        return text.readline().strip("# \n")


class Contents(IdList):
    """A page's id is its file. A heading cannot be chosen, so the arrows pass it by."""

    def __init__(self) -> None:
        super().__init__("Contents", 26)
        self.setFixedWidth(CONTENTS_WIDTH)
        lines = []
        for heading, names in _PAGES.items():
            lines.append((heading, heading))
            lines += [(f"{name}.md", _title(f"{name}.md")) for name in names]
        self.write(lines)
        for heading in _PAGES:
            item = self.item(self.ids.index(heading))
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setFont(font(14, True))
            item.setForeground(QColor(colours().accent))
