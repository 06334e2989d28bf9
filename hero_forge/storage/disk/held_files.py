"""Waiting for a file that another program holds for a moment, as virus scanners and sync programs do."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# In seconds. Only Windows lets a reader stand in the way, so elsewhere a refusal is final.
PAUSES = (0.005, 0.015, 0.03, 0.05, 0.05, 0.1) if sys.platform == "win32" else ()


def patiently(attempt: Callable[[], T]) -> T:
    for pause in PAUSES:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


def read_patiently(path: Path, most: int) -> bytes:
    """Raises OSError."""
    with patiently(lambda: path.open("rb")) as file:
        return file.read(most)
