"""What is rolled, with the standing penalty off already."""

from hero_forge.engine.scores import Score
from hero_forge.rules.harn.borrowed import PHYSICAL_PENALTY, SKILL_ROLLS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.play.rolls import LEAST_CHANCE, MOST_CHANCE
from hero_forge.rules.shared.sheet.scores import worked_from


def _roll(level: Score, help: str) -> Score:
    return worked_from(level, f"{level.label} roll", help)


def _held(total: Score) -> Score:
    label = f"A chance is from {LEAST_CHANCE} to {MOST_CHANCE}"
    return total.limit(label, "", LEAST_CHANCE, MOST_CHANCE, SKILL_ROLLS)


def burdened(hero: Adventurer, level: Score) -> Score:
    total = _roll(level, "With your encumbrance taken off. Injury and fatigue come off as well.")
    return total.add(
        lambda: -hero.encumbrance.value, "Encumbrance", "HM-55c", (hero.encumbrance, PHYSICAL_PENALTY)
    )


def bodily_chance(hero: Adventurer, level: Score, modifier: int = 0, reason: str = "") -> Score:
    total = burdened(hero, level)
    return _held(total.add(modifier, reason, "") if modifier else total)


def mental_chance(level: Score) -> Score:
    return _held(_roll(level, "Roll this or less on D100. No physical penalty comes off it."))
