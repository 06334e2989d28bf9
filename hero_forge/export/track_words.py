"""What is left of a track or a hit location, for wherever its cells are not drawn."""

from hero_forge.engine.sheet.blocks import DiagramBox, Track
from hero_forge.engine.text.numbers import written


def before_maximum(track: Track) -> str:
    """The "7 of" in "7 of 12". Empty if play has not moved it."""
    if track.now is None or track.now == track.score.get():
        return ""
    return f"{written(track.now)} of"


def left_of(location: DiagramBox) -> str:
    """Such as "0 of 3". Empty where it is unhurt."""
    if location.left is None or location.left == location.hit_points.get():
        return ""
    return f"{written(location.left)} of {location.hit_points.shown}"
