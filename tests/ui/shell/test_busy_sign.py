"""The sign that the window is at work."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication

from hero_forge.ui.character.mode import Mode
from hero_forge.ui.widgets.busy import busy


class Witness(QObject):
    """Notes what `look` gives whenever the sign is painted."""

    def __init__(self, window, look):
        super().__init__(window)
        self.look, self.seen = look, []
        window.busy_sign.installEventFilter(self)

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
