"""A character as the bytes of its file. It passes the checks that opening does, or it is not written."""

from base64 import b64encode
from dataclasses import replace
from functools import lru_cache

from hero_forge.editing.defaults import defaults_taken
from hero_forge.editing.sheet_record import sheet_record
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import ARCHIVED, Event
from hero_forge.storage.document import CHARACTER, VERSION, JsonObject, json_bytes, one_line
from hero_forge.storage.errors import StorageError
from hero_forge.storage.schema.base import as_json
from hero_forge.storage.schema.character import CharacterFile
from hero_forge.storage.schema.log import MAX_EVENTS, EventModel


def character_bytes(evaluation: Evaluation) -> bytes:
    """Raises StorageError for a file that could not be opened again."""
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
