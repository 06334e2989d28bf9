"""Reading a badge from the keys: a letter at once, and a number from digits typed close together."""

from collections.abc import Collection
from time import monotonic

_SECONDS_BETWEEN_DIGITS = 1.5


class BadgeKeys:
    def __init__(self) -> None:
        self._digits = ""
        self._when = 0.0

    def read(self, key: str, badges: Collection[str]) -> str:
        """The badge that is meant so far. After "1", a "2" makes it "12" if there is one, and else "2"."""
        longer = self._digits + key if self.more_may_come else key
        meant = longer if any(badge.startswith(longer) for badge in badges) else key
        self._digits = meant if any(badge.startswith(meant) and badge != meant for badge in badges) else ""
        self._when = monotonic()
        return meant

    @property
    def more_may_come(self) -> bool:
        return bool(self._digits) and monotonic() - self._when < _SECONDS_BETWEEN_DIGITS

    def forget(self) -> None:
        self._digits = ""
