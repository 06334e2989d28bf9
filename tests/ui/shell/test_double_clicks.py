"""The second half of a double click never presses what the first has brought under the pointer."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hero_forge.ui.widgets.controls import Button
from hero_forge.ui.widgets.dialogs import Dialog
from tests.rules.rqaig.aig import SORCERER
from tests.ui.player import settle

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def half_click(window, at):
    """With a delay of its own, Qt's test mouse lets two of these make a double click."""
    QTest.mousePress(window.windowHandle(), LEFT, PLAIN, at, 10)
    QTest.mouseRelease(window.windowHandle(), LEFT, PLAIN, at, 10)
    settle()


def middle_of(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def double_click(widget):
    window, at = widget.window(), middle_of(widget)
    half_click(window, at)
    half_click(window, at)


def test_a_choice_is_not_undone_by_the_notice_that_it_brings(player):
    player.open("rqaig", SORCERER, fill=True, at="culture")
    chooser = player.view("culture")
    player.highlight(chooser, "pavis")
    choose = chooser.browser.card.choose
    at = middle_of(choose) - QPoint(choose.width() // 4, 0)
    half_click(player.window, at)
    assert player.window.childAt(at).text() == "Undo"
    half_click(player.window, at)
    assert player.evaluation.asked["culture"].stored == "pavis"
    QTest.mouseClick(player.window.windowHandle(), LEFT, PLAIN, at, 2 * QApplication.doubleClickInterval())
    assert player.evaluation.asked["culture"].stored == "lunar_empire"


def test_a_button_that_has_changed_its_words_is_not_pressed_again(player):
    player.open("rqaig", SORCERER, fill=True, at="culture")
    double_click(player.wizard.footer.next)
    assert player.wizard.page.step == "profession"
    assert player.wizard.page.tabs.currentIndex() == 0


def test_a_button_that_stays_as_it_was_counts_both_clicks(window):
    presses = []
    dialog = Dialog(window, "Count", "", more := Button("More", lambda: presses.append(1)))
    settle()
    double_click(more)
    dialog.reject()
    assert len(presses) == 2


def test_a_dialog_that_opens_under_the_pointer_is_not_answered(window):
    answered = []
    opener = Dialog(window, "First", "", ask := Button("Ask", lambda: None))
    settle()
    spot = ask.mapToGlobal(ask.rect().center())
    half_click(opener, middle_of(ask))
    dialog = Dialog(window, "Sure?", "", verb="Yes", confirm=lambda: answered.append(1))
    settle()
    dialog.move(dialog.pos() + spot - dialog.go.mapToGlobal(dialog.go.rect().center()))
    settle()
    half_click(dialog, middle_of(dialog.go))
    assert not answered
    dialog.reject()
    opener.reject()
