"""Blocks of the sheet on screen. Any number opens to show its parts, by mouse or by keyboard."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.scores import AnyScore
from hero_forge.engine.sheet.blocks import Band, Block
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.block_layout import BlockLayout, CompactLayout
from hero_forge.ui.sheet.drawing import Patch, Spot, Words
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.sheet.spoken import Stop, stops
from hero_forge.ui.widgets.controls import is_enter, reveal
from hero_forge.ui.widgets.marks import preview_box
from hero_forge.ui.widgets.painting import box, leader, outline, painting, text
from hero_forge.ui.widgets.reading import Reading, Said
from hero_forge.ui.widgets.still import hold_still
from hero_forge.ui.widgets.theme import colours

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_OVERHANG, _ANY_WIDTH = 4, 10_000


def _difference(old: Sequence[Patch | Words], new: Sequence[Patch | Words]) -> QRegion:
    """A band from the first thing that differs to the last, with room for letters that overhang."""
    rects = [each.rect for pair in zip_longest(old, new) if pair[0] != pair[1] for each in pair if each]
    if not rects:
        return QRegion()
    top, bottom = min(map(QRect.top, rects)) - _OVERHANG, max(map(QRect.bottom, rects)) + _OVERHANG
    return QRegion(0, top, _ANY_WIDTH, bottom - top)


class BlockView(QWidget):
    def __init__(
        self, document: CharacterDocument, name: str, tints_changes: bool = False, compact: bool = False
    ) -> None:
        super().__init__()
        self._document = document
        self._tints_changes = tints_changes
        self._compact = compact
        self._blocks: Sequence[Block | Band] = ()
        self._layout = BlockLayout({}, "page")
        self._shown: dict[str, str] = {}
        self._before: dict[str, str] = {}
        self._current = 0
        self._hovered: int | None = None
        self._stops: list[Stop] = []  # only for a screen reader, whose arrow keys stop at words too
        self._stop = 0
        self._reading = Reading(self, self._read, self._move_to)
        self.setAccessibleName(name)
        self.setAccessibleDescription("Enter shows the parts of a score.")
        self.setMouseTracking(True)
        hold_still(self)

    @property
    def spots(self) -> list[Spot]:
        return self._layout.spots

    def draw(self, blocks: Sequence[Block | Band]) -> None:
        self._blocks = blocks
        if self._tints_changes:
            self._before = self._shown
        self._lay_out()

    def _new_layout(self) -> BlockLayout:
        return (CompactLayout if self._compact else BlockLayout)(self._before, "page")

    def _lay_out(self) -> None:
        old, new = self._layout, self._new_layout()
        self.setFixedHeight(new.stack(self._blocks, 0, 0, self.width()))
        self._layout = new
        if self._tints_changes:
            self._shown = {spot.score.id: new.text(spot.score) for spot in new.spots}
        self._current = min(self._current, max(len(new.spots) - 1, 0))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if new.spots else Qt.FocusPolicy.NoFocus)
        self._reading.refresh()
        if (old.words, old.patches, old.dashed) != (new.words, new.patches, new.dashed):
            is_plain = not (old.dashed or new.dashed or old.limbs or new.limbs)
            if is_plain and self._hovered is None and not self.hasFocus():
                self.update(_difference(old.words, new.words) + _difference(old.patches, new.patches))
            else:
                self.update()

    def _read(self) -> list[Said]:
        self._stops = list(stops(self._layout))
        self._stop = min(self._stop, max(len(self._stops) - 1, 0))
        if self._stops and (spot := self._stops[self._stop].spot) is not None:
            self._current = spot
        return [
            Said(rect, text if spot is None else self._spoken(text, self.spots[spot].score))
            for rect, text, spot in self._stops
        ]

    def _spoken(self, text: str, score: AnyScore) -> str:
        return f"{text}, overridden" if score.override else text

    def _move_to(self, stop: int) -> None:
        self._stop = stop
        rect, _, spot = self._stops[stop]
        if spot is not None:
            self._current = spot
        reveal(self, rect)

    def _point_at(self, spot: int) -> None:
        self._current = spot
        self._stop = next((at for at, stop in enumerate(self._stops) if stop.spot == spot), 0)
        self._reading.go_to(self._stop)

    @property
    def _on_a_score(self) -> bool:
        return self._stops[self._stop].spot is not None if self._stops else bool(self.spots)

    @property
    def _ring(self) -> QRect:
        return self._stops[self._stop].rect if self._stops else self.spots[self._current].rect

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        dirty = event.rect().adjusted(0, -_OVERHANG, 0, _OVERHANG)
        with painting(self) as painter:
            for rect, colour in self._layout.patches:
                if rect.intersects(dirty):
                    is_rule = min(rect.width(), rect.height()) == 1
                    box(painter, rect, getattr(c, colour), radius=0 if is_rule else 6)
            for rect in self._layout.dashed:
                preview_box(painter, rect, c)
            for x, y, limb, hurt in self._layout.limbs:
                fill, edge = (c.tinted(c.error), c.error) if hurt else (c.tint, c.accent)
                outline(painter, QPointF(x, y), limb.outline, fill, edge)
            for x, y, limb, _ in self._layout.limbs:
                leader(painter, QPointF(x, y), limb.leader, c.edge)
            if self._hovered is not None and self._hovered < len(self.spots):
                box(painter, self.spots[self._hovered].rect, "", c.edge)
            if self.hasFocus() and (self.spots or self._stops):
                box(painter, self._ring, "", c.accent, width=2)
            for rect, words, face, colour, align in self._layout.words:
                if rect.intersects(dirty):
                    text(painter, rect, words, face, getattr(c, colour), align)

    def _spot_at(self, point: QPoint) -> int | None:
        hits = [index for index, spot in enumerate(self.spots) if spot.rect.contains(point)]
        return hits[-1] if hits else None

    def _hover(self, index: int | None) -> None:
        if index != self._hovered:
            self._hovered = index
            self.setCursor(Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.PointingHandCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._spot_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (index := self._spot_at(event.position().toPoint())) is not None:
            self._point_at(index)
            self._open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.spots and event.key() in _STEPS:
            self._current = (self._current + _STEPS[Qt.Key(event.key())]) % len(self.spots)
            reveal(self, self._ring)
            self.update()
        elif self._on_a_score and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            self._open()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        rect, score = self.spots[self._current]
        Popover(self._document, score, self, rect)
