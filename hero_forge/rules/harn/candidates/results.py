"""What a candidate's rolls come to, or would come to with other dice."""

from collections.abc import Iterable
from itertools import takewhile

from hero_forge.engine.answer import Waiting
from hero_forge.engine.odds import Outcome, term
from hero_forge.engine.scores import Part
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import signed
from hero_forge.rules.harn.birth_tables import DESCRIPTORS, group_of
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Candidate, Parent
from hero_forge.rules.harn.candidates.scoring import attribute_by_total, height_with
from hero_forge.rules.harn.tables import SKILLS

_REASONS = {"HM-20d": "weight", "HM-23b": "frame", "HM-24b": "Agility", "HM-23d": "the least score"}


def _steps(parts: Iterable[Part]) -> str:
    return "".join(
        term(part.amount, _REASONS.get(part.rule) or part.label.lower())
        for part in parts
        if isinstance(part.amount, int) and part.amount
    )


def attribute_result(candidate: Candidate, id: str, total: int) -> Outcome:
    name = ATTRIBUTES[id].name
    try:
        score = attribute_by_total(candidate, id)(total)
    except Waiting:
        return Outcome.number(total, "before birth and build count", name)
    steps = _steps(score.parts[1:])
    words = group_of(candidate.tables, DESCRIPTORS, id)
    working = f"{total}{steps}" if steps else ""
    if words:
        working = f"{working or f'rolled {total}'} · {row_at(words, score.value).name.casefold()}"
    return Outcome.number(score.value, working, name)


def height_result(candidate: Candidate, total: int) -> Outcome:
    score = height_with(candidate, total)
    inches = "".join(term(part.amount) for part in score.parts[1:] if isinstance(part.amount, int))
    return Outcome(score.shown, f"{score.parts[0].amount}{inches} inches")


def estrangement_result(candidate: Candidate, total: int) -> Outcome:
    row = candidate.estrangement_at(total)
    bonus = candidate.estrangement_bonus if total > 1 else 0
    return Outcome(row.name, f"rolled {total}" + (term(bonus, "your birth") if bonus else ""), row.low)


def parent_result(parent: Parent) -> Outcome:
    return Outcome(parent.name, f"{parent.social_class} · rank {parent.rank}", parent.standing)


def psyche_result(candidate: Candidate) -> Outcome:
    disorders = candidate.psyche.value
    details = " · ".join(each.details for each in disorders)
    worth = -sum(each.weight for each in disorders)
    return Outcome(", ".join(candidate.psyche_names) or "None", details, worth)


def disorder_result(candidate: Candidate, place: int) -> Outcome:
    """One of several. The first is worth what the whole psyche is."""
    worth = None if place else psyche_result(candidate).worth
    for disorder in candidate.psyche.value[place:]:
        return Outcome(disorder.name, disorder.details, worth)
    return Outcome("None", worth=worth)


def medical_result(candidate: Candidate) -> Outcome:
    return Outcome(candidate.medical_text, " ".join(each.trait.help for each in candidate.medical.value))


@table_cache(most=128)
def _gains_under(tables: Tables, signs: tuple[str, ...]) -> dict[str, int]:
    """By skill, the greatest first."""
    gains = {row.id: max(row.by_sunsign.get(sign, 0) for sign in signs) for row in tables[SKILLS]}
    return dict(sorted(gains.items(), key=lambda pair: -pair[1]))


def sunsign_result(candidate: Candidate, wished: Iterable[str], most: int = 2) -> Outcome:
    """It names the skills that gain most, the `wished` ones first, and is worth what those gain."""
    gains = _gains_under(candidate.tables, tuple(sign.id for sign in candidate.sunsigns.value))
    wanted = [id for id in wished if id in gains]
    best = list(takewhile(lambda id: gains[id] > 0, gains))
    if wanted:
        best.sort(key=lambda id: id not in wanted)
    named = ", ".join(f"{candidate.tables[SKILLS][id].name} {signed(gains[id])}" for id in best[:most])
    worth = sum(gains[id] for id in wanted) if wanted else None
    return Outcome(candidate.sunsign, named, worth)
