"""The unverified rows that this party uses: a short list to take to the book."""

from PySide6.QtWidgets import QWidget

from hero_forge.engine.text.words import counted, listed
from hero_forge.gamemaster.tables.new_rows import HOUSE_RULE
from hero_forge.gamemaster.tables.row_use import rows_to_check
from hero_forge.gamemaster.update import updated
from hero_forge.ui.campaign.characters.character_files import CharacterFiles
from hero_forge.ui.campaign.tab_layout import MARGINS, heading
from hero_forge.ui.campaign.tables.draft_table import DraftTable, name_of
from hero_forge.ui.campaign.tables.row_pane import RowPane
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.controls import column, hint, row
from hero_forge.ui.widgets.id_list import IdList

_NOBODY = "No one follows this campaign yet. Make a character in it, or update one under Characters."


class ToCheckTab(QWidget):
    def __init__(self, document: CampaignDocument, files: CharacterFiles) -> None:
        super().__init__()
        self._document = document
        self._files = files
        self.list = IdList("Rows to check")
        self.pane = RowPane()
        self.tally = hint(size=14)
        self.list.chosen.connect(self._show_row)
        sides = row(column(self.tally, self.list), self.pane, gap=16)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        head = heading(
            "What to check", "Only the unverified rows that this party uses. Look each up in your book."
        )
        self.setLayout(column(head, sides, gap=14, margins=MARGINS))

    def refresh(self) -> None:
        campaign = self._document.campaign
        party = self._files.party(campaign).values()
        users: dict[tuple[str, str], list[str]] = {}
        for evaluation in party:
            for place in rows_to_check(updated(evaluation, campaign).evaluation):
                users.setdefault(place, []).append(evaluation.name)
        lines = []
        for (table, id), names in sorted(users.items(), key=lambda item: (-len(item[1]), item[0])):
            rows = DraftTable(self._document, table)
            if (cells := rows.all.get(id)) and cells.get("source") != HOUSE_RULE["source"]:
                lines.append((f"{table}/{id}", f"{name_of(cells)}  ·  {rows.title}  ·  {listed(names)}"))
        self.list.write(lines)
        tally = f"{counted(len(lines), 'row')} to check, for {counted(len(party), 'character')}."
        self.tally.setText(tally if party else _NOBODY)
        self._show_row()

    def _show_row(self) -> None:
        table, _, id = self.list.current.partition("/")
        self.pane.show_row(DraftTable(self._document, table) if table else None, id)
