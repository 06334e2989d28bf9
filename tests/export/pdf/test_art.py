"""The drawings that ship, and reading them."""

import re
from pathlib import Path
from xml.etree.ElementTree import parse

import pytest

from hero_forge.export.pdf.art import art

FOLDER = Path(__file__).parents[3] / "resources" / "art"
NAMES = sorted(file.relative_to(FOLDER).with_suffix("").as_posix() for file in FOLDER.rglob("*.svg"))
POINT = r"( -?\d*\.?\d+){2}"
PATH = re.compile(rf"( M{POINT}( L{POINT}| C({POINT}){{3}})+( Z)?)+")
GREY = re.compile(r"none|#([0-9a-f]{2})\1\1", re.IGNORECASE)
FOR_OTHER_VIEWERS = {"stroke", "stroke-linejoin", "stroke-linecap", "fill-rule"}


@pytest.mark.parametrize("name", NAMES)
def test_a_drawing_has_only_what_the_sheet_can_draw(name):
    svg = parse(FOLDER / f"{name}.svg").getroot()
    assert svg.attrib["viewBox"].split()[:2] == ["0", "0"]
    assert set(svg.attrib) <= {"viewBox", "width", "height"} | FOR_OTHER_VIEWERS
    assert len(svg) > 0
    for path in svg:
        assert path.tag == "{http://www.w3.org/2000/svg}path" and len(path) == 0
        assert set(path.attrib) <= {"d", "fill", "stroke-width"} | FOR_OTHER_VIEWERS
        assert PATH.fullmatch("".join(f" {word}" for word in re.findall(r"[A-Z]|[^A-Z\s]+", path.get("d"))))
        assert GREY.fullmatch(path.attrib["fill"])
        assert path.attrib["fill"] != "none" or float(path.attrib["stroke-width"]) > 0


@pytest.mark.parametrize("name", NAMES)
def test_a_drawing_keeps_inside_its_box(name):
    drawing = art(name)
    for x, y in (numbers[-2:] for path in drawing.paths for _, numbers in path.steps if numbers):
        assert 0 <= x <= drawing.width and 0 <= y <= drawing.height


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith("/band")])
def test_a_bands_upper_edge_meets_that_of_the_next_tile(name):
    tile = art(name)
    (_, start), *_, (_, end) = tile.paths[0].steps
    assert start[0] == 0 and end[-2:] == (tile.width, start[1])


def test_a_drawing_is_placed_and_scaled_with_its_lines():
    shield = art("ornaments/harn/arms")
    outline = shield.at(10, 20, scale=2)[0]
    assert (shield.width, shield.height) == (43, 53)
    assert (outline.x, outline.y, outline.scale, outline.weight, outline.fill) == (10, 20, 2, 1.8, 1)


def test_there_is_no_drawing_of_an_unknown_name():
    assert art("ornaments/unknown/band") is None
