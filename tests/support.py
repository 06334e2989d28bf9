"""Building characters for tests."""

from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import Autofill
from hero_forge.rules import load_game


def make(game_id, answers=None, *, scores=None, fill=False, seed=1, paper=False, life=False):
    """Evaluate a character whose answers are given as `--set` takes them. Illegal ones stay, with errors.

    `scores` are overrides. `fill` answers everything else. A barred or impossible answer raises Refused.
    `paper` takes the form for a character from paper, and `life` adds the step for loot and the like.
    """
    game = load_game(game_id)
    overrides = {id: Override(value, "test") for id, value in (scores or {}).items()}
    fixed = {id: str(value) for id, value in (answers or {}).items()}
    character = Character(
        game_id, seed, overrides=overrides, from_paper=paper, seen=("life",) * life, id=str(seed)
    )
    steps = [step.id for step in game.steps_for(character)] if fill else []
    autofill = Autofill(character, steps, fixed=fixed)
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
