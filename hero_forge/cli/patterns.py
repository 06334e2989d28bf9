"""Names such as `party/*.hero`, which a Windows prompt leaves for the program to expand."""

import os
from collections.abc import Iterable
from pathlib import Path

from hero_forge.engine.problems import Refused


def expanded(names: Iterable[str]) -> list[Path]:
    """Raises Refused if a pattern matches nothing."""
    return [Path(match) for name in names for match in _matches(name)]


def _matches(name: str) -> list[str]:
    if os.path.lexists(name) or not ("*" in name or "?" in name):
        return [name]

    from glob import glob

    # Brackets stand for themselves, as at that prompt.
    if found := glob(name.replace("[", "[[]")):  # noqa: PTH207 (Path.glob takes no absolute pattern)
        return sorted(found, key=str.casefold)
    raise Refused(f"No file matches “{name}”.")
