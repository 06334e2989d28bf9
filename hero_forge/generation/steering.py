"""How a concept bends each kind of question's own suggestion. It never touches a roll of the dice."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from hero_forge.engine.concepts import Concept
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import (
    Assign,
    Choice,
    NumberQuestion,
    Option,
    Pick,
    Question,
    Slot,
    Spend,
    Switch,
    Target,
    Text,
)
from hero_forge.engine.questions.options import weighed
from hero_forge.engine.saved.answers import Stored

Favoured = TypeVar("Favoured", Option[Any], Target, Slot)
_PICKED = 1000  # times the favour of the likeliest other, so that it is all but sure to be taken
_SPENT_ON = 6  # the like for points, some of which should go elsewhere


def steered_suggestion(
    concept: Concept, seed: int, question: Question[Any], stored: Stored | None, chance: Random
) -> Stored | None:
    """A question with a `suggest` or a `plan` of its own reads the hero's concept itself."""
    named = concept.answers_to(question.common_id, seed)

    def favouring(among: Sequence[Favoured], times: int) -> list[Favoured]:
        liked = named or (concept.liked(each.id for each in among) if question.steered else [])
        top = times * max([1, *(each.favour for each in among)])
        weights = {id: top / place**0.5 for place, id in enumerate(liked, 1)}
        return [replace(each, favour=weights[each.id]) if each.id in weights else each for each in among]

    match question:
        case Choice() | Text() | Switch() | NumberQuestion() if named and stored is None:
            for text in named:
                with suppress(Refused):
                    given = question.parse(text)
                    question.check(given, stored)
                    return given
        case Choice() | Pick():
            options = favouring(weighed(question.options, question.favours), _PICKED)
            question = replace(question, options=options, favours=None)
        case Spend():
            question = replace(question, targets=favouring(question.targets, _SPENT_ON))
        case Assign():
            question = replace(question, slots=favouring(question.slots, _SPENT_ON))
    return question.suggestion(stored, chance)
