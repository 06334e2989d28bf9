"""The third edition's tables for an exchange of blows, and for the care of injuries."""

LEVELS = ("CF", "MF", "MS", "CS")
"""Critical and marginal failure, and marginal and critical success."""

MATRIX = {
    "block": (
        ("BF", "AF", "TA", "TA"),
        ("DF", "Block", "TA", "TA"),
        ("A2", "A1", "Block", "TA"),
        ("A3", "A2", "A1", "Block"),
    ),
    "counterstrike": (
        ("BF", "AF", "D2", "D3"),
        ("DF", "Block", "D1", "D2"),
        ("A3", "A2", "B1", "D1"),
        ("A4", "A3", "A1", "B2"),
    ),
    "dodge": (
        ("BS", "AS", "TA", "TA"),
        ("DS", "miss", "miss", "TA"),
        ("A2", "A1", "miss", "miss"),
        ("A3", "A2", "A1", "miss"),
    ),
}
"""By defence, then by the attack's level, then by the defence's."""
IGNORED = ("TA", "A1", "A3", "A4")
"""By the attack's level, where there is no defence."""

AIM_PENALTY = -10
HIGH_AIM = {
    "sk": range(1, 16), "fa": range(16, 31), "nk": range(31, 46), "sh": range(46, 58), "ua": range(58, 70),
    "el": range(70, 74), "fo": range(74, 82), "ha": range(82, 86), "txf": range(86, 96),
    "abf": range(96, 101),
}  # fmt: skip
LOW_AIM = {
    "fo": range(1, 7), "ha": range(7, 13), "txf": range(13, 20), "abf": range(20, 30), "gr": range(30, 36),
    "hp": range(36, 50), "th": range(50, 71), "kn": range(71, 79), "ca": range(79, 93), "ft": range(93, 101),
}  # fmt: skip
"""The faces of a D100, by location. The table of strike locations is the middle aim."""

RANGE_PENALTIES = (0, -20, -40, -80)

TREATMENT = {"blunt, edge": (30, 20, 10), "point": (25, 15, 5), "fire": (30, 15, 5)}
"""What is added to Physician, for a minor, a serious and a grievous injury."""
HEALING_RATE, HEALING_RATE_OF_BURNS = (5, 4, 3), (5, 3, 2)
"""Of the same three, before treatment."""
