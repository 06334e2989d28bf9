"""The head of one person's column."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.composites.comparison import Entrant
from hero_forge.ui.widgets.controls import STRETCH, Button, row
from hero_forge.ui.widgets.marks import preview_box, star
from hero_forge.ui.widgets.painting import box, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_HEIGHT = 72


class Header(QWidget):
    def __init__(self, act: Callable[[], object]) -> None:
        super().__init__()
        self.entrant = Entrant("", "")
        self._marked = False
        self.button = Button("", act)
        self.setLayout(row(STRETCH, self.button, margins=(0, 20, 8, 0)))
        self.setFixedHeight(_HEIGHT)

    def draw(self, entrant: Entrant, kept: str, may_keep: bool) -> None:
        """`kept` is the id of the one who has been."""
        self.entrant = entrant
        self._marked = kept == entrant.id if kept else bool(entrant.badge)
        verb = entrant.to_finish.label if entrant.to_finish else "Kept" if kept == entrant.id else "Keep"
        self.button.say(verb)
        self.button.set_kind("primary" if self._marked else "plain")
        self.button.setEnabled(bool(entrant.to_finish) or (may_keep and kept != entrant.id))
        told = [entrant.title, entrant.badge, entrant.about, entrant.prospects]
        self.button.setAccessibleName(f"{verb}: {', '.join(filter(None, told))}")
        waits = "" if may_keep else "Finish the others first."
        self.button.setToolTip(entrant.to_finish.help if entrant.to_finish else waits)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        entrant = self.entrant
        room = self.button.x() - 16
        with painting(self) as painter:
            if not entrant.begun:
                preview_box(painter, self.rect(), c)
            else:
                box(
                    painter,
                    self.rect(),
                    c.tint if self._marked else c.rail,
                    c.accent if self._marked else "",
                    10,
                )
            text(painter, QRect(12, 6, room, 24), entrant.title, font(17, True), c.ink)
            if entrant.badge:
                left = 12 + text_width(entrant.title, font(17, True)) + 8
                star(painter, QPointF(left + 5, 19), c.accent)
                text(
                    painter,
                    QRect(left + 14, 7, self.width() - left - 20, 24),
                    entrant.badge,
                    font(12, True),
                    c.accent,
                )
            text(painter, QRect(12, 30, room, 17), entrant.about, font(12), c.muted)
            text(painter, QRect(12, 48, room, 17), entrant.prospects, font(12, True), c.ink)
