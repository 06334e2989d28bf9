"""Choosing and removing the character's picture."""

from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame

from hero_forge.engine.problems import Refused
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.controls import Button, PaintedButton, row
from hero_forge.ui.widgets.dialogs import Dialog, choose_file
from hero_forge.ui.widgets.painting import box, painting
from hero_forge.ui.widgets.portrait import draw_portrait
from hero_forge.ui.widgets.theme import colours

_SUFFIXES = "png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "tif", "tiff"
_PICTURES = f"Pictures ({' '.join(f'*.{each} *.{each.upper()}' for each in _SUFFIXES)})"
_TIP = "Choose a portrait: a picture of up to 50 MB and 80 megapixels"


class Portrait(PaintedButton):
    """The picture, or a silhouette in its place. Pressing it chooses another."""

    def __init__(self, document: CharacterDocument, side: int) -> None:
        super().__init__("Choose a portrait")
        self._document = document
        self.setFixedSize(side, side)
        self.setToolTip(_TIP)
        self.clicked.connect(self.choose)
        document.changed.connect(self.update)

    def choose(self) -> None:
        choose_file(self, "Choose a portrait", Path.home(), _PICTURES, self._take)

    def _take(self, path: Path) -> None:
        from hero_forge.storage.portrait import read_portrait  # Pillow is slow to import

        try:
            jpeg = read_portrait(path)
        except Refused as refusal:
            Dialog(self, "That picture cannot be used", f"{refusal} Nothing has changed.")
        else:
            self._document.edit(lambda editor: editor.set_portrait(jpeg))

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        unit = self.width() // 16
        focused = self.hasFocus()
        with painting(self) as painter:
            if not draw_portrait(painter, self.rect(), self._document.editor.character.portrait, 8):
                box(painter, self.rect(), c.page, radius=8)
                box(painter, QRect(5 * unit, 2 * unit, 6 * unit, 6 * unit), c.hairline, radius=3 * unit)
                box(painter, QRect(3 * unit, 9 * unit, 10 * unit, 10 * unit), c.hairline, radius=4 * unit)
            outline = c.accent if focused or self.underMouse() else c.hairline
            box(painter, self.rect(), "", outline, 8, 2 if focused else 1)


class PortraitPicker(QFrame):
    """The buttons. Its owner finds a place for `picture`."""

    def __init__(self, document: CharacterDocument, side: int) -> None:
        super().__init__()
        self._document = document
        self.picture = Portrait(document, side)
        self.choose = Button("", self.picture.choose, "link")
        self.choose.setToolTip(_TIP)
        self.remove = Button("Remove portrait", self._remove, "link")
        self.setLayout(row(self.choose, self.remove, gap=2))

    def refresh(self) -> None:
        has_one = bool(self._document.editor.character.portrait)
        self.choose.say("Change portrait…" if has_one else "Add a portrait…")
        self.remove.setVisible(has_one)

    def _remove(self) -> None:
        self.choose.setFocus()
        self._document.edit(lambda editor: editor.set_portrait(b""))
