"""How a concept gives way to a campaign: it neither wants nor advises what the campaign bars."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from hero_forge.engine.concepts import Concept
from hero_forge.engine.saved.campaign import EITHER
from hero_forge.engine.steps.campaign_limits import Limits


def within(concept: Concept, limits: Limits | None) -> Concept:
    if not (limits and concept.id):
        return concept
    settings = {id: text.split(EITHER) for id, text in concept.settings.items()}
    barred = {
        (question, id): option.label
        for wishes in (settings, concept.options, concept.stars)
        for question, ids in wishes.items()
        for id in ids
        if (option := limits.barred_option(question, id))
    }
    if not barred:
        return concept
    # A name may run on, so that "Priest" finds "priesthood", and "Prax" finds "Praxian".
    names = re.compile(rf"\b({'|'.join(map(re.escape, barred.values()))})", re.IGNORECASE)

    def allowed(wishes: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
        left = {key: [id for id in ids if (key, id) not in barred] for key, ids in wishes.items()}
        return {key: ids for key, ids in left.items() if ids}

    def still_true(lines: Mapping[str, str]) -> dict[str, str]:
        return {step: line for step, line in lines.items() if not names.search(line)}

    kept = allowed(settings)
    return replace(
        concept,
        settings={id: EITHER.join(ids) for id, ids in kept.items()},
        options=allowed(concept.options),
        stars=allowed(concept.stars),
        advice=still_true(concept.advice),
        cues=still_true(concept.cues),
        given_up=tuple(id for id in settings if id not in kept),
    )
