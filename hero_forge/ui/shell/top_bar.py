"""The bar across the top: the way home, the menus, the modes, and whether the work is saved."""

from collections.abc import Callable
from importlib.resources import files

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenuBar, QSizePolicy

from hero_forge.ui.character.mode import Mode
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, Segments, row, set_tone
from hero_forge.ui.widgets.theme import font, serif

_NAME_FITS, _EQUAL_SIDES_FIT = 960, 1200


def app_icon() -> QIcon:
    return QIcon(str(files("hero_forge.resources") / "icons" / "hero-forge.svg"))


class TopBar(QFrame):
    def __init__(self, go_home: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("topbar")
        self.setFixedHeight(48)
        self.logo = Button(" Hero Forge", go_home, "segment")
        self.logo.setFont(serif(21))
        self.logo.setIcon(app_icon())
        self.logo.setIconSize(QSize(26, 26))
        self.logo.setAccessibleName("All characters")
        self.logo.setToolTip("All characters")
        self.menus = QMenuBar()
        self.menus.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.saved = Label(face=font(13), tone="muted")
        self.modes = Segments(*(mode.name.title() for mode in Mode))
        self._row = row(STRETCH, self.saved, gap=6)
        left = row(self.logo, self.menus, STRETCH, gap=6)
        self._whole = row(left, self.modes, self._row, gap=6, margins=(4, 0, 14, 1))
        self._whole.setStretch(0, 1)
        self.setLayout(self._whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.logo.setText(" Hero Forge" if self.width() >= _NAME_FITS else "")
        self._whole.setStretch(2, 1 if self.width() >= _EQUAL_SIDES_FIT else 0)  # they centre the switch

    def add_link(self, words: str, action: QAction) -> Button:
        """A button that follows a menu's action."""
        button = Button(words, action.trigger, "link")
        button.setEnabled(action.isEnabled())
        action.enabledChanged.connect(button.setEnabled)
        self._row.addWidget(button)
        return button

    def show_saved(self, words: str, failed: bool = False) -> None:
        self.saved.setText(words)
        set_tone(self.saved, "error" if failed else "muted")
