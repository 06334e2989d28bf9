"""Choosing and removing the character's picture."""

from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame

from hero_forge.engine.problems import Refused
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, PaintedButton, column, hint, row
from hero_forge.ui.widgets.dialogs import Dialog, choose_file
from hero_forge.ui.widgets.painting import box, painting
from hero_forge.ui.widgets.portrait import draw_portrait
from hero_forge.ui.widgets.theme import colours, font

_PICTURES = "Pictures (*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG)"


class Portrait(PaintedButton):
    """The picture, or a silhouette in its place. Pressing it chooses another."""

    def __init__(self, document: CharacterDocument, side: int) -> None:
        super().__init__("Choose a portrait")
        self._document = document
        self.setFixedSize(side, side)
        self.setToolTip("Choose a portrait")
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


class PortraitCard(QFrame):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self.setObjectName("card")
        self.picture = Portrait(document, 80)
        self.choose = Button("", self.picture.choose)
        self.remove = Button("Remove portrait", self._remove, "link")
        about = hint(
            "A PNG or JPEG of up to 50 MB and 80 megapixels. A small copy is kept with the character."
        )
        buttons = row(self.choose, self.remove, STRETCH, margins=(0, 4, 0, 0))
        words = column(Label("Portrait", font(14, True)), about, buttons, gap=2)
        self.setLayout(row(self.picture, words, gap=16, margins=(14, 12, 14, 12)))

    def refresh(self) -> None:
        has_one = bool(self._document.editor.character.portrait)
        self.choose.say("Change picture…" if has_one else "Choose a picture…")
        self.remove.setVisible(has_one)

    def _remove(self) -> None:
        self.choose.setFocus()
        self._document.edit(lambda editor: editor.set_portrait(b""))
