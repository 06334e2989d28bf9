"""Telling an answer that no character could afford from one that only a lucky one could."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Pick, Question, Rows, Spend
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.text.numbers import Number
from hero_forge.generation.sampling import sample_questions

TRIES = 16
SAMPLES = 24
LEAST_OTHERS = 5
# How far past the best of a few characters the best of thousands may be, in multiples of the spread of those
# few. Points are sums of dice, and the shipped games reach 0.6. Money is a product of dice, and reaches 6.4.
_REACH_OF_POINTS = 2
_REACH_OF_MONEY = 30


class OverspendingCheck:
    """Follows the tries for one order.

    `answers` are those that every try must take, by question id. `varied` are answered afresh at each.
    """

    def __init__(
        self, game: AnyGame, campaign: Campaign | None, answers: Mapping[str, str], varied: Container[str]
    ) -> None:
        self._game = game
        self._campaign = campaign
        self._answers = answers
        self._varied = varied
        self._balances: dict[str, list[Number]] = {id: [] for id in answers}  # until it is judged

    def check(self, question: Question[Any]) -> None:
        """Raises Refused once enough tries, and characters of every other sort, all fall well short.

        Those others count because the order may leave only a rare way to a larger budget.
        """
        id = question.common_id
        if id not in self._balances:
            return
        text = self._answers[id]
        self._balances[id] += _balances([question], text)
        if len(self._balances[id]) < TRIES:
            return
        tried = self._balances.pop(id)
        if not _out_of_reach(question, tried):
            return
        forms = sample_questions(self._game, SAMPLES, self._campaign, self._settings_kept()).questions.get(
            id, []
        )
        others = _balances(forms, text)
        if isinstance(question, Spend):  # Few may be offered the same spell, but all have points to spend.
            others += _balances(
                [replace(question, pools=each.pools) for each in forms if isinstance(each, Spend)], text
            )
        if min(len(forms), len(others)) < LEAST_OTHERS:
            return
        if min(tried) == max(tried):  # It is a limit and no roll, so lower limits say nothing of luck.
            others = [each for each in others if each > tried[0]]
        if _out_of_reach(question, tried + others):
            raise Refused(f"{_errors(question, text)} No dice would give enough.")

    def _settings_kept(self) -> dict[str, str]:
        """The gamemaster's choices, such as a level of experience, that are the same at every try."""
        fixed = self._campaign.options if self._campaign else {}
        return {
            id: self._answers.get(id, setting.default)
            for id, setting in self._game.settings_for(self._campaign).items()
            if isinstance(setting, Choice) and setting.gamemaster and setting.default and not setting.vary
            if id not in fixed and id not in self._varied
        }


def _errors(question: Question[Any], text: str) -> str:
    stored = question.parse(text)
    problems = question.problems(stored, question.read(stored).value)
    errors = (each for each in problems if each.severity == "error" and not each.shortfall)
    return " ".join(f"{error.message.removesuffix('.')} ({error.rule})." for error in errors)


def _out_of_reach(question: Question[Any], balances: Sequence[Number]) -> bool:
    is_money = isinstance(question, Rows) and question.budget and not question.budget.unspent
    reach = _REACH_OF_MONEY if is_money else _REACH_OF_POINTS
    return max(balances) + reach * (max(balances) - min(balances)) < 0


def _balances(forms: Sequence[Question[Any]], text: str) -> list[Number]:
    balances = []
    for form in forms:
        with suppress(Refused):  # this character is not offered what the text names
            balances.append(_balance(form, text))
    return balances


def _balance(question: Question[Any], text: str) -> Number:
    """What the answer leaves under the tightest of the question's limits. With no limit, it is 0."""
    answer = question.read(question.parse(text))
    match question:
        case Spend():
            spent = answer.value
            raised = [target for target in question.targets if spent.on(target.id) > 0]
            under_caps = [target.cap.value - spent.total(target) for target in raised if target.cap]
            off_sizes = [
                -min(abs(spent.on(target.id) - size) for size in target.sizes)
                for target in raised
                if target.sizes and spent.on(target.id) not in target.sizes
            ]
            least: Number = min(off_sizes or [*map(spent.left, question.pools), *under_caps], default=0)
            return least
        case Rows() if question.budget:
            return question.left(answer.value)
        case Pick():
            return question.most - len(answer.value)
    return 0
