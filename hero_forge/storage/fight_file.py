"""Opening a fight's file, which never changes it, and the bytes that saving writes."""

import json
from dataclasses import replace
from pathlib import Path

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.fight import Entry, Fight
from hero_forge.storage.errors import StorageError
from hero_forge.storage.json_files.formats import FIGHT, VERSION
from hero_forge.storage.json_files.reading import damaged, parse_json, read_bytes
from hero_forge.storage.json_files.writing import json_bytes, one_line
from hero_forge.storage.schema.base import as_json
from hero_forge.storage.schema.fight import MAX_ENTRIES, EntryModel, FightFile

Lines = dict[str, tuple[Entry, str]]
"""By id, the entries that were written before, as each is written again with every later one."""


def open_fight(path: Path) -> Fight:
    """Raises StorageError, with the cause, for any file that is not a sound fight."""
    return parse_fight(path, read_bytes(path, FIGHT))


def parse_fight(path: Path, data: bytes) -> Fight:
    content = parse_json(path, data, FIGHT)
    try:
        fight: Fight = FightFile.checked(content, FIGHT.noun).frozen()
    except Refused as refusal:
        raise damaged(path, str(refusal).removesuffix(".")) from None
    return fight


def fight_bytes(fight: Fight, lines: Lines) -> bytes:
    """It passes the checks of form that opening makes, or it is not saved. Raises StorageError."""
    try:
        if len(fight.log) + len(fight.undone) > MAX_ENTRIES:
            raise Refused(f"a fight’s log holds {MAX_ENTRIES:,} entries at most")
        content = as_json(replace(fight, log=(), undone=())) | {
            "format": FIGHT.marker,
            "version": VERSION,
            "round": fight.first_round + sum(entry.ends_round for entry in fight.log),
            "begun": fight.begun,
            "ended": bool(fight.log) and fight.log[-1].ends_fight,
        }
        head = FightFile.checked(content, FIGHT.noun).model_dump()
        if fight.undone:
            head["undone"] = [json.loads(_line(entry, lines)) for entry in fight.undone]
        data = json_bytes(head, [_line(entry, lines) for entry in fight.log])
        if len(data) > FIGHT.max_bytes:
            raise Refused(f"a fight file is {FIGHT.megabytes} MB at most")
    except Refused as refusal:
        raise StorageError(f"The fight “{fight.name[:80]}” was not saved: {refusal}.") from None
    return data


def _line(entry: Entry, lines: Lines) -> str:
    if entry.id not in lines or lines[entry.id][0] is not entry:
        try:
            lines[entry.id] = entry, one_line(EntryModel.checked(as_json(entry), FIGHT.noun).model_dump())
        except Refused as refusal:
            raise Refused(f"in the entry “{entry.title[:40]}”, {refusal}. Undo it") from None
    return lines[entry.id][1]
