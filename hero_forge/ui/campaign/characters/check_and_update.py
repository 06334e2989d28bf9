"""Checking characters against a campaign, and bringing them up to it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import counted
from hero_forge.gamemaster.audit import audit
from hero_forge.gamemaster.update import following, updated
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.report_box import ReportBox, ReportSection, show_report


def check_section(evaluation: Evaluation, campaign: Campaign | None, title: str = "") -> ReportSection:
    findings = sorted(audit(evaluation, campaign), key=lambda finding: not finding.is_error)
    errors = sum(finding.is_error for finding in findings)
    if errors:
        verdict = counted(errors, "error")
    elif findings:
        verdict = "no errors"
    else:
        verdict = "nothing to report"
    lines = [
        ("Error: " if each.is_error else "") + each.message + (f" ({each.rule})" if each.rule else "")
        for each in findings
    ]
    return f"{title or evaluation.name}: {verdict}", lines


def show_check(parent: QWidget, evaluation: Evaluation, campaign: Campaign | None) -> None:
    against = f"the rules of “{campaign.name}”" if campaign else "the game’s rules"
    words = f"Against {against}. This is a report: it changes nothing, and locks nothing."
    show_report(
        parent, "Check the character", words, ReportBox("Findings", [check_section(evaluation, campaign)])
    )


def update_to_campaign(document: CharacterDocument, campaign: Campaign) -> None:
    after = following(document.evaluation, campaign)
    document.edit(lambda editor: editor.take_update(after, "Update to the campaign"))


def offer_update(parent: QWidget, document: CharacterDocument, campaign: Campaign) -> None:
    sections = [update_section(document.evaluation, campaign)]
    ask_update(parent, sections, campaign, lambda: update_to_campaign(document, campaign))


def update_section(evaluation: Evaluation, campaign: Campaign) -> ReportSection:
    return evaluation.name, updated(evaluation, campaign).differences or ["Nothing on the sheet changes."]


def ask_update(
    parent: QWidget, sections: Sequence[ReportSection], campaign: Campaign, update: Callable[[], object]
) -> None:
    words = f"This is what “{campaign.name}” would change. Rolled results and earned experience are kept."
    show_report(
        parent, "Update to the campaign", words, ReportBox("Differences", sections), "Update", confirm=update
    )
