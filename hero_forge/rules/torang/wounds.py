"""What lost hit points mean (TOR-42). Determination and Major Doubt share the threshold (TOR-44)."""

MINOR = "injury"
MAJOR = "major_wound"


def injury_name(location: str) -> str:
    return "Major Wound" if location == MAJOR else "Injury"


def threshold(maximum: int) -> int:
    return maximum // 3


def days_healing(constitution: int, divisor: int) -> int:
    return max(1, constitution // max(divisor, 1))


def is_hindered(current: int, threshold: int) -> bool:
    """Below the threshold, but not at it, actions are penalised."""
    return current < threshold


def is_major(injury: int, threshold: int) -> bool:
    """One such blow may disable or knock out."""
    return injury >= threshold
