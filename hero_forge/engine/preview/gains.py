"""What one option gives: the difference between a trial with it and the character without."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import cached_property
from statistics import fmean

from hero_forge.engine.answer import Waiting
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.hero import Hero
from hero_forge.engine.preview.changes import Change, Reading, reading
from hero_forge.engine.preview.follow_ups import Offered, follow_ups
from hero_forge.engine.preview.trials import Trial
from hero_forge.engine.records import record
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.steps.offers import Thing
from hero_forge.engine.tables.provenance import Basis, Provenance, provenance_of
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.search import Fact


@record
class Gain:
    change: Change
    reasons: tuple[str, ...]  # the labels of its parts
    provenance: Provenance
    aptitude: int | None  # the skill base, in a game that has them
    yearly: Number = 0  # of a skill that a period of a career teaches


@record
class Gains:
    figures: Sequence[Gain] = ()
    money: Sequence[Gain] = ()  # none, or one
    skills: Sequence[Gain] = ()
    spells: Sequence[Thing] = ()
    kit: Sequence[Thing] = ()
    offers: Sequence[Offered] = ()  # for later steps
    choices: Sequence[Offered] = ()  # questions that follow at once
    warnings: Sequence[str] = ()
    # The rest are for a period of a career.
    years: int = 0
    examples: Sequence[Gain] = ()  # of what its open choices could teach
    lost: Sequence[Gain] = ()  # skills that its years would otherwise have raised
    budgets: Sequence[Change] = ()  # to spend in later steps

    @property
    def keys(self) -> set[Hashable]:
        """For telling what several options share. A figure with the same parts is only a formula at work."""
        return {
            *((each.change.id, each.reasons) for each in self.figures),
            *self.skill_keys,
            *(thing.name for thing in (*self.spells, *self.kit)),
            *(each.key for each in self.choices if each.later),
        }

    @property
    def skill_keys(self) -> set[Hashable]:
        return {(each.change, each.reasons) for each in self.skills}

    def without(self, keys: set[Hashable]) -> "Gains":
        return replace(
            self,
            figures=[each for each in self.figures if (each.change.id, each.reasons) not in keys],
            skills=[each for each in self.skills if (each.change, each.reasons) not in keys],
            spells=[each for each in self.spells if each.name not in keys],
            kit=[each for each in self.kit if each.name not in keys],
            choices=[each for each in self.choices if each.key not in keys],
        )

    @property
    def changes(self) -> list[Change]:
        return [each.change for each in (*self.figures, *self.money, *self.skills)]

    def is_overtaken(self, hero: Hero, chosen: "Gains") -> bool:
        """Whether any of its scores has changed since the step, which left it as the `chosen` option does."""
        left_at = {each.id: each.after for each in chosen.changes}
        for change in self.changes:
            then, score = left_at.get(change.id, change.before), hero.scores.get(change.id)
            if then and not then.varies and (now := reading(score, score)) and now.shown != then.shown:
                return True
        return False

    @property
    def lists(self) -> list[Offered]:
        """What a later step is sure to ask comes before what it only may."""
        asked = [each for each in self.choices if each.listed]
        return sorted([*self.offers, *asked], key=lambda each: not each.later)

    @cached_property
    def fit(self) -> float | None:
        """The mean skill base of its skills."""
        bases = [each.aptitude for each in self.skills if each.aptitude is not None]
        return fmean(bases) if bases else None

    @cached_property
    def provenance(self) -> Provenance:
        offered = [thing for each in self.lists for thing in each.things]
        things: list[Basis] = [thing.basis for thing in (*self.spells, *self.kit, *offered)]
        return provenance_of(self.figures, self.money, self.skills, things)

    @cached_property
    def facts(self) -> list[Fact]:
        """For a search. What is certain comes before what may be chosen."""
        return [
            *(Fact(f"Skill: {each.change.words}", each.change.help) for each in self.skills),
            *(Fact(f"Spell: {spell.name}", spell.help) for spell in self.spells),
            *(Fact(f"Kit: {item.name}") for item in self.kit),
            *(Fact(f"To spend: {each.words}") for each in self.budgets),
            *self.possibilities,
        ]

    @cached_property
    def possibilities(self) -> list[Fact]:
        """Those of its facts that are only on offer."""
        return [
            *(Fact(f"May choose {each.change.label}") for each in self.examples),
            *(Fact(f"Offers {thing.name}", thing.help) for each in self.offers for thing in each.things),
            *(Fact(f"May choose {thing.name}", thing.help if each.explained else "")
              for each in self.choices for thing in each.things),
        ]  # fmt: skip


class Baseline:
    """The character before the choice."""

    def __init__(self, evaluation: Evaluation, step: str, foregone: str = "") -> None:
        """A `foregone` question has answered itself. What follows from that still counts as its gain."""
        self._step = step
        self.evaluation = evaluation
        asked, pages = list(evaluation.asked), evaluation.pages
        if foregone:
            asked = asked[: asked.index(foregone) + 1]
            pages = pages[: [page.id for page in pages].index(step)]
        self._asked = set(asked)
        self._offered = {offer.title for page in pages for offer in page.offers}
        self._readings: dict[str, Reading | None] = {}

    def _reading(self, id: str) -> Reading | None:
        if id not in self._readings:
            score = self.evaluation.hero.scores.get(id)
            self._readings[id] = reading(score, score)
        return self._readings[id]

    def gains(self, trial: Trial) -> Gains:
        before, low, high = self.evaluation.hero, trial.low.hero, trial.high.hero
        bases = {extra.id for skill in low.scores.skills.values() for extra in skill.extra.values()}
        apart = {low.money.id, *bases, *_of_weapons(low), *_same_as(low.money)}
        scores = low.scores.numbers | low.scores.rolls
        figures = {id: score for id, score in scores.items() if id not in apart}
        skills = self._changed(low.scores.skills, trial)
        learnt = high.spells.keys() & trial.other.hero.spells.keys()
        spells = [each for id, each in low.spells.items() if id in learnt and id not in before.spells]
        certain = _kit(trial.high) & _kit(trial.other)
        items = [each for id, each in low.items.items() if each.counted in certain and id not in before.items]
        return Gains(
            list(self._changed(figures, trial)),
            list(self._changed({low.money.id: low.money}, trial)),
            list(skills),
            [Thing.of_spell(spell) for spell in spells],
            [Thing(item.counted, "", item.figures, item.provenance) for item in items],
            [self._starred_first(each) for each in self._offers(trial)],
            _numbered(map(self._starred_first, follow_ups(trial, self._asked, self._step))),
            self._warnings(trial),
        )

    def gain(self, score: AnyScore, trial: Trial) -> Gain:
        """In a score of the trial's low end."""
        after = reading(score, trial.high.hero.scores.get(score.id))
        change = Change(score.id, score.label, score.help, self._reading(score.id), after)
        base = score.extra.get("base") if isinstance(score, Score) else None
        return Gain(
            change, tuple(part.label for part in score.parts), score.provenance, base.value if base else None
        )

    def _changed(self, scores: Mapping[str, AnyScore], trial: Trial) -> Iterator[Gain]:
        for id, score in scores.items():
            before, after = self._reading(id), reading(score, trial.high.hero.scores.get(id))
            if after is None or after == before or (before is None and _is_nothing(after)):
                continue
            other = trial.other.hero.scores.get(id)
            if other is score or (other is not None and other.get() == score.get()):  # else a menu decides it
                yield self.gain(score, trial)

    def _starred_first(self, offered: Offered) -> Offered:
        liked = self.evaluation.hero.concept.liked(thing.id for thing in offered.things if thing.id)
        starred = [thing._replace(starred=True) for id in liked for thing in offered.things if thing.id == id]
        return replace(offered, things=(*starred, *(each for each in offered.things if each.id not in liked)))

    def _offers(self, trial: Trial) -> Iterator[Offered]:
        for offer in (offer for page in trial.low.pages for offer in page.offers):
            if offer.title not in self._offered:
                yield Offered(offer.title, tuple(offer.things()), offer.explained)

    def _warnings(self, trial: Trial) -> list[str]:
        """Of this step and the next. Those of later steps rest on much that is still to be chosen."""
        known = {problem.message for problem in self.evaluation.problems}
        certain = set.intersection(*({problem.message for problem in end.problems} for end in trial)) - known
        place = [page.id for page in trial.low.pages].index(self._step)
        near = [each for page in trial.low.pages[place : place + 2] for each in page.problems]
        return [each.message for each in near if each.message in certain and not each.shortfall]


def _of_weapons(hero: Hero) -> set[str]:
    """The ids of scores, such as a dagger's damage, that come with a weapon and say nothing more."""
    try:
        figures = [getattr(weapon, each.name) for weapon in hero.weapons() for each in fields(weapon)]
    except Waiting:
        return set()
    return {figure.id for figure in figures if isinstance(figure, AnyScore)}


def _same_as(money: Score) -> set[str]:
    """The id of a score that the purse only repeats."""
    sources = (part.basis for part in money.parts if isinstance(part.basis, Score))
    return {each.id for each in sources if each.get() == money.get()}


def _kit(evaluation: Evaluation) -> set[str]:
    return {item.counted for item in evaluation.hero.items.values()}


def _is_nothing(value: Reading) -> bool:
    return not value.size and not value.varies


def _numbered(choices: Iterable[Offered]) -> list[Offered]:
    """Like choices are listed once: "Weapon × 2"."""
    every = list(choices)
    times = Counter(each.key for each in every)
    distinct = {each.key: each for each in every}
    return [
        replace(each, title=f"{each.title} × {times[key]}") if times[key] > 1 else each
        for key, each in distinct.items()
    ]
