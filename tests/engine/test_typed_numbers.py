from fractions import Fraction

import pytest

from hero_forge.engine.fields import Field
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.typed_numbers import HUNDREDTHS, parse_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, Fraction(22, 5)) for text in ("4.4", "4,4", " 4.40 ", "+4.4")],
        *[(text, Fraction(5, 2)) for text in ("2½", "2 1/2", "5/2")],
        *[(text, Fraction(2501, 2)) for text in ("1250.5", "1,250.5", "1.250,5", "1 250,5")],
        *[(text, Fraction(1, 4)) for text in (".25", "0,250", "¼")],
        ("−2.5", Fraction(-5, 2)),
        ("4.", 4),
        ("1,250,000", 1_250_000),
    ],
)
def test_a_fraction_is_read_exactly_in_any_usual_form(text, number):
    assert parse_number(text, -9, 9_999_999, HUNDREDTHS) == number


@pytest.mark.parametrize("text", ["1,250", "1.250"])
def test_a_mark_before_three_digits_is_thousands_only_where_it_cannot_be_a_fraction(text):
    assert parse_number(text, 0, 9999) == 1250
    with pytest.raises(Refused, match="could be thousands or a fraction"):
        parse_number(text, 0, 9999, HUNDREDTHS)


@pytest.mark.parametrize(
    "text", ["", ".", "-", "--1", "2.5", "1,2,3", "1 2", "1e2", "3o", "1/0", "٣", "100", "9" * 5000]
)
def test_anything_else_is_refused_with_what_is_wanted(text):
    with pytest.raises(Refused, match="a whole number from 0 to 99"):
        parse_number(text, 0, 99)


def test_nothing_is_rounded_to_the_smallest_coin():
    with pytest.raises(Refused, match=r"“2\.3” is not a number from 0 to 99 in steps of 0\.25"):
        parse_number("2.3", 0, 99, Fraction(1, 4))


def test_a_field_keeps_fractions_as_text_and_reads_what_the_old_menu_of_loads_stored():
    load = Field("enc", "ENC", 0, step=HUNDREDTHS)
    assert [load.parse(text) for text in ("4,4", "3.0")] == ["4.4", 3]
    assert [load.read(value) for value in ("0.5", "15", 44, "heavy", True, None)] == ["0.5", 15, 44, 0, 0, 0]
