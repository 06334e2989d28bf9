"""Building characters for tests."""

from hero_forge.engine.autofill import Autofill
from hero_forge.engine.character import Character, Override
from hero_forge.rules import load_game


def make(game_id, answers=None, *, scores=None, fill=False, seed=1):
    """Evaluate a character whose answers are given as `--set` takes them. Illegal ones stay, with errors.

    `scores` are overrides. `fill` answers everything else. A barred or impossible answer raises Refused.
    """
    game = load_game(game_id)
    overrides = {id: Override(value, "test") for id, value in (scores or {}).items()}
    fixed = {id: str(value) for id, value in (answers or {}).items()}
    steps = [step.id for step in game.steps] if fill else []
    autofill = Autofill(Character(game_id, seed, overrides=overrides), steps, fixed=fixed)
    evaluation = autofill.run(game)
    for refusal in autofill.refused.values():
        raise refusal
    assert not fixed.keys() - {
        id for a in evaluation.asked.values() for id in (a.id, a.question.common_id)
    }, "these were never asked"
    return evaluation


def value(evaluation, score_id):
    return evaluation.hero.scores.get(score_id).get()


def rules(evaluation, severity="error", step=None):
    """The rule ids of the problems, in order."""
    return [p.rule for p in evaluation.problems if p.severity == severity and step in (None, p.step)]
