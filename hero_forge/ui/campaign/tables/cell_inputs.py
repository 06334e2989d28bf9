"""An input for each kind of column. Each shows a cell's text, and sends the text that it should become."""

import re
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from hero_forge.export.workbook.cells import Spelling
from hero_forge.gamemaster.tables.cell_words import (
    Piece,
    as_switch,
    cell_in_words,
    cell_of,
    example_in_words,
    joining_word,
    name_for,
    pieces_of,
    typed_text,
)
from hero_forge.gamemaster.tables.checks import ColumnInfo
from hero_forge.gamemaster.tables.wording import in_words
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.widgets.controls import Label, RoundButton, column, hint, panel, row, set_tone
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, Send
from hero_forge.ui.widgets.theme import font

WHOLE, HALF, QUARTER = 4, 2, 1
_SHORT_TITLE = 14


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
        self.fault: Label | None = None  # made when it is first needed, as few boxes ever have one
        self._body = column(gap=3)
        self.setLayout(self._body)
        self._body.addWidget(Label(info.title, font(13, True), wrap=True))
        self._body.addWidget(box := self.build())
        if info.help:
            box.setAccessibleDescription(info.help)
            self._body.addWidget(hint(info.help, 12))
        self._body.addStretch()

    def complain(self, words: str, tone: str = "error") -> None:
        if words and not self.fault:
            self.fault = Label(face=font(13), wrap=True)
            self._body.insertWidget(2, self.fault)
        if self.fault:
            set_tone(self.fault, tone)
            self.fault.say(words)

    def build(self) -> QWidget:
        raise NotImplementedError

    def draw(self, cell: str) -> None:
        raise NotImplementedError


class TextCellInput(CellInput):
    def build(self) -> QWidget:
        info = self.info
        if info.name in ("name", "help", "effect") or info.many:
            self.span = WHOLE
        elif info.kind in ("whole number", "number") and len(info.title) <= _SHORT_TITLE and not info.help:
            self.span = QUARTER
        self.box = CellEdit(info.title, self._send_tidied)
        like = f"Like {example_in_words(info, {})}" if info.example else ""
        self.box.setPlaceholderText(like or ("With semicolons between them" if info.many else ""))
        return self.box

    def _send_tidied(self, text: str) -> None:
        """As in a workbook, a figure may have a decimal comma or units, and dice any spelling."""
        if self.info.kind in ("whole number", "number", "dice"):
            game = self.rows.document.game
            text = Spelling(game, self.rows.file, game.tables).cell(self.info, text, "")
        elif self.info.kind == "text":
            text = typed_text(self.info, text, self.rows.targets(self.info))
        self._send(text)

    def draw(self, cell: str) -> None:
        info = self.info
        self.box.write(cell if info.kind == "switch" else cell_in_words(info, cell, self.rows.targets(info)))
        self.box.offer([] if info.many else [in_words(key) for key in info.keys])


class MenuCellInput(CellInput):
    def build(self) -> QWidget:
        self.box = ComboBox(self.info.title)
        self.box.activated.connect(self._send_choice)
        return self.box

    def _send_choice(self) -> None:
        chosen = self.box.currentData()
        if chosen != self._shown:
            self._send(chosen)

    def draw(self, cell: str) -> None:
        """An empty cell shows what it stands for."""
        switch = self.info.kind == "switch"
        names = {"yes": "Yes", "no": "No"} if switch else self.rows.targets(self.info, only_fitting=True)
        default = self.rows.default_of(self.info)
        self._shown = (as_switch(cell) if switch else cell) or default
        blank = {} if self.info.required or default else {"": "None"}
        offered = {**blank, **names}
        if self._shown and self._shown not in offered:
            offered[self._shown] = self.rows.targets(self.info).get(self._shown, self._shown)
        self.box.write(list(offered.items()), self._shown)


class ListCellInput(CellInput):
    """Entries come from a picker. One that may have more to it, as `ride:20` has, gets a box for that."""

    span = WHOLE

    def build(self) -> QWidget:
        self._pieces: list[Piece] = []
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
        self.box.setPlaceholderText("Add…" if self.info.many else "Choose…")
        self.box.activated.connect(lambda: self._add(self.box.currentData()))
        menus = row(self.box)
        self.joiner: ComboBox | None = None
        if word := joining_word(self.info):
            words = "Add an alternative to the last" if word == "or" else "Add to the last set"
            joiner = self.joiner = ComboBox(f"{self.info.title}: {words}")
            joiner.setPlaceholderText(f"{words}…")
            joiner.activated.connect(lambda: self._add(joiner.currentData(), joined=True))
            menus.addWidget(joiner)
        return panel("", column(panel("", self._grid), menus, gap=4))

    def _add(self, id: str, joined: bool = False) -> None:
        kept = self._pieces if self.info.many or joined else []
        (new,) = pieces_of(self.info, _entry_for(self.info, id))
        self._send(cell_of(self.info, [*kept, new._replace(joined=joined)]))

    def _take_out(self, at: int) -> None:
        pieces = list(self._pieces)
        if pieces[at + 1 :] and not pieces[at].joined:  # the next one now begins its entry
            pieces[at + 1] = pieces[at + 1]._replace(joined=False)
        self._send(cell_of(self.info, pieces[:at] + pieces[at + 1 :]))

    def _put_amount(self, at: int, amount: str) -> None:
        pieces = enumerate(self._pieces)
        self._send(
            cell_of(self.info, [each._replace(beside=amount) if n == at else each for n, each in pieces])
        )

    def _add_chip(self) -> None:
        at = len(self._chips)
        name = f"{self.info.title} {at + 1}"
        self.names.append(Label())
        self.amounts.append(CellEdit(name, partial(self._put_amount, at)))
        self.removers.append(RoundButton("x", name, partial(self._take_out, at)))
        line = row(self.names[at], self.amounts[at], self.removers[at], gap=2, margins=(10, 2, 0, 2))
        line.setStretch(0, 1)
        self._chips.append(panel("banner", line))
        self._grid.addWidget(self._chips[at], *divmod(at, 2))

    def draw(self, cell: str) -> None:
        names = self.rows.targets(self.info)
        self._pieces = pieces_of(self.info, cell)
        for at, (id, beside, joined) in enumerate(self._pieces):
            if at == len(self._chips):
                self._add_chip()
            name = name_for(self.info, id, names)
            amount = self.amounts[at]
            self.names[at].say(f"{joining_word(self.info)} {name}" if joined else name)
            amount.write(beside)
            amount.setVisible(bool(self.info.form) and joining_word(self.info) != "and")
            amount.setFixedWidth(48 if len(beside) < 4 else 96)
            amount.setAccessibleName(f"{self.info.title}: {name or at + 1}")
            self.removers[at].setAccessibleName(f"Take out {name or beside}")
        for at, chip in enumerate(self._chips):
            chip.setVisible(at < len(self._pieces))
        offered = list(self.rows.targets(self.info, only_fitting=True).items())
        self.box.write(offered, "")
        if self.joiner:
            self.joiner.write(offered, "")
            self.joiner.setEnabled(bool(self._pieces))


def _entry_for(info: ColumnInfo, id: str) -> str:
    """The id alone if that will do, or else the column's example with the id in it."""
    if not info.form or re.fullmatch(info.form.pattern, id):
        return id
    example = info.form.example.split(info.form.between or ";")[0]
    match = re.fullmatch(info.form.pattern, example)
    return example[: match.start("id")] + id + example[match.end("id") :] if match else id


def input_for(info: ColumnInfo) -> type[CellInput]:
    picked = info.kind in ("reference", "choice")
    if picked and (info.many or info.form):
        return ListCellInput
    return MenuCellInput if picked or (info.kind == "switch" and not info.many) else TextCellInput
