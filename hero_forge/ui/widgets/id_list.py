"""A list of plain text, in which each line has an id and may have a tick."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem


class IdList(QListWidget):
    chosen = Signal()

    def __init__(self, name: str, line_height: int = 30) -> None:
        super().__init__()
        self._line = QSize(40, line_height)
        self.setObjectName("ticks")
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.ids: list[str] = []
        self.currentRowChanged.connect(self.chosen)

    @property
    def current(self) -> str:
        return self.ids[self.currentRow()] if self.currentRow() >= 0 else ""

    @property
    def ticked(self) -> tuple[str, ...]:
        on = Qt.CheckState.Checked
        return tuple(id for at, id in enumerate(self.ids) if self.item(at).checkState() == on)

    def tick_all_or_none(self) -> None:
        state = Qt.CheckState.Unchecked if len(self.ticked) == self.count() else Qt.CheckState.Checked
        for at in range(self.count()):
            self.item(at).setCheckState(state)

    def choose(self, id: str) -> None:
        self.setCurrentRow(self.ids.index(id))

    def write(self, lines: Sequence[tuple[str, str]], ticked: Container[str] | None = None) -> None:
        """If the current line has gone, the one that takes its place is current."""
        current = self.current
        at = self.currentRow()
        ids = [id for id, _ in lines]
        self.blockSignals(True)
        if ids != self.ids:
            self.clear()
            self.ids = ids
            for _ in ids:
                QListWidgetItem(self).setSizeHint(self._line)
            self.setCurrentRow(ids.index(current) if current in ids else min(max(at, 0), len(ids) - 1))
        for index, (id, words) in enumerate(lines):
            self.item(index).setText(words)
            if ticked is not None:
                self.item(index).setCheckState(
                    Qt.CheckState.Checked if id in ticked else Qt.CheckState.Unchecked
                )
        self.blockSignals(False)
