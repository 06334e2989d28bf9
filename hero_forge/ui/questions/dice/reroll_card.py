"""The card of a result that may be risked once more."""

from collections.abc import Iterable, Sequence

from hero_forge.engine.answer import Waiting
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.odds import Odds, Outcome
from hero_forge.engine.problems import Problem
from hero_forge.engine.questions.reroll import Reroll
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.text.words import DASH
from hero_forge.ui.questions.dice.card import DiceCard, RollCard
from hero_forge.ui.questions.dice.die_button import Move
from hero_forge.ui.questions.dice.look import Look, dice_of, dice_showing, outcome_of
from hero_forge.ui.questions.dice.moves import NO_UNDO, gamble
from hero_forge.ui.questions.dice.odds_tip import Tip
from hero_forge.ui.widgets.controls import reveal_soon
from hero_forge.ui.widgets.present import present


class RerollCard(DiceCard[Reroll]):
    """A new roll takes its place. Where a choice comes first, it stays until the dice are thrown."""

    _odds: Odds | None = None
    _drawn: object = None

    @property
    def _is_on(self) -> bool:
        return bool(self.asked.answer.value)

    def refresh(self, asked: Asked, problems: Sequence[Problem]) -> None:
        assert isinstance(asked.question, Reroll)
        self._take(asked)
        try:
            self._odds = asked.question.odds_now()
        except Waiting:
            self._odds = None
        self._look = self._look_now()
        # A page has twenty of these, and an edit changes one or two.
        drawn = self._look, self._odds, self._at_once, self.question.help, problems
        if drawn != self._drawn:
            super().refresh(asked, problems)
            self._drawn = drawn

    def _look_now(self) -> Look:
        if not self._odds:
            return Look(Outcome(DASH, "Finish the other re-roll first"))
        now, known = self._odds.now, self.document.evaluation.asked
        rolls = [known[id] for id in self.question.rolls if id in known]
        dice = (
            [die for roll in rolls for die in dice_of(roll)]
            if rolls
            else dice_showing(parse_dice(self.question.dice))
        )
        working = now.working or ", ".join(outcome_of(roll).working for roll in rolls)
        return Look(now._replace(name="", working=working), dice, solid=not self._is_on)

    def help_text(self) -> str:
        if not self._odds:
            return self.question.help
        return "Until you roll, a click on these dice keeps it." if self._is_on else str(self._odds)

    def draw(self) -> None:
        odds, self._drawn = self._odds, None  # a change of dice mode comes here with no refresh
        if not odds:
            self.face.draw(self._look, [])
            return
        if self._is_on:
            tip = Tip(f"Keep {odds.now} after all?", foot="Click the dice to keep it.")
            move = Move("Keep it after all", lambda: self.send(False), lambda: tip)
        else:
            foot = f"Click the dice to roll. {NO_UNDO}" if self._at_once else "Click the dice to begin."
            tip = Tip("Re-roll it?", f"{self.question.help} {odds.note}".strip(), odds, foot)
            move = Move(f"Re-roll: {self.help.text()}", self._risk, lambda: tip)
        self.face.draw(self._look, [move], label=self.question.label)
        self.setAccessibleName(self.face.accessibleName())

    @property
    def _at_once(self) -> bool:
        return self.question.at_once and not self.document.types_dice

    def _risk(self) -> None:
        gamble(self, f"Re-roll {self.question.label}?", self._odds, NO_UNDO, self._begin)

    def _begin(self) -> None:
        id = self.asked.id
        before = self.document.evaluation.asked
        if self._at_once:
            self.attempt(lambda editor: editor.answer_and_roll(id, True))
        else:
            self.send(True)
        cards: Iterable[RollCard] = present(self.parentWidget()).findChildren(RollCard)
        if new := next((card for card in cards if card.isVisible() and card.asked.id not in before), None):
            new.focus_question(new.asked.id)
            reveal_soon(new)
