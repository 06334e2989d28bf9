"""Findings or differences, to be read before something is done."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.theme import font

ReportSection = tuple[str, Sequence[str]]
"""A title and its lines."""


class ReportBox(QPlainTextEdit):
    """Names, each with its lines. It can be copied into a message to a player."""

    def __init__(self, name: str, sections: Sequence[ReportSection] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(8)
        self.write(sections)

    def write(self, sections: Sequence[ReportSection]) -> None:
        self.clear()
        cursor = QTextCursor(self.document())
        plain = QTextCharFormat()
        bold = QTextCharFormat()
        bold.setFont(font(14, True))
        for title, lines in sections:
            cursor.insertText("" if cursor.atStart() else "\n\n", plain)
            cursor.insertText(title, bold)
            cursor.insertText("".join(f"\n  •  {line}" for line in lines), plain)
        self.moveCursor(QTextCursor.MoveOperation.Start)


def show_report(
    parent: QWidget,
    title: str,
    words: str,
    report: ReportBox,
    verb: str = "",
    confirm: Callable[[], object] | None = None,
) -> None:
    dialog = Dialog(parent, title, words, report, verb=verb, confirm=confirm)
    dialog.enlarge(QSize(660, 460))
    dialog.go.setFocus()
