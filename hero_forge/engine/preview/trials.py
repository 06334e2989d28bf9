"""Evaluating a character at both ends of what is still unsettled, so that no result is given away."""

from collections.abc import Container
from dataclasses import replace
from math import nextafter
from random import Random
from typing import Any, NamedTuple

from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Choice, Question, Roll, Rows
from hero_forge.engine.questions.options import waiver_key
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.character import Character


class _LoadedDice(Random):
    def __init__(self, highest: bool) -> None:
        super().__init__(0)
        self._highest = highest

    def random(self) -> float:
        return nextafter(1, 0) if self._highest else 0


class _AtOneEnd:
    """Takes the lowest or the highest dice, and from each menu any option at `place`, from 0 to 1.

    Without `menus`, only those are answered whose default would otherwise pass for certain.
    """

    def __init__(self, leave: Container[str], highest: bool, place: float | None, menus: bool = True) -> None:
        self._menus = menus
        self._leave = leave
        self._dice = _LoadedDice(highest)
        self._place = place
        self.rolled = False
        self.chose = False

    def wanted(self, id: str) -> str:
        return ""

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None:
        if stored is not None or question.id in self._leave:
            return stored
        if isinstance(question, Roll):
            self.rolled = True
            return question.roll(self._dice)
        if (
            self._place is not None
            and isinstance(question, Choice)
            and question.menu
            and (question.one_of_equals or (self._menus and not question.default))
        ):
            self.chose = True
            ids = [option.id for option in question.options if not option.barred]
            return ids[round(self._place * (len(ids) - 1))] if ids else None
        return None


class Trial(NamedTuple):
    """What all three have is certain. They are one evaluation where nothing is unsettled."""

    low: Evaluation  # with the lowest dice, and the first option of each menu
    high: Evaluation  # with the highest dice
    other: Evaluation  # with the last option of each menu

    @staticmethod
    def certain(evaluation: Evaluation) -> "Trial":
        return Trial(evaluation, evaluation, evaluation)


def trial(game: AnyGame, character: Character, leave: Container[str], menus: bool, tab: str = "") -> Trial:
    """The questions in `leave` stay open. With `menus`, minor choices do not hold the steps up."""
    lowest = _AtOneEnd(leave, False, 0, menus)
    low = evaluate(game, character, lowest, tab)
    high = evaluate(game, character, _AtOneEnd(leave, True, 0, menus), tab) if lowest.rolled else low
    other = evaluate(game, character, _AtOneEnd(leave, False, 1, menus), tab) if lowest.chose else low
    return Trial(low, high, other)


def other_picks(game: AnyGame, character: Character, leave: Container[str]) -> list[Evaluation]:
    """With no menu answered, and with the middle of each: the first and the last may agree by chance."""
    return [evaluate(game, character, _AtOneEnd(leave, False, place)) for place in (None, 0.5)]


def unbarred(character: Character, question: Choice[Any] | Rows[Any], option: str) -> Character:
    """As if the gamemaster allowed it, so that a barred option can be looked at."""
    if not any(each.id == option and each.barred for each in question.options):
        return character
    return replace(character, waivers={**character.waivers, waiver_key(question.id, option): ""})


def cut_off_at(evaluation: Evaluation, id: str) -> Character:
    """Without this answer and later choices. Rolls, what is final and the gamemaster's settings stand.

    A setting that only sways this choice is left out, so that switching it leaves nothing to rework.
    """
    asked = list(evaluation.asked.values())
    place = list(evaluation.asked).index(id)
    later_choices = {each.question.key for each in asked[place:] if isinstance(each.question, Choice)}
    kept = {each.question.key for each in asked[:place]}
    later = asked[place + 1 :]
    kept |= {each.question.key for each in later if each.question.gamemaster or each.id in evaluation.locks}
    kept -= {each.question.key for each in asked if each.question.only_sways == id}
    answers = {
        key: stored
        for key, stored in evaluation.character.answers.items()
        if key in kept or (isinstance(stored, Rolled) and key not in later_choices)
    }
    return replace(evaluation.character, answers=answers, replaced={}, seen=(), log=())
