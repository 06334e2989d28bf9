"""The unverified rows that this party uses: a short list to take to the book."""

import gc
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.words import counted, listed
from hero_forge.gamemaster.campaigns.differences import rule_differences
from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.gamemaster.tables.new_rows import HOUSE_RULE
from hero_forge.gamemaster.tables.row_use import RowKey, rows_to_check
from hero_forge.gamemaster.update import following
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.tab_layout import MARGINS, heading
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.campaign.tables.row_pane import RowPane
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.controls import column, hint, row
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.sliced_job import FloatingJob, SlicedJob, Steps

_MOST_NAMES = 6
_FINDING = "Finding the rows that they use"
_NOBODY = "No one follows this campaign yet. Make a character in it, or update one under Characters."


def _following(evaluation: Evaluation, campaign: Campaign) -> Evaluation:
    is_behind = any(rule_differences(evaluation, campaign))
    return following(evaluation, campaign) if is_behind else evaluation


class ToCheckTab(QWidget):
    def __init__(self, document: CampaignDocument, files: CharacterFiles, checks: FloatingJob) -> None:
        super().__init__()
        self._document = document
        self._files = files
        self._checks = checks
        self.list = IdList("Rows to check")
        self.pane = RowPane()
        self.job = SlicedJob()
        self.tally = hint(size=14)
        self.list.chosen.connect(self._show_row)
        sides = row(column(self.tally, self.list), self.pane, gap=16)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        head = heading(
            "What to check", "Only the unverified rows that this party uses. Look each up in your book."
        )
        self.setLayout(column(head, sides, self.job, gap=14, margins=MARGINS))

    def refresh(self) -> None:
        if not self._document.unchecked:  # the list rests on the rows that apply
            self.job.start(self._gather())
        if self._document.unchecked or self.job.running:
            self._show_row()

    def _gather(self) -> Steps:
        campaign = self._document.campaign
        party = self._files.party((yield from self._files.everyone()), campaign)
        users: dict[RowKey, list[str]] = {}
        for done, member in enumerate(party):
            yield from ((_FINDING, done, len(party)) for _ in self._note_rows(member.path, campaign, users))
            gc.collect(1)  # one character's garbage is soon swept, but hundreds' at once hold up the window
        yield _FINDING, len(party), len(party)
        lines = []
        for (table, id), names in sorted(users.items(), key=lambda item: (-len(item[1]), item[0])):
            rows = DraftTable(self._document, table)
            if (cells := rows.all.get(id)) and cells.get("source") != HOUSE_RULE["source"]:
                who = counted(len(names), "character") if names[_MOST_NAMES:] else listed(names)
                lines.append((f"{table}/{id}", f"{name_of(cells)}  ·  {rows.title}  ·  {who}"))
        self.list.write(lines)
        tally = f"{counted(len(lines), 'row')} to check, for {counted(len(party), 'character')}."
        self.tally.setText(tally if party else _NOBODY)
        self._show_row()

    def _note_rows(self, path: Path, campaign: Campaign, users: dict[RowKey, list[str]]) -> Iterator[None]:
        yield
        try:
            evaluation = self._files.read(path).evaluation
        except Refused:  # the Characters page says why
            return
        yield
        for place in rows_to_check(_following(evaluation, campaign)):
            users.setdefault(place, []).append(evaluation.name)

    def _show_row(self) -> None:
        table, _, id = self.list.current.partition("/")
        self.pane.show_row(DraftTable(self._document, table, self._checks) if table else None, id)
