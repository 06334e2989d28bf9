"""From a character, and from what is marked as borrowed, back to the rows of the tables."""

from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.questions import Choice, Option, Pick, Rows, Spend
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.engine.tables.rows import Row

RowKey = tuple[str, str]
"""A table's name and a row's id."""


def borrowed_rows(basis: Basis) -> list[RowKey]:
    """Those behind an option, a part, a score or a page. There are none where only a rule is borrowed."""
    return [(place.table, place.id) for place in provenance_of(basis).borrowed_places]


def rows_to_check(evaluation: Evaluation) -> list[RowKey]:
    """The borrowed rows that were chosen, rolled or bought, or that a score or the sheet rests on."""
    answers = [_taken(asked) for asked in evaluation.asked.values()]
    return borrowed_rows([answers, list(evaluation.hero.scores), evaluation.sheet])


def _taken(asked: Asked) -> Basis:
    match question := asked.question:
        case Choice():
            rolled_on = question if isinstance(asked.stored, Rolled) else None
            return _option(question.chosen(asked.stored)), rolled_on
        case Pick():
            return [_option(option) for option in question.chosen(asked.stored)]
        case Spend():
            return [target for target in question.targets if asked.answer.value.on(target.id)]
        case Rows():
            return [_option(row.option) for row in asked.answer.value]
    return asked


def _option(option: Option[object] | None) -> Basis:
    return option, option.value if option and isinstance(option.value, Row) else None
