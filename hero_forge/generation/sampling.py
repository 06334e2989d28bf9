"""Which questions and scores a game has. They depend on the answers, so sample characters are made."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Question
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.character import Character
from hero_forge.engine.scores import AnyScore
from hero_forge.engine.text.words import slug
from hero_forge.generation.autofill import Autofill

CHARACTERS = 200


@dataclass
class SampledQuestions:
    """Each question is there in every form that was met, under the id that it has on every tab."""

    questions: dict[str, list[Question[Any]]] = field(default_factory=dict)
    scores: dict[str, AnyScore] = field(default_factory=dict)
    fitting: dict[str, list[Question[Any]]] = field(default_factory=dict)  # met with no answer refused

    def add(
        self, game: AnyGame, character: Character, answers: Mapping[str, str], until: Collection[str] = ()
    ) -> None:
        """One more character, who takes these answers if it can. It ends once all of `until` are asked."""
        with suppress(_Enough):
            hero = evaluate(game, character, _SamplingAutofill(game, character, answers, until, self)).hero
            for score in hero.scores:
                self.scores.setdefault(score.id, score)


def sample_questions(
    game: AnyGame,
    characters: int = CHARACTERS,
    campaign: Campaign | None = None,
    answers: Mapping[str, str] | None = None,
) -> SampledQuestions:
    """Of non-player characters, so that no ban hides anything."""
    found = SampledQuestions()
    for seed in range(characters):
        found.add(game, Character(game.about.id, seed, campaign=campaign, non_player=True), answers or {})
    return found


class _Enough(Exception):
    pass


class _SamplingAutofill(Autofill):
    """Three in four take rare branches as often as common ones."""

    def __init__(
        self,
        game: AnyGame,
        character: Character,
        answers: Mapping[str, str],
        until: Collection[str],
        found: SampledQuestions,
    ) -> None:
        super().__init__(
            character, [step.id for step in game.steps], fixed=answers, wild=character.seed % 4 > 0
        )
        self._awaited = set(until)
        self._found = found

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None:
        id = question.common_id
        self._found.questions.setdefault(id, []).append(question)
        if not self.refused:
            self._found.fitting.setdefault(id, []).append(question)
        if self._awaited == {slug(id)}:
            raise _Enough
        self._awaited.discard(slug(id))
        return super().fill(question, stored, step)
