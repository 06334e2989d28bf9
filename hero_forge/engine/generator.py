"""Whole characters to order: from a seed, with some answers and scores fixed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from random import Random
from typing import Any

from hero_forge.engine.autofill import Autofill, finish
from hero_forge.engine.campaign import Campaign
from hero_forge.engine.character import Character, Override
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Question
from hero_forge.engine.scores import Figure
from hero_forge.engine.words import slug

MOST_TRIES = 2000
_SURVEYED = 200


@dataclass
class Survey:
    """The questions and scores met in some characters. Which are asked depends on the answers."""

    questions: dict[str, list[Question[Any]]] = field(default_factory=dict)
    scores: dict[str, Figure] = field(default_factory=dict)

    def add(self, evaluation: Evaluation) -> None:
        for asked in evaluation.asked.values():
            self.questions.setdefault(asked.question.common_id, []).append(asked.question)
        for score in evaluation.hero.scores:
            self.scores.setdefault(score.id, score)


def survey(game: AnyGame, characters: int = _SURVEYED, campaign: Campaign | None = None) -> Survey:
    found = Survey()
    for seed in range(characters):
        found.add(finish(game, Character(game.about.id, seed, campaign=campaign), wild=seed % 4 > 0))
    return found


@dataclass(frozen=True)
class Order:
    answers: Mapping[str, str] = field(default_factory=dict)  # by question id, as typed
    overrides: Mapping[str, Override] = field(default_factory=dict)


def read_order(game: AnyGame, settings: Mapping[str, str], campaign: Campaign | None = None) -> Order:
    """Sort `ID=VALUE` settings into answers and overrides. Raises Refused for one that nothing takes."""
    if not settings:
        return Order()
    try:
        return _order(survey(game, 1, campaign), settings)
    except Refused:  # Rarer questions and options show only in a wider survey, which takes a moment.
        return _order(survey(game, campaign=campaign), settings)


def _order(known: Survey, settings: Mapping[str, str]) -> Order:
    questions = {slug(id): id for id in known.questions}
    scores = {slug(score.label): score for score in known.scores.values()}
    scores |= {slug(id): score for id, score in known.scores.items()}
    answers, overrides = {}, {}
    for name, text in settings.items():
        if id := questions.get(slug(name)):
            _check_taken(known.questions[id], text)
            answers[id] = text
        elif score := scores.get(slug(name)):
            overrides[score.id] = Override(score.parse(text), "set when rolled")
        else:
            close = get_close_matches(name, [*known.questions, *known.scores], 1)
            hint = f" Did you mean “{close[0]}”?" if close else ""
            raise Refused(f"This game has no question or score “{name}”.{hint}")
    return Order(answers, overrides)


def _check_taken(variants: list[Question[Any]], text: str) -> None:
    refusals = []
    for question in variants:
        try:
            question.parse(text)
        except Refused as refusal:
            refusals.append(refusal)
        else:
            return
    raise Refused(f"{variants[0].id}: {refusals[0]}")


def derived_seeds(seed: int, purpose: str) -> Iterator[int]:
    """The seed itself, then as many more as are needed."""
    yield seed
    chance = Random(f"{seed}/{purpose}")
    while True:
        yield chance.getrandbits(48)


def generate(
    game: AnyGame, seed: int, order: Order | None = None, campaign: Campaign | None = None
) -> Evaluation:
    """A finished character that meets the order. Raises Refused, naming the rule, if none can."""
    order = order or Order()
    steps = [step.id for step in game.steps]
    obstacles: dict[str, int] = {}
    for _, attempt in zip(range(MOST_TRIES), derived_seeds(seed, "retry"), strict=False):
        character = Character(game.about.id, attempt, overrides=order.overrides, campaign=campaign)
        autofill = Autofill(character, steps, fixed=order.answers)
        evaluation = autofill.run(game)
        obstacle = _obstacle(evaluation, order, autofill.refused)
        if not obstacle:
            return evaluation
        obstacles[obstacle] = obstacles.get(obstacle, 0) + 1
    commonest = max(obstacles, key=obstacles.__getitem__)
    raise Refused(f"No character in {MOST_TRIES:,} tries met these settings. {commonest}")


def _obstacle(evaluation: Evaluation, order: Order, refused: Mapping[str, Refused]) -> str:
    for id, refusal in refused.items():
        return f"{id}: {refusal} ({refusal.rule or evaluation.asked[id].question.rule})"
    for error in evaluation.errors:
        return f"{error.message} ({error.rule})"
    for id in order.answers:
        if all(asked.question.common_id != id for asked in evaluation.asked.values()):
            return f"“{id}” is asked only after some other choice: set that one too."
    for id in order.overrides:
        if not evaluation.hero.scores.get(id):
            return f"“{id}” comes only with some other choice: set that one too."
    for asked in evaluation.asked.values():
        if asked.open:
            return f"“{asked.id}” was left open ({asked.question.rule})."
    return "" if evaluation.finished else "A step could not be finished."
