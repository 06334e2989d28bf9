"""The log of play. Like an answer, an event is plain data; the character's state is computed from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

Tone = Literal["", "great", "good", "bad", "awful"]
EffectKind = Literal["count", "wound", "heal", "tick", "untick", "gain", "mark"]
ARCHIVED = "archived"
"""The mark of a character who has died or retired. Its text says which."""


class Effect(NamedTuple):
    """What an event does to its `target`.

    count:  a counter changes by `amount`; a gauge is its maximum plus its counter.
    wound:  a location takes a wound of `amount`, described by `text`.
    heal:   the wound with that id loses `amount`; any `text` notes its treatment.
    tick, untick: a score is marked for experience, or cleared.
    gain:   a score changes for good by `amount`, and `text` says why.
    mark:   a named state becomes `text`; empty text clears it.
    """

    kind: EffectKind
    target: str
    amount: int = 0
    text: str = ""


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Wound:
    id: str
    location: str
    dealt: int
    points: int  # not yet healed
    text: str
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


def replay(log: Iterable[Event]) -> State:
    """Any event may have been removed, so an effect whose target is gone does nothing."""
    state = State()
    for event in log:
        for index, effect in enumerate(event.effects):
            kind, target, amount, text = effect
            if kind == "count":
                state.counts[target] += amount
            elif kind == "tick":
                state.ticks.add(target)
            elif kind == "untick":
                state.ticks.discard(target)
            elif kind == "wound":
                id = f"{event.id}.{index}"
                state.wounds[id] = Wound(id, target, amount, amount, text)
            elif kind == "heal":
                _heal(state.wounds, effect)
            elif kind == "gain":
                state.gains.append((event.date, effect))
            else:
                state.marks[target] = text
    return state


def _heal(wounds: dict[str, Wound], effect: Effect) -> None:
    if wound := wounds.get(effect.target):
        if effect.amount >= wound.points:
            del wounds[wound.id]
        else:
            treatment = effect.text or wound.treatment
            wounds[wound.id] = replace(wound, points=wound.points - effect.amount, treatment=treatment)
