"""Noticing which answers an edit has stopped from counting."""

from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation


class SetAside(NamedTuple):
    step: str
    question: str
    words: str
    waiting: bool = False  # only until an earlier step is complete again


_Pieces = dict[tuple[str, str], SetAside]  # by the answer's key and the piece's


def _applied(evaluation: Evaluation) -> _Pieces:
    return {
        (asked.question.key, piece): SetAside(asked.step, asked.id, words)
        for asked in evaluation.asked.values()
        if asked.stored is not None and asked.answer.known
        for piece, words in asked.question.applied(asked.stored, asked.answer.value).items()
    }


class SetAsideTracker:
    """Compares the pieces of answers that count after each edit with those that counted before it."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._pieces = _applied(evaluation)
        self._answers = evaluation.character.answers

    def update(self, after: Evaluation, edited: str) -> list[SetAside]:
        pieces = _applied(after)
        answers = after.character.answers
        held_up = {page.id for page in after.pages if after.awaited(page)}
        lost = []
        for key, piece in self._pieces.items():
            changed = piece.question == edited or answers.get(key[0]) is not self._answers.get(key[0])
            if key in pieces or changed:
                continue
            if piece.step in held_up and piece.question not in after.asked:
                pieces[key] = piece._replace(waiting=True)  # we learn its fate when the step runs again
                if not piece.waiting:
                    lost.append(pieces[key])
            else:
                lost.append(piece._replace(waiting=False))
        self._pieces = pieces
        self._answers = answers
        return lost
