"""A game's ornament, from the drawings in `resources/art/ornaments/<game>/`. It may lack any of them.

- `band.svg` is one tile of the band. Its first path is the upper edge, from left to right, and the band is
  closed below that. Its other paths are the pattern.
- `backdrop.svg` and `foreground.svg` are the motif, behind the band and in front of it.
- `arms.svg` is a frame for the player to draw in.
"""

from collections.abc import Sequence
from functools import lru_cache

from hero_forge.export.pdf.art import Art, art
from hero_forge.export.pdf.marks import HAIRLINE_GREY, Mark, PathStep, Sketch

_FEWEST_TILES = 3


class Ornament:
    def __init__(self, game_id: str) -> None:
        self._tile, self._backdrop, self._foreground, self.arms = (
            art(f"ornaments/{game_id}/{part}") for part in ("band", "backdrop", "foreground", "arms")
        )

    @property
    def motif_width(self) -> float:
        return max((part.width for part in (self._backdrop, self._foreground) if part), default=0)

    def motif_left(self, width: float, right: float) -> float:
        """Where the motif starts, to end by `right` and be centred on a joint of a band this wide."""
        middle = right - self.motif_width / 2
        if self._tile:
            middle -= middle % (width / round(width / self._tile.width))
        return middle - self.motif_width / 2

    def marks(self, width: float, foot: float, motif_left: float | None) -> list[Mark]:
        def motif(part: Art | None) -> list[Mark]:
            return part.at(motif_left, foot - part.height) if part and motif_left is not None else []

        band = _band(self._tile, width).at(0, foot - self._tile.height) if self._tile else []
        return [*motif(self._backdrop), *band, *motif(self._foreground)]

    def echo(self, left: float, right: float, foot: float) -> list[Mark]:
        """As many whole tiles as fit, in hairlines."""
        if not self._tile or (count := (right - left) // self._tile.width) < _FEWEST_TILES:
            return []
        band = _band(self._tile, count * self._tile.width)
        return [
            Sketch(right - band.width, foot - band.height, path.steps, weight=0.4, grey=HAIRLINE_GREY)
            for path in band.paths
        ]


@lru_cache(maxsize=128)
def _band(tile: Art, width: float) -> Art:
    """One path for each of the tile's, stretched a little so that the last tile is whole."""
    count = round(width / tile.width)
    stretch = width / count / tile.width

    def repeated(steps: Sequence[PathStep]) -> tuple[PathStep, ...]:
        return tuple(
            (command, tuple(n if at % 2 else (n + shift) * stretch for at, n in enumerate(numbers)))
            for shift in (place * tile.width for place in range(count))
            for command, numbers in steps
        )

    edge, *pattern = tile.paths
    start, *rest = edge.steps
    outline = (start, *repeated(rest), ("L", (width, tile.height)), ("L", (0, tile.height)), ("Z", ()))
    paths = (edge._replace(steps=outline), *(path._replace(steps=repeated(path.steps)) for path in pattern))
    return Art(width, tile.height, paths)
