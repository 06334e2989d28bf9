"""A grid of plain text, to be read before something is done."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from hero_forge.ui.widgets.controls import tooltip


class TextGrid(QTableWidget):
    def __init__(self, name: str, *headings: str) -> None:
        super().__init__(0, len(headings))
        self.setObjectName("grid")
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(headings)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setHighlightSections(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)

    def write(self, lines: Sequence[Sequence[str]]) -> None:
        self.setRowCount(0)
        self.setRowCount(len(lines))
        for number, line in enumerate(lines):
            for place, text in enumerate(line):
                item = QTableWidgetItem(" ".join(text.split()))
                item.setToolTip(tooltip(item.text()))  # a long one is cut short
                self.setItem(number, place, item)

    def wrap(self) -> None:
        """Columns of one width, and rows as high as their words need."""
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verticalHeader().setMinimumSectionSize(28)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
