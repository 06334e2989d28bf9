"""Going back to an earlier version of a character or a campaign."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from hero_forge.editing.sheet_record import differences_between
from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import counted
from hero_forge.storage.campaign_file import open_campaign
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.earlier_versions import EarlierVersion, earlier_versions
from hero_forge.storage.json_files.formats import CAMPAIGN
from hero_forge.ui.widgets.controls import hint
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.unsent import finish_typing

if TYPE_CHECKING:
    from hero_forge.ui.documents.campaign_document import CampaignDocument
    from hero_forge.ui.documents.character_document import CharacterDocument

_TITLE = "Earlier versions"
_MOST_NAMED = 4


class EarlierVersions(Dialog):
    def __init__(
        self,
        parent: QWidget,
        versions: list[EarlierVersion],
        describe: Callable[[Path], str],
        restore: Callable[[Path], object],
    ) -> None:
        self._describe = describe
        self.lines = IdList(_TITLE)
        self.about = hint()
        self.about.setMinimumHeight(54)
        self.lines.write([(str(each.path), _line(each)) for each in versions])
        self.lines.chosen.connect(self._show)
        super().__init__(
            parent,
            _TITLE,
            "The present version is kept too, so you can come back to it.",
            self.lines,
            self.about,
            verb="Restore",
            confirm=lambda: restore(Path(self.lines.current)),
        )
        self.setMinimumWidth(560)
        self.lines.setFocus()
        self._show()

    def _show(self) -> None:
        try:
            self.about.setText(self._describe(Path(self.lines.current)))
        except Refused as refusal:
            self.about.setText(str(refusal))


def _line(version: EarlierVersion) -> str:
    line = f"{version.saved} · {version.name}"
    return f"{line} · kept for good" if version.for_good else line


def _offer(
    parent: QWidget,
    versions: list[EarlierVersion],
    describe: Callable[[Path], str],
    restore: Callable[[Path], object],
) -> None:
    now = f"{datetime.now():%Y-%m-%d %H:%M:%S}"
    versions = sorted(versions, key=lambda version: version.saved > now)  # any from a fast clock go last
    if versions:
        EarlierVersions(parent, versions, describe, restore)
    else:
        Dialog(parent, _TITLE, "There are none yet. They are made as you edit, about once a minute.")


def _gauge_differences(then: Evaluation, now: Evaluation) -> list[str]:
    try:
        before = {gauge.id: gauge.current for gauge in then.play.gauges()}
        after = [gauge for gauge in now.play.gauges() if before.get(gauge.id, gauge.current) != gauge.current]
    except Waiting:
        return []
    return [f"{gauge.label} stood at {before[gauge.id]}, now at {gauge.current}" for gauge in after]


def offer_character(parent: QWidget, document: "CharacterDocument") -> None:
    def describe(path: Path) -> str:
        then, now = open_character(path).evaluation, document.evaluation
        if then.character == now.character:
            return "The same as the present version."
        changes = [*_gauge_differences(then, now), *differences_between(then, now)]
        if len(then.character.log) != len(now.character.log):
            changes.insert(0, f"Events in the log: {len(then.character.log)}, now {len(now.character.log)}")
        if changes[_MOST_NAMED:]:
            changes[_MOST_NAMED:] = [f"and {counted(len(changes) - _MOST_NAMED, 'more change')}"]
        named = "; ".join(change.removesuffix(".") for change in changes)
        return f"Since then: {named}." if changes else "The same figures as now, with other notes or details."

    document.save()
    versions = document.earlier_versions()
    _offer(parent, versions, describe, lambda path: document.restore(open_character(path).evaluation))


def offer_campaign(parent: QWidget, document: "CampaignDocument") -> None:
    def describe(path: Path) -> str:
        then = open_campaign(path)
        if then == document.campaign:
            return "The same as the present version."
        rows = sum(len(table.rows) for table in then.tables.values())
        parts = (len(then.options), "option"), (rows, "row"), (len(then.recipes), "recipe")
        return f"“{then.name}”, with {', '.join(counted(*part) for part in parts)} of its own."

    finish_typing()
    versions = earlier_versions(document.versions, CAMPAIGN.suffix)
    _offer(parent, versions, describe, lambda path: document.restore(open_campaign(path)))
