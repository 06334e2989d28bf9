"""Reading what is asked of a character that is to be rolled: answers, scores and ranges."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from random import Random
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Question
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.text.words import slug
from hero_forge.generation.feasibility import Request, refuse_impossible
from hero_forge.generation.ranges import MEASURES, Range
from hero_forge.generation.sampling import CHARACTERS, SampledQuestions
from hero_forge.generation.vocabulary import step_words, table_words, words_in

_FOR_HINTS = 8  # characters, to find what a misspelt name may have meant
_ENOUGH = 20  # forms of one question, to judge whether more characters could offer something else


@record
class Order:
    answers: Mapping[str, str] = field(default_factory=dict)  # by question id, as typed
    overrides: Mapping[str, Override] = field(default_factory=dict)
    either: Sequence[Sequence["Order"]] = ()  # one of each group is added, afresh at every try
    ranges: Sequence[Range] = ()
    non_player: bool = False
    concept: str = ""
    creature: str = ""  # the id of its row, for one of the bestiary

    @property
    def certain_answers(self) -> dict[str, str]:
        """Those that are the same at every try."""
        parts = [group[0] for group in self.either if len(group) == 1]
        return {id: text for part in (*parts, self) for id, text in part.answers.items()}

    @property
    def varied_questions(self) -> set[str]:
        return {id for group in self.either if len(group) > 1 for part in group for id in part.answers}

    def drawn(self, seed: int) -> "Order":
        if not self.either:
            return self
        chance = Random(f"{seed}/either")
        parts = [*map(chance.choice, self.either), self]
        return replace(
            self,
            answers={id: text for part in parts for id, text in part.answers.items()},
            overrides={id: override for part in parts for id, override in part.overrides.items()},
            either=(),
        )


def read_order(
    game: AnyGame,
    settings: Mapping[str, str],
    campaign: Campaign | None = None,
    *,
    either: Request | None = None,
    ranges: Mapping[str, tuple[int, int]] | None = None,
    non_player: bool = False,
) -> Order:
    """Sort `ID=VALUE` settings into answers and overrides. They win over `either` and `ranges`.

    Raises Refused for what nothing takes, and for what no character could meet.
    """
    outright = set(map(slug, settings))
    either = {name: texts for name, texts in (either or {}).items() if slug(name) not in outright}
    request = {**either, **{name: [text] for name, text in settings.items()}}
    refuse_impossible(game, request, campaign, non_player)
    if not (request or ranges):
        return Order(non_player=non_player)
    reader = _OrderReader(
        game, Character(game.about.id, 0, campaign=campaign, non_player=non_player), request
    )
    parts = {name: [reader.part(name, text) for text in texts] for name, texts in request.items()}
    given = Order(either=[parts[name] for name in settings]).drawn(0)
    bounds = [reader.range(id, *ends) for id, ends in (ranges or {}).items()]
    return replace(
        given,
        either=[parts[name] for name in either],
        ranges=[each for each in bounds if each.id not in given.overrides],
        non_player=non_player,
    )


class _OrderReader:
    """Makes sample characters that follow the request, but only until it knows what it is asked."""

    def __init__(self, game: AnyGame, blank: Character, request: Request) -> None:
        self._game = game
        self._blank = blank
        self._request = request
        self._settings = {
            slug(id): id for id in game.settings_for(blank.campaign) if not id.startswith(f"{game.life.id}.")
        }
        self._questions = dict(self._settings)  # ids, by their slugs
        self._known = SampledQuestions()
        self._sampled = 0
        self._overrides: dict[str, Override] = {}

    def part(self, name: str, text: str) -> Order:
        if id := self._settings.get(slug(name)):  # `refuse_impossible` has read its answer
            return Order({id: text})
        if not self._search_for(name, lambda: slug(name) in self._questions or self._score(name)):
            raise self._unknown(name)
        if id := self._questions.get(slug(name)):
            self._check_taken(id, text)
            return Order({id: text})
        score = self._score(name)
        assert score
        self._overrides[score.id] = Override(score.parse(text), "set when rolled")
        return Order(overrides={score.id: self._overrides[score.id]})

    def range(self, id: str, low: int, high: int) -> Range:
        self._search_for(id, lambda: id in MEASURES or id in self._known.scores, whole=True)
        measured = MEASURES.get(id) or self._known.scores.get(id)
        if not (measured and (id in MEASURES or isinstance(measured, Score))):
            raise Refused(f"This game has no number “{id}” to set a range for.")
        if low > high:
            raise Refused(f"{measured.label}: the range from {low} to {high} is the wrong way round.")
        return Range(id, measured.label, low, high)

    def _search_for(self, name: str, found: Callable[[], object], whole: bool = False) -> bool:
        """Rarer questions and scores show only in a larger sample, which takes a moment."""
        while not found():
            if self._sampled == CHARACTERS or (self._sampled >= _FOR_HINTS and self._is_misspelt(name)):
                return False
            self._sample(whole)
        return True

    def _is_misspelt(self, name: str) -> bool:
        return not words_in([name]) <= self._vocabulary

    @cached_property
    def _vocabulary(self) -> set[str]:
        """An answer may invent a skill, which another setting then names."""
        invented = words_in(text for texts in self._request.values() for text in texts)
        return step_words(self._game) | table_words(self._game, self._blank.campaign) | invented

    def _sample(self, whole: bool = False) -> None:
        seed = self._sampled
        self._sampled += 1
        answers = {
            self._questions.get(slug(each), slug(each)): texts[seed % len(texts)]
            for each, texts in self._request.items()
        }
        until = [slug(name) for name in self._request if slug(name) not in self._settings and not whole]
        self._known.add(
            self._game, replace(self._blank, seed=seed, overrides=dict(self._overrides)), answers, until
        )
        self._questions |= {slug(id): id for id in self._known.questions}

    def _score(self, name: str) -> AnyScore | None:
        scores = self._known.scores.values()
        by_id = next((score for score in scores if slug(score.id) == slug(name)), None)
        return by_id or next((score for score in scores if slug(score.label) == slug(name)), None)

    def _unknown(self, name: str) -> Refused:
        from difflib import get_close_matches

        close = get_close_matches(name, [*self._questions.values(), *self._known.scores], 1)
        hint = f" Did you mean “{close[0]}”?" if close else ""
        others = " for a character with these settings" if len(self._request) > 1 else ""
        return Refused(f"This game has no question or score “{name}”{others}.{hint}")

    def _check_taken(self, id: str, text: str) -> None:
        """Raises Refused if no form of the question takes the answer."""
        forms = self._known.questions[id]
        tried = 0
        hopeless: bool | None = None
        while not any(self._takes(form, text) for form in forms[tried:]):
            tried = len(forms)
            fitting = self._known.fitting.get(id, [])
            if len(fitting) >= _ENOUGH and hopeless is None:
                hopeless = self._is_hopeless(fitting, text)
            if hopeless or self._sampled == CHARACTERS:
                try:
                    (fitting or forms)[0].parse(text)
                except Refused as refusal:
                    others = " Other choices bring others." if _varies(fitting) else ""
                    raise Refused(f"{id}: {refusal}{others}") from None
            self._sample()

    def _is_hopeless(self, forms: Sequence[Question[Any]], text: str) -> bool:
        """Whether every character is offered the same, or the text has a word that no table could offer."""
        if not _varies(forms):
            return True
        offered = words_in(value for form in forms for value in form.accepts())
        return not words_in([text]) <= offered | table_words(self._game, self._blank.campaign)

    def _takes(self, form: Question[Any], text: str) -> bool:
        try:
            given = form.parse(text)
        except Refused:
            return False
        if limits := self._game.limits_for(self._blank):
            limits.refuse_banned(form, given)
        return True


def _varies(forms: Sequence[Question[Any]]) -> bool:
    return len({frozenset(form.accepts()) for form in forms}) > 1
