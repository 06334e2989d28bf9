"""What pasting would do to a table, shown before it is done."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import counted, listed
from hero_forge.export.workbook.pasting import LEFT_OUT, SEPARATORS, Paste, PastedRow
from hero_forge.export.workbook.rows import HIDDEN
from hero_forge.gamemaster.tables.cell_checks import cell_fault
from hero_forge.gamemaster.tables.cell_words import cell_in_words, name_of
from hero_forge.gamemaster.tables.checks import reference_faults
from hero_forge.gamemaster.tables.columns import ColumnInfo
from hero_forge.gamemaster.tables.plain_causes import cause_in_words
from hero_forge.gamemaster.tables.specialties import lost_specialties
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.widgets.controls import STRETCH, Label, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.text_grid import TextGrid
from hero_forge.ui.widgets.theme import colours, font

_SIZE = QSize(860, 640)
_EXAMPLES = 4
_FAULT = "Fault"


class PasteDialog(Dialog):
    def __init__(
        self, parent: QWidget, rows: DraftTable, paste: Paste, apply: Callable[[Sequence[PastedRow]], object]
    ) -> None:
        separator = ComboBox("Separated by")
        header = ComboBox("Header")
        matches = TextGrid("Columns", "Pasted", "Holds", "Goes into")
        changes = TextGrid("Changes", "Row", "Change", "Column", "From", "To")
        summary = Label(face=font(14, True), wrap=True)
        reading = row(Label("Separated by"), separator, header, STRETCH)
        super().__init__(
            parent, "Paste rows", f"Into “{rows.title}”. Nothing changes until you choose Paste.",
            reading, matches, summary, changes, verb="Paste", confirm=lambda: apply(self._pasted),
        )  # fmt: skip
        self.separator = separator
        self.header = header
        self.summary = summary
        self.matches = matches
        self.changes = changes
        self.targets: dict[int, ComboBox] = {}  # by the place of the pasted column
        self._rows = rows
        self._columns = rows.columns
        self._names = {each.name: rows.targets(each) for each in self._columns}
        self._paste = paste
        self._pasted: list[PastedRow] = []
        separator.setMinimumWidth(150)
        header.setMinimumWidth(230)
        matches.verticalHeader().setDefaultSectionSize(38)
        matches.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        matches.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        separator.activated.connect(self._set_separator)
        header.activated.connect(self._set_header)
        self._show_matches()
        window = parent.window().geometry()
        place = QRect(QPoint(), _SIZE.boundedTo(window.size()))
        place.moveCenter(window.center())
        self.setGeometry(place)
        unmatched = (self.targets[place] for place, name in paste.matches.items() if not name)
        next(unmatched, self.go).setFocus()

    def _set_separator(self) -> None:
        self._paste.set_separator(self.separator.currentData())
        self._show_matches()

    def _set_header(self) -> None:
        self._paste.set_header(self.header.currentData() == "yes")
        self._show_matches()

    def _show_matches(self) -> None:
        paste = self._paste
        self.separator.write(list(SEPARATORS.items()), paste.separator)
        header = f"Row {paste.header or next(iter(paste.copied), 1)} is the header"
        self.header.write([("yes", header), ("no", "There is no header")], "yes" if paste.header else "no")
        choices = [(LEFT_OUT, "Leave out"), *((each.name, each.title) for each in self._columns)]
        places = list(paste.matches)
        self.matches.write([(paste.heading(at), " · ".join(paste.cells_at(at)[:_EXAMPLES])) for at in places])
        self.targets = {place: ComboBox(f"{paste.heading(place)} goes into") for place in places}
        before: QWidget = self.header
        for line, (place, menu) in enumerate(self.targets.items()):
            menu.write([*choices, (HIDDEN, "Hidden")], paste.matches[place])
            menu.activated.connect(partial(self._match, place))
            self.matches.setCellWidget(line, 2, menu)
            self.setTabOrder(before, menu)
            before = menu
        self._show_changes()

    def _match(self, place: int, index: int) -> None:
        self._paste.matches[place] = self.targets[place].itemData(index)
        self._show_changes()

    def _show_changes(self) -> None:
        self.refusal.hide()
        try:
            found = self._paste.rows()
        except Refused as refusal:
            found = []
            self.refusal.announce(str(refusal), "warning")
        self._pasted = [each for each in found if each.changes_anything]
        faults = _faults(self._rows, self._pasted)
        lines = [line for each in self._pasted for line in _lines(each, self._columns, self._names, faults)]
        lines.sort(key=lambda line: line[1] != _FAULT)
        self.changes.write(lines)
        faulty = [number for number, line in enumerate(lines) if line[1] == _FAULT]
        for number in faulty:
            for place in 1, 4:
                if item := self.changes.item(number, place):
                    item.setForeground(QColor(colours().error))
        for place in range(self.changes.columnCount() - 1):
            self.changes.resizeColumnToContents(place)
            self.changes.setColumnWidth(place, min(self.changes.columnWidth(place), 180))
        waiting = f" {counted(len(faulty), 'fault')} will need mending afterwards." if faulty else ""
        self.summary.setText(summary_of(found) + waiting if found else "What will change")
        self.go.setEnabled(bool(self._pasted))


def summary_of(rows: Sequence[PastedRow]) -> str:
    counts = {
        "added": sum(not each.before for each in rows),
        "changed": sum(bool(each.before and each.changed_columns) for each in rows),
        "hidden": sum(each.hidden and not each.was_hidden for each in rows),
        "shown again": sum(each.was_hidden and not each.hidden for each in rows),
        "the same as before": sum(not each.changes_anything for each in rows),
    }
    return listed(f"{counted(count, 'row')} {how}" for how, count in counts.items() if count) + "."


def _faults(rows: DraftTable, pasted: Sequence[PastedRow]) -> dict[tuple[str, str], str]:
    """In words, by row and column."""
    game, before = rows.document.game, rows.edited_tables
    own = {each.after["id"]: each.after for each in pasted}
    changes = TableChanges({**rows.changes.rows, **own}, rows.changes.hidden)
    after = Tables(game.about.id, {**before.all_changes, rows.table: changes})
    found = *reference_faults(game, after, rows.file), *lost_specialties(game, before, after)
    causes = {(fault.row, fault.column): fault.cause for fault in found if fault.table == rows.table}
    for info in rows.columns:
        for id, cells in own.items():
            if cause := cell_fault(info, cells.get(info.name, "")):
                causes[id, info.name] = cause
    worded = cache(partial(cause_in_words, game, after, rows.file))
    return {(id, column): worded(column, cause) for (id, column), cause in causes.items()}


def _lines(
    pasted: PastedRow,
    columns: Sequence[ColumnInfo],
    names: Mapping[str, Mapping[str, str]],
    faults: Mapping[tuple[str, str], str],
) -> list[tuple[str, ...]]:
    """One for each cell that changes or has a fault, and one if the row is hidden or shown."""
    name = name_of(pasted.before or pasted.after)
    changed = pasted.changed_columns
    how = "Changed" if pasted.before else "Added"
    lines: list[tuple[str, ...]] = []
    for column in columns:
        before, after = pasted.before.get(column.name, ""), pasted.after.get(column.name, "")
        fault = faults.get((pasted.after["id"], column.name))
        before, after = (cell_in_words(column, each, names[column.name]) for each in (before, after))
        if fault:
            lines.append((name, _FAULT, column.title, before, fault))
        elif column.name in pasted.guessed:
            lines.append((name, "Filled in", column.title, before, after))
        elif column.name in changed and column.name != "id":
            lines.append((name, how, column.title, before, after or "(empty)"))
    if pasted.hidden != pasted.was_hidden:
        lines.append((name, "Hidden" if pasted.hidden else "Shown again", "", "", ""))
    return lines
