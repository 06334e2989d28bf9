"""The lines of a list of options, as Qt and a screen reader ask for them."""

from PySide6.QtCore import QObject, QStringListModel, Qt

from hero_forge.ui.questions.option_list.stock import SUITED, Line, Stock
from hero_forge.ui.widgets.controls import Index
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import font

_SPOKEN = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


class OptionModel(QStringListModel):
    """Its strings are blank. They let Qt count the rows itself, which it does several times for each row."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.stock = Stock()
        self.lines: list[Line] = []
        self._columns: dict[str, list[int]] = {}

    def write(self, stock: Stock, lines: list[Line], in_place: bool) -> None:
        """With `in_place`, every row keeps its option and its height, so the view is not laid out again."""
        self.stock = stock
        self.lines = lines
        self._columns = {}
        if not in_place:
            self.setStringList([""] * len(lines))

    def heading(self, row: int) -> str:
        """The name of the group that starts at this row, if one does."""
        group = self.lines[row].group
        return "" if row and self.lines[row - 1].group == group else group

    def columns(self, group: str) -> list[int]:
        """The widths that line figures up, the price's last. In a shop each group has its own."""
        if not self.stock.adds:
            group = ""
        if group not in self._columns:
            lines = [line for line in self.lines if not group or line.group == group]
            figures = [line.figures for line in lines]
            columns = [
                {each[at] for each in figures if at < len(each)} for at in range(max(map(len, figures)))
            ]
            columns.append({self.stock.price(line.option) for line in lines})
            self._columns[group] = [
                max(text_width(cell, font(13, True)) if cell else 0 for cell in cells) for cells in columns
            ]
        return self._columns[group]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in _SPOKEN:
            return None
        line = self.lines[index.row()]
        option = line.option
        suits = SUITED if option.id in self.stock.starred else ""
        held = "Taken" if option.id in self.stock.held else ""
        said = option.label, held, suits, option.detail, self.stock.price(option), line.warning, line.about
        return " · ".join(filter(None, (self.heading(index.row()), *said)))
