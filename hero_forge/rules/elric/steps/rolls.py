"""The characteristic rolls."""

from hero_forge.engine.scores import Score
from hero_forge.rules.elric.hero import ROLLS, Adventurer


def derive_rolls(hero: Adventurer) -> None:
    for id, (_, source, _) in ROLLS.items():
        _five_times(hero.rolls[id], hero.characteristics[source])


def _five_times(roll: Score, source: Score) -> None:
    roll.add(lambda: 5 * source.value, lambda: f"{source.label} {source.value} × 5", "ELR-06", source)
