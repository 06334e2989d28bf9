"""What a sheet or a stat block says first of a character who is not fit to be played."""

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.events import ARCHIVED


def stamp(evaluation: Evaluation) -> str:
    """Such as "Draft", "Died" or "Retired". Empty for most."""
    words = evaluation.state.marks.get(ARCHIVED), "" if evaluation.finished else "Draft"
    return ", ".join(filter(None, words))


def stamped(words: str, evaluation: Evaluation) -> str:
    """Such as "Vasana (retired)"."""
    return f"{words} ({mark.lower()})" if (mark := stamp(evaluation)) else words
