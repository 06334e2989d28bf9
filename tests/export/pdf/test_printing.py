"""Portraits, blank sheets, form fields, workings, parties and very full sheets."""

import ctypes
import re
import shutil
import subprocess
from dataclasses import replace
from datetime import date
from io import BytesIO

import pypdfium2
import pypdfium2.raw as raw
import pytest
from PIL import Image

from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Roll
from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import Band, Column, Facts, Line, Listing, Prose, Tiles, Track
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.engine.text.numbers import signed
from hero_forge.export.blank import blank_character
from hero_forge.export.pdf import render
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.export.pdf.test_pdf import (
    LEAVES,
    SKILL_COLUMNS,
    Drawn,
    alone,
    for_every_game,
    found,
    on,
    on_both_page_sizes,
    printed,
    read,
    score,
    sheet_of,
    skills,
    words,
)


def jpeg(width=300, height=400):
    file = BytesIO()
    Image.new("RGB", (width, height), "tan").save(file, "JPEG")
    return file.getvalue()


def with_portrait(evaluation, portrait):
    return replace(evaluation, character=replace(evaluation.character, portrait=portrait))


def pictures(data):
    with pypdfium2.PdfDocument(data) as document:
        return [
            [Drawn(*each.get_bounds()) for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
            for page in document
        ]


def fields(data):
    """For each page, the boxes of its fields, with their names as text."""
    pages = []
    with pypdfium2.PdfDocument(data) as document:
        for page in document:
            pages.append([])
            for number in range(raw.FPDFPage_GetAnnotCount(page)):
                field, box, name = (
                    raw.FPDFPage_GetAnnot(page, number),
                    raw.FS_RECTF(),
                    (ctypes.c_ushort * 64)(),
                )
                raw.FPDFAnnot_GetRect(field, box)
                raw.FPDFAnnot_GetStringValue(field, b"T", name, 128)
                text = bytes(name).decode("utf-16-le").rstrip("\0")
                pages[-1].append(Drawn(box.left, box.bottom, box.right, box.top, text))
                raw.FPDFPage_CloseAnnot(field)
    return pages


@on_both_page_sizes
@for_every_game
def test_a_portrait_is_on_the_front_and_costs_no_page(game_id, page_size):
    for seed, shape in enumerate([(300, 400), (400, 200), (40, 400)]):
        plain = generate(load_game(game_id), seed)
        data = render([with_portrait(plain, jpeg(*shape))], on(page_size)).data
        [picture], *others = pictures(data)
        assert not any(others) and len(others) + 1 == len(pictures(render([plain], on(page_size)).data))
        ratio = (picture.right - picture.left) / (picture.top - picture.bottom)
        assert ratio == pytest.approx(shape[0] / shape[1], rel=0.01)
        assert not any(picture.overlaps(run) for run in read(data)[0].runs)


def test_a_portrait_shrinks_before_it_pushes_a_full_page_over():
    facts = Facts([("Fact", "") for _ in range(7)])
    for count in range(40, 52):
        plain = sheet_of([Band([[facts]]), Band([[skills(count)]])])
        assert len(printed(with_portrait(plain, jpeg()), "letter")) == len(printed(plain, "letter"))


def test_a_damaged_portrait_is_left_out_with_a_warning():
    result = render([with_portrait(alone(skills(1)), jpeg()[:700])], on("a4"))
    assert result.warnings == ["The portrait of Sarath Vey is damaged, so it is left out."]
    assert pictures(result.data) == [[]]


@on_both_page_sizes
@for_every_game
def test_a_blank_sheet_has_nothing_where_a_pencil_goes(game_id, page_size):
    nobody = blank_character(load_game(game_id))
    pages = printed(nobody, page_size, blank=True)
    assert 2 <= len(pages) <= 2 * LEAVES.get(game_id, 1)
    assert "STR" in pages[0].texts
    for page in pages:
        assert "Name" in page.texts
        assert not re.search(r"Unnamed|Draft|(^| )–( |$)", page.text)


def test_a_blank_sheet_keeps_ranges_and_leaves_gaps_in_sentences():
    gear = Listing("Gear", [Column(), Column()], [Line(("1–4", "–"))], note="Load – of –")
    [page] = printed(alone(gear, Prose("Past", ["Parent: –"])), blank=True)
    assert "Load ____ of ____ 1–4 Past Parent: Legend." in page.text


@for_every_game
@pytest.mark.parametrize("blank", [False, True])
def test_a_tablet_sheet_has_ticks_and_notes_in_fields_that_cover_nothing(game_id, blank):
    game = load_game(game_id)
    data = render(
        [blank_character(game) if blank else generate(game, 1)], on("a4", fillable=True, blank=blank)
    ).data
    by_page = fields(data)
    every = [field for page in by_page for field in page]
    assert len({field.text for field in every}) == len(every)
    assert any(field.top - field.bottom > 20 for field in every)
    for page, boxes in zip(read(data), by_page, strict=True):
        assert not [(box, run) for box in boxes for run in page.runs if box.overlaps(run)]
        assert not [
            (box, other) for at, box in enumerate(boxes) for other in boxes[:at] if box.overlaps(other)
        ]


def test_each_tick_box_and_running_value_is_a_field_only_on_a_tablet():
    hero = alone(skills(3), Track("Hit points", score(14)), Tiles([score(9, "Сила")], foot="now"))
    [names] = ([each.text for each in page] for page in fields(render([hero], on("a4", fillable=True)).data))
    assert (sum("tick" in name for name in names), sum("text" in name for name in names)) == (3, 2)
    assert fields(render([hero], on("a4")).data) == [[]]


def by_pdfium(data):
    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        return document[0].render(2).to_pil()


def by_poppler(data):
    if not shutil.which("pdftoppm"):
        pytest.skip("poppler-utils is not installed")
    done = subprocess.run(["pdftoppm", "-r", "144", "-"], input=data, capture_output=True, check=True)
    assert done.stderr == b""
    return Image.open(BytesIO(done.stdout))


@pytest.mark.parametrize("viewer", [by_pdfium, by_poppler])
def test_a_running_value_shows_in_a_viewer(viewer):
    data = render([alone(Track("Hit points", score(14)))], on("letter", fillable=True)).data
    [[box]] = fields(data)
    inside = (box.left + 1, 792 - box.top + 1, box.right - 1, 792 - box.bottom - 1)
    darkest, lightest = viewer(data).convert("L").crop([2 * each for each in inside]).getextrema()
    assert darkest < 80 and lightest > 200


def test_the_workings_give_each_part_and_the_roll_log():
    def step(ask, hero):
        ask(Roll("str", "Strength roll", "", "T-01", dice="2D6"))
        hero.scores.number("STR", "Strength", "").add(9, "Rolled", "T-01").add(
            -2, "Age", "T-02", borrowed_rule("ageing")
        )
        hero.scores.number("CON", "Unknown", "")
        hero.scores.skill("ride", "Ride", "").add(25, "Base", "T-03")

    key = sheet_of([], step=step).asked["str"].question.key
    stored = {"answers": {key: Rolled("2D6", 9, (4, 5))}, "replaced": {key: (Rolled("2D6", 3, (1, 2)),)}}
    hero = alone(skills(1), step=step, **stored)
    _, page = printed(hero, workings=True)
    assert "Strength 7 9 (Rolled, T-01) −2 (Age, T-02, borrowed)" in page.text
    assert {"How each number was reached †", "How each skill was reached"} <= set(page.texts)
    assert "† Not the game’s own: ageing." in page.text
    assert "Ride 25% Base, T-03" in page.text
    assert "Strength roll 2D6 4, 5 9 after 3" in page.text
    assert "Unknown" not in page.text and len(printed(hero)) == 1


@for_every_game
def test_a_games_workings_print_tidily(game_id):
    text = " ".join(page.text for page in printed(generate(load_game(game_id), 2), workings=True))
    assert "How each number was reached" in text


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


def track_rows(high, low):
    [page] = printed(sheet_of([Band([[Track("Fatigue", score(high), low=low)], []])]))
    rows = {}
    for run in page.runs:
        if re.fullmatch(r"−?\d+", run.text):
            rows.setdefault(round(run.top / 8.15), []).append(int(run.text.replace("−", "-")))
    return list(rows.values())


def test_a_long_track_has_its_negative_cells_in_rows_under_zero():
    assert track_rows(13, -28) == [[*range(14)], [*range(-15, 0)], [*range(-28, -15)]]


@pytest.mark.parametrize(("high", "low"), [(30, -30), (-4, -25), (0, -40), (3, -3)])
def test_a_track_has_every_number_once(high, low):
    assert sorted(number for row in track_rows(high, low) for number in row) == [*range(low, high + 1)]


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
