"""The small file that says who is in the party and in the fight, and which round it is."""

import json
from pathlib import Path

from hero_forge.storage.atomic import move, write_atomically
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folder import Folder
from hero_forge.storage.schema.party import MAX_MEMBERS, Roster, Seat

_MAX_BYTES = 1_000_000


def seat(folder: Folder, path: Path, fighting: bool) -> Seat:
    file = path.relative_to(folder.path) if path.is_relative_to(folder.path) else path.absolute()
    return Seat(file=file.as_posix(), fighting=fighting)


def merged(before: Roster, ours: Roster, theirs: Roster) -> Roster:
    """What two windows each made of one party. Where both changed the round, ours stands."""
    was, mine, other = ({each.file: each for each in roster.members} for roster in (before, ours, theirs))
    seats = [other.get(file) if mine.get(file) == was.get(file) else mine.get(file) for file in other | mine]
    round = theirs.round if ours.round == before.round else ours.round
    return Roster(round=round, members=[each for each in seats if each][:MAX_MEMBERS])


def read_roster(folder: Folder) -> Roster:
    """A damaged file is put aside, so that the next party does not replace it. Raises StorageError."""
    path = folder.roster
    with explained(f"“{path}” could not be opened"):
        if not path.is_file():
            return Roster()
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES)
        try:
            return Roster.model_validate_json(data)
        except ValueError:
            kept = move(path, path.with_stem(f"{path.stem} (unreadable)"))
    raise StorageError(
        f"The list of the party is damaged, or from a newer Hero Forge. It is kept as “{kept.name}”. "
        "No character is harmed: add them to the party again."
    )


def write_roster(folder: Folder, roster: Roster) -> None:
    """An empty party leaves no file. Raises StorageError."""
    with explained(f"“{folder.roster}” could not be written"):
        if roster.members:
            folder.path.mkdir(parents=True, exist_ok=True)
            write_atomically(folder.roster, f"{json.dumps(roster.model_dump(), indent=2)}\n".encode())
        else:
            folder.roster.unlink(missing_ok=True)
