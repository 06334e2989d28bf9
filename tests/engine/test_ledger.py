"""Rows that are priced in order."""

from fractions import Fraction
from random import Random

import pytest

from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Budget, Ledger, Option, Pricer


class Fair(Pricer):
    """Rides need a ticket, and each costs twice the last."""

    def __init__(self):
        self.bought = []

    def stock(self):
        return ["ticket", "ride"]

    def quote(self, id):
        if id == "ticket":
            return Option(id, "Ticket", "", id, price=1, barred="You have one." * (id in self.bought))
        price = Fraction(2 ** self.bought.count("ride"), 2)
        barred = "" if "ticket" in self.bought else "Needs a ticket."
        return Option(id, "Ride", "", id, price=price, barred=barred) if id == "ride" else None

    def record(self, row):
        self.bought.append(row.item)
        return f"Number {len(self.bought)}"


def fair(money=5, unspent="warning", plan=None):
    return Ledger(
        "fair", "Fair", "", "X-1", pricer=Fair, plan=plan, budget=Budget("Money", money, unspent=unspent)
    )


def test_earlier_rows_set_later_prices_and_reading_is_repeatable():
    ledger = fair()
    stored = ledger.parse("ticket, ride, ride")
    rows = ledger.read(stored).value
    assert [row.cost for row in rows] == [1, Fraction(1, 2), 1]
    assert rows[-1].remark == "Number 3"
    assert ledger.offered(stored)[1].price == 2
    assert ledger.offered(stored[:1])[1].price == Fraction(1, 2)
    assert ledger.read(stored).value == rows


def test_a_row_that_no_longer_qualifies_is_set_aside_and_not_refused():
    ledger = fair()
    stored = ledger.parse("ticket, ride")
    ledger.check(stored[1:], stored)
    assert ledger.read(stored[1:]).value == ()


def test_a_barred_row_is_refused_until_it_is_waived():
    ledger = fair()
    stored = ledger.parse("ride")
    with pytest.raises(Refused, match="Needs a ticket") as refusal:
        ledger.check(stored, None)
    ledger.permit({refusal.value.waiver})
    assert len(ledger.read(stored).value) == 1


@pytest.mark.parametrize("start", ["ticket", "ticket, ride, ride, ride, ride, ride"])
def test_autofill_tops_up_or_trims(start):
    ledger = fair()
    assert ledger.suggestion(ledger.parse(start), Random(1)) == ledger.parse("ticket, ride, ride, ride")


@pytest.mark.parametrize(("bought", "warnings"), [("ticket", 1), ("ticket, ride, ride, ride", 0)])
def test_only_a_balance_that_can_buy_something_warns(bought, warnings):
    ledger = fair()
    stored = ledger.parse(bought)
    assert len(list(ledger.problems(stored, ledger.read(stored).value))) == warnings


def test_a_plan_gets_only_what_is_on_sale_and_within_its_means():
    def plan(checkout, chance):
        results = [checkout.buy(id) for id in ("ride", "circus", "ticket", "ticket", "ride")]
        assert results == [False, False, True, False, True]
        assert checkout.left == Fraction(7, 2)
        assert not checkout.buy("ride", keep=3)

    ledger = fair(unspent=None, plan=plan)
    assert ledger.suggestion(None, Random(1)) == ledger.parse("ticket, ride")


def test_what_a_plan_leaves_is_spent_if_it_must_be():
    ledger = fair(plan=lambda checkout, chance: checkout.buy("ticket"))
    assert ledger.suggestion(None, Random(1)) == ledger.parse("ticket, ride, ride, ride")


def test_optional_spending_is_left_alone_without_a_plan_or_once_the_player_has_begun():
    assert fair(unspent=None).suggestion(None, Random(1)) is None
    ledger = fair(unspent=None, plan=lambda checkout, chance: checkout.buy("ride"))
    assert ledger.suggestion(ledger.parse("ticket"), Random(1)) is None


def test_a_plan_takes_one_quotation_for_each_purchase(monkeypatch):
    quoted, quote = [], Fair.quote
    monkeypatch.setattr(Fair, "quote", lambda pricer, id: quoted.append(id) or quote(pricer, id))
    wishes = ["ticket", "ride", "ride", "ride"]
    fair(unspent=None, plan=lambda checkout, chance: all(map(checkout.buy, wishes))).suggestion(
        None, Random(1)
    )
    assert quoted == wishes
