"""Exact arithmetic, and how numbers are written."""

from collections.abc import Callable
from fractions import Fraction

Number = int | Fraction

_VULGAR = {Fraction(1, 2): "½", Fraction(1, 4): "¼", Fraction(3, 4): "¾"}


def round_half_up(value: Number) -> int:
    """2.5 gives 3 and -2.5 gives -2. Python's `round` sends halves to the even number."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def written(value: Number) -> str:
    """A number as a player writes it: 12, −3, 2½, 1 3/8."""
    if value.denominator == 1:
        return str(value.numerator).replace("-", "−")
    whole, rest = divmod(-value if value < 0 else value, 1)
    sign = "−" if value < 0 else ""
    fraction = _VULGAR.get(Fraction(rest), f" {rest}")
    return sign + f"{whole or ''}{fraction}".strip()


def signed(value: Number) -> str:
    return written(value) if value < 0 else f"+{written(value)}"


def beside(figure: str, other: str) -> str:
    """A unit that both have is left to the other: "2" beside "40 L". Change, as in "2 L 8 C", is no unit."""
    number, _, unit = figure.partition(" ")
    is_unit = " " not in unit or unit.startswith("of ")
    return number if is_unit and unit == other.partition(" ")[2] else figure


def d100_face(roll: int) -> str:
    """As percentile dice show it: 07, or 00 for 100."""
    return f"{roll % 100:02}"


def span(rolls: range, face: Callable[[int], str] = str) -> str:
    """Such as "9–11" or "20". Empty for no rolls."""
    return f"{face(rolls[0])}–{face(rolls[-1])}" if len(rolls) > 1 else "".join(map(face, rolls))


def d100_span(rolls: range) -> str:
    """Such as "07–12" or "00"."""
    return span(rolls, d100_face)
