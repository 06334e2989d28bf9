"""The lines of a worked exchange, and how a log tells each: in full, or in brief."""

import re
from collections.abc import Container, Mapping, Sequence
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
    optional: bool = True  # or else it is only told, and has no tick box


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
        return _attributed(line, _summed(line.sum))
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


def overruled_last(lines: Sequence[WorkedLine]) -> list[WorkedLine]:
    """Or whatever came after one would seem to be overruled too."""
    return sorted(lines, key=lambda line: not (isinstance(line, Throw) or line.ticked))


def gist(lines: Sequence[WorkedLine], conclusion: Words, names: Container[str]) -> list[str]:
    """Every roll, then what followed, the gravest first, then what was overruled. Nothing is told twice."""
    said = f"{conclusion.head}. {conclusion.working}".casefold()
    rolls: list[str] = []
    follows: list[tuple[bool, bool, str]] = []
    overruled: list[str] = []
    dice: dict[tuple[int, str], str] = {}  # the workings of the terms of the next sum
    for at, line in enumerate(lines):
        if isinstance(line, Throw):
            later = lines[at + 1 :]
            is_whole = _is_whole_sum(line, later)
            if is_whole and isinstance(later[0], Total) and later[0].cause:
                continue  # the sum has the roll's name and its number
            if term := _term_of(line, later):
                dice[term] = line.working if line.boxes and term[0] > 0 else ""
            elif line.boxes and line.working and line.words.working == line.working:
                rolls.append(f"{_labelled(line)} {line.words.head}: {line.working}")
            elif not is_whole:
                rolls.append(_thrown(line))
        elif isinstance(line, Total):
            told = line.ticked and line.sum.result in conclusion.working.split()
            if words := _sum_in_brief(line.sum, dice, told):
                (rolls if line.ticked else overruled).append(_attributed(line, words))
            dice = {}
        elif not line.ticked:
            overruled.append(_followed(line, said, names))
        elif line.throws or line.words.head.casefold() not in said:
            grave = line.words.tone in ("bad", "awful")
            cost = not rolls  # paid before any die is thrown, as a missile is
            follows.append((not grave, cost, in_full(line) if line.throws else _followed(line, said, names)))
    return [*rolls, *(words for *_, words in sorted(follows, key=lambda each: each[:2])), *overruled]


def _term_of(throw: Throw, later: Sequence[WorkedLine]) -> tuple[int, str] | None:
    """The term of the next sum that gives its number, by its name."""
    terms = next((each.sum.terms for each in later if isinstance(each, Total)), ())
    own = throw.words.head, throw.label.casefold()
    return next(((n, name) for n, name in terms if (str(abs(n)), name) == own), None)


def _is_whole_sum(throw: Throw, later: Sequence[WorkedLine]) -> bool:
    """Whether a sum comes straight after it, with nothing added."""
    total = later[0] if later else None
    return isinstance(total, Total) and _is_plain(total.sum) and total.sum.result == throw.words.head


def _sum_in_brief(sum: Sum, dice: Mapping[tuple[int, str], str], told: bool) -> str:
    """With `dice` in place of the terms that were rolled, and without a result that has been `told`."""
    if not any(dice.values()):
        return "" if told and _is_plain(sum) else _summed(sum)
    terms = _terms(sum, dice)
    if _is_plain(sum):
        terms = f"{next(name for _, name in dice).capitalize()} {terms}"
    return terms if told and sum.result == str(sum.total) else _with_result(sum, terms)


def _attributed(line: Total, words: str) -> str:
    """With whose sum it is and what caused it, where no deed tells that."""
    whose = f"{line.whose}: " if line.whose not in line.sum.caption else ""
    cause = f" from {line.cause}" if line.cause else ""
    return _unless_overruled(line, whose + words + cause)


def _followed(line: Consequence, said: str, names: Container[str]) -> str:
    """With whom it befell, unless it begins with them, or the conclusion ends with them."""
    head, whose = line.words.head, line.words.working.partition(": ")[0]
    named = whose in names and not head.startswith(whose) and f"{whose.casefold()}. " not in said
    return _unless_overruled(line, head + f" ({whose})" * named)


def _labelled(throw: Throw) -> str:
    return throw.label + ", rolled" * throw.label[-1:].isdigit()  # not "CON × 5 14"


def _thrown(throw: Throw, against: str = "") -> str:
    rolled, head = " ".join(box.shown for box in throw.boxes), throw.words.head
    label = _labelled(throw)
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
    return f"{sum.result} {sum.caption}" if _is_plain(sum) else _with_result(sum, _terms(sum, {}))


def _terms(sum: Sum, dice: Mapping[tuple[int, str], str]) -> str:
    terms = ((n, dice.get((n, name)) or f"{abs(n)} {name}") for n, name in sum.terms if n)
    return " ".join(f"{'−' if n < 0 else '+'} {words}" for n, words in terms).removeprefix("+ ")


def _with_result(sum: Sum, terms: str) -> str:
    differs = sum.note and sum.result.isdecimal() and int(sum.result) != max(sum.total, 0)
    return f"{terms}: {sum.result} {sum.caption}" + (f". {sum.note.rstrip('.')}" if differs else "")


def _unless_overruled(line: Total | Consequence, words: str) -> str:
    return words if line.ticked else f"Overruled: {words}"
