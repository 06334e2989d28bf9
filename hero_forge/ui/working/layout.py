"""Where everything in a working goes, at one width."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect

from hero_forge.engine.fight.exchange import Words
from hero_forge.engine.fight.lines import Box, Consequence, Throw, Total
from hero_forge.engine.fight.worked import Worked
from hero_forge.ui.widgets.painting import RIGHT, text_width, two_lines
from hero_forge.ui.widgets.sketch import TONE_INKS, Sketch, line_height, wrapped
from hero_forge.ui.widgets.theme import font, serif
from hero_forge.ui.working.sums import SumLayout

_DIE, _SMALL_DIE = 50, 40
_LEAST_FOR_WORDS = 130


class Spacing(NamedTuple):
    """The heights of things. Where it is `tight`, words run on in the same line."""

    heading: int
    die: int
    padding: int
    tight: bool = False


_SPACINGS = Spacing(28, 36, 5), Spacing(25, 32, 2), Spacing(23, 28, 1, True)


class DiePlace(NamedTuple):
    rect: QRect
    box: Box
    name: str
    meaning: str
    size: int  # of its digits


class TickPlace(NamedTuple):
    rect: QRect
    key: str
    name: str
    ticked: bool


def best_layout(
    worked: Worked, width: int, room: float, heading: str, brief: Callable[[str], str]
) -> "WorkingLayout":
    """The most open one that is no taller than the `room`, or else the tightest."""
    for spacing in _SPACINGS:
        layout = WorkingLayout(worked, width, heading, brief, spacing)
        if layout.height <= room:
            break
    return layout


class WorkingLayout:
    def __init__(
        self, worked: Worked, width: int, heading: str, brief: Callable[[str], str], spacing: Spacing
    ) -> None:
        self.sketch = Sketch()
        self.inputs: list[DiePlace | TickPlace] = []  # in the order of the Tab key
        self._width, self._brief, self._spacing = width, brief, spacing
        self.height = 0
        self.is_most_open = spacing is _SPACINGS[0]
        throws = [line for line in worked.lines if isinstance(line, Throw)]
        labels = max((text_width(brief(each.label), font(14, True)) for each in throws), default=0)
        self._labels = min(
            max(labels + 8, 0 if spacing.tight else 76), width // 3 if worked.whose else width // 4
        )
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
        line = QRect(0, self.height, self._width, self._spacing.heading - 1)
        self.sketch.line(line, words, serif(18))
        if text_width(words, serif(18)) + text_width(aside, font(12)) < self._width - 8:
            self.sketch.line(line, aside, font(12), "muted", RIGHT)
        self.height += self._spacing.heading

    def _words(self, x: int, y: int, width: int, words: Words, inks: tuple[str, str], run_on: bool) -> int:
        """The head, and the working: beside it as far as that fits, if it may `run_on`. Gives the foot."""
        sketch, small = self.sketch, font(13)
        head, working = map(self._brief, words[:2])
        foot = sketch.wrap(x, y, width, head, font(14, True), inks[0])
        beside = _end_of(head, width) + 7
        first, rest = two_lines(working, small, max(width - beside, 0))
        saves = len(wrapped(rest, small, width)) < len(wrapped(working, small, width))
        if run_on and saves and text_width(first, small) <= width - beside:
            sketch.line(
                QRect(x + beside, foot - line_height(small), width - beside, line_height(small)),
                first,
                small,
                inks[1],
            )
            working = rest
        return sketch.wrap(x, foot - self._spacing.tight * bool(working), width, working, small, inks[1])

    def _throw(self, throw: Throw) -> None:
        sketch, width, (_, tall, padding, tight) = self.sketch, self._width, self._spacing
        top = self.height + padding
        label, room = self._brief(throw.label), self._labels - 4
        foot = sketch.wrap(0, top + (not tight), room, label, font(14, True), most=3)
        names = ", ".join(box.name for box in throw.boxes) + " typed" * any(box.typed for box in throw.boxes)
        end = _end_of(label, room) + 3
        if foot - top > tall and end + text_width(names, font(12)) <= room:
            sketch.wrap(end, foot - line_height(font(12)), room - end, names, font(12), "muted")
        else:
            foot = sketch.wrap(0, foot - 2 * tight, room, names, font(12), "muted")
        x, y = self._labels, top
        die = _DIE if len(throw.boxes) == 1 and not tight else _SMALL_DIE
        for box in throw.boxes:
            if x + die > width:
                x, y = self._labels, y + tall + 4
            rect = QRect(x, y + 3 * tight, die, tall)
            self.inputs.append(
                DiePlace(rect, box, throw.label, ". ".join(throw.words[:2]), 16 if tight else 19)
            )
            x += die + 4
        foot = max(foot, y + tall + 3 * tight)
        x, y = (x + 7, y) if width - x - 7 >= _LEAST_FOR_WORDS else (0, foot + 2)
        words = throw.words
        inks = "ink" if words.tone == "bad" else TONE_INKS.get(words.tone, "ink"), "muted"
        if fault := _fault(throw.boxes):
            words, inks = Words("That cannot be rolled", fault), ("error", "error")
        elif any(box.total is None for box in throw.boxes):
            words = Words("Roll it, and type what it shows", words.working or "Enter goes on to the next die")
            inks = "accent", "muted"
        is_long = max(text_width(words.working, font(13)), text_width(words.head, font(14, True))) > width - x
        y = self._words(x, y + (0 if words.working else 8), width - x, words, inks, tight and is_long)
        self.height = max(foot, y) + padding

    def _total(self, total: Total) -> None:
        drawn = SumLayout(self.sketch, total, self.height + 3, self._width, self._brief, self._spacing.tight)
        name = f"{total.sum.result} {total.sum.caption}"
        self.inputs.append(TickPlace(drawn.tick, total.key, name, total.ticked))
        self.height = drawn.foot + (2 if self._spacing.tight else 5)

    def _consequence(self, line: Consequence) -> None:
        top, tight = self.height, self._spacing.tight
        head, working, tone, _ = line.words
        dice = [(throw, box) for throw in line.throws for box in throw.boxes]
        across = min(len(dice), 3)
        right = self._width - across * (_SMALL_DIE + 4)
        ink = "muted" if not line.ticked else "error" if tone == "awful" else "ink"
        waits = next((f"Roll {box.name}: {throw.label}" for throw, box in dice if box.total is None), "")
        fault = _fault([box for _, box in dice])
        working = fault or waits or working
        beside = 24 + text_width(head, font(14, True)) + 8
        if line.optional:
            place = QRect(-2, top, min(beside, right), 26)
            self.inputs.append(TickPlace(place, line.key, f"{head}. {working}", line.ticked))
        inks = ink, "error" if fault else "accent" if waits else "muted"
        fits = text_width(self._brief(working), font(13)) <= right - beside
        foot = self._words(24, top + 4, right - 24, Words(head, working), inks, tight or fits)
        for at, (throw, box) in enumerate(dice):
            rect = QRect(right + 4 + at % across * (_SMALL_DIE + 4), top + at // across * 28, _SMALL_DIE, 26)
            self.inputs.append(DiePlace(rect, box, throw.label, working, 14))
            foot = max(foot, rect.bottom() + (1 if tight else -3))
        self.height = foot + (1 if tight else 6)


def _end_of(head: str, width: int) -> int:
    """How far its last line reaches."""
    return text_width("".join(wrapped(head, font(14, True), width)[-1:]), font(14, True))


def _fault(boxes: Sequence[Box]) -> str:
    return next((box.fault for box in boxes if box.fault), "")
