"""What lost hit points mean (TOR-42). Determination and Major Doubt share the threshold (TOR-44)."""

from typing import NamedTuple


class WoundState(NamedTuple):
    below_threshold: bool  # physical actions are penalised
    major_injury: bool  # the last blow may disable or knock out


def threshold(maximum: int) -> int:
    return maximum // 3


def wound_state(maximum: int, current: int, last_injury: int) -> WoundState:
    return WoundState(current < threshold(maximum), last_injury >= threshold(maximum))
