"""The defaults that a finished step rests on. A file stores them, since a later release may have others."""

from collections.abc import Mapping
from typing import Any

from hero_forge.engine.evaluation import Evaluation, evaluate
from hero_forge.engine.game import AnyGame
from hero_forge.engine.questions import Choice, Count, Question, Switch, Text
from hero_forge.engine.saved.answers import FieldValue, Stored
from hero_forge.engine.saved.character import Character


def _default(question: Question[Any]) -> FieldValue:
    return question.default if isinstance(question, Choice | Count | Switch | Text) else ""


def defaults_taken(evaluation: Evaluation) -> dict[str, FieldValue]:
    """By key. They are kept apart from the answers, as some follow earlier choices."""
    pages = [page for page in evaluation.pages if page.complete]
    if evaluation.life:
        pages.append(evaluation.life)
    return {
        asked.question.key: default
        for page in pages
        for asked in page.asked()
        if asked.stored is None and (default := _default(asked.question)) != ""
    }


def evaluate_holding(game: AnyGame, character: Character, defaults: Mapping[str, FieldValue]) -> Evaluation:
    """Wherever today's default is another, the one that the character took becomes its answer."""
    holder = _DefaultHolder(defaults)
    evaluation = evaluate(game, character, holder)
    return evaluate(game, character.with_answers(holder.held)) if holder.held else evaluation


def evaluate_changed(before: Evaluation, character: Character) -> Evaluation:
    """Under other tables. Whoever took the first or only option keeps it, whatever now heads the list."""
    held = {}
    after = evaluate(before.game, character)
    for id, asked in after.asked.items():
        old, new = before.asked[id].question if id in before.asked else None, asked.question
        if asked.stored is None and isinstance(old, Choice) and isinstance(new, Choice) and new.options:
            ids = [option.id for option in new.options]
            took_first = old.default in ids and old.default == old.options[0].id != new.default
            if took_first and new.default in ("", ids[0]):
                held[new.key] = old.default
    return evaluate(before.game, character.with_answers(held)) if held else after


class _DefaultHolder:
    def __init__(self, defaults: Mapping[str, FieldValue]) -> None:
        self._defaults = defaults
        self.held: dict[str, Stored] = {}

    def fill(self, question: Question[Any], stored: Stored | None, step: str) -> Stored | None:
        taken = self._defaults.get(question.key)
        if stored is None and taken not in (None, _default(question)):
            self.held[question.key] = taken
            return taken
        return stored

    def wanted(self, id: str) -> str:
        return ""
