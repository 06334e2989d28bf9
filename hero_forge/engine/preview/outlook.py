"""The outcomes of one choice's options, each worked out when it is first wanted."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.preview.outcome import Baseline, Outcome
from hero_forge.engine.preview.trials import cut_off_at, having_chosen, trial
from hero_forge.engine.questions import Choice

MOST_DOTS = 5


class Outlook:
    """It is of the character cut off at the choice, so later answers do not muddy what an option gives."""

    def __init__(self, evaluation: Evaluation, question: Choice[Any]) -> None:
        self._game = evaluation.game
        self._question = question
        self._step = evaluation.asked[question.id].step
        self.character = cut_off_at(evaluation, question.id)
        self._whole: dict[str, Outcome] = {}
        self.known: dict[str, Outcome] = {}

    def of(self, option: str) -> Outcome:
        if option not in self.known:
            self.known[option] = self._all_of(option).without(self._common)
        return self.known[option]

    def dots(self) -> dict[str, int]:
        """From 1 for the worst fit of those known to 5 for the best. With no difference, there are none."""
        fits = {id: outcome.fit for id, outcome in self.known.items() if outcome.fit is not None}
        least, most = min(fits.values(), default=0), max(fits.values(), default=0)
        if least == most:
            return {}
        return {
            id: 1 + int((MOST_DOTS - 1) * (fit - least) / (most - least) + 0.5) for id, fit in fits.items()
        }

    @cached_property
    def _baseline(self) -> Baseline:
        return Baseline(evaluate(self._game, self.character), self._step)

    @cached_property
    def _common(self) -> set[Hashable]:
        """What any answer brings, such as the skills that everyone has. Three options are enough to tell."""
        ids = [option.id for option in self._question.options]
        samples = {ids[len(ids) * third // 3] for third in range(3)} if len(ids) > 1 else ()
        return set.intersection(*(self._all_of(id).keys for id in samples)) if samples else set()

    def _all_of(self, option: str) -> Outcome:
        if option not in self._whole:
            character = having_chosen(self.character, self._question, option)
            tried = trial(self._game, character, self._baseline.evaluation.asked, menus=True)
            taken = tried.low.asked[self._question.id].stored == option  # a campaign may answer instead
            self._whole[option] = self._baseline.outcome(tried) if taken else Outcome()
        return self._whole[option]
