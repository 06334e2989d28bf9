"""An input for each kind of column. Each shows a cell's text, and sends the text that it should become."""

import re
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.export.workbook.cells import Spelling
from hero_forge.gamemaster.tables.cell_checks import entries
from hero_forge.gamemaster.tables.checks import ColumnInfo
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.widgets.controls import STRETCH, Label, RoundButton, column, panel, row
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, Send
from hero_forge.ui.widgets.theme import font

WHOLE, HALF, QUARTER = 4, 2, 1
_SHORT_TITLE = 14
_YES = "yes", "true", "1"


class CellEdit(LineEdit):
    """Sends its text when it is left, or at Enter."""

    def __init__(self, name: str, send: Send) -> None:
        super().__init__(name)
        self.on_finish(lambda words: send(words.strip()))


class CellInput(QWidget):
    span = HALF

    def __init__(self, rows: DraftTable, info: ColumnInfo, send: Send) -> None:
        super().__init__()
        self.rows = rows
        self.info = info
        self._send = send
        self.fault = Label(face=font(13), tone="error", wrap=True)
        caption = Label(info.title, font(13, True))
        self.setLayout(column(caption, self.build(), self.fault, STRETCH, gap=3))

    def build(self) -> QWidget:
        raise NotImplementedError

    def draw(self, cell: str) -> None:
        raise NotImplementedError


class TextCellInput(CellInput):
    def build(self) -> QWidget:
        info = self.info
        if info.name in ("name", "help") or info.many:
            self.span = WHOLE
        elif info.kind in ("whole number", "number") and len(info.title) <= _SHORT_TITLE:
            self.span = QUARTER
        self.box = CellEdit(info.title, self._send_tidied)
        like = f"Like {info.example}" if info.example else ""
        self.box.setPlaceholderText(like or ("With semicolons between them" if info.many else ""))
        return self.box

    def _send_tidied(self, text: str) -> None:
        """As in a workbook, a figure may have a decimal comma or units, and dice any spelling."""
        if self.info.kind in ("whole number", "number", "dice"):
            game = self.rows.document.game
            text = Spelling(game, self.rows.file, game.tables).cell(self.info, text, "")
        self._send(self._as_stored(text) if self._has_specialty else text)

    @property
    def _has_specialty(self) -> bool:
        """Whether it holds one skill, as in `ranged_weapon:Bow`, which is shown as Ranged Weapon (Bow)."""
        form = self.info.form
        return bool(form and not self.info.many and re.fullmatch(r"\w+:[A-Z]\w+", form.example))

    def _as_stored(self, text: str) -> str:
        ids = {name.casefold(): id for id, name in self.rows.targets(self.info).items()}
        name, _, specialty = text.removesuffix(")").partition("(")
        id = ids.get(name.strip().casefold())
        return ids.get(text.casefold()) or (f"{id}:{specialty.strip()}" if id else text)

    def draw(self, cell: str) -> None:
        names = self.rows.targets(self.info)
        id, _, specialty = cell.partition(":")
        if self._has_specialty and id in names:
            cell = f"{names[id]} ({specialty})" if specialty else names[id]
        self.box.write(cell)
        self.box.offer([names[id] if self._has_specialty else _entry_for(self.info, id) for id in names])


class MenuCellInput(CellInput):
    def build(self) -> QWidget:
        self.box = ComboBox(self.info.title)
        self.box.activated.connect(lambda: self._send(self.box.currentData()))
        return self.box

    def draw(self, cell: str) -> None:
        names = self.rows.targets(self.info)
        if self.info.kind == "switch":
            names = {"yes": "Yes", "no": "No"}
            if cell:
                cell = "yes" if cell.casefold() in _YES else "no"
        blank = {} if self.info.required else {"": self.rows.default_of(self.info, names)}
        unknown = {cell: cell} if cell and cell not in names else {}
        self.box.write(list((blank | names | unknown).items()), cell)


class ListCellInput(CellInput):
    """Entries come from a picker. One that has an amount of its own, as `ride:20` has, gets a box for it."""

    span = WHOLE

    def build(self) -> QWidget:
        self._entries: list[str] = []
        self._chips: list[QWidget] = []
        self.names: list[Label] = []
        self.amounts: list[CellEdit] = []
        self.removers: list[RoundButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for side in 0, 1:
            self._grid.setColumnStretch(side, 1)
        self.box = ComboBox(f"Add to {self.info.title}")
        self.box.setPlaceholderText("Add…")
        self.box.activated.connect(self._add)
        return panel("", column(panel("", self._grid), self.box, gap=4))

    def _add(self) -> None:
        self._put(len(self._entries), _entry_for(self.info, self.box.currentData()))

    def _put(self, at: int, entry: str) -> None:
        """No entry takes it out."""
        self._send(";".join(filter(None, [*self._entries[:at], entry, *self._entries[at + 1 :]])))

    def _put_amount(self, at: int, amount: str) -> None:
        self._put(at, _split(self.info, self._entries[at])[1] + amount)

    def _add_chip(self) -> None:
        at = len(self._chips)
        name = f"{self.info.title} {at + 1}"
        self.names.append(Label())
        self.amounts.append(CellEdit(name, partial(self._put_amount, at)))
        self.removers.append(RoundButton("x", name, partial(self._put, at, "")))
        line = row(self.names[at], self.amounts[at], self.removers[at], gap=2, margins=(10, 2, 0, 2))
        line.setStretch(0, 1)
        self._chips.append(panel("banner", line))
        self._grid.addWidget(self._chips[at], *divmod(at, 2))

    def draw(self, cell: str) -> None:
        names = self.rows.targets(self.info)
        self._entries = entries(self.info, cell)
        for at, entry in enumerate(self._entries):
            if at == len(self._chips):
                self._add_chip()
            id, lead = _split(self.info, entry)
            name = names.get(id, id)
            amount = self.amounts[at]
            self.names[at].say(name)
            amount.write(entry.removeprefix(lead))
            amount.setVisible(lead != entry)
            amount.setMaximumWidth(56 if id else self.width())
            amount.setAccessibleName(f"{self.info.title}: {name or at + 1}")
            self.removers[at].setAccessibleName(f"Take out {name or entry}")
        for at, chip in enumerate(self._chips):
            chip.setVisible(at < len(self._entries))
        self.box.write(list(names.items()), "")


def _split(info: ColumnInfo, entry: str) -> tuple[str, str]:
    """The id that an entry starts with, and all that comes before its amount. Any other is edited whole."""
    if not info.form:
        return entry, entry
    match = re.fullmatch(r"([\w.]+) *[:/] *([0-9]+)", entry)
    return (match[1], entry[: match.start(2)]) if match else ("", "")


def _entry_for(info: ColumnInfo, id: str) -> str:
    """The id alone if that will do, or else the column's example with the id in it."""
    if not info.form or re.fullmatch(info.form.pattern, id):
        return id
    example = info.form.example.split(info.form.between or ";")[0]
    match = re.fullmatch(info.form.pattern, example)
    return example[: match.start("id")] + id + example[match.end("id") :] if match else id


def input_for(info: ColumnInfo) -> type[CellInput]:
    picked = info.kind in ("reference", "choice")
    if info.many:
        return ListCellInput if picked else TextCellInput
    return MenuCellInput if info.kind == "switch" or (picked and not info.form) else TextCellInput
