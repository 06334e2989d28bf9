"""What each of a list of options would give, worked out when it is first wanted."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.preview.follow_ups import Offered
from hero_forge.engine.preview.gains import Baseline, Gain, Gains
from hero_forge.engine.preview.trials import Trial, cut_off_at, other_picks, trial, unbarred
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.saved.character import Character

MOST_DOTS = 5
_SAMPLES = 7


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
    """It is of the character cut off at the choice, so later answers do not muddy what an option gives.

    Once an answer that the choice yields to is given, it is of the character as it stands.
    """

    def __init__(self, evaluation: Evaluation, question: Choice[Any]) -> None:
        self._game = evaluation.game
        self._question = question
        self._step = evaluation.asked[question.id].step
        later = filter(None, map(evaluation.asked.get, question.yields_to))
        self._overtaken_at = next((evaluation.page(each.step).short for each in later if each.stored), "")
        self._character = evaluation.character if self._overtaken_at else cut_off_at(evaluation, question.id)
        self._whole: dict[str, Gains] = {}
        if self._overtaken_at and (chosen := question.chosen(evaluation.asked[question.id].stored)):
            self._whole[chosen.id] = Gains()  # it is compared with itself, so it needs no trial
        super().__init__(question.options, self._character)

    def having(self, character: Character, option: str) -> Character:
        return unbarred(character.with_answers({self._question.key: option}), self._question, option)

    def _work_out(self, option: str) -> Gains:
        if not self._overtaken_at:
            return self._all_of(option).without(self._common)
        why = (
            f"What you chose under {self._overtaken_at} comes first, so this shows only what would still "
            "change, if anything. Go there to change the rest."
        )
        return replace(self._all_of(option), offers=[Offered(why, ())])

    @cached_property
    def _before(self) -> Evaluation:
        return evaluate(self._game, self._character)

    @property
    def _asked_before(self) -> Choice[Any]:
        """Without the settings that only sway it, so it may bar what the player can take."""
        question = self._before.asked[self._question.id].question
        assert isinstance(question, Choice)
        return question

    @cached_property
    def _baseline(self) -> Baseline:
        question = self._asked_before
        foregone = [option.id for option in question.options if not option.barred] == [question.default]
        return Baseline(self._before, self._step, question.id if foregone else "")

    @cached_property
    def _common(self) -> set[Hashable]:
        """What any answer brings, such as the skills that everyone has. A few options are enough to tell."""
        ids = [option.id for option in self.options]
        if len(ids) < 2:
            return set()
        samples = [self._all_of(id) for id in {ids[len(ids) * n // _SAMPLES] for n in range(_SAMPLES)}]
        # Some of them may train a skill that everyone has.
        skills = Counter(key for each in samples for key in each.skill_keys)
        shared = {key for key, times in skills.items() if times > 2}
        return shared | set.intersection(*(each.keys for each in samples))

    def _all_of(self, option: str) -> Gains:
        if option not in self._whole:
            character = unbarred(self.having(self._character, option), self._asked_before, option)
            tried = trial(self._game, character, self._baseline.evaluation.asked, menus=True)
            taken = tried.low.asked[self._question.id].stored == option  # a campaign may answer instead
            gains = self._baseline.gains(tried) if taken else Gains()
            if gains.figures and tried.other is not tried.low:
                gains = replace(gains, figures=list(self._whatever_is_picked(gains, character, tried)))
            self._whole[option] = gains
        return self._whole[option]

    def _whatever_is_picked(self, gains: Gains, character: Character, tried: Trial) -> Iterator[Gain]:
        ends = tried.low, *other_picks(self._game, character, self._baseline.evaluation.asked)
        for gain in gains.figures:
            scores = [end.hero.scores.get(gain.change.id) for end in ends]
            if len({score and score.shown for score in scores}) == 1:
                yield gain
