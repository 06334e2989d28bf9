"""From a character, and from its daggers, back to the rows of the tables."""

from collections.abc import Iterator

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.questions import Choice, Option, Pick, Rows, Spend, TableRoll, Taken
from hero_forge.engine.scores import Score
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.tables.rows import Dagger, Row

RowKey = tuple[str, str]
"""A table's name and a row's id."""


def row_of(evaluation: Evaluation, thing: object) -> RowKey | None:
    """The row behind an Option, Target, Part, score, question (or its Asked), or a row itself.

    None where a dagger marks a rule that no table holds.
    """
    if isinstance(thing, TableRoll):
        thing = evaluation.asked.get(thing.id)
    rows = sorted(_rows_in(thing), key=lambda row: not row.unverified)
    return next((key for row in rows if (key := _key(evaluation, row))), None)


def unverified_rows(evaluation: Evaluation) -> list[RowKey]:
    """Those that were chosen, rolled or bought, or that give a part of a score, in the order met."""
    things = [*evaluation.asked.values(), *vars(evaluation.hero).values(), *evaluation.hero.scores]
    rows = {id(row): row for thing in things for row in _rows_in(thing) if row.unverified}
    return list(dict.fromkeys(key for row in rows.values() if (key := _key(evaluation, row))))


def _rows_in(thing: object) -> Iterator[Row]:
    if isinstance(thing, Row):
        yield thing
        return
    if isinstance(dagger := getattr(thing, "unverified", None), Dagger):
        yield from dagger.rows
    for piece in _pieces(thing):
        yield from _rows_in(piece)


def _pieces(thing: object) -> list[object]:
    match thing:
        case Asked(question=Choice() as question):
            # A dagger on the question itself is for its roll table.
            return [question.chosen(thing.stored), question if isinstance(thing.stored, Rolled) else None]
        case Asked(question=Pick() as question):
            return list(question.chosen(thing.stored))
        case Asked(question=Spend() as question):
            return [target for target in question.targets if thing.answer.value.on(target.id)]
        case Asked(question=Rows()):
            return list(thing.answer.value)
        case Asked():
            return [thing.answer, thing.question]
        case Answer():
            return [thing.get(None)]
        case Taken():
            return [thing.option]
        case Option():
            return [thing.value, getattr(thing.value, "row", None)]
        case Score():
            return list(thing.parts)
    return []


def _key(evaluation: Evaluation, row: Row) -> RowKey | None:
    """A row that a game derives from another, as a weapon's skill, leads to that one."""
    alike = [
        (other is not row, file.name)
        for file in evaluation.game.table_files
        if (other := evaluation.hero.tables[file].get(row.id)) and other.source == row.source
    ]
    return (min(alike)[1], row.id) if alike else None
