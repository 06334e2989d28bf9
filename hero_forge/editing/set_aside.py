"""Noticing which answers an edit has stopped from counting."""

from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.steps.page import Asked


class SetAside(NamedTuple):
    step: str
    question: str
    words: str
    waiting: bool = False  # only until an earlier step is complete again


_Applied = dict[str, tuple[Asked, dict[str, str]]]
"""By each answer's key: its question, and the words for each of its pieces that counts."""


def _applied(evaluation: Evaluation) -> _Applied:
    return {
        asked.question.key: (asked, asked.question.applied(asked.stored, asked.answer.value))
        for asked in evaluation.asked.values()
        if asked.stored is not None and asked.answer.known
    }


class SetAsideTracker:
    """Compares the pieces of answers that count after each edit with those that counted before it."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._applied = _applied(evaluation)
        self._answers = evaluation.character.answers
        self._waiting: set[str] = set()  # the keys of those that the player was told are waiting

    def update(self, after: Evaluation, edited: str) -> list[SetAside]:
        applied, answers, waiting = _applied(after), after.character.answers, set()
        held_up = {page.id for page in after.pages if after.awaited(page)}
        lost: list[SetAside] = []
        for key, (asked, pieces) in self._applied.items():
            kept = applied[key][1] if key in applied else {}
            if kept == pieces or asked.id == edited or answers.get(key) is not self._answers.get(key):
                continue
            if waits := asked.step in held_up and asked.id not in after.asked:
                applied[key] = asked, pieces  # we learn its fate when the step runs again
                waiting.add(key)
            if not (waits and key in self._waiting):
                gone = (words for piece, words in pieces.items() if piece not in kept)
                lost += (SetAside(asked.step, asked.id, words, waits) for words in gone)
        self._applied, self._answers, self._waiting = applied, answers, waiting
        return lost
