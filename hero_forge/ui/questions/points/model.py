"""The cells of a points table as Qt and screen readers see them."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from hero_forge.ui.questions.points.cells import SpendCells
from hero_forge.ui.widgets.controls import Index, tooltip

_Role = Qt.ItemDataRole


class SpendModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cells = SpendCells()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cells.lines)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.cells.headings)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and self.cells.lines[index.row()][index.column()].takes_points:
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable
        return Qt.ItemFlag.ItemIsEnabled

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        target = self.cells.targets[index.row()]
        line = self.cells.lines[index.row()]
        cell = line[index.column()]
        match role:
            case _Role.ToolTipRole:
                return tooltip(f"{target.barred} {target.help}".strip())
            case _Role.AccessibleTextRole:
                return f"{target.name}, {self.cells.headings[index.column()].text}: {cell.text}"
            case _Role.AccessibleDescriptionRole:
                suits = "Suits your concept." if line[0].starred else ""
                return " ".join(filter(None, [target.barred, suits, target.figures, target.help]))
            case _Role.CheckStateRole if cell.kind == "tick":
                return Qt.CheckState.Unchecked if cell.text == "0" else Qt.CheckState.Checked
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == _Role.AccessibleTextRole:
            heading = self.cells.headings[section]
            return f"{heading.text} {heading.aside} {heading.figures}".strip()
        return None
