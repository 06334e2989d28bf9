"""The table of criticals, specials and fumbles that both RuneQuest sheets print."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance


@cache
def success_table(
    levels: Callable[[int], tuple[int, int, int]], provenance: Provenance = FROM_THE_GAME
) -> Listing:
    """`levels` gives a skill's highest critical, highest special and lowest fumble."""
    lines = []
    for (critical, special, fumble), alike in groupby(range(1, 101), levels):
        low, *rest = alike
        skills = f"{low}–{rest[-1]}" if rest else str(low)
        lines.append(Line((skills, f"{critical:02}", f"{special:02}", f"{fumble % 100:02}")))
    columns = (
        Column("Skill", 1.3, style="strong"),
        *(Column(heading, 1, "centre") for heading in ("Crit", "Spec", "Fumble")),
    )
    note = "Critical or special on this or less · fumble on this or more"
    return Listing("Levels of success", columns, lines, note=note, split=4, reference=True, basis=provenance)
