"""The small file that says who is in the party and in the fight, and which round it is."""

import json
from pathlib import Path

from hero_forge.storage.disk.atomic import move, write_atomically
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.schema.party import MAX_MEMBERS, SavedMember, SavedParty

_MAX_BYTES = 1_000_000


def saved_member(folder: Folder, path: Path, fighting: bool) -> SavedMember:
    file = path.relative_to(folder.path) if path.is_relative_to(folder.path) else path.absolute()
    return SavedMember(file=file.as_posix(), fighting=fighting)


def merged_party(before: SavedParty, ours: SavedParty, theirs: SavedParty) -> SavedParty:
    """What two windows each made of one party. Where both changed the round, ours stands."""
    was, mine, other = ({each.file: each for each in party.members} for party in (before, ours, theirs))
    members = [
        other.get(file) if mine.get(file) == was.get(file) else mine.get(file) for file in other | mine
    ]
    round = theirs.round if ours.round == before.round else ours.round
    return SavedParty(round=round, members=[each for each in members if each][:MAX_MEMBERS])


def read_party(folder: Folder) -> SavedParty:
    """A damaged file is put aside, so that the next party does not replace it. Raises StorageError."""
    path = folder.party_file
    with explained(f"“{path}” could not be opened"):
        if not path.is_file():
            return SavedParty()
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES)
        try:
            return SavedParty.model_validate_json(data)
        except ValueError:
            kept = move(path, path.with_stem(f"{path.stem} (unreadable)"))
    raise StorageError(
        f"The list of the party is damaged, or from a newer Hero Forge. It is kept as “{kept.name}”. "
        "No character is harmed: add them to the party again."
    )


def write_party(folder: Folder, party: SavedParty) -> None:
    """An empty party leaves no file. Raises StorageError."""
    with explained(f"“{folder.party_file}” could not be written"):
        if party.members:
            folder.path.mkdir(parents=True, exist_ok=True)
            write_atomically(folder.party_file, f"{json.dumps(party.model_dump(), indent=2)}\n".encode())
        else:
            folder.party_file.unlink(missing_ok=True)
