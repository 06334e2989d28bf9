"""What is recorded in play leaves a character just as opening its file would."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play import actions
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game


def figures(evaluation):
    printed = {id: score.shown for id, score in evaluation.printed_scores.items()}
    return evaluation.state, printed, evaluation.play.gauges(), evaluation.play.condition()


@pytest.mark.parametrize("game_id", GAMES)
def test_each_gauge_tick_and_gain_comes_to_the_same_as_a_fresh_evaluation(game_id):
    game = load_game(game_id)
    editor = Editor(game, generate(game, 1).character)
    play = editor.evaluation.play
    skill = (play.tickable() or play.trainable())[0]
    events = [actions.set_gauge(gauge, gauge.current + 2) for gauge in play.gauges()]
    for event in (*events, actions.tick(skill, True), actions.gain(skill, 3, "Experience")):
        before = editor.evaluation
        earlier = figures(before)
        editor.record(event)
        assert figures(editor.evaluation) == figures(evaluate(game, editor.character))
        assert figures(before) == earlier
