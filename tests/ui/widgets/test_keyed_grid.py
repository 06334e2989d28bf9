"""The grid in which a page keeps its widgets."""

from PySide6.QtWidgets import QLineEdit, QWidget

from hero_forge.ui.widgets.controls import Label
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.keyed_grid import HALF, KeyedGrid
from hero_forge.ui.widgets.layout_now import lay_out_now


def test_only_the_widgets_of_the_latest_drawing_are_shown(qtbot):
    page = KeyedGrid()
    qtbot.addWidget(page)
    page.begin()
    page.place("kept", QWidget)
    page.end()
    page.begin()
    dropped = page.place("dropped", QWidget)
    page.begin()
    kept = page.place("kept", QWidget)
    page.end()
    page.show()
    assert kept.isVisible() and not dropped.isVisible()


def test_a_card_that_is_alone_in_its_line_fills_it_and_a_field_does_not(qtbot):
    page = KeyedGrid()
    qtbot.addWidget(page)
    page.resize(812, 400)
    page.begin()
    cards = [page.place(number, lambda: QWidget(objectName="card"), HALF) for number in range(3)]
    page.place("heading", QWidget)
    field = page.place("field", QWidget, HALF)
    page.end()
    page.show()
    assert [each.width() == page.width() for each in (*cards, field)] == [False, False, True, False]


def test_those_below_make_way_for_one_whose_words_grow(qtbot):
    page = KeyedGrid()
    qtbot.addWidget(page)
    page.resize(812, 10)
    page.begin()
    words, below = (page.place(key, lambda: Label("Short", wrap=True)) for key in ("words", "below"))
    page.end()
    page.show()
    words.setText("Long " * 200)
    lay_out_now(page)
    assert words.height() > 2 * below.height()
    assert words.geometry().bottom() < below.y() and below.geometry().bottom() == page.rect().bottom()


def test_the_tab_key_follows_the_order_on_the_page(qtbot):
    page = KeyedGrid()
    qtbot.addWidget(page)
    for order in "abc", "cab", "bdca":
        page.begin()
        boxes = [page.place(key, QLineEdit) for key in order]
        page.end()
        assert tab_stops(page) == boxes
