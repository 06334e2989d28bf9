"""The log of play. Like an answer, an event is plain data; the character's state is computed from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from hero_forge.engine.records import record
from hero_forge.engine.text.numbers import Number

Tone = Literal["", "great", "good", "bad", "awful"]
EffectKind = Literal["count", "wound", "heal", "tick", "untick", "gain", "mark"]
ARCHIVED = "archived"
"""The mark of a character who has died or retired. Its text says which."""


class Effect(NamedTuple):
    """What an event does to its `target`.

    count:  a counter changes by `amount`; a gauge is its maximum plus its counter.
    wound:  a location takes a wound of `amount`, described by `text`. Rules read its `details`.
    heal:   the wound with that id loses `amount`; any `text` notes its treatment.
    tick, untick: a score is marked for experience, or cleared.
    gain:   a score changes for good by `amount`, and `text` says why.
    mark:   a named state becomes `text`; empty text clears it.
    """

    kind: EffectKind
    target: str
    amount: Number = 0  # whole, but for a gain of money
    text: str = ""
    details: tuple[str, ...] = ()


@record(slots=True)
class Event:
    """One action at the table, with the words that the log shows for it."""

    title: str
    detail: str = ""
    badge: str = ""  # the number that matters: the roll, or the damage
    tone: Tone = ""
    effects: tuple[Effect, ...] = ()
    typed: bool = False
    id: int = 0  # given, with the date, when it is recorded
    date: str = ""


@record(slots=True)
class Wound:
    id: str
    location: str
    dealt: int
    points: int  # not yet healed
    text: str
    details: tuple[str, ...] = ()
    treatment: str = ""


@dataclass
class State:
    counts: Counter[str] = field(default_factory=Counter)
    wounds: dict[str, Wound] = field(default_factory=dict)  # open ones, oldest first
    ticks: set[str] = field(default_factory=set)
    marks: dict[str, str] = field(default_factory=dict)
    gains: list[tuple[str, Effect]] = field(default_factory=list)  # each with its date

    def damage(self, location: str | None = None) -> int:
        return sum(wound.points for wound in self.wounds.values() if location in (None, wound.location))

    def apply(self, event: Event) -> None:
        """Any event may have been removed, so an effect whose target is gone does nothing."""
        for index, effect in enumerate(event.effects):
            kind, target, amount, text, details = effect
            points = int(amount)
            if kind == "count":
                self.counts[target] += points
            elif kind == "tick":
                self.ticks.add(target)
            elif kind == "untick":
                self.ticks.discard(target)
            elif kind == "wound":
                id = f"{event.id}.{index}"
                self.wounds[id] = Wound(id, target, points, points, text, details)
            elif kind == "heal":
                self._heal(target, points, text)
            elif kind == "gain":
                self.gains.append((event.date, effect))
            else:
                self.marks[target] = text

    def _heal(self, id: str, points: int, treatment: str) -> None:
        if wound := self.wounds.get(id):
            if points >= wound.points:
                del self.wounds[id]
            else:
                treatment = treatment or wound.treatment
                self.wounds[id] = replace(wound, points=wound.points - points, treatment=treatment)


def replay(log: Iterable[Event]) -> State:
    state = State()
    for event in log:
        state.apply(event)
    return state
