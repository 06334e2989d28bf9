"""The log of play. Like an answer, an event is plain data; the character's state is computed from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from hero_forge.engine.records import record
from hero_forge.engine.text.numbers import Number

Tone = Literal["", "great", "good", "bad", "awful"]
EffectKind = Literal[
    "count", "wound", "heal", "tick", "untick", "gain", "mark", "condition", "lift", "use", "round"
]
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
    condition: one begins, with the name `text`, for `amount` rounds or until lifted. `details` are its rules.
    lift:   a condition ends. One that comes of wounds is overruled until the next.
            With no target, all that was overruled holds again.
    use:    something is used `amount` times more in this round, such as a parry.
    round:  `amount` rounds pass, and all that was used is fresh.
    """

    kind: EffectKind
    target: str
    amount: Number = 0  # whole, but for a gain of money
    text: str = ""
    details: tuple[str, ...] = ()


RULINGS_LAPSE = Effect("lift", "")


def rounds_pass(rounds: int) -> Effect:
    return Effect("round", "", rounds)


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
    exchange: str = ""  # the id of the entry in a fight's log that it is part of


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
    """What a log comes to, once it is replayed."""

    counts: Counter[str] = field(default_factory=Counter)
    wounds: dict[str, Wound] = field(default_factory=dict)  # open ones, oldest first
    ticks: set[str] = field(default_factory=set)
    marks: dict[str, str] = field(default_factory=dict)
    gains: list[tuple[str, Effect]] = field(default_factory=list)  # each with its date
    conditions: dict[str, Effect] = field(default_factory=dict)  # each with the rounds that it has left
    overruled: set[str] = field(default_factory=set)
    used: dict[str, int] = field(default_factory=dict)
    last_event: int = 0
    _effects_taken: int = field(default=0, compare=False)  # of the event after that

    def copy(self) -> "State":
        return State(
            self.counts.copy(), self.wounds.copy(), self.ticks.copy(), self.marks.copy(), self.gains.copy(),
            self.conditions.copy(), self.overruled.copy(), self.used.copy(),
            self.last_event, self._effects_taken,
        )  # fmt: skip

    def damage(self, location: str | None = None) -> int:
        return sum([wound.points for wound in self.wounds.values() if location in (None, wound.location)])

    def apply(self, event: Event) -> None:
        self.last_event, self._effects_taken = event.id - 1, 0
        for effect in event.effects:
            self.take(effect, event.date)
        self.last_event, self._effects_taken = event.id, 0

    def reset(self, counter: str) -> Effect:
        """What would put it back to 0."""
        return Effect("count", counter, -self.counts[counter])

    def take(self, effect: Effect, date: str = "") -> None:
        """One of the next event's. Events may be removed, so one whose target is gone does nothing."""
        kind, target, amount, text, details = effect
        points = int(amount)
        if kind == "use":
            self.used[target] = self.used.get(target, 0) + points
        elif kind == "count":
            self.counts[target] += points
        elif kind == "round":
            self._pass(points)
        elif kind == "tick":
            self.ticks.add(target)
        elif kind == "untick":
            self.ticks.discard(target)
        elif kind == "wound":
            id = f"{self.last_event + 1}.{self._effects_taken}"
            self.wounds[id] = Wound(id, target, points, points, text, details)
            self.overruled.clear()
        elif kind == "heal":
            self._heal(target, points, text)
        elif kind == "gain":
            self.gains.append((date, effect))
        elif kind == "condition":
            self.conditions[target] = effect
        elif kind == "lift":
            if not target:
                self.overruled.clear()
            elif not self.conditions.pop(target, None):
                self.overruled.add(target)
        else:
            self.marks[target] = text
        self._effects_taken += 1

    def _pass(self, rounds: int) -> None:
        self.used.clear()
        for id, effect in list(self.conditions.items()):
            if effect.amount > rounds:
                self.conditions[id] = effect._replace(amount=effect.amount - rounds)
            elif effect.amount:
                del self.conditions[id]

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
        if event.effects:
            state.apply(event)
        state.last_event = event.id
    return state
