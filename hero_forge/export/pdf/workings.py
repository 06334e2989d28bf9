"""The page on how each number was reached, with the log of rolls."""

from hero_forge.editing.roll_log import LoggedRoll, roll_log
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import AnyScore, Part
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing
from hero_forge.engine.text.numbers import signed, written

_SUMS = (Column("", 3), Column("Value", 1, "right", "strong"), Column("Its parts, each with its rule", 14))
_ROLLS = (
    Column("Roll", 4),
    Column("Dice", 1.5),
    Column("Faces", 2),
    Column("Total", 1, "right", "strong"),
    Column("", 2, style="quiet"),
)


def workings(evaluation: Evaluation) -> list[Band]:
    scores = evaluation.hero.scores
    figures: list[AnyScore] = [*scores.numbers.values(), *scores.rolls.values()]
    numbers = [_sum(each) for each in figures if _known(each)]
    skills = [_sum(each) for each in scores.skills.values() if _known(each)]
    rolls = [_roll(logged) for logged in roll_log(evaluation)]
    listings = (
        Listing("How each number was reached", _SUMS, numbers),
        Listing("How each skill was reached", _SUMS, skills),
        Listing("Roll log", _ROLLS, rolls, split=2),
    )
    return [Band([[listing]]) for listing in listings if listing.lines]


def _roll(logged: LoggedRoll) -> Line:
    rolled = logged.rolled
    faces = ", ".join(map(str, rolled.faces))
    return Line((logged.label, rolled.dice, faces, written(rolled.total), logged.remark))


def _known(figure: AnyScore) -> bool:
    return figure.get() is not None


def _sum(figure: AnyScore) -> Line:
    parts = figure.parts
    if len(parts) == 1:
        return Line((figure.label, figure.shown, _reason(parts[0])), basis=figure)
    terms = (f"{_amount(part, first=not place)} ({_reason(part)})" for place, part in enumerate(parts))
    return Line((figure.label, figure.shown, " ".join(terms)), basis=figure)


def _amount(part: Part, first: bool) -> str:
    if isinstance(part.amount, str):
        return part.amount
    return written(part.amount) if first else signed(part.amount)


def _reason(part: Part) -> str:
    return ", ".join(filter(None, [part.label, part.rule, "borrowed" if part.provenance.borrowed else ""]))
