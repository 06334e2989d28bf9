"""The mark of what is borrowed, for the code that draws. Rules and the engine know only provenance."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from hero_forge.engine.tables.provenance import Provenance
from hero_forge.engine.text.words import listed, uncapitalised

if TYPE_CHECKING:  # the menus name the dagger before any sheet is needed
    from hero_forge.engine.sheet.blocks import Block

DAGGER = "†"
IN_BRIEF = f"{DAGGER} Not the game’s own"


def daggered(heading: str, provenance: Provenance) -> str:
    """For the heading of a block, or the label of a row in a list. Never for words within a sentence."""
    return f"{heading} {DAGGER}" if provenance.borrowed else heading


def marked_in_margin(stack: Iterable["Block"]) -> Iterator[bool]:
    """For each block: is it borrowed, with no dagger in a heading of its own or in the one above it?"""
    under_dagger = False
    for block in stack:
        if block.title:
            under_dagger = block.provenance.borrowed
        yield block.provenance.borrowed and not under_dagger


def footnote(provenance: Provenance) -> str:
    """It names the tables that have borrowed rows in use, and the borrowed rules. With none, it is empty."""
    if not provenance.borrowed:
        return ""
    tables = (uncapitalised(place.title) for place in provenance.borrowed_places)
    # Letter by letter, with spaces last, so that "spells" stands before "spell effects".
    names = sorted({*tables, *provenance.rules}, key=lambda name: name.casefold().replace(" ", "~"))
    return f"{IN_BRIEF}: {listed(names) or 'stand-in figures'}."
