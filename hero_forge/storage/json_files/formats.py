"""The kinds of file that hold a user's work, and the version of their format."""

from typing import Any, NamedTuple

JsonObject = dict[str, Any]

VERSION = 2


class FileFormat(NamedTuple):
    noun: str
    suffix: str
    marker: str  # under the key "format"
    megabytes: int
    levels: int = 6  # of nesting

    @property
    def max_bytes(self) -> int:
        return self.megabytes * 1_000_000


CHARACTER = FileFormat("character", ".hero", "hero-forge-character", 20)
CAMPAIGN = FileFormat("campaign", ".campaign", "hero-forge-campaign", 5)
FIGHT = FileFormat("fight", ".fight", "hero-forge-fight", 20, 8)
