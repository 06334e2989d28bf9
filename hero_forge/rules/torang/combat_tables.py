"""An attack against a defence. The game's own chapter is not to hand, so all of this is borrowed."""

from typing import Literal

Level = Literal["critical", "success", "failure", "fumble"]
Blow = Literal["miss", "stopped", "hit", "critical hit"]

DEFENCES: tuple[Level, ...] = ("critical", "success", "failure", "fumble")
MATRIX: dict[Level, tuple[Blow, ...]] = {
    "critical": ("stopped", "hit", "critical hit", "critical hit"),
    "success": ("stopped", "stopped", "hit", "hit"),
    "failure": ("miss", "miss", "miss", "miss"),
    "fumble": ("miss", "miss", "miss", "miss"),
}
"""By the attack, and then in the order of DEFENCES. To make no defence is to fail."""

FURTHER_DEFENCE = 30
HINDRANCE = 20
SHIELD_COVER = {"medium_shield": 20, "large_shield": 50}
"""What each takes off the chance of a shot at its bearer."""


def days_healing(constitution: int) -> int:
    return max(1, constitution // 4)
