"""A line for each recipe, and a card for each character of the batch."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.campaign import Recipe
from hero_forge.export.fighter import fighter
from hero_forge.gamemaster.standing import level
from hero_forge.ui.npcs.batch import MOST
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, RoundButton, column, hint, row
from hero_forge.ui.widgets.inputs import NumberBox
from hero_forge.ui.widgets.theme import font, serif

Act = Callable[[], object]


class RecipeLine(QWidget):
    def __init__(
        self, recipe: Recipe, count: int, counted: Callable[[int], object], verb: str, edit: Act
    ) -> None:
        super().__init__()
        self.count = NumberBox(f"How many: {recipe.name}", lambda number: counted(int(number)))
        self.count.empty_is_zero = True
        self.count.write_number(count, 0, MOST)
        self.count.setFixedWidth(50)
        self.edit = Button(verb, edit, "quiet")
        self.edit.setAccessibleName(f"{verb}: {recipe.name}")
        fewer = RoundButton("-", f"One fewer: {recipe.name}", lambda: self.count.step_by(-1))
        more = RoundButton("+", f"One more: {recipe.name}", lambda: self.count.step_by(1))
        top = row(Label(recipe.name, font(15, True), wrap=True), self.edit, fewer, self.count, more, gap=4)
        top.setStretch(0, 1)
        words = [hint(recipe.help, 12)] if recipe.help else []
        self.setLayout(column(top, *words, gap=0, margins=(8, 0, 0, 2)))


def _brief(evaluation: Evaluation) -> str:
    it = fighter(evaluation)
    if not it:
        return "A draft."
    gauge = it.gauges[0]
    attack = [f"{arm.name}: Attack {arm.attack}, {it.headings.damage} {arm.damage}" for arm in it.arms[:1]]
    health = f"{gauge.label} {level(gauge)}" if gauge.maximum else ""
    return " · ".join(filter(None, [*attack, f"Armour {it.armour.words}", health]))


class NpcCard(QFrame):
    def __init__(self, again: Act, open: Act, keep: Act) -> None:
        super().__init__()
        self.setObjectName("card")
        self.name = Label(face=serif(18))
        self.role = Label(face=font(13), tone="accent")
        self.brief = hint()
        self.again = Button("Roll again", again, "accented", dice=True)
        self.open = Button("Open", open)
        self.keep = Button("Keep", keep, "link")
        self.open.setToolTip("Change this one in the wizard")
        self.keep.setToolTip("Put a copy among your own characters")
        words = column(row(self.name, self.role, STRETCH, gap=10), self.brief, gap=0)
        line = row(words, self.keep, self.open, self.again, gap=6, margins=(14, 5, 10, 6))
        line.setStretch(0, 1)
        self.setLayout(line)

    def write(self, evaluation: Evaluation) -> None:
        self.name.setText(evaluation.name)
        self.role.setText(evaluation.hero.role)
        self.brief.setText(_brief(evaluation))
        for button in self.again, self.open, self.keep:
            button.setAccessibleName(f"{button.text()}: {evaluation.name}")
