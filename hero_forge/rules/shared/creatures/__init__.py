"""Beasts and monsters. A game gives its tables and its formulas, and the rest is the same in every game."""
