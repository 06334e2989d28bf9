"""Opening a character file, which never changes it, and the bytes that saving writes."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from hero_forge.editing.defaults import defaults_taken, evaluate_holding
from hero_forge.editing.sheet_record import differences_since, sheet_record
from hero_forge.engine.dice import Rolled, parse_dice
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import (
    Assign,
    Choice,
    Count,
    DiceQuestion,
    FractionalCount,
    Inventory,
    Pick,
    Roll,
    Rows,
    Spend,
    Switch,
    TableRoll,
    Text,
)
from hero_forge.engine.records import record
from hero_forge.engine.saved.events import ARCHIVED, Event
from hero_forge.engine.scores import DiceScore
from hero_forge.rules import load_game
from hero_forge.storage.campaign_file import refuse_bad_tables
from hero_forge.storage.disk.file_names import identity_by_name
from hero_forge.storage.errors import StorageError
from hero_forge.storage.json_files.formats import CHARACTER, VERSION, JsonObject
from hero_forge.storage.json_files.reading import damaged, read_character_json
from hero_forge.storage.json_files.writing import json_bytes, one_line
from hero_forge.storage.migrations import version_1, version_1_bans
from hero_forge.storage.schema.base import as_json
from hero_forge.storage.schema.character import CharacterFile
from hero_forge.storage.schema.log import MAX_EVENTS, EventModel

# A question reads an answer of any other type as no answer, which would drop it without a word.
_SHAPES: list[tuple[tuple[type, ...], tuple[type, ...], str]] = [
    ((Text,), (str,), "text"),
    ((Switch,), (bool,), "true or false"),
    ((Count,), (int,), "a whole number"),
    ((FractionalCount,), (int, str), 'a whole number, or a fraction such as "2.5"'),
    ((Roll, TableRoll), (Rolled,), "a roll"),
    ((Choice,), (str, Rolled), "an option's id"),
    ((Pick, Rows, Inventory), (tuple,), "a list"),
    ((Spend, Assign), (dict,), "names with numbers"),
]


@record
class Opened:
    evaluation: Evaluation
    differences: list[str]  # between the sheet in the file and the one that today's rules give


def game_of(path: Path) -> str:
    """So that its rules can be loaded ahead. Raises StorageError."""
    return str(read_character_json(path, skip_log=True)["game"])


def open_character(path: Path) -> Opened:
    """Raises StorageError, with the cause, for any file that is not a sound character."""
    content = read_character_json(path)
    try:
        file = CharacterFile.checked(content, CHARACTER.noun)
    except Refused as refusal:
        raise damaged(path, str(refusal)) from None
    game = load_game(file.game)
    try:
        character = file.character()
        if file.version == 1:
            character = version_1.migrate_character(game, character)
        if not character.id:
            character = replace(character, id=identity_by_name(file.seed, path))
        if character.campaign:
            refuse_bad_tables(character.campaign)
        if file.version == 1 and file.campaign:
            character = version_1_bans.migrate_character(game, character, file.campaign.allowed)
        evaluation = evaluate_holding(game, character, file.defaults)
        _check_answers(evaluation)
        _check_overrides(evaluation)
        today = sheet_record(evaluation)  # the sheet is drawn here, so that it cannot fail later
    except Refused as refusal:
        raise damaged(path, str(refusal).removesuffix(".")) from None
    except Exception as error:  # A file edited by hand can hold answers that no step was written for.
        raise damaged(path, f"the rules of {game.about.title} cannot make sense of its answers") from error
    differences = differences_since(file.sheet.model_dump(), today, evaluation.hero.scores)
    return Opened(evaluation, [*_unusable(evaluation), *differences])


def _check_answers(evaluation: Evaluation) -> None:
    """What only the questions themselves can tell."""
    for asked in evaluation.asked.values():
        question = asked.question
        stored = asked.stored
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


def character_bytes(evaluation: Evaluation) -> bytes:
    """It passes the checks of form that opening makes, or it is not saved. Raises StorageError."""
    log = evaluation.character.log
    try:
        if len(log) > MAX_EVENTS:
            raise Refused(f"a log holds {MAX_EVENTS:,} entries at most")
        data = json_bytes(_all_but_the_log(evaluation), list(map(_log_line, log)))
        if len(data) > CHARACTER.max_bytes:
            raise Refused(f"a character file is {CHARACTER.megabytes} MB at most")
    except Refused as refusal:
        raise StorageError(f"{evaluation.name} was not saved: {refusal}.") from None
    return data


def _all_but_the_log(evaluation: Evaluation) -> JsonObject:
    character = evaluation.character
    sheet = sheet_record(evaluation)
    content = as_json(replace(character, log=())) | {
        "format": CHARACTER.marker,
        "version": VERSION,
        "defaults": defaults_taken(evaluation),
        "sheet": sheet,
        "fate": evaluation.state.marks.get(ARCHIVED, ""),
        "events": len(character.log),
        "portrait": b64encode(character.portrait).decode(),
    }
    # The model has only the parts of the sheet that are read back, and the file has them all.
    return CharacterFile.checked(content, CHARACTER.noun).model_dump() | {"sheet": sheet}


@lru_cache(maxsize=MAX_EVENTS)  # each event is saved again with every later one
def _log_line(event: Event) -> str:
    try:
        return one_line(EventModel.checked(as_json(event), CHARACTER.noun).model_dump())
    except Refused as refusal:
        raise Refused(f"in the entry “{event.title[:40]}”, {refusal}. Remove it from the log") from None
