"""Step 4: the damage bonus, hit points and magic points."""

from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric.damage import derive_damage_bonus
from hero_forge.rules.elric.hero import (
    Adventurer,
)
from hero_forge.rules.elric.steps.rolls import explain


def derive_hit_points(hit_points: Score, constitution: Score, size: Score) -> None:
    """A creature that lacks one of the two has the other (R21)."""

    def total() -> int:
        both = constitution.value + size.value
        return both if constitution.missing or size.missing else divide_up(both, 2)

    def working() -> str:
        if constitution.missing or size.missing:
            return "Equal to SIZ" if constitution.missing else "Equal to CON"
        return f"Half of CON {constitution.value} + SIZ {size.value}, rounded up"

    hit_points.add(total, working, "ELR-16", (constitution, size))


def derive_points(hero: Adventurer) -> None:
    own = hero.characteristics
    derive_damage_bonus(hero.damage_bonus, own["STR"], own["SIZ"], hero.tables)
    derive_hit_points(hero.hit_points, own["CON"], own["SIZ"])
    hero.major_wound.add(
        lambda: divide_up(hero.hit_points.value, 2), "Half your hit points, rounded up", "ELR-16"
    )
    hero.magic_points.add(lambda: hero["POW"], "Equal to POW", "ELR-17")


def hit_and_magic_points(ask: Interview, hero: Adventurer) -> None:
    derive_points(hero)
    figures: list[AnyScore] = [hero.damage_bonus, hero.hit_points, hero.major_wound, hero.magic_points]
    formulas = ("By STR + SIZ", "(CON + SIZ) ÷ 2", "Hit points ÷ 2", "POW")
    ask.show(Tiles(figures, large=True))
    explain(
        ask, [(figure.label, formula, figure.help) for figure, formula in zip(figures, formulas, strict=True)]
    )
