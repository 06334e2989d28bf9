"""Offering a character the corrections that its game has had since it was made."""

from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Refused
from hero_forge.gamemaster.update import corrected, corrections
from hero_forge.ui.character.offers import Offer
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.report_box import ReportBox, show_report

_TITLE = "Corrected rules"


def corrections_offer(parent: QWidget, document: CharacterDocument) -> Offer | None:
    if not corrections(document.editor.character):
        return None
    words = (
        f"The rules of {document.editor.game.about.title} have been corrected since this character was "
        "made. It stays as it is unless you take the corrections."
    )
    return Offer(words, [Action("See what changes…", lambda: offer_corrections(parent, document))])


def offer_corrections(parent: QWidget, document: CharacterDocument) -> None:
    try:
        differences = corrected(document.evaluation).differences
    except Refused as refusal:
        Dialog(parent, _TITLE, str(refusal))
        return
    sections = [
        (f"What changes for {document.name}", differences or ["Nothing on the sheet."]),
        ("What was corrected", corrections(document.editor.character)),
    ]
    words = "Your character stays as it is unless you take them. Undo takes them back."
    report = ReportBox("Differences", sections)
    show_report(parent, _TITLE, words, report, "Take the corrections", document.take_corrections)
