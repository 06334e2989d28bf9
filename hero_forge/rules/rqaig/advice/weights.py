"""Putting things in an order of liking."""

from collections.abc import Mapping
from random import Random


def by_liking(weights: Mapping[str, float], chance: Random) -> list[str]:
    """A shuffle in which the heavier tend to come first. Those of no weight are left out."""
    draws = {id: chance.expovariate(weight) for id, weight in weights.items() if weight}
    return sorted(draws, key=draws.__getitem__)
