"""Text, switches and numbers."""

from math import ceil, floor
from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from hero_forge.engine.questions import NumberQuestion, Switch, Text
from hero_forge.engine.text.typed_numbers import to_stored
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.widgets.controls import Button, Label, RoundButton, Toggle, column, row
from hero_forge.ui.widgets.inputs import LineEdit, NumberBox, TextEdit
from hero_forge.ui.widgets.keyed_grid import HALF


class TextView(QuestionView[Text]):
    span = HALF

    def build(self) -> None:
        self.box = LineEdit(self.question.label)
        self.box.setMaxLength(self.question.most)
        self.box.on_each_key(lambda words: self.send(words, run=self.asked.id))
        line = row(self.box)
        if self.question.suggest:
            idea = Button("Suggest", self._suggest, "link", dice=True)
            idea.setAccessibleName(f"Suggest: {self.question.label}")
            line.addWidget(idea)
        self.add(self.caption, line, self.help)

    def draw(self) -> None:
        self.box.write(self.asked.stored if isinstance(self.asked.stored, str) else "")
        prompt = self.question.prompt or ("" if self.question.required else "Optional")
        self.box.setPlaceholderText(self.question.default or prompt)
        self.box.offer(self.question.hints)

    def _suggest(self) -> None:
        if self.question.suggest and (idea := self.question.suggest(Random())):
            self.box.unsent.release()
            self.send(idea)


class NotesView(QuestionView[Text]):
    def build(self) -> None:
        self.box = TextEdit(
            self.question.label, lambda words: self.send(words, run=self.asked.id), self.question.most
        )
        self.add(self.heading(), self.box)

    def draw(self) -> None:
        self.box.write(self.asked.stored if isinstance(self.asked.stored, str) else "")
        self.box.setPlaceholderText(self.question.default)


class SwitchView(QuestionView[Switch]):
    span = HALF

    def build(self) -> None:
        self.toggle = Toggle(self.question.label)
        self.toggle.clicked.connect(lambda on: self.send(on))
        line = row(gap=10)
        line.addWidget(self.toggle, alignment=Qt.AlignmentFlag.AlignTop)
        line.addLayout(column(self.caption, self.help, gap=0, margins=(0, 2, 0, 0)), 1)
        self.add(line)

    def draw(self) -> None:
        self.toggle.setChecked(self.asked.answer.value)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.caption.geometry().contains(event.position().toPoint()):
            self.toggle.click()


class CountView(QuestionView[NumberQuestion[Any]]):
    span = HALF

    def build(self) -> None:
        label = self.question.label
        self.box = NumberBox(label, lambda number: self.send(to_stored(number), run=self.asked.id))
        self._unit = Label(tone="muted")
        self.box.setFixedWidth(72)
        self._unit.setMinimumWidth(44)
        fewer = RoundButton("-", f"Lower: {label}", lambda: self.box.step_by(-1))
        more = RoundButton("+", f"Raise: {label}", lambda: self.box.step_by(1))
        for button in fewer, more:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys do the same in the box
        line = row(self.caption, fewer, self.box, more, self._unit, gap=6, margins=(0, 0, 12, 0))
        line.setStretch(0, 1)
        self.body.setSpacing(5)
        self.add(line, self.help)

    def draw(self) -> None:
        question = self.question
        given = question.given(self.asked.stored)
        least, most = min(question.least, floor(given)), max(question.most, ceil(given))
        self.box.write_number(given, least, most, question.step)
        self._unit.setText(question.unit)
