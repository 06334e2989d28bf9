"""Numbers as people type them, and as files keep them. They are exact: none passes through a float."""

import re
from decimal import Decimal
from fractions import Fraction

from hero_forge.engine.problems import Refused
from hero_forge.engine.text.numbers import Number

HUNDREDTHS = Fraction(1, 100)
_STORED = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,6})?")
_LONGEST = 40
_VULGAR = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4"})
_ONE_MARK_THEN_THREE = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([., ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_DECIMAL = re.compile(r"(?=.*[0-9])([0-9]*)(?:[.,]([0-9]*))?")
_MIXED = re.compile(r"(?:([0-9]+) +)?([0-9]+)/([1-9][0-9]*)")


def decimal_text(number: Number) -> str:
    """Such as 12 or -4.25."""
    return f"{Decimal(number.numerator) / number.denominator:f}"


def to_stored(number: Number) -> int | str:
    """A fraction is kept as decimal text, since JSON's own are floats."""
    return number.numerator if number.denominator == 1 else decimal_text(number)


def from_stored(stored: int | str) -> Number:
    number = Fraction(stored) if isinstance(stored, str) else stored
    return number.numerator if number.denominator == 1 else number


def stored_number(stored: object, step: Number) -> Number | None:
    """None for anything but a multiple of `step`."""
    if type(stored) is int:
        return stored
    if step != 1 and isinstance(stored, str) and _STORED.fullmatch(stored):
        number = from_stored(stored)
        return None if number % step else number
    return None


def parse_number(text: str, least: int, most: int, step: Number = 1) -> Number:
    """Takes 4.5, 4,5, 4½ and 4 1/2, and thousands with or without marks. Raises Refused."""
    words = text.strip().replace("−", "-")
    sign = -1 if words.startswith("-") else 1
    digits = (words[1:] if words.startswith(("+", "-")) else words).translate(_VULGAR).strip()
    if step != 1 and _ONE_MARK_THEN_THREE.fullmatch(digits):
        raise Refused(
            f"“{words}” could be thousands or a fraction. Type thousands with no mark, as in 1250, "
            "and a fraction with two places at most, as in 1.25."
        )
    size = _size(digits) if len(digits) <= _LONGEST else None
    if size is None or size % step or not least <= sign * size <= most:
        span = f"from {least} to {most}"
        wanted = f"whole number {span}" if step == 1 else f"number {span} in steps of {decimal_text(step)}"
        raise Refused(f"“{text.strip()[:_LONGEST]}” is not a {wanted}." if words else f"Type a {wanted}.")
    return sign * (size.numerator if size.denominator == 1 else size)


def _size(digits: str) -> Fraction | None:
    if match := _GROUPED.fullmatch(digits):
        return Fraction(f"{match[1].replace(match[2], '')}.{match[3] or 0}")
    if match := _DECIMAL.fullmatch(digits):
        return Fraction(f"{match[1] or 0}.{match[2] or 0}")
    if match := _MIXED.fullmatch(digits):
        return int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))
    return None
