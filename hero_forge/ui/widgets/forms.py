"""Parts of dialogs that list people or things."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QScrollArea, QSizePolicy, QWidget

from hero_forge.ui.widgets.controls import column, explain, panel


def tick_box(words: str, widest: int) -> QCheckBox:
    """For words of any length, such as a name."""
    box = QCheckBox()
    shown = box.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, widest)
    box.setText(shown.replace("&", "&&"))
    box.setAccessibleName(words)
    explain(box, words if shown != words else "")
    return box


def scrolling_card(area: QScrollArea) -> QFrame:
    """It takes whatever height is to spare."""
    card = panel("card", column(area, margins=(1, 2, 1, 2)))
    card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
    return card


def chain_tabs(*stops: QWidget) -> None:
    """Controls that are made later would otherwise come after the dialog's buttons."""
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
