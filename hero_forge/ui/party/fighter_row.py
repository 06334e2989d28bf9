"""One line of the fight."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from hero_forge.gamemaster.standing import level
from hero_forge.ui.party.drawing import draw_gauge, draw_name, spoken
from hero_forge.ui.party.party import Member
from hero_forge.ui.widgets.controls import Button, PaintedButton, Toggle, row, tooltip
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, box, painting, text
from hero_forge.ui.widgets.theme import colours, font

_TURN_WIDTH = 104


class _FighterButton(PaintedButton):
    def __init__(self, member: Member) -> None:
        super().__init__("")
        self._member = member
        self.setFixedHeight(52)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        standing = self._member.standing
        acts = self._member.fighting and not standing.fate
        gauge_width = min(220, self.width() // 4)
        left, right = _TURN_WIDTH + 20, self.width() - gauge_width - 12
        with painting(self) as painter:
            box(
                painter,
                self.rect(),
                c.page if self.underMouse() else "",
                c.accent if self.hasFocus() else "",
                8,
                2,
            )
            turn = QRect(7, 10, _TURN_WIDTH, 32)
            box(painter, turn, c.tint if acts else "", "" if acts else c.hairline)
            words = standing.turn.words if standing.turn else "–"
            text(
                painter,
                turn.adjusted(3, 0, -3, 0),
                words,
                font(14, True),
                c.accent if acts else c.muted,
                CENTRE,
            )
            draw_name(painter, QRect(left, 5, right - left - 12, 22), standing, c)
            if standing.gauge:
                line = QRect(right, 8, gauge_width - 2, 20)
                text(painter, line.adjusted(0, 0, -44, 0), standing.gauge.label, font(12), c.muted)
                text(painter, line, level(standing.gauge), font(14, True), c.ink, RIGHT)
                draw_gauge(painter, QRect(right, 32, gauge_width, 9), standing.gauge, c)


class FighterRow(QFrame):
    def __init__(
        self,
        member: Member,
        open: Callable[[Member], object],
        hit: Callable[[Member], object],
        take_part: Callable[[Member, bool], object],
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self.member = member
        self._shown: object = None
        self.face = _FighterButton(member)
        self.hit = Button("Hit…", partial(hit, member))
        self.fighting = Toggle("")
        self.face.clicked.connect(lambda: open(member))
        self.fighting.clicked.connect(lambda on: take_part(member, on))
        self.fighting.setToolTip("In the fight")
        self.setLayout(row(self.face, self.hit, self.fighting, gap=10, margins=(2, 1, 12, 1)))

    def refresh(self) -> None:
        standing = self.member.standing
        fighting = self.member.fighting
        if (standing, fighting) != self._shown:
            self._shown = standing, fighting
            words = f"{standing.turn.words}: {spoken(standing)}" if standing.turn else spoken(standing)
            self.face.setAccessibleName(words)
            self.face.setToolTip(tooltip(words))
            self.hit.setAccessibleName(f"{standing.name} takes a hit")
            self.hit.setEnabled(bool(standing.gauge))
            self.fighting.setAccessibleName(f"{standing.name} is in the fight")
            self.fighting.setChecked(fighting)
            self.face.update()
