"""A page does not jump: the first picture after a change is already the last."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtWidgets import QWidget

from tests.ui.player import settle


class Frames(QObject):
    """Where everything on a page is, each time that the page is painted."""

    def __init__(self, page):
        super().__init__()
        self.page = page
        self.painted = []
        page.installEventFilter(self)

    def now(self):
        shown = [each for each in self.page.findChildren(QWidget) if each.isVisible()]
        return [(each.mapTo(self.page, QPoint()), each.size()) for each in shown]

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.painted.append(self.now())
        return False


def come_to_rest():
    for _ in range(10):
        settle()


def assert_steady(page, change):
    come_to_rest()
    frames = Frames(page)
    before = frames.now()
    change()
    come_to_rest()
    assert frames.now() != before
    assert frames.painted and all(frame == frames.now() for frame in frames.painted)


def test_an_answer_that_changes_the_page_is_painted_in_place(player):
    player.open("elric", fill=True)
    view = player.view("extra_age_rolls")
    assert_steady(player.wizard.page, lambda: view.box.step_by(1))


def test_a_list_that_unfolds_is_painted_in_place(player):
    player.open("elric", fill=True)
    view = player.view("occupation")
    player.highlight(view, "shaman")
    assert_steady(player.wizard.page, view.browser.card.detail.folds[0].click)
