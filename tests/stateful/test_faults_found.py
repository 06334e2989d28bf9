"""The shortest way to each fault that a random walk has found."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.play import actions
from hero_forge.engine.questions import Roll
from hero_forge.engine.saved.character import Character
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.export.text.stat_block import stat_block
from hero_forge.rules import load_game
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.questions.dice import DiceBar
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.support import make
from tests.ui.player import settle


def wounded(game, location, points):
    evaluation = make(game, fill=True)
    editor = Editor(evaluation.game, evaluation.character)
    editor.record(Event("Hit", effects=(Effect("wound", location, points, "Thorax, blunt, Minor (M1)"),)))
    return editor


def gauge(editor, id):
    return next(each for each in editor.evaluation.play.gauges() if each.id == id)


def heal(editor, points):
    (wound,) = editor.evaluation.state.wounds.values()
    editor.record(actions.heal(editor.evaluation.play, wound, points))


@pytest.mark.parametrize(
    ("game", "location"), [("torang", "wound"), ("elric", "wound"), ("rq3", "chest"), ("rqaig", "chest")]
)
def test_hit_points_given_back_by_hand_are_not_healed_again(game, location):
    editor = wounded(game, location, 5)
    most = gauge(editor, "hit_points").maximum
    editor.record(actions.set_gauge(gauge(editor, "hit_points"), most - 2))
    heal(editor, 1)
    assert gauge(editor, "hit_points").current == most - 1
    heal(editor, 4)
    assert gauge(editor, "hit_points").current == most
    assert not editor.evaluation.state.wounds


def test_injury_points_taken_off_by_hand_are_not_healed_again():
    editor = wounded("harn", "chest", 5)
    editor.record(actions.set_gauge(gauge(editor, "injury"), 2))
    heal(editor, 5)
    assert gauge(editor, "injury").current == 0


def test_a_penalty_taken_off_by_hand_never_becomes_a_bonus():
    editor = wounded("harn", "chest", 5)
    editor.record(actions.set_gauge(gauge(editor, "penalty"), 0))
    heal(editor, 5)
    assert gauge(editor, "penalty").current == 0
    editor.record(actions.set_gauge(gauge(editor, "penalty"), 1))
    assert gauge(editor, "penalty").current == 1


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
def test_a_draft_with_no_kit_yet_has_no_armour(game):
    draft = make(game, scores=dict.fromkeys(["STR", "CON", "SIZ", "INT", "POW", "DEX"], 12))
    assert draft.play.protection()[:2] == (0, "none")


def test_a_page_of_dice_survives_a_resize_during_play(qtbot, home):
    window = Window(Folder(home), app.open_windows)
    qtbot.addWidget(window)
    window.show()
    wizard = window.commands.characters.show_unsaved(Editor(load_game("rq3"), Character("rq3", 1)))
    wizard.finish()
    asked = wizard.document.evaluation.asked.values()
    wizard.go(next(each.step for each in asked if isinstance(each.question, Roll)))
    window.screens.show_mode(Mode.PLAY)
    window.resize(window.width() + 200, window.height())
    settle()
    window.screens.show_mode(Mode.CREATE)
    assert wizard.page.findChild(DiceBar).isVisible()


def test_a_finished_sheet_waits_for_the_new_roll_of_a_height():
    finished = make("harn", fill=True)
    editor = Editor(finished.game, finished.character)
    editor.answer("reroll_height", True)
    assert editor.evaluation.hero.size.get() is None
    assert editor.evaluation.name in stat_block(editor.evaluation)
