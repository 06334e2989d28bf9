"""What a layout of blocks has to draw, and the headings and cells that every kind of block has."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont

from hero_forge.engine.scores import AnyScore
from hero_forge.engine.sheet.blocks import Cell, Column, cell_text
from hero_forge.engine.sheet.body_diagram import Limb
from hero_forge.ui.widgets.painting import LEFT, RIGHT, WRAPPED, text_width, wrapped_height
from hero_forge.ui.widgets.theme import font, serif

GAP = 12
LINE = 23


class Words(NamedTuple):
    rect: QRect
    text: str
    font: QFont
    colour: str  # the name of a field of Colours
    align: Qt.AlignmentFlag | int = LEFT


class Patch(NamedTuple):
    rect: QRect
    colour: str


class Spot(NamedTuple):
    """Where a score can be opened."""

    rect: QRect
    score: AnyScore


class Passage(NamedTuple):
    """What is read aloud together. It runs from these places among the words and spots to the next."""

    word: int
    spot: int
    cells: Sequence[Cell]
    captions: Sequence[str | Column]


class Drawing:
    def __init__(self, before: Mapping[str, str], tile: str) -> None:
        self.patches: list[Patch] = []
        self.words: list[Words] = []
        self.dashed: list[QRect] = []  # around what a preview would change
        self.limbs: list[tuple[int, int, Limb, bool]] = []  # each with its origin, and whether it is hurt
        self.spots: list[Spot] = []
        self.passages: list[Passage] = []
        self._before = before  # what each score read before the edit, by id
        self._tile = tile
        self._texts: dict[Cell, str] = {}

    def text(self, cell: Cell) -> str:
        """Once for each score, which adds up its parts each time that it is read."""
        if isinstance(cell, str):
            return cell
        if cell not in self._texts:
            self._texts[cell] = self._shown(cell)
        return self._texts[cell]

    def _shown(self, cell: Cell) -> str:
        return cell_text(cell)

    def _passage(self, cells: Sequence[Cell], captions: Sequence[str | Column] = ()) -> None:
        self.passages.append(Passage(len(self.words), len(self.spots), cells, captions))

    def _heading(self, title: str, note: Cell, x: int, y: int, width: int) -> int:
        """A note with no room beside the title stands under it."""
        self._passage((title, note))
        if not title:
            return self._note_line(self.text(note), x, y, width)
        self.words.append(Words(QRect(x, y, width, 24), title, serif(17), "accent"))
        self.patches.append(Patch(QRect(x, y + 25, width, 1), "hairline"))
        taken = text_width(title, serif(17)) + GAP
        if not isinstance(note, str):
            room = max(50, text_width(self.text(note), font(16, True)))
            self._cell(
                note, QRect(x + width - room - 6, y, room, 24), font(16, True), RIGHT, QRect(x, y, width, 24)
            )
        elif text_width(note, font(12)) < width - taken:
            self.words.append(Words(QRect(x + taken, y, width - taken, 26), note, font(12), "muted", RIGHT))
        else:
            return self._note_line(note, x, y + 30, width)
        return y + 30

    def _note_line(self, note: str, x: int, y: int, width: int) -> int:
        if not note:
            return y
        rect = QRect(x + 6, y, width - 12, wrapped_height(note, font(12), width - 12))
        self.words.append(Words(rect, note, font(12), "muted", WRAPPED))
        return y + rect.height() + 2

    def _cell(
        self,
        cell: Cell,
        rect: QRect,
        face: QFont,
        align: Qt.AlignmentFlag | int,
        spot: QRect,
        ink: str = "ink",
    ) -> None:
        if not isinstance(cell, str):
            self.spots.append(Spot(spot, cell))
            if cell.id in self._before and self._before[cell.id] != self.text(cell):
                self.patches.append(Patch(spot, "tint"))
                ink = "accent"
            if cell.override:  # underlined, as the gamemaster set it
                self.patches.append(
                    Patch(QRect(spot.left() + 6, spot.bottom() - 1, spot.width() - 12, 1), "warning")
                )
                ink = "warning"
        self.words.append(Words(rect, self.text(cell), face, ink, align))
