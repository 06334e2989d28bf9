"""Whole characters to order: from a seed, with some answers and scores fixed."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from hashlib import sha256
from random import Random
from typing import Any

from hero_forge.engine.autofill import Autofill, finish
from hero_forge.engine.campaign import Campaign
from hero_forge.engine.character import Character, Override
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.following import allowed_ids, refuse_against
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Question
from hero_forge.engine.ranges import Range
from hero_forge.engine.scores import Figure
from hero_forge.engine.words import slug

MOST_TRIES = 2000
_SURVEYED = 200
_GLANCES = (1, 12)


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
    either: Sequence[Sequence["Order"]] = ()  # one of each group is added, afresh at every try
    ranges: Sequence[Range] = ()

    def drawn(self, seed: int) -> "Order":
        if not self.either:
            return self
        chance = Random(f"{seed}/either")
        parts = [*map(chance.choice, self.either), self]
        return Order(
            {id: text for part in parts for id, text in part.answers.items()},
            {id: override for part in parts for id, override in part.overrides.items()},
            ranges=self.ranges,
        )


def read_order(game: AnyGame, settings: Mapping[str, str], campaign: Campaign | None = None) -> Order:
    """Sort `ID=VALUE` settings into answers and overrides. Raises Refused for one that nothing takes."""
    order = surveyed(game, campaign, lambda known: order_from(known, settings)) if settings else Order()
    if campaign and order.answers:
        _check_allowed(survey(game, 1, campaign), order, campaign)
    return order


def _check_allowed(known: Survey, order: Order, campaign: Campaign) -> None:
    """Spares the tries that could never succeed."""
    for id, text in order.answers.items():
        for question in known.questions.get(id, ()):
            try:
                given = question.parse(text)
            except Refused:  # an option that only other characters are offered
                continue
            refuse_against(campaign, question, given)


def surveyed(game: AnyGame, campaign: Campaign | None, read: Callable[[Survey], Order]) -> Order:
    """Rarer questions and options show only in a wider survey, which takes a moment."""
    for characters in _GLANCES:
        with suppress(Refused):
            return read(survey(game, characters, campaign))
    return read(survey(game, campaign=campaign))


def order_from(known: Survey, settings: Mapping[str, str]) -> Order:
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
    order, campaign = order or Order(), campaign and campaign.for_players()
    steps = [step.id for step in game.steps]
    obstacles: dict[str, int] = {}
    for _, attempt in zip(range(MOST_TRIES), derived_seeds(seed, "retry"), strict=False):
        drawn = order.drawn(attempt)
        character = Character(
            game.about.id,
            attempt,
            overrides=drawn.overrides,
            campaign=campaign,
            id=_identity(attempt, drawn, campaign),
        )
        autofill = Autofill(character, steps, fixed=drawn.answers, names=names)
        evaluation = autofill.run(game)
        obstacle = _obstacle(evaluation, drawn, autofill.refused)
        if not obstacle:
            return evaluation
        obstacles[obstacle] = obstacles.get(obstacle, 0) + 1
        if on_miss:
            on_miss()
    commonest = max(obstacles, key=obstacles.__getitem__)
    raise Refused(f"No character in {MOST_TRIES:,} tries met these settings. {commonest}")


def _identity(seed: int, order: Order, campaign: Campaign | None) -> str:
    """The same order gives the same file, and another order gives another character."""
    return sha256(ascii((seed, order, campaign and campaign.id)).encode()).hexdigest()[:12]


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
    campaign = evaluation.character.campaign
    for asked in () if evaluation.finished else evaluation.asked.values():
        if asked.open and campaign and allowed_ids(campaign, asked.question):
            return (
                f"{asked.question.label}: the rules bar all that the campaign allows ({asked.question.rule})."
            )
        if asked.open:
            return f"“{asked.id}” was left open ({asked.question.rule})."
    if not evaluation.finished:
        return "A step could not be finished."
    return next((f"Too rare: {each}." for each in order.ranges if not each.holds(evaluation)), "")
