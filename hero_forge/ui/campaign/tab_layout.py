"""The margins and the heading that the tabs of the campaign's screen share."""

from PySide6.QtWidgets import QLayout, QWidget

from hero_forge.ui.widgets.controls import Label, column, hint, row
from hero_forge.ui.widgets.theme import serif

MARGINS = 24, 14, 24, 16


def heading(title: str, lead: str, *tools: QWidget) -> QLayout:
    line = row(column(Label(title, serif(28)), hint(lead, 14), gap=0), *tools)
    line.setStretch(0, 1)
    return line
