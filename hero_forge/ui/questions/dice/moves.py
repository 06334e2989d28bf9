"""What can be done with the dice of a roll, and what the player is told first."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hero_forge.engine.dice import Rolled
from hero_forge.engine.odds import Odds
from hero_forge.engine.questions import Choice, DiceQuestion, Roll
from hero_forge.engine.questions.roll import OneDie
from hero_forge.engine.steps.page import Asked, Restart
from hero_forge.ui.questions.base import AnswerView
from hero_forge.ui.questions.dice.die_button import Move
from hero_forge.ui.questions.dice.odds_tip import Tip
from hero_forge.ui.questions.dice.typed import focus_open_roll
from hero_forge.ui.widgets.dialogs import Dialog

NO_UNDO = "There is no undo."


def gamble(view: AnswerView, title: str, odds: Odds | None, warning: str, go: Callable[[], object]) -> None:
    """Ask first only where worse is likelier than better."""
    if odds and odds.unwise:
        words = f"You have {odds.now}, and are likelier to lose than to gain: {odds}. {warning}"
        Dialog(view, title, words.strip(), verb="Roll anyway", confirm=go)
    else:
        go()


class RollMoves:
    def __init__(self, view: AnswerView, asked: Asked, retype: bool = True) -> None:
        """`retype` offers a box even where the program has rolled already."""
        assert isinstance(asked.question, DiceQuestion)
        self._view = view
        self._document = view.document
        self._asked = asked
        self._retype = retype
        self._question: DiceQuestion[Any] = asked.question
        self._rolled = asked.stored if isinstance(asked.stored, Rolled) else None
        self.one_die = asked.question.one_die if isinstance(asked.question, Roll) else None

    @property
    def may_pick_a_die(self) -> bool:
        one = self.one_die
        return bool(
            one and self._rolled and self._rolled.faces and one.choice not in self._document.evaluation.locks
        )

    @property
    def may_roll_again(self) -> bool:
        return bool(self._rolled) and not self._document.editor.why_it_stands(self._asked.id)

    @property
    def solid(self) -> bool:
        return self.may_roll_again or self.may_pick_a_die

    @property
    def to_type(self) -> list[Asked]:
        """The rolls that get a box: this one, and any new die."""
        new_die = self.one_die.new_roll if self.one_die else ""
        if self._rolled and not (self._rolled.typed or self._retype or new_die):
            return []
        evaluation = self._document.evaluation
        ids = [id for id in (self._asked.id, new_die) if id and id not in evaluation.locks_on_typing]
        return [evaluation.asked[id] for id in ids] if self._document.types_dice else []

    def offered(self) -> list[Move]:
        if self._rolled and self.one_die and self.may_pick_a_die:
            move = self._replacing if self.one_die.replaced else self._dropping
            places = [place for place in range(len(self._rolled.faces)) if place != self._dropped]
            return [move(self.one_die, self._rolled, place) for place in places]
        if self.to_type:
            return []
        if not self._rolled:
            return [Move(f"Roll for {self._question.label}", self._roll)]
        if self.may_roll_again:
            return [Move("Roll again", self.roll_again, self._tip_for_again)]
        return [Move("", self._roll, self._tip_for_standing)]  # its refusal leads to the gamemaster

    @property
    def _dropped(self) -> int | None:
        return self._question.dropped if isinstance(self._question, Roll) else None

    def _roll(self) -> None:
        self._view.attempt(lambda editor: editor.roll(self._asked.id))

    def _odds(self) -> Odds | None:
        return self._question.odds(self._rolled) if self._rolled else None

    def roll_again(self) -> None:
        gamble(self._view, f"Roll {self._question.label} again?", self._odds(), "", self._roll)

    def _tip_for_again(self) -> Tip:
        return Tip("Roll again?", "", self._odds(), "Click to roll. The roll log keeps both results.")

    def _tip_for_standing(self) -> Tip:
        evaluation = self._document.evaluation
        id = self._asked.id
        why = self._document.editor.why_it_stands(id)
        items = (item for section in evaluation.page(self._asked.step).sections for item in section.items)
        restart = next((item for item in items if isinstance(item, Restart) and id in item.rolls), None)
        if restart and id not in evaluation.locks:
            why = f"They are rolled as a set. “{restart.label}” starts again."
        elif self.one_die and self.one_die.new_face:
            why = "One die has been re-rolled already."
        slip = self._rolled and self._rolled.typed and id not in evaluation.locks_on_typing
        return Tip("It stands", why, foot="To correct a slip, choose Type my dice." if slip else "")

    def _answer(self, id: str, option: str) -> None:
        if self._view.attempt(lambda editor: editor.answer(id, option)):
            focus_open_roll(self._view)

    def _dropping(self, one: OneDie, rolled: Rolled, place: int) -> Move:
        question = self._question
        assert isinstance(question, Roll)
        title = f"Drop this {rolled.faces[place]} instead"
        then = question.comes_to(rolled.total - rolled.faces[place])
        tip = Tip(f"{title}?", f"You would have {then}.", foot="Click the die to drop it.")
        return Move(title, partial(self._answer, one.choice, one.options[place]), lambda: tip, place)

    def _replacing(self, one: OneDie, rolled: Rolled, place: int) -> Move:
        question = self._question
        assert isinstance(question, Roll)
        face, option = rolled.faces[place], one.options[place]
        typing = self._document.types_dice
        if typing and place == one.picked:
            choice = self._document.evaluation.asked[one.choice].question
            assert isinstance(choice, Choice)
            tip = Tip(f"Keep the {face} after all?", foot="Click the die to put it back.")
            return Move(
                f"Keep the {face}", partial(self._answer, one.choice, choice.default), lambda: tip, place
            )
        title = f"Re-roll this {face}"
        odds = partial(question.odds_of_die, rolled, place)
        foot = "Click the die, then type the new one." if typing else f"Click the die to roll. {NO_UNDO}"
        words = f"{question.caption or question.label} would become"

        def go() -> None:
            if typing:
                self._answer(one.choice, option)
            else:
                self._view.attempt(lambda editor: editor.answer_and_roll(one.choice, option))

        return Move(
            title,
            lambda: gamble(self._view, f"{title}?", odds(), NO_UNDO, go),
            lambda: Tip(f"{title}?", words, odds(), foot, by_face=True),
            place,
        )
