"""Step 36: a second try at some of the chosen candidate's scores."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.odds import Odds
from hero_forge.engine.questions.reroll import Reroll
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn import settings
from hero_forge.rules.harn.candidates import second_tries
from hero_forge.rules.harn.candidates.afflictions import ask_medical, ask_psyche
from hero_forge.rules.harn.candidates.attempt import Attempt
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Attribute, Candidate
from hero_forge.rules.harn.candidates.derived import derive
from hero_forge.rules.harn.candidates.person import LAST_GENERATION, Person
from hero_forge.rules.harn.candidates.scoring import work_out
from hero_forge.rules.harn.sheet.worksheet import reroll_log
from hero_forge.rules.harn.steps.attributes import ask_attribute, ask_piety
from hero_forge.rules.harn.steps.body import ask_height
from hero_forge.rules.harn.steps.family import ask_clanhead, ask_estrangement, ask_parent


class Redo(NamedTuple):
    id: str
    label: str
    ask: Callable[[Interview, Candidate, Attempt], None]
    read: Callable[[Candidate], str]
    odds: Callable[[Candidate], Odds]
    dice: str  # none, for those of the species' height
    help: str
    at_once: bool = True


def _parent_again(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    question = settings.culture(candidate.tables, candidate.kind)
    was = candidate.culture.value.id
    had_clan = candidate.parent.value.extended_family
    clanhead = candidate.clanhead
    help = f"{question.help} You may change it before you roll."
    candidate.culture = ask(
        replace(question, id="new_culture", help=help, rule="HM-36", default=was, menu=True)
    )
    candidate.clanhead = Answer()
    ask_parent(ask, candidate, attempt.locking("new_culture"))
    if had_clan and candidate.parent.value.extended_family:
        candidate.clanhead = clanhead
    else:
        ask_clanhead(ask, candidate, attempt)


def _attribute(attribute: Attribute) -> Redo:
    return Redo(
        attribute.id.lower(),
        attribute.name,
        lambda ask, candidate, attempt: ask_attribute(ask, candidate, attempt, attribute),
        lambda candidate: str(candidate.figures.attributes[attribute.id].value),
        lambda candidate: second_tries.attribute_odds(candidate, attribute.id),
        "3D6",
        attribute.help,
    )


_ATTRIBUTES = [_attribute(attribute) for attribute in ATTRIBUTES.values()]
_OTHERS = [
    Redo(
        "estrangement", "Estrangement", ask_estrangement, lambda c: c.estrangement.name,
        second_tries.estrangement_odds, "1D100", "How well your family likes you.",
    ),
    Redo(
        "medical", "Medical", ask_medical, lambda c: c.medical_text,
        second_tries.medical_odds, "1D1000", "Most results are bad.", at_once=False,
    ),
    Redo(
        "height", "Height", ask_height, lambda c: c.figures.height.form(c.figures.height.value),
        second_tries.height_odds, "", "It changes weight, and so Strength.",
    ),
    Redo(
        "psyche", "Psyche", ask_psyche, lambda c: c.psyche_text,
        second_tries.psyche_odds, "1D1000", "A fear or a compulsion, if any.",
    ),
    Redo(
        "piety", "Piety", ask_piety, lambda c: str(c.rolled("piety")),
        second_tries.piety_odds, "5D6", "Your credit with your god.",
    ),
    Redo(
        "parent", "Parent’s occupation", _parent_again, lambda c: c.parent.value.text,
        second_tries.parent_odds, "1D1000",
        "You give up this parent, and keep one of three new ones. You may change your culture first.",
        at_once=False,
    ),
]  # fmt: skip


def rerolls(ask: Interview, hero: Person) -> None:
    """This is also where the candidate's dice become the character's scores."""
    first = hero.in_view
    kept = replace(first, dice=dict(first.dice), figures=hero.figures)
    hero.chosen = hero.chosen.map(lambda _: kept)
    redone: list[Redo] = []
    if hero.generation >= LAST_GENERATION:
        ask.skip("From the fourth generation on, a character keeps every roll.", "generation")
    else:
        with ask.section():
            redone = _ask_rerolls(ask, hero.chosen.value, first)
    work_out(kept, hero.figures)
    derive(hero, kept)
    hero.sum_up()
    for redo in redone:
        with suppress(Waiting):
            hero.rerolls.append((redo.label, redo.read(first), redo.read(kept)))
    if hero.rerolls:
        ask.show(reroll_log(hero))
        ask.summary(counted(len(hero.rerolls), "re-roll"))


def _ask_rerolls(ask: Interview, kept: Candidate, first: Candidate) -> list[Redo]:
    wanted = []
    for title, redos in ("Attributes", _ATTRIBUTES), ("Family, body and mind", _OTHERS):
        with ask.section(title):
            for redo in redos:
                if ask(_offer(redo, kept, first)).value:
                    wanted.append(redo)
                    with ask.section():
                        was = f"{redo.id}_roll", redo.read(first)
                        redo.ask(ask, kept, Attempt("new_", (f"reroll_{redo.id}",), was))
    return wanted


def _offer(redo: Redo, kept: Candidate, first: Candidate) -> Reroll:
    roll = first.parent_roll if redo.id == "parent" else f"{redo.id}_roll"
    return Reroll(
        f"reroll_{redo.id}", redo.label, redo.help, "HM-36",
        odds_now=partial(_odds, redo, kept, first), dice=redo.dice or first.species.value.height_dice,
        rolls=[f"{first.tab}.{roll}"], at_once=redo.at_once,
    )  # fmt: skip


def _odds(redo: Redo, kept: Candidate, first: Candidate) -> Odds:
    """Other re-rolls count, as a new height does for Strength, once they are made."""
    try:
        return redo.odds(kept)
    except Waiting:
        return redo.odds(first)
