"""The end of an adventure, on one screen: ticks, their rolls, training, and what it all came to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hero_forge.editing.experience import by_name, roll_ticks, ticked
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.fields import Values
from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.text.typed_numbers import HUNDREDTHS, parse_number
from hero_forge.engine.text.words import DASH, counted, listed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.play.cards import Card, MoveButtons, TwoColumns, title
from hero_forge.ui.play.moves import run_or_tell
from hero_forge.ui.play.roll_layout import SkillLayout
from hero_forge.ui.play.roll_view import RollView, across_columns, matching
from hero_forge.ui.questions.field_inputs import FieldInputs
from hero_forge.ui.sheet.block_view import BlockView
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, column, hint, row
from hero_forge.ui.widgets.inputs import ComboBox, LineEdit, NumberBox
from hero_forge.ui.widgets.layout_now import lay_out_now

_MOST_GAIN = 999_999
_NAME_AND_SCORE = Column(width=3), Column(align="right")
_CHANGES = Column(width=3), Column("Before", align="right"), Column("After", align="right", style="strong")


class TicksCard(Card):
    def __init__(self, document: CharacterDocument) -> None:
        self.scores = RollView(document, "Ticks", SkillLayout, None)
        self.search = LineEdit("Find a skill to tick", "Find any skill")
        self.search.setMaximumWidth(150)
        self.search.textChanged.connect(self.refresh)
        self.search.textChanged.connect(lambda: lay_out_now(self))
        self.search.returnPressed.connect(self.scores.setFocus)
        self.help = hint()
        super().__init__(document, row(title("Ticks"), STRETCH, self.search), self.help, self.scores)

    def draw(self) -> None:
        self.help.say(self.document.evaluation.play.about_ticks)
        lines = [
            Line([score.label, score])
            for score in by_name(self.document.evaluation.unenchanted.play.tickable())
        ]
        listings = across_columns([Listing("", _NAME_AND_SCORE, lines)])
        self.scores.offer(matching(listings, self.search.text()))


class RollsCard(Card):
    def __init__(self, document: CharacterDocument) -> None:
        self._ticked = hint()
        self.form = FieldInputs(())
        self._holder = column(self.form)
        self.go = Button("", self._roll, "primary", dice=True)
        self.moves = MoveButtons(document, "experience")
        super().__init__(document, title("Experience"), self._ticked, self._holder, self.go, self.moves)

    def _scores(self) -> list[Score]:
        return ticked(self.document.evaluation.unenchanted.play)

    def draw(self) -> None:
        play = self.document.evaluation.unenchanted.play
        scores = self._scores()
        names = listed(score.label for score in scores)
        self._ticked.setText(f"Ticked: {names}." if scores else "Nothing is ticked.")
        self.go.say(f"Roll for {counted(len(scores), 'tick')}" if scores else "Roll for the ticks")
        self.go.setEnabled(bool(scores))
        if (fields := tuple(play.experience_fields())) != self.form.fields:
            self.form.hide()
            self.form.deleteLater()
            self.form = FieldInputs(fields)
            self._holder.addWidget(self.form)
            self.form.show()
        self.moves.draw(play.moves())

    def _roll(self) -> None:
        if not self.form.finish():
            return
        play = self.document.evaluation.unenchanted.play
        scores = self._scores()
        values = self.form.values
        if self.document.types_dice:
            self._ask([score.id for score in scores], values)
        else:
            run_or_tell(self, self.document, "Experience", partial(roll_ticks, play, values))

    def _ask(self, ids: list[str], values: Values) -> None:
        """One score at a time, so that stopping half way keeps the dice already typed."""
        if scores := [score for score in self._scores() if score.id in ids]:
            first, rest = scores[0], [score.id for score in scores[1:]]
            action = partial(self.document.evaluation.unenchanted.play.improve, first, values)
            then = partial(self._ask, rest, values)
            run_or_tell(self, self.document, f"Experience: {first.label} {first.shown}", action, then)


class TrainingCard(Card):
    def __init__(self, document: CharacterDocument) -> None:
        self.score = ComboBox("What changes")
        self.amount = NumberBox("By how much")
        self.amount.write_number(1, -_MOST_GAIN, _MOST_GAIN, HUNDREDTHS)  # `_apply` knows the score's step
        self.amount.setFixedWidth(70)
        self.reason = LineEdit("Reason", "Training")
        self.reason.setMaxLength(80)
        self.go = Button("Apply", self._apply)
        self.refusal = Banner()
        help = hint("Raise or lower a skill, a characteristic or money. All that rests on it follows.")
        lines = row(self.score, hint("by"), self.amount), row(self.reason, self.go)
        lines[0].setStretch(0, 1)
        super().__init__(document, title("Training and other changes"), help, *lines, self.refusal)

    def _scores(self) -> dict[str, Score]:
        return {score.id: score for score in by_name(self.document.evaluation.unenchanted.play.trainable())}

    def draw(self) -> None:
        self.score.write(
            [(id, score.label) for id, score in self._scores().items()], self.score.currentData()
        )

    def _apply(self) -> None:
        if not (self.amount.unsent.finish() and self.reason.unsent.finish()):
            return
        score = self._scores().get(self.score.currentData())
        try:
            amount = parse_number(self.amount.text(), -_MOST_GAIN, _MOST_GAIN, score.step) if score else 0
        except Refused as refusal:
            self.refusal.announce(str(refusal), "error")
            return
        if not (score and amount):
            self.refusal.announce("Choose what changes, and an amount other than 0.", "error")
            return
        self.refusal.hide()
        gain = actions.gain(score, amount, self.reason.text().strip() or "Training")
        self.document.edit(lambda editor: editor.record(gain))


def latest_changes(after: Evaluation) -> list[Line]:
    """Every score that the last day's gains changed, directly or not."""
    day = after.state.gains[-1][0]
    character = after.character
    earlier = tuple(event for event in character.log if event.date != day)
    before = evaluate(after.game, replace(character, log=earlier), spells=False).hero.scores
    shown = ((score, old.shown if (old := before.get(score.id)) else DASH) for score in after.hero.scores)
    changed = [(score, old) for score, old in shown if old != score.shown]
    gained = {gain.target for date, gain in after.state.gains if date == day}
    changed.sort(key=lambda pair: pair[0].id not in gained)
    return [Line([score.label, old, score], strong=score.id in gained) for score, old in changed]


class ChangesCard(Card):
    def __init__(self, document: CharacterDocument, print_sheet: Callable[[], object]) -> None:
        self._drawn: object = None
        self.lines: list[Line] = []
        self._help = hint()
        self._blocks = BlockView(document, "Before and after")
        self.reprint = Button("Reprint", print_sheet, "accented")
        head = row(title("Before and after"), STRETCH, self.reprint)
        super().__init__(document, head, self._help, self._blocks)

    def draw(self) -> None:
        evaluation = self.document.evaluation.unenchanted
        gains = evaluation.state.gains
        drawn = gains, evaluation.character.answers, evaluation.character.overrides
        if drawn != self._drawn:
            self.lines = latest_changes(evaluation) if gains else []
            self._drawn = drawn
            self._help.setText(
                f"All that changed on {gains[-1][0]}." if gains else "No score has changed yet."
            )
            self._blocks.draw([Listing("", _CHANGES, self.lines)])


class ExperienceTab(TwoColumns):
    def __init__(self, document: CharacterDocument, print_sheet: Callable[[], object]) -> None:
        self.ticks = TicksCard(document)
        self.rolls = RollsCard(document)
        self.training = TrainingCard(document)
        self.changes = ChangesCard(document, print_sheet)
        super().__init__([self.rolls, self.ticks], [self.training, self.changes], (54, 46))
