"""What each occupation would give, if it took over years of a career."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import dropwhile
from random import Random

from hero_forge.engine.composites.career import Career, Spans, suffix, taken_over
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.preview.changes import Change, Reading
from hero_forge.engine.preview.follow_ups import Offered
from hero_forge.engine.preview.gains import Baseline, Gain, Gains
from hero_forge.engine.preview.outlook import Outlook
from hero_forge.engine.preview.trials import Trial, trial, unbarred
from hero_forge.engine.questions import Choice, Rows, Spend
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.words import counted


class PeriodOutlook(Outlook):
    """It is of the character as it stands, so that it shows what is given up too."""

    def __init__(self, now: Evaluation, career: Career, index: int, kept: int) -> None:
        """The first `kept` years of the period at `index` stay as they are."""
        asked = now.asked[career.present if index + 1 == len(career.spans) else career.earlier]
        assert isinstance(asked.question, Choice | Rows)
        super().__init__(asked.question.options, (now.character, index, kept))
        self._now = now
        self._career = career
        self._index = index
        self._kept = kept
        self._question = asked.question
        self._step = asked.step

    def career_with(self, option: str) -> tuple[Spans, int]:
        """The periods if it were taken, and which of them would be its."""
        spans = self._career.spans
        kept = 0 if option == spans[self._index].occupation else self._kept
        return taken_over(spans, self._index, kept, option), self._index + bool(kept)

    def having(self, character: Character, option: str) -> Character:
        spans, _ = self.career_with(option)
        answers = self._career.answers(spans, self._now.asked, character.answers)
        return unbarred(character.with_answers(self._now.by_key(answers)), self._question, option)

    @cached_property
    def _baseline(self) -> Baseline:
        return Baseline(self._now, self._step)

    def _work_out(self, option: str) -> Gains:
        now = self._now
        old = self._career.spans[self._index]
        spans, index = self.career_with(option)
        years = spans[index].years
        is_new = option != old.occupation
        tried = Trial.certain(now)
        if is_new:
            tried = trial(now.game, self.having(now.character, option), now.asked, menus=False)
        taught = self._taught(tried, option)
        picks = self._picks(tried, option)
        examples = self._taught(self._picking(tried.low, option, picks), option, taught) if picks else {}
        all_gains = self._baseline.gains(tried) if is_new else Gains()
        takes = Offered(f"It would replace {counted(years, 'year')} of your time as {old.label}.", ())
        return replace(
            all_gains,
            years=years,
            skills=list(taught.values()),
            examples=list(examples.values()),
            lost=[gain for gain in all_gains.skills if gain.change.falls and gain.change.id not in examples],
            budgets=list(_budgets(now, tried.low, self._step)),
            offers=[takes] if is_new and years else [],
            choices=(),  # the examples stand for them
        )

    def _period_id(self, option: str) -> str:
        spans, index = self.career_with(option)
        return self._career.ids(spans, self._now.asked)[index]

    def _picks(self, tried: Trial, option: str) -> dict[str, Stored | None]:
        """An answer for each of the period's choices that is open, less its suffix."""
        choices = self._open(tried.low, self._period_id(option))
        return {choice: each.question.suggestion(None, Random(0)) for choice, each in choices.items()}

    def _open(self, evaluation: Evaluation, period: str) -> dict[str, Asked]:
        asked = {choice: evaluation.asked.get(choice + suffix(period)) for choice in self._career.choices}
        return {choice: each for choice, each in asked.items() if each and each.open}

    def _picking(self, evaluation: Evaluation, option: str, picks: Mapping[str, Stored | None]) -> Trial:
        """At the high end, other periods that have the same choices open make the same picks."""
        ending = suffix(self._period_id(option))
        low = evaluation.answered({choice + ending: pick for choice, pick in picks.items()})
        alike = {
            each.id: picks[choice]
            for period in self._career.ids(self.career_with(option)[0], self._now.asked)
            for choice, each in self._open(low, period).items()
            if choice in picks
        }
        return Trial(low, low.answered(alike) if alike else low, low)

    def _taught(self, tried: Trial, option: str, besides: Container[str] = ()) -> dict[str, Gain]:
        """By skill, the most first."""
        yearly = self._yearly(tried.low, option)
        skills = tried.low.hero.scores.skills
        ids = (id for id in yearly if id in skills and id not in besides)
        ranked = sorted(ids, key=lambda id: (-yearly[id], skills[id].label))
        return {id: replace(self._baseline.gain(skills[id], tried), yearly=yearly[id]) for id in ranked}

    def _yearly(self, evaluation: Evaluation, option: str) -> dict[str, Number]:
        career = self._career
        spans, index = self.career_with(option)
        years = spans[index].years
        if sum(span.occupation == option for span in spans) > 1:
            # A score's parts name their occupation but not their period, so try this one as the only one.
            years = sum(span.years for span in spans)
            own = career.chosen(self._period_id(option), evaluation.asked)
            only = {**dict.fromkeys(career.choices), career.present: option, career.earlier: (), **own}
            evaluation = self._now.answered(only)
        teacher = next(each.value for each in self.options if each.id == option)
        found: dict[str, Number] = {}
        for id, score in evaluation.hero.scores.skills.items():
            if points := score.owed_to(teacher):
                found[id] = Fraction(points, years) if points % years else points // years
        return found


def _budgets(before: Evaluation, after: Evaluation, step: str) -> Iterator[Change]:
    had = {change.id: change for change in _to_spend(before, step)}
    for change in _to_spend(after, step):
        was = had.pop(change.id).after if change.id in had else None
        yield change if was == change.after else replace(change, before=was)
    for id, change in had.items():
        if not after.page(before.asked[id].step).waiting:  # or it may yet be asked
            yield replace(change, before=change.after, after=None)


def _to_spend(evaluation: Evaluation, step: str) -> Iterator[Change]:
    """In the steps after this one."""
    later = list(dropwhile(lambda page: page.id != step, evaluation.pages))[1:]
    for question in (asked.question for page in later for asked in page.asked()):
        if isinstance(question, Rows) and (budget := question.budget) and budget.unspent:
            amount = Reading(budget.form(budget.amount), budget.amount)
            yield Change(question.id, question.label, question.help, None, amount)
        elif isinstance(question, Spend):
            points = sum(pool.budget for pool in question.pools if pool.unspent)
            yield Change(question.id, question.label, question.help, None, Reading(written(points), points))
