"""What could be clipped or too faint in the Play view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableWidgetItem

from hero_forge.engine.saved.events import Event
from hero_forge.ui.play.log import _detail
from hero_forge.ui.questions.item_grid import ItemGrid
from hero_forge.ui.widgets.theme import colours


def test_a_long_amount_is_written_out_beside_its_badge(qapp):
    assert _detail(Event("Money", "From Bandit 1", "+9¼ bronzes")) == "+9¼ bronzes · From Bandit 1"
    assert _detail(Event("Money", "From Bandit 1", "+1d")) == "From Bandit 1"


def test_an_empty_tick_box_of_the_belongings_has_an_edge_in_the_dark(window):
    window.appearance.set_dark(True)
    grid, cell = ItemGrid("Belongings", "lb"), QTableWidgetItem("")
    grid.setParent(window)
    grid.blockSignals(True)
    cell.setCheckState(Qt.CheckState.Unchecked)
    grid.setRowCount(1)
    grid.setItem(0, 0, cell)
    grid.resize(700, 100)
    grid.show()
    image, middle = grid.viewport().grab().toImage(), grid.rowHeight(0) // 2
    assert colours().edge.lower() in {image.pixelColor(x, middle).name() for x in range(30)}
