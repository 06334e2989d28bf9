"""`hero-forge update`."""

from pathlib import Path
from typing import TYPE_CHECKING

from hero_forge.cli.output import one_line, tell
from hero_forge.engine.problems import Refused

if TYPE_CHECKING:
    from argparse import Namespace

_NOT_ALL_UPDATED = 2


def update(options: "Namespace") -> int:
    """One file that cannot be updated does not hold up the others."""
    status = 0
    for path in options.files:
        try:
            print(*map(one_line, _update(path)), sep="\n")
        except Refused as refusal:
            tell(f"“{path}” was not updated. {refusal}")
            status = _NOT_ALL_UPDATED
    return status


def _update(path: Path) -> list[str]:
    from hero_forge.gamemaster.update import corrected, corrections
    from hero_forge.storage.character_file import character_bytes, open_character
    from hero_forge.storage.disk.atomic import write_atomically
    from hero_forge.storage.folders.location import home_folder
    from hero_forge.storage.folders.user_folder import Folder

    opened = open_character(path)
    before = opened.evaluation
    if not (notes := corrections(before.character)):
        return [f"{path}: {before.name} is up to date."]
    update = corrected(before)
    data = character_bytes(update.evaluation)
    home = Folder(home_folder())
    kept = (home if path.absolute().is_relative_to(home.path) else Folder(path.parent)).keep(before, path)
    write_atomically(path, data)
    changes = [*opened.differences, *update.differences] or ["Nothing on the sheet changes."]
    return [
        f"{path}: {before.name} now follows revision {update.evaluation.character.revision} of the rules.",
        *(f"  Corrected: {note}" for note in notes),
        *(f"  {change}" for change in changes),
        f"  The earlier version is kept as {kept}",
    ]
