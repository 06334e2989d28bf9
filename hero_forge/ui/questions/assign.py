"""Placing rolled values."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QGridLayout

from hero_forge.engine.questions import Assign
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.widgets.controls import Label, hint, panel
from hero_forge.ui.widgets.inputs import ComboBox
from hero_forge.ui.widgets.theme import font


class AssignView(QuestionView[Assign]):
    def build(self) -> None:
        self.menus: dict[str, ComboBox] = {}
        self._helps: dict[str, Label] = {}
        self._left = Label(face=font(13, True), tone="accent")
        grid = QGridLayout()
        grid.setContentsMargins(14, 10, 14, 10)
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(2, 1)
        for index, slot in enumerate(self.question.slots):
            menu = self.menus[slot.id] = ComboBox(f"Roll to put on {slot.label}")
            menu.setFixedWidth(112)
            menu.activated.connect(partial(self._place, slot.id))
            self._helps[slot.id] = hint()
            for place, widget in enumerate([Label(slot.label, font(14, True)), menu, self._helps[slot.id]]):
                grid.addWidget(widget, index, place)
        self.add(self.heading(self._left), panel("card", grid))

    def draw(self) -> None:
        placed = self.question.placed(self.asked.stored)
        free = Counter(self.question.values) - Counter(placed.values())
        self._left.say(f"To place: {', '.join(map(str, sorted(free.elements())[::-1]))}" if free else "")
        for slot in self.question.slots:
            items = [
                (
                    str(value),
                    str(value) if value in free or value == placed.get(slot.id) else f"{value}  ·  swap",
                )
                for value in sorted(set(self.question.values), reverse=True)
            ]
            self.menus[slot.id].write(items, str(placed.get(slot.id, "")))
            self._helps[slot.id].setText(slot.help)

    def _place(self, slot: str, _: int) -> None:
        self.send(self.question.moved(self.asked.stored, slot, int(self.menus[slot].currentData())))
