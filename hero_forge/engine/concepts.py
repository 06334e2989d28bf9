"""Kinds of hero that a player may aim for. A concept steers autofill and advises, and forbids nothing."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from fnmatch import fnmatchcase
from functools import cache
from random import Random
from typing import TypeVar

from hero_forge.engine.records import record
from hero_forge.engine.saved.campaign import EITHER, Recipe
from hero_forge.engine.saved.character import Character
from hero_forge.engine.tables.revisions import RESOURCES


@record(kw_only=True)
class Concept(Recipe):
    """One that is rolled meets its `settings` and `ranges`. In the wizard its settings are only preferred.

    Its lists hold ids, best first. In any of them, and in the keys of `options`, * stands for any text.
    """

    art: str = ""  # its picture, in `resources/concepts/art/`
    strengths: Sequence[str] = ()  # two or three, each in a word or two, for its card
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # answers, by question id
    stars: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the like, only advised and not filled
    scores: Sequence[str] = ()
    skills: Sequence[str] = ()
    spells: Sequence[str] = ()
    kit: Sequence[str] = ()
    advice: Mapping[str, str] = field(default_factory=dict)  # a line, by step id
    advice_about: Mapping[str, str] = field(default_factory=dict)  # a question, if not on the first pane
    needs_spells: Sequence[str] = ()  # the steps whose advice is of no use to one who can learn no spell
    cues: Mapping[str, str] = field(default_factory=dict)  # three or four words for the list of steps
    given_up: Sequence[str] = ()  # the settings of which a campaign bars every answer that it wants

    def answers_to(self, question: str, seed: int) -> list[str]:
        """Those that it names for this very question, in this character's order of liking."""
        if question in self.settings:
            weights = dict.fromkeys(self.settings[question].split(EITHER), 1.0)
        else:
            weights = {id: 1 / place for place, id in enumerate(self._named(question), 1)}
        if len(weights) < 2:
            return list(weights)
        chance = Random(f"{seed}/concept/{question}")
        return sorted(weights, key=lambda id: chance.expovariate(weights[id]))

    def _named(self, question: str) -> Sequence[str]:
        return next((ids for key, ids in self.options.items() if fnmatchcase(question, key)), ())

    def suited(self, question: str, ids: Iterable[str]) -> list[str]:
        """Those of a question's options that the wizard stars: what it names there, or else what it likes."""
        named = self.settings[question].split(EITHER) if question in self.settings else self._named(question)
        among = list(ids)
        wanted = [id for id in named if id in among] or self.liked(among)
        return [id for id in self.stars.get(question, ()) if id in among and id not in wanted] + wanted

    def liked(self, ids: Iterable[str]) -> list[str]:
        """Those of these scores, skills, spells or things that serve it, best first."""
        wishes = [*self.scores, *self.skills, *self.spells, *self.kit]
        among = list(ids) if wishes else []
        return list(dict.fromkeys(id for wish in wishes for id in among if fnmatchcase(id, wish)))


NO_CONCEPT = Concept("", "")


R = TypeVar("R", bound=Recipe)


def read_shipped(kind: type[R], folder: str, game: str) -> list[R]:
    path = RESOURCES / folder / f"{game}.json"
    found = []
    for each in json.loads(path.read_text("utf-8")) if path.is_file() else ():
        ranges = {id: tuple(ends) for id, ends in each.get("ranges", {}).items()}
        found.append(kind(**each | {"ranges": ranges}))
    return found


@cache
def concepts(game: str) -> dict[str, Concept]:
    return {each.id: each for each in read_shipped(Concept, "concepts", game)}


def concept_of(character: Character) -> Concept:
    return concepts(character.game).get(character.concept, NO_CONCEPT) if character.concept else NO_CONCEPT
