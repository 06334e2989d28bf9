"""The window's colours and size, as the user's settings keep them."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from hero_forge.rules import GAMES
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.settings_file import read_settings, remember
from hero_forge.ui.widgets.busy import busy
from hero_forge.ui.widgets.theme import apply_theme, scheme, system_is_dark

_WINDOW_FRAME = QSize(8, 40)


class Appearance(QObject):
    restyling = Signal()  # before the user's change of theme, which costs time for every widget there is

    def __init__(self, window: QWidget, folder: Folder) -> None:
        super().__init__(window)
        self._window = window
        self._folder = folder
        self._game = ""
        self.dark = read_settings(folder.path).dark  # None follows the system
        self._apply_theme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def set_dark(self, dark: bool | None) -> None:
        self.dark = dark
        remember(self._folder.path, dark=dark)
        with busy(self._window):
            self.restyling.emit()
            self._apply_theme()

    def use_colours_of(self, game: str) -> None:
        """With no game, the program's own."""
        self._game = game
        self._apply_theme()

    def _apply_theme(self) -> None:
        dark = system_is_dark() if self.dark is None else self.dark
        apply_theme(scheme(dark, GAMES.get(self._game)))

    def restore_size(self) -> None:
        settings = read_settings(self._folder.path)
        room = self._window.screen().availableSize() - _WINDOW_FRAME
        self._window.resize(QSize(settings.width, settings.height).boundedTo(room))
        if settings.maximised:
            self._window.setWindowState(Qt.WindowState.WindowMaximized)

    def remember_size(self) -> None:
        if self._window.isVisible():
            size = self._window.normalGeometry().size()
            maximised = self._window.isMaximized()
            remember(self._folder.path, width=size.width(), height=size.height(), maximised=maximised)
