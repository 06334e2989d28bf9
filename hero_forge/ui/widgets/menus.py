"""Menus that are made when they are asked for."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget


class Item(NamedTuple):
    words: str
    run: Callable[[], object] | None  # with none, it is disabled
    aside: str = ""


def drop_menu(parent: QWidget, items: Iterable[Item | None], at: QPoint | None = None) -> None:
    """Under `parent`, unless it is given a place in it. None draws a line."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for item in items:
        if item is None:
            menu.addSeparator()
            continue
        action = menu.addAction("\t".join(filter(None, [item.words, item.aside])).replace("&", "&&"))
        action.setEnabled(item.run is not None)
        action.triggered.connect(lambda _=False, run=item.run: run())
    menu.popup(parent.mapToGlobal(at or QPoint(0, parent.height() + 2)))
