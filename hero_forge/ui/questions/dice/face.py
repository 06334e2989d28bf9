"""The part of every dice card: the result, its sum beneath, and the dice."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QFont, QHelpEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import DiceQuestion
from hero_forge.engine.real_dice import Die
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.text.numbers import divide_up
from hero_forge.ui.questions.base import AnswerView
from hero_forge.ui.questions.dice.die_button import ARROWS, DieButton, Move
from hero_forge.ui.questions.dice.look import Look, dice_showing
from hero_forge.ui.questions.dice.typed import TypedDice
from hero_forge.ui.widgets.controls import reveal, tooltip
from hero_forge.ui.widgets.die_shapes import draw_die
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.marks import crown
from hero_forge.ui.widgets.painting import box, metrics, painting, text, text_width
from hero_forge.ui.widgets.reading import announce
from hero_forge.ui.widgets.theme import Colours, colours, font, mix

HEIGHT = 54
_DIE, _GAP, _SMALLEST_IN_ONE_LINE = 36, 3, 24
_RING = 3
_CROWN = 24
_SIZES = (28, 18), (26, 16), (22, 14), (18, 12)  # of a number and its name, to fit the room
_SIZES_OF_WORDS = 22, 19, 16, 14


class RollFace(QWidget):
    def __init__(self, view: AnswerView, framed: bool = False) -> None:
        super().__init__()
        self._view = view
        self._framed = framed
        self.look = Look(Outcome(""))
        self._label = ""
        self.buttons: list[DieButton] = []
        self.boxes: dict[str, TypedDice] = {}
        self._spots: list[QRect] = []
        self._words = QRect()
        self._to_type: list[TypedDice] = []
        self._moves: Sequence[Move] = ()
        self.setFixedHeight(HEIGHT)

    def draw(self, look: Look, moves: Sequence[Move], to_type: Sequence[Asked] = (), label: str = "") -> None:
        """`label` is read aloud before a result that does not name itself."""
        changed = look != self.look
        if changed or label != self._label:
            self._say(look, label)
        places = [move.place for move in moves]
        moved = changed or to_type or self._to_type or places != [move.place for move in self._moves]
        self.look, self._label, self._moves = look, label, moves
        self._to_type = [self._box_for(asked) for asked in to_type]
        while len(self.buttons) < len(moves):
            self.buttons.append(DieButton())
            self.buttons[-1].setParent(self)
        for button, move in zip(self.buttons, moves, strict=False):
            button.offer(move, self.accessibleName())
        if moved:
            self._show_only([*self._to_type, *self.buttons[: len(moves)]])
            if self._arrange() or changed:
                self.update()

    def _say(self, look: Look, label: str) -> None:
        rolled = self.accessibleName() and not look.is_open and look.reading != self.look.reading
        self.setAccessibleName(
            f"{label}: {look.reading}" if label and not look.outcome.name else look.reading
        )
        if rolled:
            announce(self, self.accessibleName())

    def _show_only(self, wanted: Sequence[QWidget]) -> None:
        focused = self.window().focusWidget()
        for each in wanted:
            each.show()
        for each in (*self.boxes.values(), *self.buttons):
            if each not in wanted:
                if each is focused and wanted:
                    wanted[0].setFocus()
                each.hide()
                if isinstance(each, TypedDice) and each.unsent.refusal:
                    each.unsent.discard()  # with its box gone, it could never be mended

    def _box_for(self, asked: Asked) -> TypedDice:
        assert isinstance(asked.question, DiceQuestion)
        if asked.id not in self.boxes:
            made = self.boxes[asked.id] = TypedDice(self._view)
            made.setParent(self)
            made.setAlignment(Qt.AlignmentFlag.AlignCenter)
            made.textChanged.connect(lambda: self.update())
            if self.buttons:
                made.stackUnder(self.buttons[0])  # the Tab key follows the order of children
        self.boxes[asked.id].draw(asked.question, asked.stored)
        return self.boxes[asked.id]

    def _arrange(self) -> bool:
        """From the right: the dice, any boxes, and the words. It says whether anything moved."""
        before = self._spots, self._words
        inside = (
            self.rect().adjusted(12, 0, -10, 0) if self._framed else self.rect().adjusted(0, 0, -_RING, 0)
        )
        self._spots = _dice_spots(inside, len(self.look.dice), 0.32 if self._to_type else 0.46)
        left = min((spot.left() for spot in self._spots), default=inside.right())
        all_dice = QRect(left, (HEIGHT - _DIE) // 2, inside.right() + 1 - left, _DIE)
        for typed in reversed(self._to_type):
            widest = max(typed.placeholderText(), typed.text(), key=len)
            width = min(text_width(widest, font()) + 24, inside.width() // 3)
            left -= width + 6
            typed.setGeometry(left, (HEIGHT - 34) // 2, width, 34)
        self._words = QRect(inside.left(), 0, left - inside.left() - 4, HEIGHT)
        whole = self.look.is_open or not self._spots
        for button, move in zip(self.buttons, self._moves, strict=False):
            spot = all_dice if move.place is None else self._spots[move.place]
            button.setGeometry(self.rect() if whole else spot.adjusted(-_RING, -_RING, _RING, _RING))
        return before != (self._spots, self._words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def dice(self) -> Sequence[Die]:
        """As drawn: digits fill the faces while they are typed."""
        for typed in self._to_type:
            if typed.unsent.held:
                showing = dice_showing(parse_dice(typed.question.dice), typed.faces_so_far)
                if len(showing) == len(self._spots):
                    return showing
        return self.look.dice

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        look = self.look
        with painting(self) as painter:
            if self._framed and look.crowned:
                box(painter, self.rect(), c.tinted(c.ok), mix(c.ok, c.card, 0.35), 10)
            elif self._framed:
                box(painter, self.rect(), c.card, c.hairline, 10)
            for spot, die in zip(self._spots, self.dice, strict=True):
                draw_die(painter, spot, die, look.solid, c)
            self._draw_result(painter, c)
            text(painter, self._words.adjusted(0, 33, 0, -4), look.outcome.working, font(12), c.muted)

    def _fonts(self, room: int) -> tuple[QFont, QFont]:
        """The largest that fit, for the name and the result."""
        outcome = self.look.outcome
        if self.look.is_open:
            return font(), font(18 if text_width(outcome.result, font(18, True)) <= room else 14, True)
        numeric = outcome.name or outcome.result.lstrip("−").isdecimal()
        for large, small in _SIZES if numeric else [(size, size) for size in _SIZES_OF_WORDS]:
            faces = font(small, True), font(large, True)
            if text_width(outcome.name, faces[0]) + 5 + text_width(outcome.result, faces[1]) <= room:
                break
        return faces

    def _draw_result(self, painter: QPainter, c: Colours) -> None:
        look = self.look
        right = self._words.right() - (_CROWN if look.crowned else 0)
        left = self._words.left()
        small, large = self._fonts(right - left)
        baseline = 29 if look.outcome.working else 27 + large.pixelSize() // 3
        ink = c.accent if look.is_open or look.changed else c.ink
        for words, face, colour in (look.outcome.name, small, c.ink), (look.outcome.result, large, ink):
            if words:
                line = QRect(left, baseline - metrics(face).ascent(), right - left, metrics(face).height())
                text(painter, line, words, face, colour)
                left = min(left + text_width(words, face) + 5, right)
        if look.crowned:
            crown(painter, QPointF(left + 10, baseline - 8), c.ok)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            outcome = self.look.outcome
            if self._words.contains(event.pos()):  # they may have been cut short
                QToolTip.showText(
                    event.globalPos(), tooltip(f"{outcome}. {outcome.working}".strip(". ")), self
                )
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            event.ignore()
        elif other := self._neighbour(*ARROWS[Qt.Key(event.key())]):
            tab_stops(other)[0].setFocus(Qt.FocusReason.TabFocusReason)
            reveal(other, other.rect())

    def _neighbour(self, across: int, down: int) -> "RollFace | None":
        page: QWidget = self
        while not isinstance(page, QScrollArea) and (parent := page.parentWidget()):
            page = parent
        found = []
        faces: Iterable[RollFace] = page.findChildren(RollFace)
        for other in faces:
            if other.isVisible() and tab_stops(other):
                way = other.mapTo(page, QPoint()) - self.mapTo(page, QPoint())
                ahead = way.x() * across + way.y() * down
                aside = abs(way.x() * down) + abs(way.y() * across)
                if ahead > HEIGHT // 2 and (down or aside < HEIGHT):
                    found.append((ahead + aside / 10, other))
        return min(found, key=lambda each: each[0])[1] if found else None


def _dice_spots(inside: QRect, count: int, share: float) -> list[QRect]:
    """At the right, in one line or two, within a share of the width."""
    if not count:
        return []
    room = int(inside.width() * share)
    lines = 1 if count <= 3 or room // count - _GAP >= _SMALLEST_IN_ONE_LINE else 2
    across = divide_up(count, lines)
    size = max(8, min(_DIE if lines == 1 else _SMALLEST_IN_ONE_LINE, room // across - _GAP))
    step = size + _GAP
    left, top = inside.right() + 1 + _GAP - across * step, (HEIGHT + _GAP - lines * step) // 2
    return [QRect(left + at % across * step, top + at // across * step, size, size) for at in range(count)]
