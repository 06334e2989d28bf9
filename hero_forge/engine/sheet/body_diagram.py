"""The hit-location figure, for screen and paper alike. It faces the reader, so its right is on the left."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from hero_forge.engine.sheet.blocks import Region

Point = tuple[float, float]
_WIDTH, _HEIGHT, _CORNER = 100, 200, 7

_ARM: list[Point] = [
    (25, 35), (27.5, 47), (24, 70), (15.5, 97), (16, 107), (10, 117),
    (5, 110), (9.5, 96), (13.5, 68), (17.5, 42)
]  # fmt: skip
_LEG: list[Point] = [
    (30, 98), (48.5, 112), (46.5, 140), (45, 150), (46, 163), (42.5, 186), (44.5, 199), (28, 199),
    (34.5, 186), (30.5, 161), (33, 146), (28, 118)
]  # fmt: skip


def _mirrored(points: list[Point]) -> list[Point]:
    return [(_WIDTH - x, y) for x, y in reversed(points)]


def _symmetric(half: list[Point]) -> list[Point]:
    return half + _mirrored(half)


_POLYGONS: dict[Region, list[Point]] = {
    "head": _symmetric([(46, 29), (40.5, 20), (40, 7), (45, 1)]),
    "chest": _symmetric([(34, 74), (30, 54), (27, 35), (43, 30.5), (47, 33)]),
    "abdomen": _symmetric([(48, 110), (30, 95.5), (34, 76.5)]),
    "right_arm": _ARM,
    "left_arm": _mirrored(_ARM),
    "right_leg": _LEG,
    "left_leg": _mirrored(_LEG),
}
# The side of its box, how far down the box is, and the leader line's way in from the figure's edge.
_CALLOUTS: dict[Region, tuple[int, float, list[Point]]] = {
    "head": (0, 0, [(47, 15)]),
    "right_arm": (0, 1 / 3, [(20, 66)]),
    "abdomen": (0, 2 / 3, [(24, 128), (24, 89), (44, 89)]),
    "right_leg": (0, 1, [(38, 168)]),
    "chest": (1, 0.07, [(78, 27), (59, 48)]),
    "left_arm": (1, 0.45, [(85, 84)]),
    "left_leg": (1, 1, [(62, 168)]),
}


class Corner(NamedTuple):
    """A quadratic curve. Straight lines join one corner's end to the next one's start."""

    start: Point
    control: Point
    end: Point


class Limb(NamedTuple):
    part: Region
    outline: list[Corner]
    box: Point  # top left
    leader: list[Point]  # from the box to a dot on the limb


class Zone(NamedTuple):
    """Where a hit location is on the figure: a band across some of its regions."""

    regions: tuple[Region, ...]  # none for a location on the back
    dot: Point  # where its leader ends
    side: int  # of its label: 0 is the left
    top: float = 0
    bottom: float = _HEIGHT
    label: str = ""  # where the location's name is too long for one
    area: str = ""  # the label that it shares with its neighbours, while they are protected alike


FIGURE_SIZE = _WIDTH, _HEIGHT
WHOLE_LIMBS: dict[str, Zone] = {
    "head": Zone(("head",), (50, 14), 0),
    "chest": Zone(("chest",), (56, 46), 1),
    "right_arm": Zone(("right_arm",), (20, 62), 0),
    "left_arm": Zone(("left_arm",), (86, 90), 1),
    "abdomen": Zone(("abdomen",), (44, 92), 0),
    "right_leg": Zone(("right_leg",), (38, 168), 0),
    "left_leg": Zone(("left_leg",), (62, 168), 1),
}
"""For a game whose locations are the figure's own regions."""


def region_outline(region: Region) -> list[Corner]:
    """In a box of FIGURE_SIZE."""
    return _rounded(_POLYGONS[region], _CORNER)


def lay_out_figure(width: float, height: float, box_width: float, box_height: float) -> Iterator[Limb]:
    """The figure between two columns of boxes. The height should be at least four boxes."""
    across = min((width - 2 * box_width - 6) / _WIDTH, height / _HEIGHT)
    left = (width - _WIDTH * across) / 2

    def placed(points: list[Point]) -> list[Point]:
        return [(left + x * across, y * height / _HEIGHT) for x, y in points]

    for part, (side, down, way) in _CALLOUTS.items():
        leader = placed(way)
        edge = width - box_width if side else box_width
        box = (edge if side else 0, down * (height - box_height))
        yield Limb(
            part, _rounded(placed(_POLYGONS[part]), _CORNER * across), box, [(edge, leader[0][1]), *leader]
        )


def _rounded(points: list[Point], radius: float) -> list[Corner]:
    def towards(start: Point, end: Point) -> Point:
        share = min(0.5, radius / dist(start, end))
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    return [
        Corner(towards(point, points[at - 1]), point, towards(point, points[(at + 1) % len(points)]))
        for at, point in enumerate(points)
    ]
