"""Whole characters to order: from a seed, with some answers and scores fixed."""

from collections import Counter
from collections.abc import Callable, Container, Iterator
from hashlib import sha256
from random import Random
from typing import Any

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Question
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import Autofill
from hero_forge.generation.hints import hints
from hero_forge.generation.orders import Order
from hero_forge.generation.overspending import OverspendingCheck
from hero_forge.generation.ranges import SAMPLE, refuse_far_off

MOST_TRIES = 2000
_FUSSY_TRIES = 25  # for a concept's hero who draws no hint; other answers may leave none


class _Miss(Exception):
    """What keeps one try from meeting the order."""


class _StrictAutofill(Autofill):
    """Gives up at the first answer that cannot be taken, which spares the rest of the character."""

    def __init__(
        self,
        game: AnyGame,
        character: Character,
        order: Order,
        names: Container[str],
        overspending: OverspendingCheck,
    ) -> None:
        super().__init__(character, [step.id for step in game.steps], fixed=order.answers, names=names)
        self._overspending = overspending

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None:
        if not self._fixed:
            return super().fill(question, stored, step)
        self._overspending.check(question)
        stored = super().fill(question, stored, step)
        if refusal := self.refused.get(question.id):
            raise _Miss(f"{question.id}: {refusal} ({refusal.rule or question.rule})")
        if question.common_id in self._fixed:
            for problem in self._problems(question, stored):
                if problem.severity == "error":
                    raise _Miss(f"{problem.message} ({problem.rule})")
        return stored


def derived_seeds(seed: int, purpose: str) -> Iterator[int]:
    """The seed itself, then as many more as are needed."""
    yield seed
    chance = Random(f"{seed}/{purpose}")
    while True:
        yield chance.getrandbits(48)


def generate(
    game: AnyGame,
    seed: int,
    order: Order | None = None,
    campaign: Campaign | None = None,
    names: Container[str] = (),
    on_miss: Callable[[], object] | None = None,
) -> Evaluation:
    """A finished character that meets the order. Raises Refused, naming the rule, if none can.

    An invented name is none of `names`. `on_miss` follows each try that fails, and may raise to cancel.
    """
    for made in tries(game, seed, order, campaign, names):
        if made:
            break
        if on_miss:
            on_miss()
    assert made
    return made


def tries(
    game: AnyGame, seed: int, order: Order | None, campaign: Campaign | None, names: Container[str]
) -> Iterator[Evaluation | None]:
    """`generate`, a try at a time: None for each that fails, and then the character."""
    order = order or Order()
    campaign = campaign and campaign.for_players()
    overspending = OverspendingCheck(game, campaign, order.certain_answers, order.varied_questions)
    obstacles: Counter[str] = Counter()
    tried: list[Evaluation] = []  # the first few that missed only a range
    passed_over = 0
    for _, attempt in zip(range(MOST_TRIES), derived_seeds(seed, "retry"), strict=False):
        drawn = order.drawn(attempt)
        character = Character(
            game.about.id,
            attempt,
            overrides=drawn.overrides,
            campaign=campaign,
            id=identity(attempt, drawn, campaign),
            non_player=order.non_player,
            concept=order.concept,
        )
        try:
            evaluation = _StrictAutofill(game, character, drawn, names, overspending).run(game)
            obstacle = _obstacle(evaluation, drawn)
        except _Miss as miss:
            obstacle = str(miss)
        if not obstacle:
            missed = next((each for each in order.ranges if not each.holds(evaluation)), None)
            if not missed:
                if order.concept and passed_over < _FUSSY_TRIES and hints(evaluation):
                    passed_over += 1
                    yield None
                    continue
                yield evaluation
                return
            obstacle = f"Too rare: {missed}."
            if len(tried) < SAMPLE:
                tried.append(evaluation)
                refuse_far_off(order.ranges, tried)
        obstacles[obstacle] += 1
        yield None
    raise Refused(
        f"No character in {MOST_TRIES:,} tries met these settings. {obstacles.most_common(1)[0][0]}"
    )


def identity(seed: int, order: Order, campaign: Campaign | None) -> str:
    """The same order gives the same file, and another order gives another character."""
    return sha256(ascii((seed, order, campaign and campaign.id)).encode()).hexdigest()[:12]


def _obstacle(evaluation: Evaluation, order: Order) -> str:
    for breach in evaluation.breaches:
        if breach.question in order.answers:  # no other dice would lift the ban
            raise Refused(breach.message, breach.rule)
    if errors := evaluation.errors:
        return f"{errors[0].message} ({errors[0].rule})"
    for id in order.answers:
        if all(asked.question.common_id != id for asked in evaluation.asked.values()):
            return f"“{id}” is asked only after some other choice: set that one too."
    for id in order.overrides:
        if not evaluation.hero.scores.get(id):
            return f"“{id}” comes only with some other choice: set that one too."
    if evaluation.finished:
        return ""
    campaign = evaluation.character.campaign
    limited = {*campaign.options, *campaign.banned} if campaign else set()
    for asked in evaluation.asked.values():
        question = asked.question
        if asked.open and question.setting_id in limited:
            return f"{question.label}: the rules bar all that the campaign allows ({question.rule})."
        if asked.open:
            return f"“{asked.id}” was left open ({question.rule})."
    return "A step could not be finished."
