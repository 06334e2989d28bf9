"""How the shop and the figure use the room that they have."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QLineF, QRectF

from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.theme import font
from tests.ui.player import settle


def words_in(label):
    """The rectangles of its caption and its figures."""
    whole = QRectF(label.geometry())
    if not label.has_two_lines:
        return [whole]
    lines = (text_width(label.caption, font(12)), 0), (text_width(label.words, font(13, True)), 14)
    return [
        QRectF(whole.right() - 3 - width if label.zone.side else 3, whole.top() + top, width, 15)
        for width, top in lines
    ]


@pytest.mark.parametrize("armour", ["", "kurbul_halfhelm, kurbul_breastplate, kurbul_vambraces, mail_cowl"])
def test_no_line_touches_a_label_at_any_size(trapper, armour):
    body = trapper(issued=armour).figure.body
    for size in ((width, height) for width in (248, 500) for height in range(110, 600, 45)):
        body.resize(*size)
        words = [rect for label in body.shown for rect in words_in(label)]
        lines = [QLineF(*one, *other) for each in body.shown for one, other in pairwise(body.line_from(each))]
        points = (line.pointAt(step / 30) for line in lines for step in range(31))
        assert not [point for point in points if any(rect.contains(point) for rect in words)], size


def test_the_cards_give_way_to_an_open_fold_and_come_back(player, trapper):
    player.window.resize(1366, 768)
    outfit = trapper()
    rows, figure = outfit.counter.list.height(), outfit.figure.height()
    fold = player.wizard.page.findChild(Fold)
    player.press(fold)
    settle()
    assert outfit.counter.list.height() >= rows - 10 and outfit.figure.height() >= figure - 10
    player.press(fold)
    settle()
    assert outfit.cards.isVisible()


def test_a_row_with_no_figures_says_what_the_thing_is_for(mercenary):
    outfit = mercenary()
    assert "Carries the baggage." in outfit.counter.list.spoken(outfit.shop.wares["mule"])
