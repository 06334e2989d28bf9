"""The grid in which a page keeps its widgets."""

from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.keyed_grid import HALF, KeyedGrid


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
