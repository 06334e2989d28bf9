"""The sheet as JSON. Scripts rely on it, so keys may be added but never renamed."""

from typing import Any

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.scores import AnyScore, Part, Score
from hero_forge.engine.tables.provenance import Provenance
from hero_forge.engine.text.numbers import Number

Report = dict[str, Any]


def report(evaluation: Evaluation) -> Report:
    hero, scores = evaluation.hero, evaluation.hero.scores
    figures: list[AnyScore] = [*scores.numbers.values(), *scores.rolls.values()]
    return {
        "game": evaluation.character.game,
        "revision": evaluation.character.revision,
        "name": evaluation.name,
        "role": hero.role,
        "seed": evaluation.character.seed,
        "finished": evaluation.finished,
        "problems": [
            {"severity": p.severity, "step": p.step, "rule": p.rule, "message": p.message}
            for p in evaluation.problems
        ],
        "facts": dict(hero.facts),
        "notes": hero.notes,
        "scores": {figure.id: {"label": figure.label, **_figure(figure)} for figure in figures},
        "skills": [
            {"id": skill.id, "name": skill.label, **_figure(skill)} for skill in scores.skills.values()
        ],
    }


def _figure(figure: AnyScore) -> Report:
    extra = figure.extra if isinstance(figure, Score) else {}
    return {
        "value": _plain(figure.get()),
        **{key: _plain(score.get()) for key, score in extra.items()},
        "parts": [_part(part) for part in figure.parts],
        **_unverified(figure.provenance),
    }


def _part(part: Part) -> Report:
    shown: Report = {"label": part.label, "amount": _plain(part.amount), "rule": part.rule}
    return shown | _unverified(part.provenance)


def _unverified(provenance: Provenance) -> Report:
    return {"unverified": True} if provenance.borrowed else {}


def _plain(value: Number | str | None) -> int | float | str | None:
    if value is None or isinstance(value, int | str):
        return value
    return int(value) if value.denominator == 1 else float(value)
