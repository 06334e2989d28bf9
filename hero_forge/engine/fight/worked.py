"""An exchange with all its dice and sums kept, to be shown and corrected before anything is applied."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import field
from random import Random

from hero_forge.engine.dice import Dice, Handful
from hero_forge.engine.fight.exchange import Affected, Exchange, Sum, Words
from hero_forge.engine.fight.lines import (
    Box,
    Consequence,
    Throw,
    Total,
    WorkedLine,
    gist,
    in_brief,
    in_full,
    overruled_last,
)
from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.text.numbers import signed

Thrower = Callable[[Box, str], None]
"""Fills in a box, given the label of its roll, or leaves it waiting."""


@record
class TableDice:
    """The program's dice, with any that were typed over. Each box keeps its roll while the others change."""

    seed: str
    typed: Mapping[str, str] = field(default_factory=dict)  # by the keys of boxes
    rolls: bool = True  # or else every die waits to be typed

    def __call__(self, box: Box, label: str) -> None:
        dice = Dice.of(*box.dice)
        if text := self.typed.get(box.key, "").strip():
            try:
                box.total, box.typed = dice.typed(text).total, True
            except Refused as refusal:
                box.fault = str(refusal)
        elif self.rolls:
            box.total = dice.roll(Random(f"{self.seed}/{box.key}")).total


def asking(dice: Roller) -> Thrower:
    """For a move of the Play view, which asks for real dice one at a time."""

    def throw(box: Box, label: str) -> None:
        box.total = dice.roll(str(box.dice), label).total

    return throw


class _Unrolled(Exception):
    """The rule cannot go on until a box is filled."""


class Worked(Exchange):
    def __init__(self, thrower: Thrower, unticked: Container[str] = ()) -> None:
        self._thrower, self._unticked = thrower, unticked
        self.replies = []
        self.lines: list[WorkedLine] = []  # in the order in which they came about
        self.effects: dict[str, list[Effect]] = {}  # by fighter
        self.conclusion = Words("")
        self.befell: dict[str, list[str]] = {}  # by fighter, its own part in a conclusion that is shared
        self.waiting: Box | None = None
        self.whose: tuple[str, str] | None = None  # the id and name of each in turn, when all are dealt with
        self._latest: dict[str, WorkedLine] = {}
        self._owners: dict[str, str] = {}  # of each line that came about in one fighter's turn of `whose`
        self._names: set[str] = set()  # of those who are affected
        self._uses: Counter[str] = Counter()

    def run(self, rule: Callable[[], object]) -> None:
        """As far as the dice go."""
        try:  # noqa: SIM105
            rule()
        except _Unrolled:
            pass

    def _new_key(self, key: str) -> str:
        key = f"{self.whose[0]}/{key}" if self.whose else key
        self._uses[key] += 1
        key = key if self._uses[key] == 1 else f"{key}#{self._uses[key]}"
        if self.whose:
            self._owners[key] = self.whose[0]
        return key

    def _named(self, words: str) -> str:
        return f"{self.whose[1]}: {words}" if self.whose else words

    def roll(self, key: str, label: str, dice: Dice) -> int:
        owner = self._latest.get(key.partition(".")[0]) if "." in key else None
        belongs = isinstance(owner, Consequence)
        throw = Throw(self._new_key(key), label if belongs else self._named(label))
        self._latest[key] = throw
        alike: Counter[Handful] = Counter()
        for handful in dice.handfuls:
            alike[handful] += 1
            throw.boxes.append(Box(f"{throw.key}/{handful}/{alike[handful]}", handful))
        if throw.boxes:
            (owner.throws if isinstance(owner, Consequence) else self.lines).append(throw)
        for box in throw.boxes:
            self._thrower(box, label)
        if waiting := [box for box in throw.boxes if box.total is None]:
            self.waiting = waiting[0]
            raise _Unrolled
        totals = (box.total or 0 for box in throw.boxes)
        amounts = list(dice.amounts(lambda _: next(totals)))
        throw.working = _working(dice, amounts)
        throw.words = Words(str(sum(amounts)), throw.working if len(amounts) > 1 else "")
        return sum(amounts)

    def die(self, key: str, label: str, sides: int = 100) -> int:
        return self.roll(key, label, Dice.of(1, sides))

    def one_of(self, key: str, label: str, names: Sequence[str]) -> int:
        """Who is which number is said even while the die waits to be typed."""
        numbered, chosen = ", ".join(f"{at} {name}" for at, name in enumerate(names, 1)), ""
        try:
            at = super().one_of(key, label, names)
            chosen = names[at]
            return at
        finally:
            self.say(key, lambda: Words(chosen, numbered))

    def working(self, key: str) -> str:
        throw = self._latest.get(key)
        return throw.working if isinstance(throw, Throw) else ""

    def say(self, key: str, words: Callable[[], Words]) -> None:
        line = self._latest[key]
        assert not isinstance(line, Total), "a sum has its own words"
        if isinstance(line, Throw) and not line.boxes and "." not in key and line not in self.lines:
            self.lines.append(line)  # it has no dice, so it is shown only for what is said of it
        line.words = self._said(words) if isinstance(line, Consequence) else words()

    def _said(self, words: Callable[[], Words]) -> Words:
        said = words()
        return said._replace(head=self._named(said.head))

    def adds_up(self, key: str, sum: Callable[[], Sum]) -> bool:
        own = self._new_key(key)
        whose = self.whose[1] if self.whose else ""
        self._latest[key] = total = Total(own, sum(), own not in self._unticked, whose, self.cause)
        self.lines.append(total)
        return total.ticked

    def follows(self, key: str, words: Callable[[], Words], for_all: bool = False) -> bool:
        own = key if for_all else self._new_key(key)
        if not (for_all and key in self._latest):
            said = words() if for_all else self._said(words)
            self._latest[key] = Consequence(own, said, own not in self._unticked)
            self.lines.append(self._latest[key])
        return own not in self._unticked

    def note(self, key: str, words: Callable[[], Words]) -> None:
        self.lines.append(Consequence(self._new_key(key), self._said(words), True, optional=False))

    def affect(self, fighter: Affected, *effects: Effect) -> None:
        if effects:
            super().affect(fighter, *effects)
            self._names.add(fighter.name)
            self.effects.setdefault(fighter.id, []).extend(effects)

    def befalls(self, fighter: Affected, words: str) -> str:
        self.befell.setdefault(fighter.id, []).append(words)
        return super().befalls(fighter, words)

    def conclude(self, words: Callable[[], Words]) -> None:
        self.conclusion = words()

    # What it came to

    @property
    def throws(self) -> list[Throw]:
        """With those of the consequences."""
        return _throws(self.lines)

    @property
    def consequences(self) -> list[Consequence]:
        return [line for line in self.lines if isinstance(line, Consequence)]

    @property
    def typed(self) -> bool:
        return any(box.typed for throw in self.throws for box in throw.boxes)

    @property
    def badge(self) -> str:
        return _badge(self.lines, [effect for each in self.effects.values() for effect in each])

    @property
    def workings(self) -> tuple[str, ...]:
        """For the log, a line for each roll, sum and consequence."""
        return tuple(map(in_full, overruled_last(self.lines)))

    @property
    def gist(self) -> list[str]:
        return gist(self.lines, self.conclusion, self._names)

    def event(self, fighter: Affected) -> Event:
        """For one fighter's own log: what happened, and then the workings in brief."""
        head, outcome, tone, _ = self.conclusion
        effects = tuple(self.effects.get(fighter.id, ()))
        lines = [line for line in self.lines if self._owners.get(line.key, fighter.id) == fighter.id]
        told = (in_brief(line, outcome, fighter.name, self._names) for line in overruled_last(lines))
        parts = [outcome, *(each.removeprefix(f"{fighter.name}: ") for each in told)]
        return Event(head, " · ".join(filter(None, parts)), _badge(lines, effects), tone, effects, self.typed)


def _badge(lines: Sequence[WorkedLine], effects: Sequence[Effect]) -> str:
    """The first D100, or else the wound or the cure."""
    boxes = (box for throw in _throws(lines) for box in throw.boxes)
    if roll := next((box.shown for box in boxes if box.dice == (1, 100)), ""):
        return roll
    ways = {"wound": -1, "heal": 1}
    changes = [ways[each.kind] * int(each.amount) for each in effects if each.kind in ways]
    if changes:
        return signed(sum(changes))
    sums = [line.sum for line in lines if isinstance(line, Total) and line.ticked]
    if not (sums and sums[-1].result.isdecimal()):
        return ""
    points = int(sums[-1].result)
    return signed(points if sums[-1].tone in ("good", "great") else -points) if points else "0"


def _throws(lines: Sequence[WorkedLine]) -> list[Throw]:
    each = (line.throws if isinstance(line, Consequence) else [line] for line in lines)
    return [throw for some in each for throw in some if isinstance(throw, Throw)]


def _working(dice: Dice, amounts: list[int]) -> str:
    terms = []
    for (sign, term), amount in zip(dice.terms, amounts, strict=True):
        name = Box("", term).name if isinstance(term, Handful) else term
        terms.append(
            f"{'+' if sign > 0 else '−'} {abs(amount)}" + ("" if type(term) is int else f" ({name})")
        )
    return " ".join(terms).removeprefix("+ ") or "0"
