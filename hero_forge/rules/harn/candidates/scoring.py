"""From a candidate's dice to height, weight and the fourteen attributes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from hero_forge.engine.answer import Answer, Waiting
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import round_half_up
from hero_forge.rules.harn.birth_tables import MODIFIERS, STRENGTH_BY_WEIGHT, WEIGHTS, Modifiers, group_of
from hero_forge.rules.harn.borrowed import RACE_AND_DIET
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Candidate, Figures
from hero_forge.rules.harn.tables import OCCUPATIONS

SPEED_REACH = 4
HEIGHT_ADJUSTMENTS = {
    "ivinian": ("Ivinian stock", 1),
    "noble": ("A noble’s diet", 2),
    "urban_poor": ("A poor town diet", -2),
}
_POUNDS_PER_INCH_ABOVE, _POUNDS_PER_INCH_BELOW = 6, 2
_BY_BUILD = "STR", "AGL"
_DISCRETION = "Gamemaster’s modifier", "HM-02d"
_MEDICAL_RULES = {"COM": "HM-19e", "STR": "HM-20e", "DEX": "HM-22b", "AGL": "HM-23c", "INT": "HM-30b"}


class Term(NamedTuple):
    amount: int
    label: str
    rule: str
    basis: Basis = None


def work_out(candidate: Candidate, figures: Figures) -> None:
    """A score gets all of its parts, or none while a roll that it rests on is open."""
    with suppress(Waiting):
        _add_height(figures.height, candidate, candidate.dice.get("height", Answer()))
        _add(figures.weight, _weight(candidate, figures.height))
    with suppress(Waiting):
        _attributes(candidate, figures)


def attribute_by_total(candidate: Candidate, id: str) -> Callable[[int], Score]:
    """What it would be, for any total of its dice."""
    figures = candidate.figures
    modifiers = birth_modifiers(candidate, [candidate.culture.value.id])

    def score_with(total: int) -> Score:
        score = _blank(figures.attributes[id])
        _add_attribute(score, total, candidate, figures, modifiers)
        return score

    return score_with


def height_with(candidate: Candidate, total: int) -> Score:
    return _add_height(_blank(candidate.figures.height), candidate, Answer.of(total))


def _blank(like: Score) -> Score:
    return Score(like.id, like.label, like.help, like.form, None)


def birth_modifiers(candidate: Candidate, cultures: Iterable[str]) -> list[Modifiers]:
    ids = [candidate.species.value.id]
    if candidate.kind == "human":
        ids = [f"human_{candidate.sex.value}", *(f"{culture}_human" for culture in cultures)]
    return [row for id in ids if (row := candidate.tables[MODIFIERS].get(id))]


def height_adjustments(candidate: Candidate) -> list[tuple[str, int]]:
    """R-08: each label, with its inches."""
    ids = list(candidate.height_adjustments)
    if candidate.race_and_diet_count and candidate.kind == "human":
        if candidate.ivinian:
            ids.append("ivinian")
        parent = candidate.parent.get(None)
        if parent and parent.social_class == "noble":
            ids.append("noble")
        elif parent and candidate.tables[OCCUPATIONS][parent.occupation].urban_poor:
            ids.append("urban_poor")
    return [HEIGHT_ADJUSTMENTS[id] for id in dict.fromkeys(ids)]


def base_weight(tables: Tables, height: int) -> Term:
    row = row_at(group_of(tables, WEIGHTS, "pounds"), height)
    beyond = height - row.low
    pounds = row.amount + beyond * (_POUNDS_PER_INCH_ABOVE if beyond > 0 else _POUNDS_PER_INCH_BELOW)
    return Term(pounds, f"For {height} inches", "HM-15b" if beyond > 0 else "HM-15a", row)


def _add(score: Score, terms: Iterable[Term]) -> Score:
    for term in list(terms):
        score.add(*term)
    return score


def _add_height(score: Score, candidate: Candidate, rolled: Answer[int]) -> Score:
    return _add(score, _height(candidate, rolled)).limit("At least a foot", "HM-13", low=12)


def _height(candidate: Candidate, rolled: Answer[int]) -> Iterator[Term]:
    species = candidate.species.value
    base = species.male_height if candidate.sex.value == "male" else species.female_height
    yield Term(base, f"{species.name} {candidate.sex.value}", "HM-13", species)
    if extreme := next((each for each in candidate.ailments if each.trait.score == "height"), None):
        dice = parse_dice(species.height_dice)
        yield Term(
            dice.highest if extreme.amount > 0 else dice.lowest, f"The limit of {dice}", "HM-13", species
        )
        yield Term(extreme.amount, extreme.name, "HM-12a", extreme.trait)
    else:
        yield Term(rolled.value, species.height_dice, "HM-13", species)
    for label, inches in height_adjustments(candidate):
        yield Term(inches, label, "HM-13", RACE_AND_DIET)
    if amount := candidate.discretion.get("height"):
        yield Term(amount, *_DISCRETION)


def _obesity(candidate: Candidate) -> int:
    """Tenths over the optimum weight."""
    return sum(each.amount for each in candidate.ailments if each.trait.score == "weight")


def _obesity_rows(candidate: Candidate) -> Basis:
    return [each.trait for each in candidate.ailments if each.trait.score == "weight"]


def _optimum(candidate: Candidate, base: int) -> int:
    return round_half_up(Fraction(base * candidate.frame.weight_percent, 100))


def _weight(candidate: Candidate, height: Score) -> Iterator[Term]:
    base = base_weight(candidate.tables, height.value)
    optimum = _optimum(candidate, base.amount)
    yield base._replace(basis=(base.basis, height))
    yield Term(optimum - base.amount, f"{candidate.frame.name} frame", "HM-15a", candidate.frame)
    if tenths := _obesity(candidate):
        yield Term(
            round_half_up(Fraction(optimum * tenths, 10)),
            f"Obesity, {tenths}0%",
            "HM-15c",
            _obesity_rows(candidate),
        )


def _attributes(candidate: Candidate, figures: Figures) -> None:
    modifiers = birth_modifiers(candidate, [candidate.culture.value.id])
    for id, score in figures.attributes.items():
        try:  # noqa: SIM105 (`suppress` is slow for so hot a loop)
            _add_attribute(score, candidate.rolled(id), candidate, figures, modifiers)
        except Waiting:
            pass


def _add_attribute(
    score: Score, total: int, candidate: Candidate, figures: Figures, modifiers: list[Modifiers]
) -> None:
    id = score.id
    rule = ATTRIBUTES[id].rule
    # All that may wait is read before the first part is added.
    build = list(_build(candidate, figures, id)) if id in _BY_BUILD else ()
    agility = figures.attributes["AGL"].value if id == "SPD" else 0
    ailments = candidate.ailments
    score.add(total, "3D6", rule)
    for row in modifiers:
        if amount := row.by_score.get(id):
            score.add(amount, row.name, "HM-27b" if row.id == "tribal_human" else rule, row)
            total += amount
    for term in build:
        score.add(*term)
        total += term.amount
    for ailment in ailments and sorted(ailments, key=lambda each: each.trait.halves):
        if (trait := ailment.trait).score == id:
            amount = -(total // 2) if trait.halves else ailment.amount
            score.add(amount, trait.name, _MEDICAL_RULES.get(id, "HM-12a"), trait)
            total += amount
    if amount := candidate.discretion.get(id):
        score.add(amount, *_DISCRETION)
        total += amount
    if id == "SPD":
        low, high = agility - SPEED_REACH, agility + SPEED_REACH
        score.limit("Within 4 of Agility", "HM-24b", low, high, figures.attributes["AGL"])
    if id == "SPD" or total < 1:
        score.limit("At least 1", "HM-23d", low=1)


def _build(candidate: Candidate, figures: Figures, id: str) -> Iterator[Term]:
    if id == "STR":
        pounds = figures.weight.value
        if _obesity(candidate):
            pounds = _optimum(candidate, base_weight(candidate.tables, figures.height.value).amount)
        row = row_at(group_of(candidate.tables, STRENGTH_BY_WEIGHT, "strength"), pounds)
        yield Term(row.amount, f"Optimum weight, {pounds} lb", "HM-20d", (row, figures.weight))
    else:
        yield Term(candidate.frame.agility, f"{candidate.frame.name} frame", "HM-23b")
        yield Term(-_obesity(candidate), "Obesity", "HM-23c", _obesity_rows(candidate))
