"""Rolls: a card for each, and the bar that switches between the program's dice and real ones."""

from hero_forge.ui.questions.dice.bar import DiceBar
from hero_forge.ui.questions.dice.card import RollCard
from hero_forge.ui.questions.dice.reroll_card import RerollCard
from hero_forge.ui.questions.dice.typed import TypedDice

__all__ = ["DiceBar", "RerollCard", "RollCard", "TypedDice"]
