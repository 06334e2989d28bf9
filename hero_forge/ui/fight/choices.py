"""The buttons that a deed is chosen with: one of a row, or one that opens a menu."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hero_forge.ui.fight.badges import key_cap, side_badge
from hero_forge.ui.fight.fitting import ever_shorter, fitting
from hero_forge.ui.widgets.controls import PaintedButton, explain, is_enter
from hero_forge.ui.widgets.painting import box, chevron, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

HEIGHT, GAP = 30, 6
_ARROW, _KEY, _LONGEST = 22, 26, 200
_BARRED = "Barred"  # where there is no room for why
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Choice(NamedTuple):
    id: str = ""
    label: str = ""
    key: str = ""
    side: int | None = None  # of a fighter, whose key is its badge
    chance: str = ""
    figures: str = ""
    barred: str = ""
    tip: str = ""

    def width(self, with_figures: bool = True) -> int:
        aside = self.barred or (self.figures if with_figures else "")
        parts = (self.label, font(14, True)), (self.chance, font(14, True)), (aside, font(12))
        return (
            13
            + _KEY * bool(self.key)
            + sum(min(text_width(*each), _LONGEST) + 5 for each in parts if each[0])
        )

    def stacked_width(self, with_why: bool = False) -> int:
        """With its chance, or why it is barred, under its label."""
        below = (self.barred if with_why else _BARRED) if self.barred else self.chance
        return (
            11
            + _KEY * bool(self.key)
            + max(text_width(self.label, font(12, True)), text_width(below, font(12)))
        )


class ChoiceButton(PaintedButton):
    def __init__(self, name: str, opens: bool = False) -> None:
        """One that `opens` a menu has an arrow."""
        super().__init__(name)
        self._name, self._opens = name, opens
        self.choice, self.chosen = Choice(), False
        self.stacked = False
        self.setFixedHeight(HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def draw(self, choice: Choice, chosen: bool = False, stacked: bool = False) -> None:
        if (choice, chosen, stacked) != (self.choice, self.chosen, self.stacked):
            self.choice, self.chosen, self.stacked = choice, chosen, stacked
            key = f"key {choice.key}" if choice.key else ""
            words = ", ".join(filter(None, [choice.label, choice.chance, choice.figures, choice.barred, key]))
            self.setAccessibleName(f"{self._name}: {words}" + (", chosen" if chosen else ""))
            explain(self, ". ".join(filter(None, [words, choice.tip])))
            self.setEnabled(self._opens or not choice.barred)
            self.update()

    @property
    def least_width(self) -> int:
        """That shows its name, its chance and the first of its figures."""
        return (
            self.choice._replace(figures=ever_shorter(self.choice.figures)[-1]).width() + _ARROW * self._opens
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._opens and event.key() == Qt.Key.Key_Down:
            self.click()
        elif event.key() in _STEPS or (is_enter(event) and self.chosen):
            event.ignore()  # the row moves the focus, and the screen applies
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, choice, chosen = colours(), self.choice, self.chosen
        edge = (
            c.ink if self.hasFocus() else c.accent if chosen else c.edge if self.isEnabled() else c.hairline
        )
        lit = chosen or (self.underMouse() and self.isEnabled())
        rest = self.rect().adjusted(10, 0, -(_ARROW + 4 if self._opens else 5), 0)
        with painting(self) as painter:
            box(
                painter,
                self.rect(),
                c.tint if lit else c.card,
                edge,
                width=2 if chosen or self.hasFocus() else 1,
            )
            if choice.side is not None:
                side_badge(painter, QPointF(19, HEIGHT / 2), 11, choice.side, choice.key, c)
            elif choice.key:
                key_cap(
                    painter,
                    QRect(9, (HEIGHT - 19) // 2, 19, 19),
                    choice.key,
                    c.muted,
                    edge if choice.barred else c.edge,
                )
            rest.setLeft(rest.x() + _KEY * bool(choice.key))
            (self._paint_stacked if self.stacked else self._paint_words)(painter, rest)
            if self._opens:
                chevron(painter, QPointF(self.width() - 16, HEIGHT / 2), c.ink)

    def _paint_stacked(self, painter: QPainter, rest: QRect) -> None:
        c, choice = colours(), self.choice
        top, below = (QRect(rest.x() - 3, y, rest.width() + 5, 14) for y in (2, 14))
        top.translate(0, 0 if choice.barred or choice.chance else 6)
        text(painter, top, choice.label, font(12, self.chosen), c.muted if choice.barred else c.ink)
        if choice.barred:
            text(
                painter, below, fitting([choice.barred, _BARRED], font(12), below.width()), font(12), c.muted
            )
        else:
            text(painter, below, choice.chance, font(12, True), c.accent)
            beside = below.adjusted(text_width(choice.chance, font(12, True)) + 3, 0, 0, 0)
            if text_width(choice.figures, font(12)) <= beside.width():
                text(painter, beside, choice.figures, font(12), c.muted)

    def _paint_words(self, painter: QPainter, rest: QRect) -> None:
        """The label gives way to the chance. Figures that do not fit are left to the tip."""
        c, choice = colours(), self.choice
        face, chance = (
            font(14, self.chosen),
            text_width(choice.chance, font(14, True)) + 4 if choice.chance else 0,
        )
        label = max(min(text_width(choice.label, face), rest.width() - chance), 0)
        text(
            painter,
            QRect(rest.x(), 0, label, HEIGHT),
            choice.label,
            face,
            c.muted if choice.barred else c.ink,
        )
        at = choice.label.upper().find(choice.key) if choice.side is not None and choice.key.isalpha() else 0
        if at > 0:  # a badge that is not the initial
            left, right = (text_width(choice.label[:end], face) for end in (at, at + 1))
            if right <= label:
                painter.fillRect(QRect(rest.x() + left - 1, HEIGHT // 2 + 8, right - left, 2), c.accent)
        text(painter, rest.adjusted(label + 4, 0, 0, 0), choice.chance, font(14, True), c.accent)
        aside = rest.adjusted(label + chance + 4, 0, 0, 0)
        wordings = ever_shorter(choice.barred) if choice.barred else [*ever_shorter(choice.figures), ""]
        text(painter, aside, fitting(wordings, font(12), aside.width()), font(12), c.muted)


class ChoiceRow(QWidget):
    """One stop for the Tab key, in which the arrow keys move.

    With a button for `more`, those that do not fit are left to it. Without, they close up, or wrap.
    """

    picked = Signal(str)

    def __init__(self, name: str, more: str = "") -> None:
        super().__init__()
        self._name = name
        self._choices: Sequence[Choice] = ()
        self._chosen = self._empty = ""
        self._pool: list[ChoiceButton] = []
        self.buttons: list[ChoiceButton] = []  # those in use
        self.more = ChoiceButton(name, opens=True)
        self.more.setParent(self)
        self.more.draw(Choice(label=more))
        self.more.setVisible(bool(more))
        self.setFixedHeight(HEIGHT)

    def draw(self, choices: Sequence[Choice], chosen: str, empty: str = "") -> None:
        """`empty` is said if there are none."""
        if (choices, chosen, empty) != (self._choices, self._chosen, self._empty):
            if not (choices and self._choices):  # buttons repaint themselves
                self.update()
            self._choices, self._chosen, self._empty = choices, chosen, empty
            self.setAccessibleName(self._name if choices else empty)
            self._lay_out()

    def focus_chosen(self) -> None:
        for button in self.buttons:
            if button.chosen:
                button.setFocus()

    def _lay_out(self) -> None:
        placed, stacked = self._closed_up() if self.more.isHidden() else (self._as_many_as_fit(), False)
        while len(self._pool) < len(placed):
            button = ChoiceButton(self._name)
            button.setParent(self)
            button.stackUnder(self.more)
            button.clicked.connect(partial(self._pick, button))
            self._pool.append(button)
        self.buttons = self._pool[: len(placed)]
        for button in self._pool[len(placed) :]:
            button.hide()
        for button, (choice, place) in zip(self.buttons, placed, strict=True):
            button.draw(choice, choice.id == self._chosen and not choice.barred, stacked)
            button.setGeometry(place)
            button.show()
        self._make_stop(
            min(self.buttons, key=lambda each: (not each.chosen, not each.isEnabled()), default=None)
        )
        self.setFixedHeight(placed[-1][1].bottom() + 1 if placed else HEIGHT)

    def _pick(self, button: ChoiceButton, *_: object) -> None:
        self.picked.emit(button.choice.id)

    def _make_stop(self, stop: ChoiceButton | None) -> None:
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if button is stop else Qt.FocusPolicy.NoFocus)

    def _as_many_as_fit(self) -> list[tuple[Choice, QRect]]:
        more = self.more.least_width
        self.more.setGeometry(self.width() - more, 0, more, HEIGHT)
        room = self.width() - more
        shown = list(self._choices[:8])
        chosen = next((each for each in self._choices if each.id == self._chosen), None)
        if chosen and chosen not in shown:
            shown.append(chosen)
        widths = [each.width() for each in shown]
        while len(shown) > 1 and sum(widths) + GAP * len(widths) > room:
            spare = -2 if shown[-1] is chosen else -1
            del shown[spare], widths[spare]
        return _spread(shown, widths, room - GAP, 0)

    def _closed_up(self) -> tuple[list[tuple[Choice, QRect]], bool]:
        """And whether they are stacked. Barred ones are left out, if that spares a second line."""
        choices, room = list(self._choices), self.width()
        while True:
            widths, stacked = _widths(choices, room)
            if sum(widths) + GAP * (len(widths) - 1) <= room:
                return _spread(choices, widths, room, 0), stacked
            if not (barred := [each for each in choices if each.barred]):
                return self._wrapped(_widths(self._choices, room)[0]), True
            choices.remove(barred[-1])

    def _wrapped(self, widths: Sequence[int]) -> list[tuple[Choice, QRect]]:
        choices, room = self._choices, self.width()
        placed: list[tuple[Choice, QRect]] = []
        start = y = 0
        for end in range(1, len(choices) + 1):
            if end == len(choices) or sum(widths[start : end + 1]) + GAP * (end - start) > room:
                placed += _spread(choices[start:end], widths[start:end], room, y)
                start, y = end, y + HEIGHT + 4
        return placed

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stops = [each for each in self.buttons if each.isEnabled()]
        here = next((at for at, each in enumerate(stops) if each.hasFocus()), None)
        if event.key() not in _STEPS or here is None:
            event.ignore()
            return
        stop = stops[(here + _STEPS[Qt.Key(event.key())]) % len(stops)]
        self._make_stop(stop)
        stop.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._choices:
            with painting(self) as painter:
                text(painter, self.rect(), self._empty, font(13), colours().muted)


def _widths(choices: Sequence[Choice], room: int) -> tuple[list[int], bool]:
    """To spare a second line they lose their figures, and then are stacked. Gives whether they are."""
    line = room - GAP * (len(choices) - 1)
    for with_figures in True, False:
        if sum(widths := [each.width(with_figures) for each in choices]) <= line:
            return widths, False
    widths = [each.stacked_width() for each in choices]
    for at, each in enumerate(choices):
        if sum(widths) - widths[at] + each.stacked_width(with_why=True) <= line:
            widths[at] = each.stacked_width(with_why=True)
    return widths, True


def _spread(
    choices: Sequence[Choice], widths: Sequence[int], room: int, y: int
) -> list[tuple[Choice, QRect]]:
    """Along one line. They share a little of what is spare."""
    spare = min((room + GAP - sum(widths)) // max(len(widths), 1) - GAP, 40)
    x, placed = 0, []
    for choice, width in zip(choices, widths, strict=True):
        placed.append((choice, QRect(x, y, width + spare, HEIGHT)))
        x += width + spare + GAP
    return placed
