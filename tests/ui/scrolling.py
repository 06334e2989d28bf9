"""Finding a scroll bar that sits inside another."""

from PySide6.QtWidgets import QAbstractScrollArea


def scrolling_inside_another(root):
    def scrolls(area):
        return area.isVisible() and area.verticalScrollBar().isVisible()

    areas = [area for area in root.findChildren(QAbstractScrollArea) if scrolls(area)]
    return [
        inner for inner in areas if any(outer is not inner and outer.isAncestorOf(inner) for outer in areas)
    ]
