"""One action on the outfit screen, as the answers that it comes to."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hero_forge.editing.editor import Editor
from hero_forge.engine.fields import QUANTITY, Values
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Option, Pick, Rows
from hero_forge.engine.questions.rows import entries_in
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.steps.page import Asked


class OutfitChange:
    """Each method builds on what the others have done to the same question."""

    def __init__(self, label: str, asked: Mapping[str, Asked]) -> None:
        self.label = label
        self.answers: dict[str, Stored | None] = {}
        self.refusal: Refused | None = None  # the shop's own, which stands unless it is overruled
        self._asked = asked

    def apply(self, editor: Editor) -> None:
        """One step of Undo. Raises Refused."""
        if self.refusal and self.refusal.waiver not in editor.character.waivers:
            raise self.refusal
        editor.answer_all(self.answers, self.label)

    def _stored(self, id: str) -> Stored | None:
        return self.answers.get(id, self._asked[id].stored)

    def answer(self, id: str, stored: Stored | None) -> None:
        if stored != self._stored(id):
            self.answers[id] = stored

    def add_row(self, id: str, option: str, values: Values) -> None:
        question = self._asked[id].question
        assert isinstance(question, Rows)
        self.answers[id] = question.added(self._stored(id), option, values)

    def add_some(self, id: str, option: Option[Any], quantity: int) -> None:
        """A thing that is counted goes to the row that has it already. Any other has a row for each."""
        same = next((row for row in self._asked[id].answer.value if row.option.id == option.id), None)
        if QUANTITY.id not in [field.id for field in option.fields]:
            for _ in range(quantity):
                self.add_row(id, option.id, {})
        elif same:
            self.edit_row(id, same.id, {QUANTITY.id: same.quantity + quantity})
        else:
            self.add_row(id, option.id, {QUANTITY.id: quantity} if quantity > 1 else {})

    def edit_row(self, id: str, row: str, values: Values) -> None:
        self.answers[id] = tuple(
            replace(entry, values={**entry.values, **values}) if entry.id == row else entry
            for entry in entries_in(self._stored(id))
        )

    def remove_row(self, id: str, row: str) -> None:
        self.answers[id] = tuple(entry for entry in entries_in(self._stored(id)) if entry.id != row)

    def tick(self, id: str, option: str, ticked: bool) -> None:
        others = tuple(each for each in Pick.ids(self._stored(id)) if each != option)
        self.answers[id] = (*others, option) if ticked else others
