"""What autofill prefers, so that a rolled adventurer hangs together. None of this is a rule."""

LAST_RESORT = 1e-4
"""The weight of what is taken only when nothing better is open."""
