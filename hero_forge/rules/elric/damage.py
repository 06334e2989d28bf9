"""The damage bonus, and how it joins a weapon's dice."""

import re

from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.tables.rows import Row, row_at
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric.tables import DAMAGE_BONUS, DamageBonus

_SHARES = {"full": " and the damage bonus", "half": " and half the damage bonus", "none": ", with no bonus"}


def derive_damage_bonus(bonus: DiceScore, strength: Score, size: Score, tables: Tables) -> None:
    def band() -> DamageBonus:
        return row_at(tables[DAMAGE_BONUS], strength.value + size.value)

    bonus.set(
        lambda: band().dice,
        lambda: f"STR {strength.value} + SIZ {size.value} = {strength.value + size.value}",
        "ELR-15",
        (band, strength, size),
    )


def derive_damage(
    damage: DiceScore, dice: str, bonus: DiceScore, share: str, rule: str, row: Row
) -> DiceScore:
    """`share` is how much of the bonus counts: full, half or none."""

    def total() -> str:
        if share == "none" or bonus.value == "0":
            return dice
        added = _halved(bonus.value) if share == "half" else bonus.value
        return dice + (added if added[0] in "+-" else f"+{added}")

    return damage.set(total, dice + _SHARES[share], rule, (row, None if share == "none" else bonus))


def _halved(dice: str) -> str:
    """Half a bonus has dice of half the size: +1D4 gives +1D2."""
    return re.sub(r"[0-9]+(?![0-9D])", lambda number: str(divide_up(int(number[0]), 2)), dice)
