"""The list of open wounds."""

from collections.abc import Callable

from hero_forge.engine.saved.events import State, Wound
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.sheet.texts import Changing


def wounds_block(
    state: State, words: Callable[[Wound], str], title: str = "Wounds", least: int = 4
) -> Listing:
    """Those that are open, and then empty lines, up to `least` in all."""
    columns = (
        Column("Where and how", 4),
        Column("Points", 1.2, "centre", "strong", ruled=True),
        Column("Treated", 1, "centre", "tick", ruled=True),
    )
    lines = [
        Line((words(wound), Changing(wound.points)), ticked=[0] if wound.treatment else [])
        for wound in state.wounds.values()
    ]
    return Listing(title, columns, lines, blank=max(1, least - len(lines)))
