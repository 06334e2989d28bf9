"""What is rolled, with the standing penalty off already."""

from hero_forge.engine.scores import Score
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.shared.sheet.scores import worked_from


def burdened(hero: Adventurer, level: Score, modifier: int = 0, reason: str = "") -> Score:
    """It is not held within 5 to 95, as that is done only once injury and fatigue are off too."""
    help = "With your encumbrance taken off. Take off injury and fatigue, then hold it within 5 to 95."
    penalty = hero.standing_penalty
    total = worked_from(level, f"{level.label} roll", help)
    total.add(lambda: penalty.value, "Encumbrance", "HM-55c", penalty)
    return total.add(modifier, reason, "") if modifier else total
