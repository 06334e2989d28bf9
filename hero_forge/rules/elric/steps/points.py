"""Steps 2 and 4, on one page once POW is known: all that follows from the characteristics."""

from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric.damage import derive_damage_bonus
from hero_forge.rules.elric.hero import (
    Adventurer,
)
from hero_forge.rules.elric.steps.rolls import derive_rolls
from hero_forge.rules.shared.sheet.scores import explained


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


def derived_figures(ask: Interview, hero: Adventurer) -> None:
    derive_rolls(hero)
    derive_points(hero)
    points: list[AnyScore] = [hero.damage_bonus, hero.hit_points, hero.major_wound, hero.magic_points]
    ask.show(Tiles(points, large=True))
    ask.show(Tiles(list(hero.rolls.values()), large=True))
    note = "When no skill fits, you roll a percentage here or less on D100"
    ask.show(explained("What they mean", [*points, *hero.rolls.values()], note))
