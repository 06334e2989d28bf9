"""The lines of a worked exchange, and how a log tells each: in full, or in brief."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from hero_forge.engine.dice import Handful
from hero_forge.engine.fight.exchange import Sum, Words
from hero_forge.engine.text.numbers import d100_face

_AGAINST = re.compile(r"Against (\d+%)")


@dataclass
class Box:
    """Like dice that are thrown together, and typed together."""

    key: str
    dice: Handful
    total: int | None = None  # None while it waits to be typed
    typed: bool = False
    fault: str = ""  # in what was typed

    @property
    def name(self) -> str:
        return str(self.dice).removeprefix("1") if self.dice.number == 1 else str(self.dice)

    @property
    def shown(self) -> str:
        if self.total is None:
            return ""
        return d100_face(self.total) if self.dice == (1, 100) else str(self.total)


@dataclass
class Throw:
    key: str
    label: str
    boxes: list[Box] = field(default_factory=list)
    working: str = ""
    words: Words = field(default=Words(""))


@dataclass
class Consequence:
    key: str
    words: Words
    ticked: bool
    throws: list[Throw] = field(default_factory=list)


@dataclass
class Total:
    key: str
    sum: Sum
    ticked: bool
    whose: str = ""  # a name, when everybody is dealt with in turn
    cause: str = ""


WorkedLine = Throw | Total | Consequence


def in_full(line: WorkedLine) -> str:
    """What it came to. Any reason follows as a second sentence."""
    if isinstance(line, Throw):
        working = line.words.working
        lead = "From " if _is_number(line) and working[:1].isdigit() else ""
        return f"{_thrown(line)}. {lead}{working}" if working else _thrown(line)
    if isinstance(line, Total):
        whose = f"{line.whose}: " if line.whose not in line.sum.caption else ""
        cause = f" from {line.cause}" if line.cause else ""
        return _unless_overruled(line, whose + _summed(line.sum) + cause)
    head, working = line.words[:2]
    rolls = [box.shown for throw in line.throws for box in throw.boxes]
    told = all(roll in working.replace(",", " ").split() for roll in rolls)
    rolled = "" if told else f"Rolled {', '.join(rolls)}"
    return _unless_overruled(line, ". ".join(filter(None, [head, working.rstrip("."), rolled])))


def in_brief(line: WorkedLine, outcome: str, reader: str, names: Container[str]) -> str:
    """For the own log of the `reader`, one of the `names`. Empty if the `outcome` has said it all."""
    if isinstance(line, Throw):
        against = _AGAINST.match(line.words.working)
        return _thrown(line, f" against {against[1]}" if against else "")
    if isinstance(line, Total):
        return "" if line.ticked and _is_plain(line.sum) and outcome else in_full(line)
    head, working = line.words[:2]
    if line.ticked and head.casefold() in outcome.casefold():
        return ""
    whose = working.partition(": ")[0]
    if whose == reader or whose in names:
        working = "" if whose == reader else whose
    aside = f": {working}" if "(" in working else f" ({working.rstrip('.')})" if working else ""
    return _unless_overruled(line, head + aside)


def gist(lines: Sequence[WorkedLine], conclusion: Words, names: Container[str]) -> list[str]:
    """Every roll, and then what followed, the gravest first. Nothing is told twice."""
    said = f"{conclusion.head}. {conclusion.working}".casefold()
    rolls: list[str] = []
    follows: list[tuple[bool, bool, str]] = []
    for at, line in enumerate(lines):
        if isinstance(line, Throw):
            if not _is_in_sum(line, lines[at + 1 :]):
                rolls.append(_thrown(line))
        elif isinstance(line, Total):
            if not (line.ticked and _is_plain(line.sum) and line.sum.result in conclusion.working.split()):
                rolls.append(in_full(line))
        elif line.throws or not line.ticked or line.words.head.casefold() not in said:
            grave = not line.ticked or line.words.tone in ("bad", "awful")
            cost = not rolls  # paid before any die is thrown, as a missile is
            follows.append((not grave, cost, in_full(line) if line.throws else _followed(line, said, names)))
    return [*rolls, *(words for *_, words in sorted(follows, key=lambda each: each[:2]))]


def _is_in_sum(throw: Throw, later: Sequence[WorkedLine]) -> bool:
    """Whether the next sum gives its number: by its name, or straight after it with nothing added."""
    sum = next((each.sum for each in later if isinstance(each, Total)), None)
    if not (sum and _is_number(throw)):
        return False
    named = (throw.words.head, throw.label.casefold()) in [(str(abs(n)), name) for n, name in sum.terms]
    return named or (isinstance(later[0], Total) and _is_plain(sum) and sum.result == throw.words.head)


def _followed(line: Consequence, said: str, names: Container[str]) -> str:
    """With whom it befell, unless the conclusion ends with them."""
    whose = line.words.working.partition(": ")[0]
    named = whose in names and f"{whose.casefold()}. " not in said and whose not in line.words.head
    return _unless_overruled(line, line.words.head + f" ({whose})" * named)


def _thrown(throw: Throw, against: str = "") -> str:
    rolled, head = " ".join(box.shown for box in throw.boxes), throw.words.head
    label = throw.label + ", rolled" * throw.label[-1:].isdigit()  # not "CON × 5 14"
    if not head or _is_number(throw):
        return f"{label} {head or rolled}"
    return f"{label} {rolled}{against}: {head}" if rolled else f"{throw.label}: {head}"


def _is_number(throw: Throw) -> bool:
    """Whether it means no more than its total."""
    return throw.words.head.lstrip("-−").isdecimal()


def _is_plain(sum: Sum) -> bool:
    """Whether nothing was added or taken off."""
    return [str(abs(amount)) for amount, _ in sum.terms if amount] in ([], [sum.result])


def _summed(sum: Sum) -> str:
    if _is_plain(sum):
        return f"{sum.result} {sum.caption}"
    terms = " ".join(f"{'−' if n < 0 else '+'} {abs(n)} {name}" for n, name in sum.terms if n)
    differs = sum.note and sum.result.isdecimal() and int(sum.result) != max(sum.total, 0)
    return f"{terms.removeprefix('+ ')}: {sum.result} {sum.caption}" + (
        f". {sum.note.rstrip('.')}" if differs else ""
    )


def _unless_overruled(line: Total | Consequence, words: str) -> str:
    return words if line.ticked else f"Overruled: {words}"
