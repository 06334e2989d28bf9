"""Where everything in a working goes, at one width."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect

from hero_forge.engine.fight.exchange import Words
from hero_forge.engine.fight.lines import Box, Consequence, Throw, Total
from hero_forge.engine.fight.worked import Worked
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, text_width
from hero_forge.ui.widgets.sketch import TONE_INKS, Sketch, line_height
from hero_forge.ui.widgets.theme import font, serif

_DIE, _SMALL_DIE = 50, 40
_LEAST_FOR_WORDS = 130
_MOST_ROOMY_ROWS = 4


class DiePlace(NamedTuple):
    rect: QRect
    box: Box
    name: str
    meaning: str
    large: bool


class TickPlace(NamedTuple):
    rect: QRect
    key: str
    name: str
    ticked: bool


class WorkingLayout:
    def __init__(self, worked: Worked, width: int, heading: str) -> None:
        self.sketch = Sketch()
        self.inputs: list[DiePlace | TickPlace] = []  # in the order of the Tab key
        self._width = width
        self.height = 0
        throws = [line for line in worked.lines if isinstance(line, Throw)]
        labels = max((text_width(each.label, font(14, True)) for each in throws), default=0)
        self._labels = min(max(labels + 8, 76), width // 3 if worked.whose else width // 4)
        self._padding = 5 if len(throws) <= _MOST_ROOMY_ROWS else 2
        if throws:
            self._heading(heading, "Type over any die; the rest follows")
        above: object = None
        for line in worked.lines:
            if isinstance(line, Throw):
                if isinstance(above, Throw):
                    self.sketch.rule(0, self.height, width)
                self._throw(line)
                above = line
            elif isinstance(line, Total):
                self._total(line)
                above = line
        summed = any(isinstance(line, Total) for line in worked.lines)
        if not (worked.waiting or summed or (worked.whose and worked.lines)):
            self._conclusion(worked.conclusion)
        if consequences := worked.consequences:
            self._heading("What follows", "Untick what you overrule")
            for each in consequences:
                self._consequence(each)

    def _conclusion(self, words: Words) -> None:
        """Where no sum shows what it came to."""
        top, room, ink = self.height + 3, self._width - 24, TONE_INKS.get(words.tone, "muted")
        foot = self.sketch.wrap(12, top + 10, room, words.head, font(17, True))
        foot = self.sketch.wrap(12, foot, room, words.working, font(13), "muted") + 11
        self.sketch.tint(QRect(0, top, self._width, foot - top), ink)
        self.height = foot + 5

    def _heading(self, words: str, aside: str) -> None:
        line = QRect(0, self.height, self._width, 26)
        self.sketch.line(line, words, serif(18))
        if text_width(words, serif(18)) + text_width(aside, font(12)) < self._width - 8:
            self.sketch.line(line, aside, font(12), "muted", RIGHT)
        self.height += 27

    def _throw(self, throw: Throw) -> None:
        sketch, top, width = self.sketch, self.height + self._padding, self._width
        foot = sketch.wrap(0, top + 1, self._labels - 4, throw.label, font(14, True), most=3)
        names = ", ".join(box.name for box in throw.boxes) + " typed" * any(box.typed for box in throw.boxes)
        foot = sketch.wrap(0, foot, self._labels - 4, names, font(12), "muted")
        x, y = self._labels, top
        die = _DIE if len(throw.boxes) == 1 else _SMALL_DIE
        for box in throw.boxes:
            if x + die > width:
                x, y = self._labels, y + 40
            self.inputs.append(
                DiePlace(QRect(x, y, die, 36), box, throw.label, ". ".join(throw.words[:2]), True)
            )
            x += die + 4
        foot = max(foot, y + 36)
        x, y = (x + 7, y) if width - x - 7 >= _LEAST_FOR_WORDS else (0, foot + 2)
        head, working, tone, _ = throw.words
        ink = "ink" if tone == "bad" else TONE_INKS.get(tone, "ink")
        if fault := _fault(throw.boxes):
            head, working, ink = "That cannot be rolled", fault, "error"
        elif any(box.total is None for box in throw.boxes):
            head, working, ink = "Roll it, and type what it shows", "Enter goes on to the next die", "accent"
        y = sketch.wrap(x, y + (0 if working else 9), width - x, head, font(14, True), ink)
        y = sketch.wrap(x, y + 1, width - x, working, font(13), "error" if fault else "muted")
        self.height = max(foot, y) + self._padding

    def _total(self, total: Total) -> None:
        sketch, sum, top = self.sketch, total.sum, self.height + 3
        ink = (
            ("ok" if sum.tone in ("good", "great") else "error" if sum.tone else "muted")
            if total.ticked
            else "muted"
        )
        caption = sum.caption if total.ticked else "overruled"
        side = min(
            max(text_width(sum.result, font(34, True)), text_width(caption, font(12, True)) + 24) + 18, 140
        )
        room = self._width - side
        terms = [
            ("−" if amount < 0 or (at and not amount) else "+" * bool(at), abs(amount), name)
            for at, (amount, name) in enumerate(sum.terms)
        ]
        if len(terms) > 1 and sum.result != str(sum.total):
            terms.append(("=", sum.total, "in all"))
        x, y = 8, top + 7
        for sign, amount, name in terms:
            wide, lead = min(max(text_width(name, font(12)), 24) + 4, room - 26), 14 * bool(sign)
            if x > 8 and x + lead + wide > room - 4:
                x, y = 8, y + 40
            sketch.line(QRect(x, y, lead, 22), sign, font(15), "muted", CENTRE)
            sketch.line(QRect(x + lead, y, wide, 22), str(amount), font(18, True), "ink", CENTRE)
            sketch.line(QRect(x + lead, y + 21, wide, 16), name, font(12), "muted", CENTRE)
            x += lead + wide
        foot = sketch.wrap(12, y + 42, room - 18, sum.note, font(12), "muted")
        height = max(foot + (8 if sum.note else 2) - top, 68)
        middle = top + height // 2
        size = next((size for size in (34, 22) if text_width(sum.result, font(size, True)) <= side - 12), 15)
        sketch.line(QRect(room, middle - 32, side, 40), sum.result, font(size, True), ink, CENTRE)
        wide = min(text_width(caption, font(12, True)) + 24, side - 8)
        tick = QRect(room + (side - wide) // 2 - 2, middle + 5, wide, 26)
        sketch.line(tick.adjusted(24, 0, 2, 0), caption, font(12, True), ink)
        self.inputs.append(TickPlace(tick, total.key, f"{sum.result} {sum.caption}", total.ticked))
        sketch.strokes.append(
            lambda painter, c: painter.fillRect(QRect(room, top + 10, 1, height - 20), c.hairline)
        )
        sketch.tint(QRect(0, top, self._width, height), ink)
        self.height = top + height + 5

    def _consequence(self, line: Consequence) -> None:
        sketch, top = self.sketch, self.height
        head, working, tone, _ = line.words
        dice = [(throw, box) for throw in line.throws for box in throw.boxes]
        across = min(len(dice), 3)
        right = self._width - across * (_SMALL_DIE + 4)
        ink = "muted" if not line.ticked else "error" if tone == "awful" else "ink"
        waits = next((f"Roll {box.name}: {throw.label}" for throw, box in dice if box.total is None), "")
        fault = _fault([box for _, box in dice])
        working = fault or waits or working
        beside = 24 + text_width(head, font(14, True)) + 8
        foot = sketch.wrap(24, top + 4, right - 24, head, font(14, True), ink)
        self.inputs.append(
            TickPlace(QRect(-2, top, min(beside, right), 26), line.key, f"{head}. {working}", line.ticked)
        )
        tone_of_working = "error" if fault else "accent" if waits else "muted"
        if text_width(working, font(13)) <= right - beside:
            sketch.line(
                QRect(beside, top + 5, right - beside, line_height(font(13))),
                working,
                font(13),
                tone_of_working,
            )
        else:
            foot = sketch.wrap(24, foot, right - 24, working, font(13), tone_of_working)
        for at, (throw, box) in enumerate(dice):
            rect = QRect(right + 4 + at % across * (_SMALL_DIE + 4), top + at // across * 28, _SMALL_DIE, 26)
            self.inputs.append(DiePlace(rect, box, throw.label, working, False))
            foot = max(foot, rect.bottom() - 3)
        self.height = foot + 6


def _fault(boxes: Sequence[Box]) -> str:
    return next((box.fault for box in boxes if box.fault), "")
