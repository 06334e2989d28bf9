"""A score's parts are written in the units that the score is shown in."""

from hero_forge.engine.scores import Score, signed_parts
from hero_forge.rules.torang.money import CURRENCY


def test_parts_of_money_are_written_in_its_coins():  # ten clacks make a Lunar
    cash = Score("cash", "Cash", "", CURRENCY.write, None).add(130, "Wages", "").add(-25, "Bought", "")
    assert signed_parts(cash, cash.parts) == ["+13 L", "−2 L 5 C"]


def test_parts_of_a_percentage_are_bare_numbers():
    skill = Score("ride", "Ride", "", "{}%".format, None).add(30, "Base", "").add(-5, "Armour", "")
    assert signed_parts(skill, skill.parts) == ["+30", "−5"]
