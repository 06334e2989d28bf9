"""The live sheet's blocks. In a preview, what would change stands in dashed boxes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QFrame

from hero_forge.engine.preview.sheet import SheetPreview
from hero_forge.engine.sheet.blocks import Block, Cell, Prose, cell_text
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.sheet.block_layout import BlockLayout, CompactLayout
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.sheet.drawing import Words
from hero_forge.ui.widgets.marks import preview_box
from hero_forge.ui.widgets.painting import RIGHT, box, painting, stroke, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_NOT_YET = "not chosen yet"


class GlanceView(BlockView):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__(document, "Character sheet", tints_changes=True, compact=True)
        self._preview: SheetPreview | None = None

    def show_blocks(self, blocks: Sequence[Block], preview: SheetPreview | None) -> None:
        self._preview = preview
        self._tints_changes = preview is None  # so that what an edit changed is still told afterwards
        self.draw(blocks)

    def _new_layout(self) -> BlockLayout:
        return _PreviewLayout(self._preview) if self._preview else super()._new_layout()


class _PreviewLayout(CompactLayout):
    """Its numbers do not open: they are not the character's yet."""

    def __init__(self, preview: SheetPreview) -> None:
        super().__init__({}, "page")
        self._preview = preview

    def _shown(self, cell: Cell) -> str:
        change = None if isinstance(cell, str) else self._preview.changes.get(cell.id)
        return change.after.shown if change and change.after else cell_text(cell)

    def _cell(
        self,
        cell: Cell,
        rect: QRect,
        face: QFont,
        align: Qt.AlignmentFlag | int,
        spot: QRect,
        ink: str = "ink",
    ) -> None:
        change = None if isinstance(cell, str) else self._preview.changes.get(cell.id)
        if change:
            self._dash(spot)
            end = rect.right() - text_width(self.text(cell), face) - 4
            start = end - text_width(change.was, font(12))
            name = self.words[-1]
            if align == RIGHT and start > name.rect.left() + text_width(name.text, name.font) + 2:
                place = QRect(start, rect.top() + 1, end - start, rect.height())
                self.words.append(Words(place, change.was, font(12), "muted"))
        self.words.append(Words(rect, self.text(cell), face, "accent" if change else ink, align))

    def _prose(self, prose: Prose, x: int, y: int, width: int) -> int:
        bottom = super()._prose(prose, x, y, width)
        if not self._preview.new_words.isdisjoint(prose.paragraphs):
            self._dash(QRect(x, y - 2, width, bottom - y + 2))
        return bottom

    def _dash(self, rect: QRect) -> None:
        """Lines that follow each other share a box."""
        last = self.dashed[-1] if self.dashed else None
        if last and (last.left(), last.bottom() + 1) == (rect.left(), rect.top()):
            last.setBottom(rect.bottom())
        else:
            self.dashed.append(QRect(rect))


class PreviewNotice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self.hide()

    def say(self, label: str) -> None:
        self.words = f"Preview: {label}" if label else ""
        self.setAccessibleName(f"{self.words}, {_NOT_YET}")
        self.setVisible(bool(label))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            preview_box(painter, self.rect(), c)
            eye = QPointF(17, self.height() / 2)
            for side in 1, -1:
                stroke(painter, eye, [(-7, 0), (-3, 4 * side), (3, 4 * side), (7, 0)], c.accent, 1.4)
            box(painter, QRect(15, self.height() // 2 - 2, 4, 4), c.accent, radius=2)
            inside = self.rect().adjusted(31, 0, -8, 0)
            room = inside.adjusted(0, 0, -text_width(_NOT_YET, font(12)) - 4, 0)
            text(painter, room, self.words, font(13, True), c.accent)
            text(painter, inside, _NOT_YET, font(12), c.muted, RIGHT)
