"""Step 54: how well each part of the body is protected."""

from hero_forge.engine.dice import Dice
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.rules.harn.handling import ASPECTS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import LOCATIONS

FRONT_ASPECTS = ASPECTS[:4]
"""Those that the printed sheet has beside the strike locations."""


def protection(hero: Adventurer) -> dict[str, dict[str, Dice]]:
    """Empty for a draft that has nothing yet."""
    return hero.protection() if hero.items or hero.skills_are_open else {}


def analysis(hero: Adventurer, split: int = 1) -> Listing:
    shown = {id: [stops.shown for stops in aspects.values()] for id, aspects in protection(hero).items()}
    longest = max((len(cell) for cells in shown.values() for cell in cells), default=1)
    width = max(1, longest / 2)  # dice need more room than points
    columns = (
        Column("Location", 4.5),
        *(Column(each[0].upper(), width, "centre", "strong") for each in ASPECTS),
    )
    blanks = ["" for _ in ASPECTS]
    lines = [Line((row.name, *shown.get(row.id, blanks))) for row in hero.tables[LOCATIONS]]
    note = ", ".join(ASPECTS).title()
    return Listing("Armour analysis", columns, lines, note=note, split=split, basis=hero.protection_basis())
