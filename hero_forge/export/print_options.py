"""What to print, and on what. This module is light to import, unlike the PDF renderer."""

from dataclasses import field
from datetime import date
from typing import Literal

from hero_forge.engine.records import record
from hero_forge.export.page_size import PageSizeId

Layout = Literal["full", "squad", "summary"]
"""A whole sheet each, several characters to a page, or only the gamemaster's summary."""


@record
class Printing:
    page_size: PageSizeId
    extras: frozenset[str] = frozenset()  # ids of `Sheet.extras`
    workings: bool = False  # the pages on how each number was reached, with the roll log
    fillable: bool = False  # totals, running values, ticks and notes are form fields
    two_sided: bool = True  # each character starts a new leaf
    blank: bool = False  # what is not known is left for a pencil
    today: date = field(default_factory=date.today)
    summary: bool = False  # it ends with the gamemaster's summary
    layout: Layout = "full"
    # Of a fight
    log: bool = False
    reference: bool = False
