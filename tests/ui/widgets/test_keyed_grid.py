"""The grid in which a page keeps its widgets."""

from PySide6.QtWidgets import QWidget

from hero_forge.ui.widgets.keyed_grid import KeyedGrid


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
