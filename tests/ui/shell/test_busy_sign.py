"""The sign that the window is at work."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from shiboken6 import isValid

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.rules import load_game
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.campaign.tables.draft_table import DraftTable
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.widgets.busy import busy, sign_of
from tests.support import make
from tests.ui.gamemaster import part, press_in_dialog, start, table, write
from tests.ui.player import settle


class Witness(QObject):
    """Notes what `look` gives whenever the sign is painted."""

    def __init__(self, window, look):
        super().__init__(window)
        self.look, self.seen = look, []
        sign_of(window).installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append(self.look())
        return False


def test_the_sign_is_painted_before_a_character_opens_and_is_gone_afterwards(window):
    witness = Witness(window, lambda: window.screens.at_home)
    window.commands.characters.new("elric")
    assert witness.seen[0] is True
    assert window.screens.wizard and window.busy_sign.isHidden()


def test_the_sign_is_painted_before_play_opens(player):
    player.open("elric", fill=True)
    witness = Witness(player.window, lambda: player.window.screens.mode)
    player.window.screens.show_mode(Mode.PLAY)
    assert witness.seen[0] is Mode.CREATE


def test_the_sign_stays_until_the_outermost_work_ends_even_in_an_error(window):
    with pytest.raises(ZeroDivisionError), busy(window):
        with busy(window.home):
            pass
        assert window.busy_sign.isVisible()
        raise ZeroDivisionError
    assert window.busy_sign.isHidden() and QGuiApplication.overrideCursor() is None


@pytest.fixture
def every_step_painted(player, monkeypatch):
    player.open("elric", fill=True)
    monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)
    return player.window


@pytest.mark.parametrize("mode", [Mode.PLAY, Mode.PRINT])
def test_the_bar_advances_while_a_mode_is_made_and_the_wizard_stays_in_view(every_step_painted, mode):
    window = every_step_painted
    wizard = window.screens.wizard
    witness = Witness(window, lambda: (window.busy_sign.done, wizard.isVisible()))
    window.screens.show_mode(mode)
    assert witness.seen == [(done, True) for done in range(5)]
    assert window.screens.mode is mode and not wizard.isVisible()


def test_the_bar_advances_while_a_sheet_is_drawn(every_step_painted):
    window = every_step_painted
    window.screens.show_mode(Mode.PRINT)
    witness = Witness(window, lambda: window.busy_sign.done)
    settle()
    assert witness.seen == [0, 1, 2, 3, 4] and window.screens.character.print_view.preview.pages


def test_no_other_screen_is_seen_on_the_way_from_one_to_the_next(player, window, monkeypatch):
    window.commands.npcs.show("elric")
    monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)
    witness = Witness(window, window.home.isVisible)
    window.commands.npcs.show("rq3")
    while window.screens.opening.running:
        settle()
    assert len(witness.seen) > 3 and not any(witness.seen)
    assert window.screens.npcs.isVisible() and window.screens.count() == 2


def test_a_key_waits_until_the_bar_has_gone(every_step_painted):
    window = every_step_painted
    heard_in = []

    class Listener(QObject):
        def event(self, event):
            heard_in.append(window.screens.mode)
            return True

    listener = Listener()
    key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_A, Qt.KeyboardModifier.NoModifier)
    QCoreApplication.postEvent(listener, key)
    window.screens.show_mode(Mode.PLAY)
    settle()
    assert heard_in == [Mode.PLAY]


def test_the_wizard_is_not_laid_out_again_for_the_partys_rail(player):
    player.open("elric", fill=True)
    wizard = player.window.screens.wizard
    width = wizard.width()
    player.window.screens.show_mode(Mode.PLAY)
    settle()
    assert wizard.width() == width > player.window.screens.character.play_view.width()


def test_the_last_hero_is_not_seen_on_the_way_to_another(every_step_painted):
    window = every_step_painted
    window.screens.show_mode(Mode.PLAY)
    last = window.screens.character.play_view
    window.screens.go_home()
    witness = Witness(window, lambda: isValid(last) and last.isVisible())
    other = Editor(load_game("rq3"), make("rq3", fill=True).character)
    (document,) = window.workspace.party.add([other])
    window.screens.leave(lambda: window.screens.party_screen.show_document(document, Mode.PLAY))
    assert witness.seen and not any(witness.seen)


@pytest.fixture
def no_step_skipped(monkeypatch):
    monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)


def bar_of(window):
    """Fills with how far the bar has come, each time that it is painted."""
    sign = sign_of(window)
    return Witness(window, lambda: sign.done).seen


def test_the_bar_advances_while_a_campaign_is_made(player, no_step_skipped):
    seen = bar_of(player.window)
    start(player)
    assert seen[:4] == [0, 1, 2, 3]


def test_the_bar_advances_by_table_while_a_workbook_is_written_and_read(player, tmp_path, request):
    start(player)
    editor = table(player, "weapons", "broadsword")
    write(player, editor.pane, price="321")
    request.getfixturevalue("no_step_skipped")
    for button in editor.export, editor.take:
        player.press(button)
        seen = bar_of(player.window)
        player.name_file(tmp_path / "ours.xlsx")
        assert seen == sorted(seen) and set(seen) >= set(range(2 * len(load_game("elric").table_files)))


def test_the_bar_advances_by_file_while_characters_are_read_and_taken_in(player, tmp_path, request):
    mail = Folder(tmp_path / "mail")
    paths = [mail.save(make("elric", fill=True, seed=seed), None) for seed in (1, 2, 3)]
    start(player)
    player.press(part(player, "characters").take_in)
    request.getfixturevalue("no_step_skipped")
    reading = bar_of(player.window)
    player.dialog().setDirectory(str(mail.path))
    player.name_file(" ".join(f'"{path.name}"' for path in paths))
    taking = bar_of(player.dialog())
    press_in_dialog(player)
    assert reading == taking == [0, 1, 2, 3]


def test_the_bar_advances_while_a_row_is_checked_outside_the_table_editor(player, no_step_skipped):
    player.refocus()
    trial = CampaignDocument(Campaign("elric", "ours", "Ours"))
    seen = bar_of(player.window)
    DraftTable(trial, "weapons").change("broadsword", {"price": "654"})
    assert seen[:4] == [0, 1, 2, 3]
    assert trial.campaign.tables["weapons"].rows["broadsword"]["price"] == "654"
