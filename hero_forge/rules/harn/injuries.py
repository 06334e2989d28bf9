"""What a wound records of the injury that it is."""

from collections.abc import Iterable
from typing import NamedTuple

from hero_forge.engine.saved.events import Wound

SEVERITIES = {"M": "minor", "S": "serious", "G": "grievous", "K": "may kill"}


class Injury(NamedTuple):
    """The log keeps it as a wound's `details`, so its order is part of the file format."""

    location: str
    aspect: str
    code: str  # from the injury table, such as S2

    @staticmethod
    def of(wound: Wound) -> "Injury":
        return Injury(*(*wound.details, "", "", "")[:3])

    @property
    def grade(self) -> str:
        return self.code[:1]

    @property
    def severity(self) -> str:
        return f"{SEVERITIES[self.grade]} ({self.code})" if self.grade in SEVERITIES else ""

    @property
    def cells(self) -> tuple[str, str, str]:
        return self.location, self.aspect, self.severity

    @property
    def text(self) -> str:
        return ", ".join(self.cells)


def worst(wounds: Iterable[Wound]) -> str:
    """The gravest severity among them, or "" if there is none."""
    grades = {Injury.of(wound).grade for wound in wounds}
    return next((SEVERITIES[grade] for grade in reversed(SEVERITIES) if grade in grades), "")
