"""The panel at the left: the fight's name, the round, the sides, the order, and what moves it on."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from hero_forge.ui.fight.badges import side_badge
from hero_forge.ui.fight.lineup import FighterLine, Lineup
from hero_forge.ui.fight.order_list import OrderList
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.fight.wording import NEXT_ROUND_KEY, ODDS, ODDS_KEY, has_foes, is_won
from hero_forge.ui.widgets.controls import Button, Label, PaintedButton, column, row
from hero_forge.ui.widgets.keys import native_keys
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, box, chevron, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font, serif

Command = Callable[[], object]
_LINE = 20
_ROOMY = 380


class FightName(PaintedButton):
    def __init__(self) -> None:
        super().__init__("")
        self.setFixedHeight(34)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleDescription("Opens the menu of fights")

    def say(self, name: str) -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, name = colours(), self.accessibleName()
        face = serif(22 if text_width(name, serif(22)) < self.width() - 32 else 18)
        width = min(text_width(name, face), self.width() - 32)
        with painting(self) as painter:
            box(painter, QRect(0, 0, width + 32, 34), "", self.outline(""), width=2 if self.hasFocus() else 1)
            text(painter, QRect(6, 0, width, 34), name, face, c.accent)
            chevron(painter, QPointF(width + 18, 19), c.accent)


class Legend(QWidget):
    """Each side's shape with how many of it stand, between the headings of the order's two columns."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[str, list[tuple[int, str]], str] = "", [], ""
        self._places: list[QRect] = []
        self.setFixedHeight(_LINE)

    def draw(self, plan: Plan, gauge: str) -> None:
        every = Counter(plan.sides[id] for id in plan.fighters)
        up = Counter(plan.sides[id] for id, each in plan.fighters.items() if not each.down)
        sides = [(side, f"{plan.fight.sides[side]}, {up[side]} of {every[side]}") for side in sorted(every)]
        shown = next((each.order_heading for each in plan.fighters.values()), ""), sides, gauge
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(". ".join(words for _, words in sides))
            self.setAccessibleDescription(f"The order shows: {shown[0]}, {gauge}")
            self._lay_out()

    def _lay_out(self) -> None:
        _, sides, gauge = self._shown
        right = self.width() - text_width(gauge, font(12)) - 20
        x, y, self._places = 64, 0, []
        for _, words in sides:
            width = min(text_width(words, font(13)) + 19, right - 64)
            if x + width > right:
                x, y = 64, y + _LINE
            self._places.append(QRect(x, y, width, _LINE))
            x += width + 10
        self.setFixedHeight(y + _LINE)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        heading, sides, gauge = self._shown
        foot = self.height() - _LINE
        with painting(self) as painter:
            text(painter, QRect(2, foot, 60, _LINE), heading, font(12), c.muted, CENTRE)
            text(painter, QRect(0, foot, self.width() - 18, _LINE), gauge, font(12), c.muted, RIGHT)
            for (side, words), place in zip(sides, self._places, strict=True):
                side_badge(painter, QPointF(place.x() + 7, place.y() + 10), 7, side, "", c)
                text(painter, place.adjusted(19, 0, 0, 0), words, font(13), c.muted)


class OrderPanel(QFrame):
    def __init__(
        self, lineup: Lineup, add: Command, end: Command, next_round: Command, odds: Command
    ) -> None:
        super().__init__()
        self.setObjectName("rail")
        self.name = FightName()
        self.round = Label(face=font(17, True))
        self.legend = Legend()
        self.list = OrderList(lineup)
        self.add = Button("Add fighters…", add)
        self.end = Button("End fight…", end)
        self.next_round = Button("Next round", next_round)
        self.next_round.setToolTip(native_keys(NEXT_ROUND_KEY))
        for button in self.add, self.end, self.next_round:
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        head = row(self.name, self.round, margins=(10, 0, 12, 0))
        head.setStretch(0, 1)
        self.odds = Button(ODDS, odds, "link")
        self.odds.setToolTip(native_keys(ODDS_KEY))
        buttons = row(self.add, self.end, self.next_round)
        self.foot = column(self.odds, buttons, gap=2, margins=(12, 0, 11, 0))
        body = column(head, self.legend, self.list, self.foot, gap=3, margins=(0, 7, 0, 8))
        body.setStretch(2, 1)
        self.setLayout(body)

    def draw(self, plan: Plan) -> None:
        progress = plan.progress
        self.name.say(plan.fight.name)
        self.round.setText("Ended" if progress.ended else f"Round {progress.round}")
        self.list.draw(plan.fight.sides)
        gauges = (each.glance.gauge for each in self.list.lines if isinstance(each, FighterLine))
        self.legend.draw(plan, next((gauge.label for gauge in gauges if gauge), ""))
        self.add.setEnabled(not progress.ended)
        for button in self.end, self.next_round:
            button.setEnabled(bool(plan.plays) and not progress.ended)
        wanted = self.add if not has_foes(plan) else self.end if is_won(plan) else self.next_round
        idle = not (progress.ended or plan.ready or (wanted is self.next_round and plan.actor))
        for button in self.add, self.end, self.next_round:
            button.set_kind("primary" if button is wanted and idle else "plain")

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= _ROOMY
        self.add.say("Add fighters…" if roomy else "Add…")
        self.end.say("End fight…" if roomy else "End…")
