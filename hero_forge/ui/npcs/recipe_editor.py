"""The recipe editor: answers to fix, and ranges to roll for."""

from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QVBoxLayout, QWidget

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Pick, Rows, Switch
from hero_forge.engine.saved.campaign import EITHER, Campaign, Recipe
from hero_forge.engine.scores import Score
from hero_forge.engine.text.words import numbered, slug
from hero_forge.generation.ranges import MEASURES
from hero_forge.generation.recipes import read_recipe
from hero_forge.generation.sampling import SampledQuestions, sample_questions
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    RoundButton,
    column,
    hint,
    panel,
    reveal_soon,
    row,
    scrolling,
)
from hero_forge.ui.widgets.dialogs import Dialog, captioned
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, NumberBox
from hero_forge.ui.widgets.theme import font

_SAMPLED = 40
_WIDTH = 720
_LARGEST = 99_999
Items = Sequence[tuple[str, str]]


class _AnswerEdit(LineEdit):
    """A value picked from the list joins those that are there."""

    joint = EITHER

    def _take(self, words: str) -> None:
        super()._take(self.joint.join(filter(None, [self.text().strip(), words])))


class _Line(QWidget):
    def __init__(self, name: str, items: Items, id: str, *inputs: QWidget) -> None:
        super().__init__()
        self.subject = ComboBox(name)
        self.subject.write(items if not id or id in dict(items) else [(id, id), *items], id)
        self.subject.setFixedWidth(270)
        self.remove = RoundButton("x", "Remove this line", self._remove)
        self.setLayout(row(self.subject, *inputs, self.remove))

    @property
    def id(self) -> str:
        return "" if self.isHidden() else self.subject.currentData() or ""

    def _remove(self) -> None:
        self.hide()


class AnswerLine(_Line):
    def __init__(self, known: SampledQuestions, id: str = "", text: str = "") -> None:
        self._known = known
        self.values = _AnswerEdit("Answer")
        # Choices come first: they are what a recipe mostly fixes.
        questions = sorted(known.questions.items(), key=lambda each: not isinstance(each[1][0], Choice))
        items = [(key, f"{asked[0].label} ({key})") for key, asked in questions]
        super().__init__("Question", items, id, self.values)
        self.values.write(text)
        self.subject.currentIndexChanged.connect(self._offer)
        self._offer()

    def _offer(self) -> None:
        asked = self._known.questions.get(self.subject.currentData(), [])
        listed = [each for each in asked if isinstance(each, Choice | Pick | Rows)]
        ids = dict.fromkeys(option.id for question in listed for option in question.options)
        self.values.offer(["yes", "no"] if asked and isinstance(asked[0], Switch) else list(ids))
        self.values.joint = ", " if asked and isinstance(asked[0], Pick | Rows) else EITHER
        self.values.setPlaceholderText(", ".join(asked[0].accepts()[:4]) if asked else "")


class RangeLine(_Line):
    def __init__(self, known: SampledQuestions, id: str = "", ends: tuple[int, int] = (0, 100)) -> None:
        self.low = NumberBox("At least")
        self.high = NumberBox("At most")
        for box, value in zip((self.low, self.high), ends, strict=True):
            box.write_number(value, -_LARGEST, _LARGEST)
        items = [(key, measure.label) for key, measure in MEASURES.items()]
        items += [
            (key, score.label if slug(score.label) == slug(key) else f"{score.label} ({key})")
            for key, score in known.scores.items()
            if isinstance(score, Score)
        ]
        between = Label("to")
        between.setFixedWidth(14)
        super().__init__("Score", items, id, self.low, between, self.high)


L = TypeVar("L", bound=_Line)


class RecipeEditor(Dialog):
    """`save` and `remove` may raise Refused. A recipe with no id is new, and gets one that is not `taken`."""

    def __init__(
        self,
        parent: QWidget,
        game: AnyGame,
        campaign: Campaign | None,
        recipe: Recipe,
        taken: Container[str],
        save: Callable[[Recipe], object],
        remove: tuple[str, Callable[[], object]] | None,
    ) -> None:
        known = sample_questions(game, _SAMPLED, campaign)
        self.name = LineEdit("Name of the recipe", "Temple guard")
        self.help = LineEdit("What it is")
        for box, words, most in (self.name, recipe.name, 60), (self.help, recipe.help, 200):
            box.setMaxLength(most)
            box.write(words)
        self.answers = [AnswerLine(known, *each) for each in recipe.settings.items()]
        self.ranges = [RangeLine(known, *each) for each in recipe.ranges.items()]
        answers = column(*self.answers, gap=4)
        ranges = column(*self.ranges, gap=4)
        self.add_answer = Button(
            "Fix an answer", lambda: _add(AnswerLine(known), self.answers, answers), "link"
        )
        self.add_range = Button("Add a range", lambda: _add(RangeLine(known), self.ranges, ranges), "link")
        lines = column(
            row(Label("Answers", font(14, True)), STRETCH, self.add_answer),
            hint(
                f"Such as the occupation, a weapon or the armour. With a{EITHER}b, each gets either.",
                12,
            ),
            answers,
            row(Label("Ranges", font(14, True)), STRETCH, self.add_range, margins=(0, 10, 0, 0)),
            hint("The dice are rolled until every range holds, so narrow ones take longer.", 12),
            ranges,
            STRETCH,
            gap=4,
        )
        area = scrolling(panel("", lines))
        area.setMinimumHeight(min(330, parent.window().height() // 2))
        top = row(captioned("Name", self.name), captioned("What it is", self.help), gap=12)
        top.setStretch(0, 1)
        top.setStretch(1, 2)
        self.remove = Button(remove[0], lambda: self._remove(remove[1]), "link") if remove else None

        def confirm() -> None:
            edited = self._recipe(recipe.id, taken)
            read_recipe(game, edited, campaign)
            save(edited)

        where = f"It is saved in {campaign.name}." if campaign else "It is saved in a new campaign."
        body = column(top, area)
        if self.remove:
            body.addWidget(self.remove)
        title = "Edit the recipe" if recipe.id else "New recipe"
        super().__init__(
            parent, title, f"Whatever you leave out is rolled. {where}", body, verb="Save", confirm=confirm
        )
        self.setMinimumWidth(_WIDTH)
        self.name.setFocus()

    def _remove(self, remove: Callable[[], object]) -> None:
        self._confirm = remove
        self._go()

    def _recipe(self, id: str, taken: Container[str]) -> Recipe:
        if not (name := self.name.text().strip()):
            raise Refused("Give the recipe a name.")
        for lines in self.answers, self.ranges:
            ids = [line.id for line in lines if line.id]
            if twice := next((each for each in ids if ids.count(each) > 1), ""):
                raise Refused(f"“{twice}” has two lines. Remove one.")
        settings = {line.id: line.values.text().strip() for line in self.answers if line.id}
        if empty := next((key for key, text in settings.items() if not text), ""):
            raise Refused(f"“{empty}” has no answer. Give one, or remove its line.")
        ranges = {line.id: (int(line.low.value()), int(line.high.value())) for line in self.ranges if line.id}
        return Recipe(
            id or numbered(slug(name), taken, "_"), name, self.help.text().strip(), settings, ranges
        )


def _add(line: L, lines: list[L], layout: QVBoxLayout) -> None:
    lines.append(line)
    layout.addWidget(line)
    line.show()
    line.subject.setFocus()
    reveal_soon(line)
