"""Working the wizard's first page."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.hands.events import settle


def rolled(player):
    """The hero on show, once the rolling is over."""
    roller = player.wizard.page.roller
    for _ in range(5000):
        if not roller.rolling:
            settle()
            return roller.hero
        QTest.qWait(2)
    raise AssertionError("the rolling never ends")


def pick(player, concept):
    cards = player.wizard.page.cards
    index = cards.model().index([each.id for each in cards.concepts].index(concept), 0)
    QTest.mouseClick(cards.viewport(), Qt.MouseButton.LeftButton, pos=cards.visualRect(index).center())
    settle()


def keep(player):
    hero = rolled(player)
    player.press(player.wizard.page.rolled.keep)
    return hero
