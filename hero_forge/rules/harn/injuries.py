"""What a wound records of the injury that it is, and the physical penalty that injuries add to."""

from collections.abc import Iterable
from typing import NamedTuple

from hero_forge.engine.saved.events import State, Wound

SEVERITIES = {"M": "minor", "S": "serious", "G": "grievous", "K": "may kill"}
IMPACTS_TO_A_COLUMN = 4
POINTS_TO_A_LEVEL = 5  # HM-F02: what a level takes off a skill in the third edition
PENALTY, INJURY, FATIGUE, BLOOD = "penalty", "injury", "fatigue", "blood"
"""The ids of counters. That of blood runs down, and the others up."""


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
    def column(self) -> int:
        """Its place among figures for a minor, a serious and a grievous injury."""
        return {"S": 1, "G": 2, "K": 2}.get(self.grade, 0)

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


def rate_note(rate: int) -> str:
    """A wound keeps its healing rate as its treatment, in this form."""
    return f"H{rate}"


def rate_noted(wound: Wound) -> int:
    """0 if it has none."""
    rate = wound.treatment.removeprefix("H")
    return int(rate) if rate.isdecimal() else 0


def penalties(state: State, encumbrance: int) -> dict[str, int]:
    """The parts of the physical penalty that are not zero."""
    counts = state.counts
    injury, fatigue = max(state.damage() + counts.get(INJURY, 0), 0), max(counts.get(FATIGUE, 0), 0)
    # What was taken off by hand never becomes a bonus when the injury or the load is gone.
    other = max(counts.get(PENALTY, 0), -max(injury + fatigue + encumbrance, 0))
    parts = (INJURY, injury), (FATIGUE, fatigue), ("encumbrance", encumbrance), ("other", other)
    return {name: points for name, points in parts if points}
