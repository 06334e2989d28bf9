"""The manual's pages, and the About box."""

from importlib.resources import files

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from hero_forge import __version__
from hero_forge.rules import GAMES
from hero_forge.ui.dialogs import Dialog

UNOFFICIAL = (
    "An unofficial, non-commercial fan work. It is not published, endorsed or approved by the owners of "
    "these games, and you need the games themselves to play."
)


class Reader(QTextBrowser):
    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self.document().setDocumentMargin(16)
        self.setMinimumSize(min(820, parent.window().width() - 100), max(120, parent.window().height() - 260))

    def read(self, page: str) -> None:
        file = files("hero_forge.docs") / page
        if file.is_file():
            self.setMarkdown(file.read_text("utf-8"))

    def _follow(self, url: QUrl) -> None:
        if url.isRelative():
            self.read(url.fileName())


def show_rules(parent: QWidget, game: str, rule: str = "") -> None:
    about = GAMES[game]
    reader = Reader(f"Rules of {about.title}", parent)
    reader.read(f"{game}.md")
    Dialog(parent, about.title, "The rules as Hero Forge applies them, with its rulings and sources.", reader)
    if rule:
        reader.find(rule, QTextDocument.FindFlag.FindCaseSensitively | QTextDocument.FindFlag.FindWholeWords)


def show_about(parent: QWidget) -> None:
    reader = Reader("Credits", parent)
    credits = [f"### {game.title}\n\n{game.credits}" for game in GAMES.values()]
    tools = (
        "### Fonts and libraries\n\nAlegreya and Source Sans 3 are under the SIL Open Font License, "
        "DejaVu Sans under the Bitstream Vera licence, and WenQuanYi Micro Hei under the Apache License 2.0. "
        "Built with Qt for Python (LGPL), pydantic, openpyxl, ReportLab, PDFium, Pillow, "
        "python-bidi (LGPL) and "
        "arabic-reshaper."
    )
    reader.setMarkdown("\n\n".join([*credits, tools]))
    Dialog(parent, f"Hero Forge {__version__}", UNOFFICIAL, reader)
