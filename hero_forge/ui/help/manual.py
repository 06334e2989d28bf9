"""Opening the manual and the About box. The reader is imported only then."""

from PySide6.QtWidgets import QWidget

from hero_forge import __version__
from hero_forge.rules import GAMES
from hero_forge.ui.widgets.dialogs import Dialog

UNOFFICIAL = (
    "An unofficial, non-commercial fan work. It is not published, endorsed or approved by the owners of "
    "these games, and you need the games themselves to play."
)


def show_manual(parent: QWidget, place: str = "wizard.md") -> None:
    from hero_forge.ui.help.reader import Manual

    Manual(parent, place)


def show_rules(parent: QWidget, game: str, rule: str = "") -> None:
    from hero_forge.ui.help.reader import Manual

    Manual(parent, f"{game}.md").reader.show_rule(rule)


def show_about(parent: QWidget) -> None:
    from hero_forge.ui.help.reader import MarkdownView

    reader = MarkdownView("Credits", parent)
    credits = [f"### {game.title}\n\n{game.credits}" for game in GAMES.values()]
    tools = (
        "### Fonts and libraries\n\nAlegreya and Source Sans 3 are under the SIL Open Font License, "
        "DejaVu Sans under the Bitstream Vera licence, and WenQuanYi Micro Hei under the Apache License 2.0. "
        "Built with Qt for Python (LGPL), pydantic, openpyxl, ReportLab, PDFium, Pillow, "
        "platformdirs, python-bidi (LGPL) and arabic-reshaper."
    )
    reader.setMarkdown("\n\n".join([*credits, tools]))
    Dialog(parent, f"Hero Forge {__version__}", UNOFFICIAL, reader)
