"""Receiving and spending money at the table."""

from hero_forge.engine.belongings.money import Money
from hero_forge.engine.fields import Field, Values, menu
from hero_forge.engine.hero import Hero
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event


def amount_field(hero: Hero) -> Field:
    """Read it with `hero.currency.parse`."""
    currency = hero.currency
    return Field(
        "amount", currency.main.plural.capitalize(), "1", tidy=lambda text: str(currency.parse(text))
    )


def money_fields(hero: Hero) -> list[Field]:
    return [amount_field(hero), menu("way", "Way", ("receive", "spend")), Field("reason", "For what", "")]


def change_money(hero: Hero, values: Values) -> Event:
    money, reason = hero.currency.parse(str(values["amount"])), str(values["reason"]).strip()
    if values["way"] == "spend":
        return spend(hero, money, reason or "Spent")
    return receive(hero, money, reason or "Received")


def receive(hero: Hero, money: Money, reason: str) -> Event:
    _refuse_nothing(money)
    effect = Effect("gain", hero.money.id, money.amount, reason)
    return Event(hero.money.label, reason, f"+{money}", "good", (effect,))


def spend(hero: Hero, money: Money, reason: str) -> Event:
    _refuse_nothing(money)
    if money.amount > hero.money.exact:
        raise Refused(f"You have only {hero.currency.write(hero.money.exact)}.")
    effect = Effect("gain", hero.money.id, -money.amount, reason)
    return Event(hero.money.label, reason, f"−{money}", "bad", (effect,))


def _refuse_nothing(money: Money) -> None:
    if not money.amount:
        raise Refused("Type an amount above 0.")
