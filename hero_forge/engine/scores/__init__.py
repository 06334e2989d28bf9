"""Scores are sums of named parts, so a number and its explanation cannot disagree."""

from hero_forge.engine.scores.dice_score import DiceScore
from hero_forge.engine.scores.in_words import form_of_parts, signed_parts
from hero_forge.engine.scores.parts import Label, Part
from hero_forge.engine.scores.register import AnyScore, Scores, percent, roll_id
from hero_forge.engine.scores.score import MAX_OVERRIDE, Score

__all__ = [
    "MAX_OVERRIDE",
    "AnyScore",
    "DiceScore",
    "Label",
    "Part",
    "Score",
    "Scores",
    "form_of_parts",
    "percent",
    "roll_id",
    "signed_parts",
]
