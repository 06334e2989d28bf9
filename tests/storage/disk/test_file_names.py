import pytest
from hypothesis import given
from hypothesis import strategies as st

from hero_forge.storage.disk.file_names import file_stem


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Vasana", "Vasana"),
        ("Łucja O’Neil 李", "Łucja O’Neil 李"),
        ("Zoe\u0308", "Zoë"),
        ('A/B: "C"?', "A B C"),
        ("../../up", "up"),
        ("..", "Unnamed"),
        ("", "Unnamed"),
        (" \t\n", "Unnamed"),
        ("-rf", "rf"),
        ("Kallyr Jr. ", "Kallyr Jr"),
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("Com1", "_Com1"),
        ("Conan", "Conan"),
        ("a\x00b\ud800c\u202ed", "a b c d"),
        ("李" * 200, "李" * 33),
    ],
    ids=ascii,
)
def test_a_stem_keeps_what_it_can_of_the_name(name, stem):
    assert file_stem(name) == stem


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("./\\: "), max_size=200))
def test_any_name_gives_a_stem_that_every_system_takes(name):
    stem = file_stem(name)
    assert 0 < len(stem.encode()) <= 101
    assert not set(stem) & set('<>:"/\\|?*')
    assert stem.isprintable()
    assert stem == stem.strip(". ")
