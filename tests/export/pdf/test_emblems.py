"""Emblems, on paper and on a tablet."""

from hero_forge.engine.scores import percent
from hero_forge.engine.sheet.blocks import Line
from hero_forge.engine.sheet.emblems import EMBLEM_COLUMNS, Emblems
from hero_forge.export.pdf.blocks import draw
from hero_forge.export.pdf.marks import Box, FormField, Sketch, flattened
from hero_forge.export.pdf.totals import Total
from tests.export.pdf.paper import alone, found, printed, score, words


def emblems(*lines, drawing="runes/moon", blank=0):
    drawings = [drawing] * len(lines)
    return Emblems("Signs", EMBLEM_COLUMNS, lines, frame="octagon", drawings=drawings, blank=blank)


def sign(name="Tide", trait="calm", **options):
    return Line((name, trait, score(55, form=percent)), **options)


def marks(block, kind):
    return [
        each for strip in draw(block, 360).strips for each in flattened(strip.marks) if type(each) is kind
    ]


def test_an_emblem_has_its_name_score_and_words():
    [page] = printed(alone(emblems(sign())))
    assert all(word in page.text for word in ("Tide", "55", "calm"))


def test_a_drawing_that_is_missing_leaves_its_frame_empty():
    frame = marks(emblems(blank=1), Sketch)
    assert marks(emblems(sign(), drawing="runes/none"), Sketch) == frame
    assert len(marks(emblems(sign()), Sketch)) > len(frame) > 0


def test_each_has_a_box_that_can_be_ticked():
    boxes = marks(emblems(sign(), sign(ticked=[0]), blank=1), Box)
    assert [(box.tickable, box.crossed) for box in boxes] == [(True, False), (True, True), (True, False)]


def test_an_empty_one_has_three_fields_and_a_typed_score_has_one():
    assert len(marks(emblems(blank=1), FormField)) == 3
    fields = marks(emblems(Line(("Tide", "calm", Total("55", "Tide")))), FormField)
    assert [(field.label, field.value) for field in fields] == [("Tide", "55")]


def test_many_emblems_and_long_words_lose_nothing():
    names = words(120)
    assert found(printed(alone(emblems(*map(sign, names)))), "word") == names
    assert found(printed(alone(emblems(sign(trait=" ".join(names)), sign()))), "word") == names
