"""Names in any script: which glyphs are drawn, in what order, and from which font."""

import subprocess
import sys
import unicodedata
from datetime import date
from random import Random

import pypdfium2
import pytest

from hero_forge.engine.sheet.texts import Phrase
from hero_forge.export.pdf import fonts, render
from hero_forge.export.pdf.marks import text_marks
from hero_forge.export.pdf.text import BODY, fit, voiced
from hero_forge.export.print_options import Printing
from hero_forge.generation.generator import generate
from hero_forge.generation.orders import Order
from hero_forge.rules import load_game

SARAH, KING, SON = "שרה", "מלך", "בן"


def drawn(text, width=1000):
    """Each line's glyphs, from left to right."""
    marks = text_marks(fit(text, BODY, width), 0, 0)
    return ["".join(run for _, run in fonts.runs(mark.text, BODY.font)) for mark in marks]


def forms(*names):
    return "".join(unicodedata.lookup(f"ARABIC {name} FORM") for name in names)


def printed(name):
    evaluation = generate(load_game("torang"), 1, Order({"name": name}))
    return render([evaluation], Printing("a4", today=date(2031, 3, 9)))


@pytest.mark.parametrize("name", ["Ἀχιλλεύς", "Святослав", "李小龙", "張飛", "山田さくら", "김민준", "Li 李"])
def test_a_name_can_be_read_back_from_the_sheet(name):
    result = printed(name)
    with pypdfium2.PdfDocument(result.data) as document:
        assert name in document[0].get_textpage().get_text_range()
    assert result.warnings == []


@pytest.mark.parametrize("name", ["שָׂרָה", "عبد الله", "مُحَمَّد", "علی\u200cرضا پژمان"])
def test_hebrew_arabic_and_persian_names_print_without_a_warning(name):
    result = printed(name)
    assert b"DejaVuSans" in result.data and result.warnings == []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (f"{SARAH} {KING}", f"{KING[::-1]} {SARAH[::-1]}"),
        (f"Sir {SARAH} {KING} the Bold", f"Sir {KING[::-1]} {SARAH[::-1]} the Bold"),
        (f"{SARAH} the Bold", f"the Bold {SARAH[::-1]}"),
        (f"{SARAH} 125", f"125 {SARAH[::-1]}"),
        (f"{SARAH} ({KING})", f"({KING[::-1]}) {SARAH[::-1]}"),
    ],
)
def test_hebrew_runs_leftwards_while_latin_numbers_and_brackets_stay_readable(typed, expected):
    assert drawn(typed) == [expected]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (f"{SARAH} {KING} · page 1 of 2", f"{KING[::-1]} {SARAH[::-1]} · page 1 of 2"),
        (
            f"{SARAH} 45%, {KING} 30%, Climb 20%, Swim",
            f"{SARAH[::-1]} 45%, {KING[::-1]} 30%, Climb 20%, Swim",
        ),
        (f"Note: {SARAH} 25 {KING}.", f"Note: {KING[::-1]} 25 {SARAH[::-1]}."),
        (f"{SARAH}, {KING}, Bo", f"Bo ,{KING[::-1]} ,{SARAH[::-1]}"),
    ],
)
def test_our_lists_run_rightwards_round_a_users_words(typed, expected):
    assert drawn(typed) == [expected]


def test_our_sentence_runs_rightwards_on_every_line_after_a_hebrew_name():
    sentence = voiced(Phrase("*{}* Luck 12/12, Grit 14/14.", SARAH))
    lines = drawn(sentence, BODY.width(f"{SARAH} Luck 12/12, ") + 2)
    assert "".join(lines) == f"{SARAH[::-1]} Luck 12/12,Grit 14/14."


def test_arabic_letters_join():
    salam = forms("LETTER MEEM ISOLATED", "LIGATURE LAM WITH ALEF FINAL", "LETTER SEEN INITIAL")
    assert drawn("سلام") == [salam]


def test_a_non_joiner_parts_two_letters_and_has_no_ink():
    assert drawn("ب\u200cب") == [forms("LETTER BEH ISOLATED") * 2]


def test_a_vowel_sign_is_drawn_just_before_its_letter():
    assert drawn("\u05d0\u05b8\u05d1") == ["\u05d1\u05b8\u05d0"]


def test_wrapped_hebrew_starts_on_the_first_line_and_at_the_right():
    text, width = f"{SARAH} {SON} {KING}", BODY.width(f"{SARAH} {SON}") + 1
    assert drawn(text, width) == [f"{SON[::-1]} {SARAH[::-1]}", KING[::-1]]
    for mark in text_marks(fit(text, BODY, width), 0, 0, width):
        assert mark.x + BODY.width(mark.text) == pytest.approx(width)


def test_a_wrapped_line_runs_the_way_of_its_paragraph_whatever_it_starts_with():
    width = BODY.width(SARAH * 4) + 1
    assert drawn(f"{SARAH * 4} Bo {KING}", width)[1] == f"{KING[::-1]} Bo"
    assert drawn(f"Wolfhammer {KING} Bo", BODY.width("Wolfhammer") + 1)[1] == f"{KING[::-1]} Bo"


def test_an_arabic_word_too_long_for_a_line_stays_joined():
    first, second, *_ = drawn("ب" * 60, 40)
    assert first.endswith(forms("LETTER BEH INITIAL")) and set(second) == {forms("LETTER BEH MEDIAL")}


def test_chinese_wraps_between_characters_but_not_before_a_comma():
    assert drawn("山村出生，学习", BODY.width("山村出生")) == ["山村出", "生，学习"]


def test_any_mixture_of_scripts_wraps_within_its_width():
    chance = Random(1)
    letters = "ab (1) שרהָ سلامَ لا 李さ김 🦄\u200c\u200d\u200e\u200f\u202e\u2067\u05ff\udcff"
    for _ in range(300):
        text = "".join(chance.choices(letters, k=60))
        assert all(BODY.width(line.rstrip()) <= 50.1 for line in fit(text, BODY, 50).lines), ascii(text)


def test_a_missing_arabic_letter_is_named_as_typed_and_once():
    [warning] = fonts.warnings(["\u06c1\u06c1\u06c1"])
    assert "ARABIC LETTER HEH GOAL, U+06C1" in warning


def test_a_latin_name_loads_neither_the_east_asian_font_nor_the_right_to_left_libraries(tmp_path):
    code = """
import sys
from hero_forge.cli import main
from reportlab.pdfbase.pdfmetrics import getRegisteredFontNames
main(["roll", "torang", "--seed", "1", "--pdf", sys.argv[1]])
print(*getRegisteredFontNames(), *sys.modules)
"""
    command = [sys.executable, "-c", code, tmp_path / "sheet.pdf"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert fonts.REGULAR in loaded
    assert not loaded & {"WenQuanYiMicroHei", "bidi", "arabic_reshaper"}
