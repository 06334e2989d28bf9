"""Amounts that are typed with their units, such as `3d`, `2s 6d` or `1½ lb`."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from unicodedata import normalize

# Not 1,500 or 1.500, which could be thousands, nor 2/8, which could be shillings and pence.
_NUMBER = r"(?:[0-9]{1,9} )?(?:1/2|[12]/3|[13]/4)|[0-9]{1,9}(?:[.,][0-9]{1,2})?|0[.,][0-9]{3,4}"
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
    plain = re.sub(r"[¼½¾⅓⅔]", lambda part: " " + normalize("NFKC", part[0]).replace("⁄", "/"), text)
    plain = " ".join(plain.casefold().split())
    total, at = Fraction(), 0
    while term := _TERM.match(plain, at):
        if not (worth := units.worth.get(term["sign"] or term["unit"])):
            return text
        total += worth * sum(Fraction(part.replace(",", ".")) for part in term["number"].split())
        at = term.end()
    if not 0 < at == len(plain):
        return text
    decimal = Decimal(total.numerator) / total.denominator
    return f"{decimal:f}" if Fraction(decimal) == total else str(total)
