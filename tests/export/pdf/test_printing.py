"""Several characters in one file, and very full sheets."""

from dataclasses import replace
from datetime import date

import pypdfium2
import pytest

from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose, Track
from hero_forge.engine.text.numbers import signed
from hero_forge.export.pdf import render
from tests.export.pdf.paper import (
    SKILL_COLUMNS,
    alone,
    found,
    jpeg,
    on,
    on_both_page_sizes,
    printed,
    read,
    score,
    sheet_of,
    skills,
    with_portrait,
    words,
)


@pytest.mark.parametrize(("two_sided", "starts", "total"), [(True, [0, 2, 4], 5), (False, [0, 1, 3], 4)])
def test_each_character_has_a_bookmark_and_starts_a_leaf(two_sided, starts, total):
    party = [alone(skills(count), name=name) for name, count in (("Ann", 2), ("Ярослава", 70), ("Ann", 2))]
    data = render(party, on("a4", two_sided=two_sided)).data
    with pypdfium2.PdfDocument(data) as document:
        marks = [(each.get_title(), each.get_dest().get_index()) for each in document.get_toc()]
    assert marks == list(zip(["Ann", "Ярослава", "Ann"], starts, strict=True))
    pages = read(data)
    assert len(pages) == total and ("Notes" in pages[1].texts) == two_sided


def test_progress_counts_characters_and_can_cancel():
    done = []

    def progress(count):
        done.append(count)
        if count == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        render([alone(skills(1))] * 5, on("a4"), progress)
    assert done == [1, 2]


def test_only_the_day_changes_the_bytes():
    party = [with_portrait(alone(skills(3), Track("Grit", score(4))), jpeg())] * 2
    today = on("a4", fillable=True, workings=True)
    first, again, later = (
        render(party, each).data for each in (today, today, replace(today, today=date(2031, 3, 10)))
    )
    assert first == again != later
    assert "2031-03-10" in read(later)[0].text


@on_both_page_sizes
def test_a_very_full_character_loses_nothing(page_size):
    name = ("Maximiliana Featherstonehaugh " * 3)[:80]
    lines = [*skills(119).lines, Line(("Skill119x", "25", score(125, form=percent)))]
    gear = Listing("Gear", [Column("Item")], [Line([item]) for item in words(60, "Item")], blank=3)
    spells = [
        Line((spell, "A spell with a good deal to say for itself. " * 2)) for spell in words(40, "Spell")
    ]
    paragraphs = [" ".join(words(3000)[start : start + 100]) for start in range(0, 3000, 100)]
    front = [
        Band(
            [[Listing("Skills", SKILL_COLUMNS, lines, note=score(-12, form=signed), split=2)], [gear]], [2, 1]
        )
    ]
    back = [
        Band(
            [
                [Listing("Spells", [Column(), Column(width=3)], spells)],
                [Prose("Notes", ["\n\n".join(paragraphs)])],
            ]
        )
    ]
    pages = printed(with_portrait(sheet_of(front, back, name=name), jpeg()), page_size)
    for stem, count in ("Skill", 120), ("Item", 60), ("Spell", 40), ("word", 3000):
        assert found(pages, stem) == words(count, stem)
    texts = [text for page in pages for text in page.texts]
    assert {"125", "−12"} <= set(texts) and all(name in page.text for page in pages)
    assert set(words(3000)[::100]) <= {text.split()[0] for text in texts}  # Each paragraph starts a line.
