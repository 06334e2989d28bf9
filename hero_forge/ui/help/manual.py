"""Opening the manual and the About box. The reader is imported only then."""

from PySide6.QtWidgets import QWidget

from hero_forge import __version__
from hero_forge.ui.widgets.dialogs import Dialog


def show_manual(parent: QWidget, place: str) -> None:
    from hero_forge.ui.help.reader import Manual

    Manual(parent, place)


def show_rules(parent: QWidget, game: str, rule: str) -> None:
    from hero_forge.ui.help.reader import Manual

    Manual(parent, f"{game}-rules.md").reader.show_rule(rule)


def show_about(parent: QWidget) -> None:
    from hero_forge.ui.help.reader import MarkdownView

    reader = MarkdownView("Credits", parent)
    reader.read("NOTICE.md")
    Dialog(parent, f"Hero Forge {__version__}", "A character builder for five d100 games.", reader)
