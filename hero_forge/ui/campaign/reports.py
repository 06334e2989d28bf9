"""Checking characters against a campaign, and bringing them up to it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.audit import audit
from hero_forge.gamemaster.update import updated
from hero_forge.ui.documents.document import Document
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.theme import font

Section = tuple[str, Sequence[str]]
"""A title and its lines."""


class Report(QPlainTextEdit):
    """Names, each with its lines. It can be copied into a message to a player."""

    def __init__(self, name: str, sections: Sequence[Section] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(8)
        self.write(sections)

    def write(self, sections: Sequence[Section]) -> None:
        self.clear()
        cursor, plain, bold = QTextCursor(self.document()), QTextCharFormat(), QTextCharFormat()
        bold.setFont(font(14, True))
        for title, lines in sections:
            cursor.insertText("" if cursor.atStart() else "\n\n", plain)
            cursor.insertText(title, bold)
            cursor.insertText("".join(f"\n  •  {line}" for line in lines), plain)
        self.moveCursor(QTextCursor.MoveOperation.Start)


def checked(evaluation: Evaluation, campaign: Campaign | None, title: str = "") -> Section:
    findings = sorted(audit(evaluation, campaign), key=lambda finding: not finding.is_error)
    errors = sum(finding.is_error for finding in findings)
    verdict = counted(errors, "error") if errors else "no errors" if findings else "nothing to report"
    lines = [
        ("Error: " if each.is_error else "") + each.message + (f" ({each.rule})" if each.rule else "")
        for each in findings
    ]
    return f"{title or evaluation.name}: {verdict}", lines


def show_report(
    parent: QWidget,
    title: str,
    words: str,
    report: Report,
    verb: str = "",
    confirm: Callable[[], object] | None = None,
) -> None:
    dialog = Dialog(parent, title, words, report, verb=verb, confirm=confirm)
    dialog.enlarge(QSize(660, 460))
    dialog.go.setFocus()


def show_check(parent: QWidget, evaluation: Evaluation, campaign: Campaign | None) -> None:
    against = f"the rules of “{campaign.name}”" if campaign else "the game’s rules"
    words = f"Against {against}. This is a report: it changes nothing, and locks nothing."
    show_report(parent, "Check the character", words, Report("Findings", [checked(evaluation, campaign)]))


def take_up(document: Document, campaign: Campaign) -> None:
    after = updated(document.evaluation, campaign).evaluation
    document.edit(lambda editor: editor.take_update(after, "Update to the campaign"))


def offer_update(parent: QWidget, document: Document, campaign: Campaign) -> None:
    ask_update(parent, [document.evaluation], campaign, lambda: take_up(document, campaign))


def ask_update(
    parent: QWidget, evaluations: Sequence[Evaluation], campaign: Campaign, update: Callable[[], object]
) -> None:
    sections = [
        (each.name, updated(each, campaign).differences or ["Nothing on the sheet changes."])
        for each in evaluations
    ]
    words = f"This is what “{campaign.name}” would change. Rolled results and earned experience are kept."
    show_report(
        parent, "Update to the campaign", words, Report("Differences", sections), "Update", confirm=update
    )
