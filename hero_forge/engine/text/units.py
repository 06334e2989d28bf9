"""Amounts that are typed with their units, such as `3d`, `2s 6d` or `1½ lb`."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from unicodedata import normalize

from hero_forge.engine.problems import Refused
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.typed_numbers import HUNDREDTHS, parse_number

# Not 1,500 or 1.500, which could be thousands, nor 2/8, which could be shillings and pence.
_NUMBER = r"(?:[0-9]{1,9} )?(?:1/2|[12]/3|[13]/4)|[0-9]{1,9}(?:[.,][0-9]{1,2})?|0[.,][0-9]{3,4}"
_THOUSANDS = re.compile(r"(?<=[1-9]|(?<=[0-9])0),(?=[0-9]{3}(?![0-9]))")  # as money is printed
_TERM = re.compile(
    rf"(?:(?P<sign>£) ?)?(?P<number>{_NUMBER})(?(sign)| ?(?P<unit>[a-z]+)\.?)(?:,? |$|(?<=\D))"
)


class Units:
    """The units that a number may be typed with, and what each is worth in the column's own.

    A key lists one unit's spellings, in lower case.
    """

    def __init__(self, worth: Mapping[str, int | Fraction]) -> None:
        self.worth = {word: each for spellings, each in worth.items() for word in spellings.split()}


def without_units(text: str, units: Units) -> str:
    """The bare number, in the column's own unit. Text that is no such amount comes back as it is."""
    total = _total(text, units)
    if total is None:
        return text
    decimal = Decimal(total.numerator) / total.denominator
    return f"{decimal:f}" if Fraction(decimal) == total else str(total)


def parse_amount(text: str, units: Units, bare: Number, most: int) -> Number:
    """A number with no unit counts in units worth `bare`, as `most` does. Raises Refused."""
    total = _total(_THOUSANDS.sub("", text), units)
    if total is None and re.search(r"[^\W\d_¼½¾]", text):
        raise Refused(f"“{text.strip()[:40]}” is not an amount. Its units can be: {', '.join(units.worth)}.")
    amount = parse_number(text, 0, most, HUNDREDTHS) * bare if total is None else total
    if amount > most * bare:
        raise Refused(f"“{text.strip()[:40]}” is too much: the most is {most:,}.")
    return amount.numerator if amount.denominator == 1 else amount


def _total(text: str, units: Units) -> Fraction | None:
    plain = re.sub(r"[¼½¾⅓⅔]", lambda part: " " + normalize("NFKC", part[0]).replace("⁄", "/"), text)
    plain = " ".join(plain.casefold().split())
    total, at = Fraction(), 0
    while term := _TERM.match(plain, at):
        if not (worth := units.worth.get(term["sign"] or term["unit"])):
            return None
        total += worth * sum(Fraction(part.replace(",", ".")) for part in term["number"].split())
        at = term.end()
    return total if 0 < at == len(plain) else None
