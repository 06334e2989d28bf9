"""Rolls and articles, as they are written."""

import pytest

from hero_forge.engine.text.numbers import d100_span
from hero_forge.engine.text.words import with_article


@pytest.mark.parametrize(
    ("rolls", "shown"),
    [(range(1, 7), "01–06"), (range(96, 101), "96–00"), (range(100, 101), "00"), (range(0), "")],
)
def test_a_span_of_d100_is_written_as_the_dice_show_it(rolls, shown):
    assert d100_span(rolls) == shown


@pytest.mark.parametrize("words", ["a thief", "an adept", "an Ivinian", "an honest farmer", "a hunter"])
def test_the_article_suits_the_first_word(words):
    assert with_article(words.partition(" ")[2]) == words
