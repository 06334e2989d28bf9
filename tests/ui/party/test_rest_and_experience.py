"""Rest and experience from the party's rail."""

import pytest
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.engine.play import actions
from hero_forge.rules import GAMES
from hero_forge.storage.folders.user_folder import Folder
from tests.ui.fight.table import fighter
from tests.ui.player import CTRL, Key, settle


def gather(window, game):
    party = window.workspace.party.add(
        fighter(game, name, seed) for seed, name in enumerate(["Arlan", "Brenna"], 1)
    )
    window.commands.characters.show_party()
    settle()
    return party, window.screens.party_screen.rail


def logs(party):
    return [len(each.editor.character.log) for each in party]


def key(dialog, key):
    QTest.keyClick(dialog.focusWidget(), key)
    settle()


@pytest.mark.parametrize("game", GAMES)
def test_the_party_rests_and_one_undo_takes_it_back(player, window, game):
    party, rail = gather(window, game)
    player.press(rail.rest)
    dialog = player.dialog()
    key(dialog, Key.Key_Return)
    assert logs(party) == [1, 1]
    key(dialog, Key.Key_Return)
    player.refocus()
    player.key(Key.Key_Z, CTRL)
    assert logs(party) == [0, 0]


def test_each_sleeps_their_own_hours_unless_told_otherwise(player, window):
    party, rail = gather(window, "harn")
    sleep = party[1].evaluation.hero.sleep
    usual = party[0].evaluation.hero.sleep.value
    party[1].edit(lambda editor: editor.record(actions.gain(sleep, usual + 2 - sleep.value, "Sloth")))
    for own in True, False:
        player.press(rail.rest)
        dialog = player.dialog()
        dialog.menu.setCurrentText(next(it for it in map(dialog.menu.itemText, range(9)) if "Sleep" in it))
        if not own:
            QTest.keyClick(dialog.form.own["hours"], Key.Key_Space)
        assert dialog.form.values == ({} if own else {"hours": usual})
        player.press(dialog.go)
        last = party[1].editor.character.log[-1]
        assert f"{usual + 2 * own} hours" in f"{last.title} {last.detail}"
        player.press(dialog.go)


def test_one_who_is_unticked_keeps_their_ticks(player, window):
    party, rail = gather(window, "torang")
    for each in party:
        tick = actions.tick(each.evaluation.play.tickable()[0], True)
        each.edit(lambda editor, tick=tick: editor.record(tick))
    player.press(rail.experience)
    dialog = player.dialog()
    QTest.keyClick(dialog.lines[1].tick, Key.Key_Space)
    player.confirm()
    assert [len(each.evaluation.state.ticks) for each in party] == [0, 1]
    assert dialog.lines[1].words.text() == "Took no part."
    player.press(dialog.refusal.buttons[0])
    assert [len(each.evaluation.state.ticks) for each in party] == [1, 1]


def test_ticks_that_another_window_has_cleared_are_not_rolled_at_a_second_press(player, window):
    party, rail = gather(window, "torang")
    score = party[0].evaluation.play.tickable()[0]
    party[0].edit(lambda editor: editor.record(actions.tick(score, True)))
    party[0].save()
    player.press(rail.experience)
    dialog = player.dialog()
    theirs = Editor(party[0].editor.game, party[0].editor.character)
    theirs.record(actions.tick(score, False))
    Folder(window.folder.path).save(theirs.evaluation, party[0].path)
    for _ in range(2):
        player.press(dialog.go)
        assert "Arlan has changed in another window" in dialog.refusal.label.text()
    assert party[0].editor.character.log == theirs.character.log
