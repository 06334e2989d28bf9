"""The candidates as the wizard compares them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.composites.comparison import Aspect, Entrant, Entry
from hero_forge.engine.odds import Outcome
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.words import listed
from hero_forge.rules.harn.applicant import Applicant
from hero_forge.rules.harn.bases import Bases
from hero_forge.rules.harn.birth_tables import DEITIES, PSYCHE
from hero_forge.rules.harn.candidates import results
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Attribute, Candidate
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.tables import OCCUPATIONS, SKILLS, Occupation
from hero_forge.rules.harn.training.eligibility import bar_to

KEY, OTHER, BIRTH = "Key attributes", "Other attributes", "Birth and looks"
_KEPT_PARENT = "parent_roll"  # stands for whichever of the three was kept
Read = Callable[[Candidate], Outcome | str]


class _Row(NamedTuple):
    label: str
    help: str
    read: Read
    rolls: Sequence[str] = ()  # whose dice it shows
    group: str = BIRTH
    rests_on: Sequence[str] = ()
    matters: bool = False
    starred: bool = False
    score: str = ""  # the id of the one that it shows
    basis: Basis = None  # where it shows neither dice nor a score


def _attribute(attribute: Attribute, starred: bool) -> _Row:
    id = attribute.id
    return _Row(
        id, attribute.help, lambda c: results.attribute_result(c, id, c.rolled(id)), [f"{id.lower()}_roll"],
        KEY if attribute.key else OTHER, [f"{id.lower()}_die_roll"], attribute.key or starred, starred,
        id,
    )  # fmt: skip


def _disorders(hero: Person) -> Iterator[_Row]:
    """A row for each, with no dice, so that its meaning and severity have room."""
    most = max(len(each.psyche.get(())) for each in hero.candidates)
    for place in range(max(most, 1)):
        label, help = (
            (f"Psyche {place + 1}", "A further one.") if place else ("Psyche", "Fears and compulsions.")
        )
        yield _Row(
            label, help, partial(results.disorder_result, place=place), (), "Mind and health",
            () if place else ["psyche_roll*", "*_severity"],
            matters=most > 0, basis=list(hero.tables[PSYCHE]),
        )  # fmt: skip


def _rows(hero: Person) -> Iterator[_Row]:
    concept = hero.concept
    skills = concept.liked(row.id for row in hero.tables[SKILLS])
    yield _Row(
        "Parent", "Best by rank, then class. Talent opens trades too.",
        lambda c: results.parent_result(c.parent.value),
        [_KEPT_PARENT], "", ["parent_roll_?", "soldier_roll_?"], matters=True,
    )  # fmt: skip
    yield _Row(
        "Sunsign", "It favours some skills.", lambda c: results.sunsign_result(c, skills),
        ["birth_day", "birth_month"], "", matters=True, starred=bool(skills),
    )  # fmt: skip
    for attribute in sorted(ATTRIBUTES.values(), key=lambda each: not each.key):
        yield _attribute(attribute, attribute.id in concept.scores)
    yield _Row(
        "Piety", "Credit with your god.", lambda c: Outcome.number(c.rolled("piety"), name="Piety"),
        ["piety_roll"], OTHER,
    )  # fmt: skip
    yield from _disorders(hero)
    yield _Row(
        "Medical", "Only if you chose to roll.", results.medical_result, ["medical_roll"], "Mind and health",
        matters=any(c.medical.get(()) for c in hero.candidates),
    )  # fmt: skip
    yield from _BIRTH_AND_LOOKS


_BIRTH_AND_LOOKS = [
    _Row(
        "Species", "", lambda c: c.species_name or c.species.value.name,
        ["species_roll"], rests_on=["species_check"],
    ),
    _Row("Sex", "", lambda c: c.sex.value.title()),
    _Row("Culture", "Some trades need one.", lambda c: c.culture.value.name),
    _Row("Age", "", lambda c: f"{c.age.value} years", ["age_roll"]),
    _Row("Sibling rank", "", lambda c: f"Child {c.sibling_rank.value}", ["sibling_roll"]),
    _Row(
        "Estrangement", "It sets your family’s gift.",
        lambda c: results.estrangement_result(c, c.rolled("estrangement")), ["estrangement_roll"],
    ),
    _Row("Clanhead", "", lambda c: c.clanhead.value, ["clanhead_roll"], BIRTH, ["clanhead_father_roll"]),
    _Row(
        "Height", "", lambda c: results.height_result(c, c.rolled("height")), ["height_roll"], score="height"
    ),
    _Row("Frame", "", lambda c: c.rolled_frame.value.name and c.frame.name, ["frame_roll"]),
    _Row("Weight", "It changes Strength.", lambda c: f"{c.figures.weight.value} lb", score="weight"),
    _Row("Complexion", "", lambda c: c.complexion.value, ["complexion_roll"]),
    _Row("Hair", "", lambda c: c.hair.value, ["hair_roll"]),
    _Row("Eyes", "", lambda c: c.eyes.value, ["eyes_roll"]),
]  # fmt: skip


def aspects(hero: Person) -> list[Aspect]:
    return [
        Aspect(
            row.label, row.help, [_entry(row, each) for each in hero.candidates],
            row.group, row.matters, row.starred,
            "You may re-roll one die of each." if row.group == KEY else "",
        )
        for row in _rows(hero)
    ]  # fmt: skip


def _entry(row: _Row, candidate: Candidate) -> Entry:
    outcome = None
    with suppress(Waiting):
        told = row.read(candidate)
        outcome = Outcome(told) if isinstance(told, str) else told
    shown = [candidate.parent_roll if id == _KEPT_PARENT else id for id in row.rolls]
    rolls, rests_on = ([f"{candidate.tab}.{id}" for id in ids] for ids in (shown, row.rests_on))
    figures = candidate.figures
    scores = {score.id: score for score in (*figures.attributes.values(), figures.height, figures.weight)}
    return Entry(outcome, rolls, rests_on, scores.get(row.score, row.basis))


def open_trades(candidate: Candidate) -> list[Occupation]:
    """Those that need no fee, for someone who will have a god."""
    tables = candidate.tables
    attributes = {id: score.value for id, score in candidate.figures.attributes.items()}
    bases = Bases(tables[SKILLS], attributes, candidate.sunsigns.value)
    any_god = next(iter(tables[DEITIES]), None)
    who = Applicant(candidate.culture.value.id, candidate.parent.value, any_god, bases)
    return [job for job in tables[OCCUPATIONS] if not bar_to(who, job).reason]


def entrants(hero: Person, finished: Sequence[Candidate]) -> dict[str, Entrant]:
    """By tab."""
    jobs = hero.tables[OCCUPATIONS]
    wished = _wished_trades(hero)
    fitness = _fitness(hero, finished)
    best = _best(fitness)
    found = {}
    for candidate in finished:
        trades = open_trades(candidate)
        prospects = f"{len(trades)} of {len(list(jobs))} trades open"
        within_reach = [job.name for job in trades if job.id in wished]
        if wished:
            prospects += f", {within_reach[0]} too" if within_reach else f", not {jobs[wished[0]].name}"
        figures = candidate.figures
        about = (
            f"{candidate.species_name} {candidate.sex.value}, {figures.height.shown}, {figures.weight.shown}"
        )
        entrant = Entrant(candidate.tab, candidate.title, about, prospects)
        if candidate.tab in best:
            entrant = entrant._replace(badge=f"Best {hero.concept.name}", why=_why_best(hero, fitness))
        found[candidate.tab] = entrant
    return found


def _wished_trades(hero: Person) -> list[str]:
    return hero.concept.suited("occupation", (job.id for job in hero.tables[OCCUPATIONS]))


class _Fitness(NamedTuple):
    """For the concept, with what counts most first."""

    has_trade: bool
    scores: int
    trades: int


def _fitness(hero: Person, candidates: Sequence[Candidate]) -> dict[str, _Fitness]:
    """By tab."""
    wished = _wished_trades(hero)
    fitness = {}
    for candidate in candidates if hero.concept.id and len(candidates) > 1 else ():
        trades = open_trades(candidate)
        attributes = candidate.figures.attributes
        scores = sum(attributes[id].value for id in hero.concept.liked(attributes))
        fitness[candidate.tab] = _Fitness(any(job.id in wished for job in trades), scores, len(trades))
    return fitness


def _best(fitness: Mapping[str, _Fitness]) -> list[str]:
    best = [tab for tab, fit in fitness.items() if fit == max(fitness.values())]
    return best if len(best) < len(fitness) else []


def best_for_concept(hero: Person, candidates: Sequence[Candidate]) -> list[str]:
    """Their tabs, or none if all are equal."""
    return _best(_fitness(hero, candidates))


def _why_best(hero: Person, fitness: Mapping[str, _Fitness]) -> str:
    """What sets the best apart from the next."""
    best, second, *_ = sorted(set(fitness.values()), reverse=True)
    if best.has_trade != second.has_trade:
        reason = "the others cannot take up the trade that you want"
    elif best.scores != second.scores:
        starred = listed(hero.concept.liked(ATTRIBUTES))
        reason = f"the total of {starred} is {best.scores}, against {second.scores} for the next"
    else:
        reason = f"{best.trades} trades are open, against {second.trades} for the next"
    return f"Marked best because {reason}. Weigh any weakness yourself."
