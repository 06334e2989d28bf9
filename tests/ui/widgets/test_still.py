"""An edit repaints only what it changes, and leaves nothing stale."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QImage

from tests.ui.player import settle


class Repaints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def assert_fresh(window):
    """What the screen holds is what painting it all again would give."""
    settle()
    for _ in range(10):  # whatever a timer has just begun, without letting another fire
        QCoreApplication.sendPostedEvents()
    held, fresh = window.screen().grabWindow(window.winId()), window.grab()
    plain = QImage.Format.Format_RGB32
    assert held.toImage().convertToFormat(plain) == fresh.toImage().convertToFormat(plain)


def test_a_message_does_not_repaint_the_top_of_the_page(player):
    player.open("elric", fill=True)
    search = player.view("occupation").browser.listing.search
    repaints = Repaints()
    search.installEventFilter(repaints)
    height = player.wizard.page.height()
    player.wizard.tell("Saved.")
    settle()
    assert player.wizard.page.height() < height
    assert repaints.count == 0


@pytest.mark.parametrize(
    ("game", "question"),
    [("torang", "cult"), ("rq3", "occupation"), ("rqaig", "choices"), ("harn", "issued"), ("elric", "name")],
)
def test_nothing_is_left_behind_as_a_page_changes_size(player, game, question):
    player.open(game, fill=True, at=question)
    player.wizard.tell("Saved.")
    assert_fresh(player.window)
    player.wizard.notice.hide()
    assert_fresh(player.window)
    player.wizard.toggle_sheet()
    assert_fresh(player.window)


def test_the_live_sheet_shows_all_that_an_edit_changed(player):
    player.open("elric", fill=True, at="extra_age_rolls")
    player.view("extra_age_rolls").box.step_by(1)
    assert_fresh(player.window)
    player.wizard.undo()
    assert_fresh(player.window)


def test_every_slider_shows_what_one_trait_has_barred(player):
    player.open("harn", fill=True, at="trait_chaste")
    slider = player.view("trait_chaste").rows["trait_chaste"].slider
    for value in slider.maximum(), 10:
        slider.setValue(value)
        assert_fresh(player.window)
