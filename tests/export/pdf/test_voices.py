"""What marks bold and quiet words in our own text is only text in a user's."""

import pytest

from hero_forge.engine.sheet.blocks import Column, Facts, Line, Listing, Prose, Tiles
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.export.pdf.blocks import draw
from hero_forge.export.pdf.fonts import REGULAR, SEMIBOLD
from hero_forge.export.pdf.marks import flattened, text_marks
from hero_forge.export.pdf.text import BODY, fit, voiced
from tests.export.pdf.paper import alone, printed, score, squeezed, words

TYPED = {
    "a\ufdd0b": "a\ufffdb",
    "a\ufdd1b\ufdd2c": "a\ufffdb\ufffdc",
    "\ufdd2\ufdd0z": "\ufffd\ufffdz",
    **{each: each for each in ("a*b", "*a*", "a~b", "a{}b", "{0}{", r"a\1")},
}
for_all_that_is_typed = pytest.mark.parametrize(("typed", "shown"), TYPED.items(), ids=map(ascii, TYPED))


def stretches(text):
    return [(mark.text.strip(), mark.style.font) for mark in text_marks(fit(text, BODY, 500), 0, 0)]


@for_all_that_is_typed
def test_typed_marks_change_no_voice(typed, shown):
    assert stretches(typed) == stretches(voiced(typed)) == [(shown, REGULAR)]
    phrase = voiced(Phrase("{} *{}* end", typed, typed))
    assert stretches(phrase) == [(shown, REGULAR), (shown, SEMIBOLD), ("end", REGULAR)]


@for_all_that_is_typed
def test_typed_marks_are_printed_in_every_kind_of_block(typed, shown):
    blocks = (
        Facts([("Fact", f"1{typed}")]),
        Tiles([score(3, f"2{typed}")]),
        Listing(f"3{typed}", [Column(), Column()], [Line((f"4{typed}", Phrase("~5{}~", typed)))]),
        Prose("Ruled", [f"6{typed}"]),
        Prose("Running", [f"7{typed}"], style="running"),
    )
    (page,) = printed(alone(*blocks, name=f"8{typed}"))
    assert [number for number in range(1, 9) if f"{number}{shown}" not in squeezed(page.text)] == []


def test_our_own_marks_are_not_taken_for_typed_ones_on_the_next_page():
    for style in "ruled", "running":
        block = Prose("Notes", [Phrase("*{}*", " ".join(words(400)))], style=style)
        rest = draw(block, 200).block_from(2)
        again = draw(rest, 300)
        marks = flattened(again.strips[0].marks)
        assert {mark.style.font for mark in marks} == {SEMIBOLD}
        assert "\ufffd" not in "".join(mark.text for mark in marks)
