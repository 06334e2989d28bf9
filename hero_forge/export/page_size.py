"""Page sizes. This module is light to import, unlike the PDF renderer."""

import locale
import os
import re
from typing import Literal, NamedTuple

PageSizeId = Literal["a4", "letter"]


class PageSize(NamedTuple):
    title: str
    width: float  # in points
    height: float


PAGE_SIZES: dict[PageSizeId, PageSize] = {
    "a4": PageSize("A4", 595.28, 841.89),
    "letter": PageSize("US Letter", 612, 792),
}

# Windows spells countries out, as in "English_United States".
_LETTER_LOCALE = re.compile(
    r"[_-](US|CA|MX|PH|PR|BZ|CL|CO|CR|GT|NI|PA|SV|VE|United States|Canada|Mexico|Philippines)\b"
)


def default_page_size() -> PageSizeId:
    """Letter in the countries that use it, and A4 everywhere else."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_LOCALE.search(name) else "a4"
