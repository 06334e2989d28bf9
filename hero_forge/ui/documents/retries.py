"""Trying failed saves again, less and less often."""

import time
from collections.abc import Callable

_LONGEST_WAIT = 30  # seconds


class Retries:
    """Each try at a held file stalls the window for a moment, so the waits between them double."""

    def __init__(self, is_behind: Callable[[], bool], save: Callable[[], object]) -> None:
        self._is_behind = is_behind
        self._save = save
        self._wait = 1
        self._due = 0.0  # by the monotonic clock

    def tick(self) -> None:
        if self._is_behind() and time.monotonic() >= self._due:
            self._save()
            self._due = time.monotonic() + self._wait
            self._wait = min(2 * self._wait, _LONGEST_WAIT)
        if not self._is_behind():
            self._wait, self._due = 1, 0.0
