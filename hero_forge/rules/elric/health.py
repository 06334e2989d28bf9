"""The words and figures of fights that the sheet and saved files share with the rules."""

MINOR, MAJOR = "wound", "major_wound"
"""The two places of a wound."""
FAINTED = "fainted"
"""The mark by which earlier saved files tell of a faint."""
DISABLED = "disabled"
"""The mark of one who cannot fight on. It counts until every major wound has healed."""
DODGES = "dodges"
"""The counter of this round's parries and Dodges."""
DODGE_PENALTY = 30
"""For each of them."""
