"""What each of a list of options would give, worked out when it is first wanted."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.preview.gains import Baseline, Gains
from hero_forge.engine.preview.trials import cut_off_at, trial, unbarred
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.saved.character import Character

MOST_DOTS = 5


class Outlook(ABC):
    def __init__(self, options: Sequence[Option[Any]], premise: object) -> None:
        """Two with an equal `premise` come to the same gains."""
        self.options = options
        self.premise = premise
        self.known: dict[str, Gains] = {}

    @abstractmethod
    def having(self, character: Character, option: str) -> Character:
        """As it would be with that option."""

    @abstractmethod
    def _work_out(self, option: str) -> Gains: ...

    def of(self, option: str) -> Gains:
        if option not in self.known:
            self.known[option] = self._work_out(option)
        return self.known[option]

    def dots(self) -> dict[str, int]:
        """From 1 for the worst fit of those known to 5 for the best. With no difference, there are none."""
        fits = {id: gains.fit for id, gains in self.known.items() if gains.fit is not None}
        least, most = min(fits.values(), default=0), max(fits.values(), default=0)
        if least == most:
            return {}
        return {
            id: 1 + int((MOST_DOTS - 1) * (fit - least) / (most - least) + 0.5) for id, fit in fits.items()
        }


class ChoiceOutlook(Outlook):
    """It is of the character cut off at the choice, so later answers do not muddy what an option gives."""

    def __init__(self, evaluation: Evaluation, question: Choice[Any]) -> None:
        self._game = evaluation.game
        self._question = question
        self._step = evaluation.asked[question.id].step
        self._character = cut_off_at(evaluation, question.id)
        self._whole: dict[str, Gains] = {}
        super().__init__(question.options, self._character)

    def having(self, character: Character, option: str) -> Character:
        return unbarred(character.with_answers({self._question.key: option}), self._question, option)

    def _work_out(self, option: str) -> Gains:
        return self._all_of(option).without(self._common)

    @cached_property
    def _baseline(self) -> Baseline:
        return Baseline(evaluate(self._game, self._character), self._step)

    @cached_property
    def _common(self) -> set[Hashable]:
        """What any answer brings, such as the skills that everyone has. Three options are enough to tell."""
        ids = [option.id for option in self.options]
        samples = {ids[len(ids) * third // 3] for third in range(3)} if len(ids) > 1 else ()
        return set.intersection(*(self._all_of(id).keys for id in samples)) if samples else set()

    def _all_of(self, option: str) -> Gains:
        if option not in self._whole:
            character = self.having(self._character, option)
            tried = trial(self._game, character, self._baseline.evaluation.asked, menus=True)
            taken = tried.low.asked[self._question.id].stored == option  # a campaign may answer instead
            self._whole[option] = self._baseline.gains(tried) if taken else Gains()
        return self._whole[option]
