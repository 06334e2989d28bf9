"""How dangerous is this?"""

import json

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from hero_forge.cli import main
from hero_forge.editing.editor import Editor
from hero_forge.ui.fight import odds_dialog
from tests.support import make
from tests.ui.player import CTRL, Key


@pytest.fixture
def runs(monkeypatch):
    monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)
    return lambda many: monkeypatch.setattr(odds_dialog, "RUNS", many)


def words_of(dialog):
    return " ".join(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())


def until(done):
    while not done():
        QApplication.processEvents()


def test_the_key_gives_the_commands_figures_and_changes_nothing(table, runs, capsys):
    runs(30)
    table.begin()
    table.document.save()
    fight, state = table.document.editor.fight, table.state("Arlan").copy()
    table.key(Key.Key_D, CTRL | Qt.KeyboardModifier.ShiftModifier)
    dialog = table.dialog()
    until(lambda: not dialog.job.running)
    main(["fight", str(table.document.path), "--runs", "30", "--json"])
    odds = json.loads(capsys.readouterr().out)
    spoken = [dialog.chart.items.item(row).text() for row in range(dialog.chart.items.rowCount())]
    arlan = odds["fighters"][0]
    assert f"Won by Heroes: {odds['wins'][0] / 30:.0%}" in spoken
    assert f"Arlan: falls in {arlan['down']:.0%} of the fights, and dies in {arlan['dead']:.0%}" in spoken
    assert all(
        each in words_of(dialog) for each in ("No spells", "or charges", "† Not the", "After 30 fights")
    )
    assert table.document.editor.fight is fight and table.state("Arlan") == state
    QTest.keyClick(dialog, Key.Key_Return)
    assert not dialog.isVisible() and not table.log


@pytest.mark.parametrize("by_keys", [False, True])
def test_it_fills_in_as_it_runs_and_stop_keeps_what_was_played(table, runs, by_keys):
    runs(1_000_000)
    table.press(table.begin().order.odds)
    dialog = table.dialog()
    until(lambda: any(any(row.shares) for row in dialog.chart.rows))
    assert dialog.job.running and f"Fights played: {dialog.odds.runs} of" in words_of(dialog)
    if by_keys:
        for key in Key.Key_Backtab, Key.Key_Space:
            QTest.keyClick(dialog.focusWidget(), key)
    else:
        table.press(dialog.job.cancel)
    assert not dialog.job.running and dialog.count.text().startswith(f"Stopped. {dialog.odds.runs} of")
    assert f"After {dialog.odds.runs} fight" in dialog.trust.text()
    assert dialog.focusWidget() is dialog.go


def test_escape_ends_a_run_that_the_menu_began(table, runs):
    runs(1_000_000)
    QTest.mouseClick(table.begin().order.name, Qt.MouseButton.LeftButton)
    table.choose_in_menu("How dangerous is this?\tCtrl+Shift+D")
    dialog = table.dialog()
    QTest.keyClick(dialog, Key.Key_Escape)
    assert not dialog.job.running
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not table.window.findChildren(QDialog)


@pytest.mark.parametrize("foes", [0, 1])
def test_a_draft_is_left_out_and_named(table, runs, foes):
    runs(5)
    view = table.begin(foes=foes)
    draft = make("rq3", {"name": "Half-made"}, seed=9)
    table.document.join([Editor(draft.game, draft.character)], 1)
    table.press(view.order.odds)
    words = words_of(table.dialog())
    assert "Left out as a draft: Half-made." in words
    assert ("“Foes” has nobody who can fight" in words) == (not foes)
