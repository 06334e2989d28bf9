"""The small file that says who is in each party, and which fight is its current one."""

import json
from pathlib import Path
from typing import TypeVar

from hero_forge.storage.disk.atomic import move, write_atomically
from hero_forge.storage.disk.held_files import patiently, read_patiently
from hero_forge.storage.errors import StorageError, explained
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.storage.schema.base import StrictModel
from hero_forge.storage.schema.party import SavedParties

_MAX_BYTES = 1_000_000
Model = TypeVar("Model", bound=StrictModel)
T = TypeVar("T")


def merged_parties(before: SavedParties, ours: SavedParties, theirs: SavedParties) -> SavedParties:
    """What two windows each made of them. Where both changed one thing, ours stands."""
    return SavedParties(
        last=theirs.last if ours.last == before.last else ours.last,
        members=_merged(before.members, ours.members, theirs.members),
        fights=_merged(before.fights, ours.fights, theirs.fights),
        fighting=_merged(before.fighting, ours.fighting, theirs.fighting),
    )


def _merged(before: dict[str, T], ours: dict[str, T], theirs: dict[str, T]) -> dict[str, T]:
    both = {key: (theirs if ours.get(key) == before.get(key) else ours).get(key) for key in theirs | ours}
    return {key: value for key, value in both.items() if value is not None}


def read_parties(folder: Folder) -> SavedParties:
    return read_list(folder.parties_file, SavedParties)


def read_list(path: Path, model: type[Model]) -> Model:
    """A damaged file is put aside, so that the next party does not replace it. Raises StorageError."""
    with explained(f"“{path}” could not be opened"):
        if not path.is_file():
            return model()
        data = read_patiently(path, _MAX_BYTES)
        try:
            return model.model_validate(json.loads(data))
        except (ValueError, RecursionError):
            kept = move(path, path.with_stem(f"{path.stem} (unreadable)"))
    raise StorageError(
        f"The list of the parties is damaged, or from a newer Hero Forge. It is kept as “{kept.name}”. "
        "No character or fight is harmed: play a character to have it in its party again."
    )


def write_parties(folder: Folder, parties: SavedParties) -> None:
    """With no member and no fight, it leaves no file. Raises StorageError."""
    path = folder.parties_file
    with explained(f"“{path}” could not be written"):
        if parties.members or parties.fights:
            folder.path.mkdir(parents=True, exist_ok=True)
            write_atomically(path, f"{json.dumps(parties.model_dump(), indent=2)}\n".encode())
        else:
            patiently(lambda: path.unlink(missing_ok=True))
