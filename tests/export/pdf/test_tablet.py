"""The sheet with form fields."""

import shutil
import subprocess
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from hero_forge.engine.sheet.blocks import Tiles, Track
from hero_forge.export.blank import blank_character
from hero_forge.export.pdf import render
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.export.pdf.paper import alone, fields, for_every_game, on, read, score, skills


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
