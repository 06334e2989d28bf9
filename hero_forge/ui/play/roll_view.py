"""Scores that a click rolls, and their ticks for experience."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip

from hero_forge.engine.play import actions
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Block, Cell, Facts, Listing, Prose, Tiles, Track, cell_text
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.play.chances import Altered, altered
from hero_forge.ui.play.roll_layout import RollLayout
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.sheet.drawing import Spot
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import tooltip
from hero_forge.ui.widgets.painting import box, painting, tick
from hero_forge.ui.widgets.theme import colours

RollScore = Callable[[AnyScore], object]
_MOST_COLUMNS = 4


def _cells(block: Block) -> Iterator[Cell]:
    yield block.title
    match block:
        case Listing():
            yield block.note
            yield from (cell for line in block.lines for cell in line.cells)
        case Tiles():
            yield from (*block.figures, *block.captions, *block.under)
        case Facts():
            yield from (cell for entry in block.entries for cell in entry)
        case Prose():
            yield from (block.note, *block.paragraphs)
        case Track():
            yield block.score


def across_columns(listings: Sequence[Listing]) -> list[Listing]:
    """As many as fit."""
    return [replace(listing, split=_MOST_COLUMNS) for listing in listings]


def matching(listings: Sequence[Listing], search: str) -> list[Listing]:
    """The lines whose name or group has the words."""
    wanted = search.strip().casefold()
    found = []
    for listing in listings:
        if wanted in listing.title.casefold():
            found.append(listing)
        else:
            lines = [line for line in listing.lines if wanted in cell_text(line.cells[0]).casefold()]
            found.append(replace(listing, lines=lines))
    return [listing for listing in found if listing.lines]


class RollView(BlockView):
    """With no `roll`, a click ticks."""

    _layout: RollLayout

    def __init__(
        self,
        document: CharacterDocument,
        name: str,
        kind: type[RollLayout],
        roll: RollScore | None,
        tile: str = "page",
    ) -> None:
        super().__init__(document, name)
        self._kind = kind
        self._roll = roll
        self._tile = tile
        self._scores: dict[str, AnyScore] = {}
        self._rollable: set[str] = set()
        self._tickable: set[str] = set()
        self.altered: dict[str, Altered] = {}
        self._ticks: set[str] = set()
        self._drawn: object = None
        self._layout = self._new_layout()
        keys = "Enter rolls it, T ticks it," if roll else "Enter ticks it,"
        self.setAccessibleDescription(f"Arrow keys choose a score. {keys} and P shows its parts.")

    @property
    def boxes(self) -> list[Spot]:
        return self._layout.boxes

    def offer(self, blocks: Sequence[Block]) -> None:
        """Most clicks change no score, and then the layout is kept."""
        play = self._document.evaluation.play
        ticks = self._document.evaluation.state.ticks
        cells = [cell for block in blocks for cell in _cells(block)]
        self._scores = {cell.id: cell for cell in cells if not isinstance(cell, str)}
        self._rollable = {id for id, score in self._scores.items() if play.can_roll(score)}
        self._tickable = self._scores.keys() & self._document.evaluation.shown.tickable
        self.altered = self._altered_among(blocks)
        overrides = self._document.evaluation.character.overrides
        drawn = (
            list(map(cell_text, cells)),
            list(self._scores),
            self._rollable,
            self._tickable,
            overrides,
            self.altered,
        )
        ticked, self._ticks = ticks ^ self._ticks, ticks
        if drawn != self._drawn:
            self._drawn = drawn
            self.draw(blocks)
        elif ticked:
            self._reading.refresh()
        for rect, score in self.boxes:
            if score.id in ticked:
                self.update(rect)

    def _altered_among(self, blocks: Sequence[Block]) -> dict[str, Altered]:
        """Only in lists that roll: a tile is a characteristic, and experience goes by the score itself."""
        play = self._document.evaluation.play
        listed = (
            cell for block in blocks if self._roll and isinstance(block, Listing) for cell in _cells(block)
        )
        scores = (each for each in listed if isinstance(each, AnyScore) and each.id in self._rollable)
        return {each.id: now for each in scores if each.get() is not None and (now := altered(each, play))}

    def _why(self, score: AnyScore) -> str:
        return self.altered[score.id].why if score.id in self.altered else ""

    def _spoken(self, text: str, score: AnyScore) -> str:
        ticked = "ticked" if score.id in self._ticks else ""
        return ", ".join(filter(None, (super()._spoken(text, score), ticked, self._why(score))))

    def _new_layout(self) -> RollLayout:
        return self._kind(self._rollable, self._tickable, self.altered, self._tile)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            at = self._spot_at(event.pos())
            why = "" if at is None else self._why(self.spots[at].score)
            QToolTip.showText(event.globalPos(), tooltip(why), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        c = colours()
        dirty = event.rect()
        with painting(self) as painter:
            for rect, score in self.boxes:
                if rect.intersects(dirty):
                    square = QRect(rect.x() + 4, rect.y() + 4, 15, 15)
                    on = score.id in self._ticks
                    box(painter, square, c.accent if on else "", c.accent if on else c.edge, 4)
                    if on:
                        tick(painter, QRectF(square).center(), c.on_accent)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if ticked := [score for rect, score in self.boxes if rect.contains(point)]:
            self._tick(ticked[0].id)
        elif event.button() == Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)
        elif (index := self._spot_at(point)) is not None:
            self._point_at(index)
            self._show_parts()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._on_a_score and event.key() in (Qt.Key.Key_P, Qt.Key.Key_Menu):
            self._show_parts()
        elif self._on_a_score and event.key() == Qt.Key.Key_T:
            self._tick(self._chosen.id)
        else:
            super().keyPressEvent(event)

    @property
    def _chosen(self) -> AnyScore:
        """As it is now: a kept layout holds the scores of an earlier evaluation."""
        return self._scores[self.spots[self._current].score.id]

    def _open(self) -> None:
        score = self._chosen
        if not self._roll:
            self._tick(score.id)
        elif score.id in self._rollable and score.get() is not None:
            self._roll(score)
        else:
            self._show_parts()

    def _show_parts(self) -> None:
        Popover(self._document, self._chosen, self, self.spots[self._current].rect, self._why(self._chosen))

    def _tick(self, id: str) -> None:
        if isinstance(score := self._scores[id], Score) and id in self._tickable:
            self._document.edit(lambda editor: editor.record(actions.tick(score, id not in self._ticks)))
