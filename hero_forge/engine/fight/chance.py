"""A chance with its working, and the levels of success that a roll against it can have."""

from enum import IntEnum
from math import ceil
from typing import Self

from hero_forge.engine.saved.events import Tone
from hero_forge.engine.text.numbers import signed

_SHARES = {0.2: "a fifth", 0.5: "halved", 2: "doubled"}
USUAL_LIMITS = 5, 95


class Level(IntEnum):
    """A game need not have them all."""

    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    SPECIAL = 3
    CRITICAL = 4

    @property
    def id(self) -> str:
        """As a table has it."""
        return self.name.lower()

    @property
    def words(self) -> str:
        return ("Fumble", "Failure", "Success", "Special success", "Critical success")[self]

    @property
    def tone(self) -> Tone:
        tones: tuple[Tone, ...] = ("awful", "bad", "good", "great", "great")
        return tones[self]


class Chance:
    """Each method changes it and gives it back. Nothing is put into words until they are asked for."""

    __slots__ = ("_changes", "barred", "base", "value")

    def __init__(self, base: int) -> None:
        self.base = self.value = base
        self.barred = ""  # what forbids the roll
        self._changes: list[tuple[str, float, str]] = []

    def plus(self, amount: int, why: str) -> Self:
        if amount:
            self.value += amount
            self._changes.append(("+", amount, why))
        return self

    def times(self, factor: float, why: str) -> Self:
        """Rounded up. A factor of 0 bars the roll."""
        if factor != 1:
            self.value = ceil(round(max(self.value, 0) * factor, 6))
            self._changes.append(("x", factor, why))
            if not factor:
                self.barred = self.barred or why
        return self

    def within(self, least: int, most: int, why: str = "") -> Self:
        if not least <= self.value <= most:
            self.value = min(max(self.value, least), most)
            self._changes.append(("=", self.value, why))
        return self

    def at_most(self, most: int, why: str) -> Self:
        """A ceiling on the outcome alone: it takes the place of any that was set earlier for that reason."""
        changes, self._changes, self.value = self._changes, [], self.base
        for way, amount, cause in changes:
            if way == "+":
                self.plus(int(amount), cause)
            elif way == "x":
                self.times(amount, cause)
            elif cause != why:
                self.within(int(amount), int(amount), cause)
        return self.within(most, most, why) if self.value > most else self

    @property
    def shown(self) -> str:
        return f"{max(self.value, 0)}%"

    @property
    def working(self) -> str:
        """Such as "65, −3 fatigue, halved: prone". Empty if nothing changed it."""
        changes = [_change(*each) for each in self._changes]
        return ", ".join([str(self.base), *changes]) if changes else ""

    def __str__(self) -> str:
        return f"{self.shown} ({self.working})" if self._changes else self.shown


def resistance(active: int, passive: int, limits: tuple[int, int] = USUAL_LIMITS) -> Chance:
    """That one score overcomes another."""
    return Chance(50).plus(5 * (active - passive), f"for {active} against {passive}").within(*limits)


def _change(way: str, amount: float, why: str) -> str:
    if way == "+":
        return f"{signed(int(amount))} {why}"
    change = f"held to {amount}" if way == "=" else _SHARES.get(amount, f"× {amount:g}")
    return f"{change}: {why}" if why else change
