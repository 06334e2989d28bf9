"""Opening a character file. Reading never changes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import (
    Assign,
    Choice,
    Count,
    DiceQuestion,
    Pick,
    Roll,
    Rows,
    Spend,
    Switch,
    TableRoll,
    Text,
)
from hero_forge.engine.report import report
from hero_forge.engine.scores import DiceScore
from hero_forge.rules import load_game
from hero_forge.storage.document import damaged, read_document
from hero_forge.storage.schema import CharacterFile, StoredSheet

# A question reads an answer of any other type as no answer, which would drop it without a word.
_SHAPES: list[tuple[tuple[type, ...], tuple[type, ...], str]] = [
    ((Text,), (str,), "text"),
    ((Switch,), (bool,), "true or false"),
    ((Count,), (int,), "a whole number"),
    ((Roll, TableRoll), (Rolled,), "a roll"),
    ((Choice,), (str, Rolled), "an option's id"),
    ((Pick, Rows), (tuple,), "a list"),
    ((Spend, Assign), (dict,), "names with numbers"),
]


@dataclass(frozen=True)
class Opened:
    evaluation: Evaluation
    differences: list[str]  # between the sheet in the file and the one that today's rules give


def open_character(path: Path) -> Opened:
    """Raises StorageError, with the cause, for any file that is not a sound character."""
    try:
        file = CharacterFile.model_validate(read_document(path))
    except ValidationError as error:
        raise damaged(path, _first_fault(error)) from None
    game = load_game(file.game)
    try:
        evaluation = evaluate(game, file.character())
        _check_answers(evaluation)
        _check_overrides(evaluation)
        _ = evaluation.sheet  # drawn here, so that it cannot fail later
        today = StoredSheet.model_validate(report(evaluation))
    except Refused as refusal:
        raise damaged(path, str(refusal).removesuffix(".")) from None
    except Exception as error:  # A file edited by hand can hold answers that no step was written for.
        raise damaged(path, f"the rules of {game.about.title} cannot make sense of its answers") from error
    return Opened(evaluation, [*_unusable(evaluation), *_differences(file.sheet, today)])


def _first_fault(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    place = ".".join(str(part)[:60] for part in fault["loc"] if not str(part).startswith("<"))
    if fault["type"] == "missing":
        return f"{place!r} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{place!r} is no part of a character file"
    if fault["type"] in ("model_type", "dict_type"):
        return f"at {place!r}, it should be an object in braces"
    return f"at {place!r}, {fault['msg'].removeprefix('Value error, ').replace('Input', 'it')}"


def _check_answers(evaluation: Evaluation) -> None:
    """What only the questions themselves can tell."""
    for asked in evaluation.asked.values():
        question, stored = asked.question, asked.stored
        if isinstance(question, Text) and isinstance(stored, str):
            question.check(stored, None)
        if isinstance(question, DiceQuestion) and isinstance(stored, Rolled) and "@" in question.key:
            if parse_dice(stored.dice) != parse_dice(question.dice):
                raise Refused(f"{question.label} is rolled on {question.dice}, not {stored.dice}")
            if question.needs_faces and not stored.faces:
                raise Refused(f"the roll for {question.label} lacks its faces")


def _check_overrides(evaluation: Evaluation) -> None:
    for id, override in evaluation.character.overrides.items():
        score = evaluation.hero.scores.get(id)
        if isinstance(score, DiceScore):
            score.parse(str(override.value))
        elif score and isinstance(override.value, str):
            raise Refused(f"the override of {score.label} should be a whole number, without quotes")


def _unusable(evaluation: Evaluation) -> Iterator[str]:
    """Told rather than refused, since a later release may have changed the kind of a question."""
    for asked in evaluation.asked.values():
        for kinds, types, words in _SHAPES:
            if isinstance(asked.question, kinds) and type(asked.stored) not in (*types, type(None)):
                yield f"The answer for {asked.question.label} is not used: it should be {words}."


def _differences(stored: StoredSheet, today: StoredSheet) -> Iterator[str]:
    before, after = _values(stored), _values(today)
    for key, (label, _) in (before | after).items():
        old, new = (values[key][1] if key in values else None for values in (before, after))
        if old != new:
            yield f"{label} was {_words(old)} and is now {_words(new)}."


def _values(sheet: StoredSheet) -> dict[tuple[str, str], tuple[str, object]]:
    """Each label and value, under a key that rewording a label does not change."""
    return {
        ("sheet", "name"): ("The name", sheet.name),
        ("sheet", "finished"): ("The character", "finished" if sheet.finished else "a draft"),
        **{("fact", id): (id.replace("_", " ").capitalize(), fact) for id, fact in sheet.facts.items()},
        **{("score", id): (score.label or id, score.value) for id, score in sheet.scores.items()},
        **{("skill", skill.id): (skill.name, skill.value) for skill in sheet.skills},
    }


def _words(value: object) -> str:
    return "blank" if value in (None, "") else str(value)[:200]
