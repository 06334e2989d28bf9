"""The boxes for one row of a bestiary. They are the table editor's, set close together."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.engine.tables.bestiary import ATTACKS, OWNER
from hero_forge.engine.tables.changes import Cells
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.tables.checks import ColumnInfo
from hero_forge.rules.shared.creatures.tables import AttackRow, CreatureRow
from hero_forge.ui.campaign.tables.cell_inputs import ListCellInput, MenuCellInput, TextCellInput, input_for
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.widgets.controls import Button, Label, column, explain, panel, set_tone
from hero_forge.ui.widgets.theme import font

_ACROSS = 10
_SPANS = {"name": 2, "help": 6, "source": 2}
_ALWAYS = "name", "help", "source", "skills", "traits", "kind", "damage"
_Input = TextCellInput | MenuCellInput | ListCellInput


def asked_columns(rows: DraftTable) -> list[ColumnInfo]:
    """Attacks are listed by name, as text: those that are being typed are in no table to pick from."""
    return [
        replace(each, kind="text", references=()) if each.refers_to == ATTACKS else each
        for each in rows.columns
        if each.name not in ("id", "status", OWNER)
    ]


def _is_usual(info: ColumnInfo, rows: DraftTable, cells: Cells) -> bool:
    """Whether this row or a fair share of the game's own need it. Less will do, if every game has it."""
    counts = Counter(each.get(info.name, "") for each in rows.shipped.values())
    if info.required or info.name.isupper() or info.name in _ALWAYS:
        return True
    if len(counts) == 1:
        return cells.get(info.name, "") not in ("", *counts)
    shared = info.name in CreatureRow.model_fields or info.name in AttackRow.model_fields
    return shared or bool(cells.get(info.name)) or counts[""] < counts.total() * 2 / 3


def _span(info: ColumnInfo) -> int:
    if info.many:
        return 6 if info.name == "skills" else 4
    return _SPANS.get(info.name, 2 if info.kind == "reference" or len(info.title) > 13 else 1)


def _lines(group: Sequence[ColumnInfo]) -> list[list[ColumnInfo]]:
    lines: list[list[ColumnInfo]] = []
    for info in group:
        if not lines or sum(map(_span, [*lines[-1], info])) > _ACROSS:
            lines.append([])
        lines[-1].append(info)
    return lines


class CellBoxes(QWidget):
    """Each group of columns starts a line, and rare ones are folded away. `cells` holds all that is typed."""

    def __init__(self, rows: DraftTable, groups: Sequence[Sequence[ColumnInfo]], cells: Cells) -> None:
        super().__init__()
        self.cells = {name: cell for name, cell in cells.items() if cell}
        self.inputs: dict[str, _Input] = {}
        self.complaints: dict[str, Label] = {}
        self._faults: dict[str, str] = {}
        self._rows = rows
        usual = [[each for each in group if _is_usual(each, rows, cells)] for group in groups]
        rare = [each for group in groups for each in group if not _is_usual(each, rows, cells)]
        self._rare = panel("", self._grid([rare]))
        self.more = Button(f"More: {listed(each.title.lower() for each in rare)}", self._unfold, "link")
        self.more.setFont(font(12))
        self.setLayout(column(panel("", self._grid(usual)), self.more, self._rare, gap=2))
        self._rare.hide()
        self.more.setHidden(not rare)

    def _unfold(self) -> None:
        self._rare.show()
        next(each for each in self.inputs.values() if self._rare.isAncestorOf(each)).box.setFocus()
        self.more.hide()

    def _grid(self, groups: Sequence[Sequence[ColumnInfo]]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(6)
        grid.setContentsMargins(0, 0, 0, 0)
        for place in range(_ACROSS):
            grid.setColumnStretch(place, 1)
        for at, line in enumerate(each for group in groups for each in _lines(group)):
            # A box is too narrow for a sentence, so the faults of a line share the room under it.
            complaint = Label(face=font(13), tone="error", wrap=True)
            grid.addWidget(complaint, 2 * at + 1, 0, 1, _ACROSS)
            complaint.hide()
            place = 0
            for info in line:
                self.complaints[info.name] = complaint
                grid.addWidget(self._input(info), 2 * at, place, 1, _span(info))
                place += _span(info)
        return grid

    def _input(self, info: ColumnInfo) -> QWidget:
        # The boxes stand too close for a line of help under each.
        made = input_for(info)(self._rows, replace(info, help=""), partial(self._take, info))
        assert isinstance(made, _Input)
        made.setMinimumWidth(1)
        explain(made, info.help)
        if isinstance(made, TextCellInput):
            made.box.setPlaceholderText(self._example(info))
        self.inputs[info.name] = made
        self._draw(info)
        return made

    def _example(self, info: ColumnInfo) -> str:
        if info.many and not info.form:
            return "Like Claw; Claw; Bite"
        if info.many:
            shipped = (cells[info.name] for cells in self._rows.shipped.values() if cells.get(info.name))
            return f"Like {next(shipped, info.example)}"
        return "None" if info.name.isupper() else self._rows.default_of(info)

    def _draw(self, info: ColumnInfo) -> None:
        self.inputs[info.name].draw(self.cells.get(info.name, ""))

    def _take(self, info: ColumnInfo, text: str) -> None:
        """A book writes 45% for 45, and puts commas between skills."""
        if info.kind == "whole number":
            text = re.sub(r"(?<=[0-9]) ?%$", "", text)
        elif info.many and info.kind == "text":
            text = re.sub(r"(?<=[0-9%]) *, *", "; ", text).strip("; .")
        self.cells = {name: cell for name, cell in {**self.cells, info.name: text}.items() if cell}
        self.show_fault(info.name, "")
        self._draw(info)

    def show_fault(self, name: str, cause: str) -> None:
        cell, complaint = self.inputs[name], self.complaints[name]
        self._faults[name] = cause and f"{cell.info.title}: {cause}"
        if cause and self._rare.isAncestorOf(cell):
            self._unfold()
        cell.box.setAccessibleDescription(cause)
        set_tone(cell.box, "refused" if cause else "")
        alongside = (self._faults.get(each) for each, label in self.complaints.items() if label is complaint)
        complaint.say("\n".join(filter(None, alongside)))

    def clear_faults(self) -> None:
        for name in self.inputs:
            self.show_fault(name, "")
