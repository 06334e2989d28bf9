"""Where the user's folder is."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_documents_path

from hero_forge.storage.settings_file import read_settings

_NAME = "Hero Forge"


def home_folder() -> Path:
    """The one that the user has chosen, for as long as it is there."""
    first = first_folder()
    chosen = read_settings(first).folder
    return Path(chosen) if os.path.isdir(chosen) else first  # noqa: PTH112 (it never raises)


def first_folder() -> Path:
    """Where the program looks first. Its settings may name another."""
    if given := os.environ.get("HERO_FORGE_HOME"):
        return Path(given).expanduser()
    # The first release used this on every system, whatever the documents folder was.
    earlier = Path.home() / "Documents" / _NAME
    with suppress(OSError):
        if any(earlier.iterdir()):
            return earlier
    return user_documents_path() / _NAME
