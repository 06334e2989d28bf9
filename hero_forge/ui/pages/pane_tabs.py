"""The tabs by a page's title: one for each of its panes, ticked when nothing is left there."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QTabBar

from hero_forge.ui.widgets.painting import CENTRE, box, painting, text, tick
from hero_forge.ui.widgets.theme import Colours, colours, font

_ICON, _SHARPNESS = 18, 3


class PaneTab(NamedTuple):
    title: str
    left: bool
    marked: bool  # a pane that asks nothing, or that few need, has neither a number nor a tick


@cache
def _badge(number: int, left: bool, c: Colours) -> QIcon:
    pixmap = QPixmap(_ICON * _SHARPNESS, _ICON * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    rect = QRect(0, 0, _ICON, _ICON)
    with painting(pixmap) as painter:
        if left:
            box(painter, rect, "", c.accent, _ICON / 2)
            text(painter, rect, str(number), font(12, True), c.accent, CENTRE)
        else:
            tick(painter, QPointF(_ICON / 2, _ICON / 2), c.ok)
    return QIcon(pixmap)


class PaneTabs(QTabBar):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panes")
        self.setAccessibleName("Parts of this step")
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setIconSize(QSize(_ICON, _ICON))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._drawn: list[tuple[PaneTab, Colours]] = []
        self.hide()

    def draw(self, tabs: Sequence[PaneTab], current: int) -> None:
        self.blockSignals(True)
        before, self._drawn = self._drawn, [(tab, colours()) for tab in tabs]
        while self.count() > len(tabs):
            self.removeTab(self.count() - 1)
        for index, (tab, c) in enumerate(self._drawn):
            if index == self.count():
                self.addTab("")
            if before[index : index + 1] != [(tab, c)]:  # each change measures every tab again
                self.setTabText(index, tab.title.replace("&", "&&"))
                self.setTabIcon(index, _badge(index + 1, tab.left, c) if tab.marked else QIcon())
                self.setAccessibleTabName(index, f"{tab.title}, open" if tab.left else tab.title)
        self.setCurrentIndex(current)
        self.blockSignals(False)
        self.setVisible(len(tabs) > 1)
