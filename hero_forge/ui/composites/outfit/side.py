"""What stands in place of the live sheet while a hero is outfitted."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.ui.composites.outfit.meters import Meters
from hero_forge.ui.sheet.daggers import Footnote
from hero_forge.ui.widgets.controls import Label, column
from hero_forge.ui.widgets.theme import serif


class Side(QFrame):
    folded_or_shown = Signal()

    def __init__(self, meters: Meters, follow_daggers: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("livesheet")
        self.name = Label(face=serif(22))
        self.meters = meters
        self.daggers = Footnote(follow_daggers)
        self._body = column(self.name, meters, self.daggers, gap=6, margins=(15, 10, 10, 6))
        self.setLayout(self._body)

    def hold(self, owned: QWidget) -> None:
        self._body.insertWidget(2, owned, 1)
        owned.stackUnder(self.daggers)  # the Tab key follows this order

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self.folded_or_shown.emit()
        return super().event(event)
