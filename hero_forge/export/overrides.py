"""What the gamemaster changed or allowed, as a listing for the end of the sheet."""

from collections.abc import Iterator

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing


def overrides(evaluation: Evaluation) -> list[Band]:
    """One band, or none. A ruling on something that the character no longer has is left out."""
    lines = [Line(cells) for cells in (*_overrides(evaluation), *_waivers(evaluation))]
    listing = Listing("Gamemaster’s overrides", [Column("Ruling"), Column("Note")], lines)
    return [Band([[listing]])] if lines else []


def _overrides(evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    for score in evaluation.hero.scores:
        if score.override:
            yield f"{score.label} set to {score.shown}", score.override.note


def _waivers(evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    notes = evaluation.character.waivers
    if not notes:
        return
    from hero_forge.gamemaster.audit import waivable  # slow to import, and few sheets need it

    allowed = waivable(evaluation)
    yield from ((allowed[key], note) for key, note in notes.items() if key in allowed)
