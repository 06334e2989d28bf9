"""Records behave as values."""

from dataclasses import field, replace

import pytest

from hero_forge.engine.records import record


@record(slots=True)
class Coin:
    name: str
    worth: int = 1
    scratches: int = field(default=0, compare=False, repr=False)


@record(kw_only=True)
class ForeignCoin(Coin):
    land: str = ""


def test_records_with_the_same_fields_are_one_value():
    assert len({Coin("penny"), Coin("penny", 1, scratches=3), replace(Coin("groat"), name="penny")}) == 1


@pytest.mark.parametrize("other", [Coin("penny", 2), ForeignCoin("penny"), ("penny", 1)])
def test_a_record_differs_from_other_values_and_other_types(other):
    assert Coin("penny") != other


def test_a_record_shows_its_fields():
    assert repr(ForeignCoin("mark", land="Ivinia")) == "ForeignCoin(name='mark', worth=1, land='Ivinia')"


def test_a_record_keeps_a_method_of_its_own():
    @record
    class Secret:
        word: str

        def __repr__(self):
            return "***"

    assert repr(Secret("xyzzy")) == "***"
