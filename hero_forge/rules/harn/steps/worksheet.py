"""Step 35: the candidates side by side, and the pick."""

from hero_forge.engine.answer import Waiting
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Shortcut
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.candidates.candidate import TABS, Candidate
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.sheet.worksheet import candidate_column, candidate_listing
from hero_forge.rules.harn.steps.start import most_candidates

_SETTLED_BY_THE_PICK = ("generation", "candidates", "origin", "people", *(f"{tab}.*" for tab in TABS))


def worksheet(ask: Interview, hero: Person) -> None:
    columns = [candidate_column(candidate) for candidate in hero.candidates]
    unfinished = [
        candidate
        for candidate, cells in zip(hero.candidates, columns, strict=True)
        if None in cells or not candidate.dice["height"].known
    ]
    for candidate in unfinished:
        ask.show(
            Shortcut(
                f"Finish {candidate.title.lower()}",
                "Makes the rolls that are left, but not the optional medical one.",
                candidate.tab,
            )
        )
    if not unfinished:
        _choose(ask, hero)
    ask.show(candidate_listing([candidate.title for candidate in hero.candidates], columns, DASH))
    if unfinished:
        raise Waiting


def _choose(ask: Interview, hero: Person) -> None:
    options = [_option(candidate) for candidate in hero.candidates]
    help = "The pick is final: you cannot add or change a candidate afterwards."
    hero.chosen = ask(
        Choice(
            "candidate",
            "Your character",
            help,
            "HM-35",
            options=options,
            final=True,
            locks=_SETTLED_BY_THE_PICK,
        )
    )
    count = len(hero.candidates)
    if hero.chosen.known:
        ask.summary(hero.chosen.value.title)
    elif count < most_candidates(hero):
        tab = TABS[count]
        more = {"candidates": count + 1}
        help = f"You may make {most_candidates(hero)} before you pick."
        ask.show(Shortcut(f"Roll candidate {count + 1}", help, tab, more))
        ask.show(
            Shortcut(f"Make candidate {count + 1} step by step", "Back to Birth.", tab, more, go="birth")
        )


def _option(candidate: Candidate) -> Option[Candidate]:
    total = sum(score.value for score in candidate.figures.attributes.values())
    help = f"{candidate.species_name}, {candidate.sex.value}. Parent: {candidate.parent.value.text}."
    # The steep power makes autofill all but sure to take a clearly better candidate.
    favour = (total / 150) ** 30
    return Option(
        candidate.tab, candidate.title, help, candidate, detail=f"attributes {total}", favour=favour
    )
