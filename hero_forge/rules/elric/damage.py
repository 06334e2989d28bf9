"""The damage bonus, and how it joins a weapon's dice."""

from hero_forge.engine.dice import Dice, Handful, Scaled, Term
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric.tables import DAMAGE_BONUS, BonusShare, DamageBonus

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
    damage: DiceScore, dice: Dice, bonus: DiceScore, share: BonusShare, rule: str, basis: Basis
) -> DiceScore:
    def label() -> str:
        return dice.shown + _SHARES[share]

    if share == "none":
        return damage.set(lambda: str(dice), label, rule, basis)

    return damage.set(lambda: str(with_bonus(dice, bonus.dice, share)), label, rule, (basis, bonus))


def with_bonus(dice: Dice, bonus: Dice, share: BonusShare) -> Dice:
    if share == "none":
        return dice
    return dice + (bonus if share == "full" else _smaller(bonus))


def doubled(dice: Dice, damage: Dice) -> Dice:
    """A weapon's `dice` once more on top of its `damage`: 1D8+1+1D4 gives 2D8+2+1D4."""
    count = len(dice.terms)
    twice = Dice(tuple(Term(sign, _twice(amount)) for sign, amount in dice.terms))
    # A gamemaster's override need not begin with the weapon's dice.
    return twice + Dice(damage.terms[count:]) if damage.terms[:count] == dice.terms else dice + damage


def _twice(amount: int | Handful | Scaled) -> int | Handful | Scaled:
    if isinstance(amount, Handful):
        return Handful(2 * amount.number, amount.sides)
    return (
        Scaled(doubled(amount.dice, amount.dice), amount.times) if isinstance(amount, Scaled) else 2 * amount
    )


def _smaller(bonus: Dice) -> Dice:
    """Half a bonus has dice of half the size: +1D4 gives +1D2, and +1D2 gives +1."""
    terms = []
    for sign, amount in bonus.terms:
        if isinstance(amount, Handful):
            amount = Handful(amount.number, divide_up(amount.sides, 2)) if amount.sides > 2 else amount.number
        elif isinstance(amount, Scaled):
            amount = Scaled(_smaller(amount.dice), amount.times)
        else:
            amount = divide_up(amount, 2)
        terms.append(Term(sign, amount))
    return Dice(tuple(terms))
