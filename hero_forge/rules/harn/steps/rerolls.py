"""Step 36: a second try at some of the chosen candidate's scores."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.questions import Switch
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn import settings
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
    heading: str = ""  # for one that takes several questions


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
    )


_REDOS = [
    *map(_attribute, ATTRIBUTES.values()),
    Redo("estrangement", "Estrangement", ask_estrangement, lambda c: c.estrangement.name),
    Redo("medical", "Medical", ask_medical, lambda c: c.medical_text),
    Redo("height", "Height", ask_height, lambda c: c.figures.height.form(c.figures.height.value)),
    Redo("psyche", "Psyche", ask_psyche, lambda c: c.psyche_text),
    Redo("piety", "Piety", ask_piety, lambda c: str(c.rolled("piety"))),
    Redo("parent", "Parent’s occupation", _parent_again, lambda c: c.parent.value.text, "A new parent"),
]


def rerolls(ask: Interview, hero: Person) -> None:
    """This is also where the candidate's dice become the character's scores."""
    first = hero.in_view
    kept = replace(first, dice=dict(first.dice), figures=hero.figures)
    hero.chosen = hero.chosen.map(lambda _: kept)
    redone: list[Redo] = []
    if hero.generation >= LAST_GENERATION:
        ask.skip("From the fourth generation on, a character keeps every roll.")
    else:
        with ask.section():
            redone = _ask_rerolls(ask, hero.chosen.value, first)
    work_out(kept, hero.figures)
    derive(hero, kept)
    for redo in redone:
        with suppress(Waiting):
            hero.rerolls.append((redo.label, redo.read(first), redo.read(kept)))
    if hero.rerolls:
        ask.show(reroll_log(hero))
        ask.summary(counted(len(hero.rerolls), "re-roll"))


def _ask_rerolls(ask: Interview, kept: Candidate, first: Candidate) -> list[Redo]:
    ask.note(
        "Each score can be re-rolled once. The new result stands, even if worse, and cannot be undone.",
        "HM-01c",
    )
    wanted = [
        redo
        for redo in _REDOS
        if ask(Switch(f"reroll_{redo.id}", redo.label, f"First result: {redo.read(first)}.", "HM-36")).value
    ]
    if wanted:
        with ask.section("The new rolls", "Until you roll, you can still change your mind."):
            for redo in wanted:
                with ask.section(redo.heading):
                    redo.ask(ask, kept, Attempt("new_", (f"reroll_{redo.id}",)))
    return wanted
