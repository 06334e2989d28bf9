"""Money: an exact amount in a game's coins, which read and print themselves."""

from fractions import Fraction
from typing import NamedTuple

from hero_forge.engine.problems import Refused
from hero_forge.engine.records import record
from hero_forge.engine.text.numbers import Number, written
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.engine.text.units import Units, parse_amount

MOST_MONEY = 999_999


class Coin(NamedTuple):
    name: str
    plural: str
    worth: Number = 1  # in whatever the game's purse counts
    symbol: str = ""  # printed after an amount, with any space before it; with none, the name is
    quarters: bool = False  # whether it is cut, so that its fractions are printed as ¼, ½ and ¾

    def write(self, number: Number) -> str:
        whole, rest = divmod(number, 1)
        if not rest:
            figures = f"{whole:,}"
        elif self.quarters and rest.denominator in (2, 4):
            figures = f"{whole:,}{written(rest)}".removeprefix("0")
        else:
            figures = f"{whole:,}{decimal_text(round(Fraction(rest), 2)).removeprefix('0')}"
        return figures + (self.symbol or f" {self.name if 0 < number <= 1 else self.plural}")


@record
class Currency:
    """`printed` are the coins that an amount is written in, largest first. A bare number means the first."""

    printed: tuple[Coin, ...]
    others: tuple[Coin, ...] = ()  # further coins that may be typed
    step: Number = 1  # the least that can change hands

    @property
    def main(self) -> Coin:
        return self.printed[0]

    @property
    def step_in_main_coins(self) -> Number:
        return Fraction(self.step) / self.main.worth

    @property
    def units(self) -> Units:
        coins = *self.printed, *self.others
        return Units({f"{coin.name} {coin.plural} {coin.symbol}".casefold(): coin.worth for coin in coins})

    def write(self, amount: Number) -> str:
        *larger, smallest = self.printed
        words = []
        left = amount.numerator if amount.denominator == 1 else amount  # Fractions are slow.
        left = -left if left < 0 else left
        for coin in larger:
            number, left = divmod(left, coin.worth)
            if number:
                words.append(coin.write(number))
        if left:
            words.append(smallest.write(left if smallest.worth == 1 else Fraction(left, smallest.worth)))
        return ("−" if amount < 0 else "") + (" ".join(words) or self.main.write(0))

    def parse(self, text: str) -> "Money":
        """Takes `12`, `2.5`, `2 L 5 C` or `£1 2s 6d`. Raises Refused."""
        amount = parse_amount(text, self.units, self.main.worth, MOST_MONEY)
        if amount % self.step:
            raise Refused(f"“{text.strip()}” cannot be paid: the least is {self.write(self.step)}.")
        return Money(amount, self)


@record(slots=True)
class Money:
    amount: Number  # in whatever the game's purse counts
    currency: Currency

    def __str__(self) -> str:
        return self.currency.write(self.amount)

    @property
    def in_main_coins(self) -> Number:
        return Fraction(self.amount) / self.currency.main.worth

    def share(self, among: int) -> "Money":
        """What each gets. Whatever cannot be split is left over."""
        step = self.currency.step
        return Money(self.amount // (step * among) * step, self.currency)
