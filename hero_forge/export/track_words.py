"""A track in words, for wherever its cells are not drawn."""

from hero_forge.engine.sheet.blocks import Track
from hero_forge.engine.text.numbers import written


def before_maximum(track: Track) -> str:
    """The "7 of" in "7 of 12". Empty if play has not moved it."""
    if track.now is None or track.now == track.score.get():
        return ""
    return f"{written(track.now)} of"
