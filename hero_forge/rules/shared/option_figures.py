"""The figures that decide between options, in the same words in every game."""

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.hero import Hero
from hero_forge.engine.text.numbers import Number
from hero_forge.engine.text.words import listed


def in_columns(*figures: str) -> str:
    """For an option's `detail`. A list lines its options' figures up, first under first."""
    return " · ".join(filter(None, figures))


def damage_figure(dice: str) -> str:
    return f"{parse_dice(dice).shown} damage" if dice else ""


def needs_figure(**least: int) -> str:
    """`needs_figure(STR=9, DEX=7)`. A need of 0 is none."""
    needs = [f"{id} {value}" for id, value in least.items() if value]
    return f"needs {', '.join(needs)}" if needs else ""


def unmet_needs(**needs: tuple[int, Number | None]) -> str:
    """A caution in a menu or a shop. Each is the least that will do, and what the hero has, if known."""
    lacking = [f"{id} {least} (you have {has})" for id, (least, has) in needs.items() if has and has < least]
    return f"Needs {listed(lacking)}." if lacking else ""


def too_much_for(hero: Hero, **least: int) -> str:
    """The same, for the hero's characteristics as they stand."""
    return unmet_needs(**{id: (value, hero.characteristics[id].get()) for id, value in least.items()})
