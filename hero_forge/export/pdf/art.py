"""Our own line drawings, from `resources/art/`.

Each is an SVG file of `<path>` elements alone, with the absolute commands M, L, C and Z and spaces between
numbers. A path is filled, even-odd, with its `fill` (a grey such as #e6e6e6, or none), and outlined in black
as thickly as its `stroke-width` says.
"""

import re
from functools import cache
from typing import NamedTuple
from xml.parsers.expat import ParserCreate

from hero_forge.engine.tables.revisions import RESOURCES
from hero_forge.export.pdf.marks import Mark, PathStep, Sketch


class Art(NamedTuple):
    width: float
    height: float
    paths: tuple[Sketch, ...]

    def at(self, x: float, y: float, scale: float = 1) -> list[Mark]:
        return [path._replace(x=x, y=y, scale=scale, weight=path.weight * scale) for path in self.paths]


@cache
def art(name: str) -> Art | None:
    """None if there is no such drawing, as for an invented Rune."""
    file = RESOURCES.joinpath("art", *f"{name}.svg".split("/"))
    if not file.is_file():
        return None
    svg, *paths = _attributes(file.read_bytes())
    *_, width, height = map(float, svg["viewBox"].split())
    sketches = (
        Sketch(0, 0, _steps(path["d"]), _grey(path["fill"]), float(path.get("stroke-width", 0)))
        for path in paths
    )
    return Art(width, height, tuple(sketches))


def _attributes(xml: bytes) -> list[dict[str, str]]:
    """Of each element in turn. No tree is needed, and ElementTree is slow to import."""
    found: list[dict[str, str]] = []
    parser = ParserCreate()
    parser.StartElementHandler = lambda _, attributes: found.append(attributes)
    parser.Parse(xml, True)
    return found


def _steps(path: str) -> tuple[PathStep, ...]:
    commands = re.findall(r"([MLCZ])([^MLCZ]*)", path)
    return tuple((command, tuple(map(float, numbers.split()))) for command, numbers in commands)


def _grey(colour: str) -> float | None:
    return None if colour == "none" else int(colour[1:3], 16) / 255
