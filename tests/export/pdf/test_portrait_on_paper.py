"""The portrait."""

import pypdfium2
import pypdfium2.raw as raw
import pytest

from hero_forge.engine.sheet.blocks import Band, Facts
from hero_forge.export.pdf import render
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.export.pdf.paper import (
    Drawn,
    alone,
    for_every_game,
    jpeg,
    on,
    on_both_page_sizes,
    printed,
    read,
    sheet_of,
    skills,
    with_portrait,
)


def pictures(data):
    with pypdfium2.PdfDocument(data) as document:
        return [
            [Drawn(*each.get_bounds()) for each in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
            for page in document
        ]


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
