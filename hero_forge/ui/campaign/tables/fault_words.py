"""A campaign's faults, told by the names that the table editor shows."""

from collections.abc import Sequence

from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.tables.cell_words import name_of
from hero_forge.gamemaster.tables.checks import TableFault
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.documents.campaign_document import CampaignDocument


def _table_of(document: CampaignDocument, fault: TableFault) -> DraftTable | None:
    known = any(file.name == fault.table for file in document.game.table_files)
    return DraftTable(document, fault.table) if known else None


def fault_in_words(document: CampaignDocument, fault: TableFault) -> str:
    if not (rows := _table_of(document, fault)):
        return str(fault)
    row = fault.row and f"“{name_of(rows.all.get(fault.row, {'id': fault.row}))[:80]}”"
    column = "" if fault.column == "id" else rows.title_of(fault.column)
    return f"{', '.join(filter(None, [rows.title, row, column]))}: {rows.cause_in_words(fault)}"


def waiting_in_words(document: CampaignDocument) -> list[str]:
    """Each row that waits, and what discarding does to it."""
    lines = []
    for table in dict.fromkeys(table for table, _ in document.waiting):
        if all(file.name != table for file in document.game.table_files):
            lines.append(f"The rows of “{table[:80]}”, a table that this game lacks, are deleted.")
            continue
        rows = DraftTable(document, table)
        applied = document.campaign.tables.get(table, TableChanges()).applied_to(rows.shipped)
        every = applied | rows.all
        for id in (id for each, id in document.waiting if each == table):
            fate = "goes back to how it was" if id in applied else "is deleted"
            lines.append(f"{rows.title}: “{name_of(every.get(id, {'id': id}))}” {fate}.")
    return lines


def asking_for_the_rest(document: CampaignDocument, faults: Sequence[TableFault]) -> str:
    """What the first new row still needs; or "" if anything is wrong, and not just unfinished."""
    needs = [rows.still_needed(each) if (rows := _table_of(document, each)) else "" for each in faults]
    if not all(needs):
        return ""
    first = faults[0]
    own = (need for need, each in zip(needs, faults, strict=True) if each.row == first.row)
    rows = DraftTable(document, first.table)
    name = name_of(rows.all[first.row])
    return f"“{name}” is saved. It comes into use once you fill in {listed(dict.fromkeys(own))}."
