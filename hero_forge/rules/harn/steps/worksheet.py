"""Step 35: the candidates side by side, and the pick."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from hero_forge.engine.answer import Waiting
from hero_forge.engine.composites.comparison import Comparison, Entrant
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.saved.answers import Stored
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Shortcut
from hero_forge.rules.harn.candidates.candidate import TABS, Candidate
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.sheet.worksheet import is_filled_in
from hero_forge.rules.harn.steps import side_by_side
from hero_forge.rules.harn.steps.start import most_candidates

_SETTLED_BY_THE_PICK = ("generation", "candidates", "origin", "people", *(f"{tab}.*" for tab in TABS))


@dataclass(kw_only=True, eq=False, repr=False)
class CandidateChoice(Choice[Candidate]):
    """Autofill keeps a candidate whom the worksheet marks as best, if it marks any."""

    best: Callable[[], Sequence[str]]

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        if not self.chosen(stored) and (best := self.best()):
            return best[0]
        return super().suggestion(stored, chance)


def worksheet(ask: Interview, hero: Person) -> None:
    finished = [each for each in hero.candidates if is_filled_in(each) and each.dice["height"].known]
    ask.show(
        Comparison(
            title="Candidates",
            questions=["candidate"],
            entrants=partial(_entrants, hero, finished),
            aspects=partial(side_by_side.aspects, hero),
        )
    )
    if len(finished) < len(hero.candidates):
        raise Waiting
    hero.chosen = ask(
        CandidateChoice(
            "candidate",
            "The candidate to keep",
            "The pick is final: you cannot add or change a candidate afterwards.",
            "HM-35",
            options=[_option(candidate) for candidate in hero.candidates],
            best=partial(side_by_side.best_for_concept, hero, finished),
            final=True,
            locks=_SETTLED_BY_THE_PICK,
        )
    )
    if hero.chosen.known:
        ask.summary(hero.chosen.value.title)


def _entrants(hero: Person, finished: list[Candidate]) -> list[Entrant]:
    """With the next empty place, until one is kept."""
    described = side_by_side.entrants(hero, finished)
    found = [
        described.get(each.tab)
        or Entrant(
            each.tab, each.title, "Not finished",
            "" if each.sex.known and each.culture.known else "Sex and culture are at Birth",
            to_finish=Shortcut("Roll the rest", "All that is left, but not the medical roll.", each.tab),
        )
        for each in hero.candidates
    ]  # fmt: skip
    count = len(found)
    if count < most_candidates(hero) and not hero.chosen.known:
        tab = TABS[count]
        add = Shortcut("Add", "Another person to choose from.", tab, {"candidates": count + 1})
        about = f"You may make {most_candidates(hero)} before you keep one."
        found.append(Entrant(tab, f"Candidate {count + 1}", about, to_finish=add, begun=False))
    return found


def _option(candidate: Candidate) -> Option[Candidate]:
    total = sum(score.value for score in candidate.figures.attributes.values())
    help = f"{candidate.species_name}, {candidate.sex.value}. Parent: {candidate.parent.value.text}."
    # The steep power makes autofill all but sure to take a clearly better candidate.
    favour = (total / 150) ** 30
    return Option(
        candidate.tab, candidate.title, help, candidate, detail=f"attributes {total}", favour=favour
    )
