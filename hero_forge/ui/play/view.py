"""The Play view."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from hero_forge.ui.document import Document


class PlayView(QWidget):
    def __init__(
        self, document: Document, successor: Callable[[], object], print_sheet: Callable[[], object]
    ) -> None:
        super().__init__()
        self.document = document
