"""Blocks laid out for play: what can be rolled looks like a button, and skills have tick boxes."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont

from hero_forge.engine.sheet.blocks import Cell, Column, Listing, cell_text
from hero_forge.ui.play.chances import Altered
from hero_forge.ui.sheet.block_layout import CompactLayout
from hero_forge.ui.sheet.drawing import LINE, Patch, Spot, Words
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, text_width
from hero_forge.ui.widgets.theme import font

_BOX = 22
# The same in every group, so that their columns line up.
_NAME = 98
_SCORE = 50


class RollLayout(CompactLayout):
    def __init__(
        self,
        rollable: Container[str],
        tickable: Container[str],
        altered: Mapping[str, Altered],
        tile: str = "page",
    ) -> None:
        super().__init__({}, tile)
        self._rollable = rollable
        self._tickable = tickable
        self._altered = altered
        self.boxes: list[Spot] = []

    def _shown(self, cell: Cell) -> str:
        altered = None if isinstance(cell, str) else self._altered.get(cell.id)
        return altered.shown if altered else cell_text(cell)

    def _ink(self, id: str) -> str:
        """Of a score that can be rolled."""
        altered = self._altered.get(id)
        return "accent" if not altered else "warning" if altered.worse else "ok"


class WeaponLayout(RollLayout):
    def _listing(self, listing: Listing, x: int, y: int, width: int) -> int:
        columns = [
            replace(each, align="centre") if each.align == "right" else each for each in listing.columns
        ]
        return super()._listing(replace(listing, columns=columns), x, y, width)

    def _needs(self, listing: Listing, columns: Sequence[Column]) -> list[int]:
        return [need + 4 for need in super()._needs(listing, columns)]

    def _cell(
        self,
        cell: Cell,
        rect: QRect,
        face: QFont,
        align: Qt.AlignmentFlag | int,
        spot: QRect,
        ink: str = "ink",
    ) -> None:
        if not isinstance(cell, str) and cell.id in self._rollable and rect.height() == LINE:
            spot = rect.adjusted(1, -1, -1, 1)
            self.patches.append(Patch(spot, "tint"))
            face = font(14, True)
            align = CENTRE
            ink = self._ink(cell.id)
        super()._cell(cell, rect, face, align, spot, ink)

    def _line(
        self,
        cells: Sequence[Cell],
        columns: Sequence[Column],
        widths: Sequence[int],
        x: int,
        y: int,
        strong: bool | None,
    ) -> int:
        return super()._line(cells, columns, widths, x, y, strong) + (0 if strong is None else 5)


class SkillLayout(RollLayout):
    def _heading(self, title: str, note: Cell, x: int, y: int, width: int) -> int:
        if not title:
            return y
        self._passage((title, note))
        line = QRect(x + 4, y, width - 10, 20)
        self.words.append(Words(line, title, font(13, True), "muted"))
        rest = line.adjusted(text_width(title, font(13, True)) + 12, 0, 0, 0)
        self.words.append(Words(rest, cell_text(note), font(12), "muted", RIGHT))
        self.patches.append(Patch(QRect(x, y + 21, width, 1), "hairline"))
        return y + 25

    def _needs(self, listing: Listing, columns: Sequence[Column]) -> list[int]:
        return [_BOX + _NAME, *(max(need, _SCORE) for need in super()._needs(listing, columns)[1:])]

    def _cell(
        self,
        cell: Cell,
        rect: QRect,
        face: QFont,
        align: Qt.AlignmentFlag | int,
        spot: QRect,
        ink: str = "ink",
    ) -> None:
        if not isinstance(cell, str) and cell.id in self._rollable:
            face = font(14, True)
            ink = self._ink(cell.id)
        super()._cell(cell, rect, face, align, spot, ink)

    def _line(
        self,
        cells: Sequence[Cell],
        columns: Sequence[Column],
        widths: Sequence[int],
        x: int,
        y: int,
        strong: bool | None,
    ) -> int:
        tickable = [cell for cell in cells if not isinstance(cell, str) and cell.id in self._tickable]
        if len(tickable) == 1:
            self.boxes.append(Spot(QRect(x, y, _BOX, LINE), tickable[0]))
        return super()._line(cells, columns, [widths[0] - _BOX, *widths[1:]], x + _BOX, y, strong) + 1
