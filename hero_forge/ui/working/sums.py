"""The tinted box of a sum: its terms at the left, and its result and tick at the right."""

from collections.abc import Callable

from PySide6.QtCore import QRect

from hero_forge.engine.fight.exchange import Sum
from hero_forge.engine.fight.lines import Total
from hero_forge.ui.widgets.painting import CENTRE, text_width
from hero_forge.ui.widgets.sketch import Sketch, line_height, wrapped
from hero_forge.ui.widgets.theme import font

_WIDEST_SIDE, _TICK = 156, 24


class SumLayout:
    def __init__(
        self, sketch: Sketch, total: Total, top: int, width: int, brief: Callable[[str], str], tight: bool
    ) -> None:
        """A `tight` one has each name beside its number, and the tick beside the result."""
        self._sketch, sum = sketch, total.sum
        self._terms = _signed_terms(sum)
        good = sum.tone in ("good", "great")
        ink = "muted" if not (total.ticked and sum.tone) else "ok" if good else "error"
        caption, small = brief(sum.caption) if total.ticked else "overruled", font(12, True)
        lines = wrapped(caption, small, _WIDEST_SIDE - _TICK - 12) or [""]
        ticked = max(text_width(each, small) for each in lines) + _TICK
        faces = [font(size, True) for size in ((22, 15) if tight else (34, 22, 15))]
        face = next((each for each in faces if text_width(sum.result, each) <= _WIDEST_SIDE - 18), faces[-1])
        wide, tall = text_width(sum.result, face), face.pixelSize() + 2
        beside = tight and wide + ticked + 20 <= _WIDEST_SIDE
        side = min(wide + ticked + 20 if beside else max(wide, ticked) + 18, _WIDEST_SIDE)
        room = width - side
        foot = self._in_line(top + 4, room) if tight else self._in_columns(top + 5, room)
        foot = sketch.wrap(12, foot, room - 18, brief(sum.note), font(12), "muted")
        needed = line_height(small) * len(lines) + 8 + (0 if beside else tall - 2)
        height = max(foot + 4 - top, needed + (4 if tight else 8))
        y = top + (height - needed) // 2
        if beside:
            result = QRect(room + 8, top, wide, height)
            self.tick = QRect(result.right() + 2, y - 1, ticked, 26)
        else:
            result = QRect(room, y, side, tall)
            self.tick = QRect(room + (side - ticked) // 2 - 2, y + tall - 3, ticked, 26)
        sketch.line(result, sum.result, face, ink, CENTRE)
        sketch.wrap(self.tick.x() + _TICK, self.tick.y() + 5, ticked - _TICK, caption, small, ink)
        sketch.strokes.append(
            lambda painter, c: painter.fillRect(QRect(room, top + 7, 1, height - 14), c.hairline)
        )
        sketch.tint(QRect(0, top, width, height), ink)
        self.foot = top + height

    def _in_columns(self, y: int, room: int) -> int:
        """Each number over its name. Gives the foot."""
        sketch, x = self._sketch, 8
        for sign, amount, name in self._terms:
            wide, lead = min(max(text_width(name, font(12)), 24) + 4, room - 26), 14 * bool(sign)
            if x > 8 and x + lead + wide > room - 4:
                x, y = 8, y + 40
            sketch.line(QRect(x, y, lead, 22), sign, font(15), "muted", CENTRE)
            sketch.line(QRect(x + lead, y, wide, 22), str(amount), font(18, True), "ink", CENTRE)
            sketch.line(QRect(x + lead, y + 21, wide, 16), name, font(12), "muted", CENTRE)
            x += lead + wide
        return y + 41

    def _in_line(self, y: int, room: int) -> int:
        """Each number before its name. Gives the foot."""
        x = 12
        for sign, amount, name in self._terms:
            number = f"{sign} {amount}".strip()
            lead = text_width(number, font(15, True)) + 2
            wide = min(text_width(name, font(12)), room - lead - 16)
            if x > 12 and x + lead + wide > room - 4:
                x, y = 12, y + 18
            self._sketch.line(QRect(x, y, lead, 18), number, font(15, True))
            self._sketch.line(QRect(x + lead, y + 1, wide, 18), name, font(12), "muted")
            x += lead + wide + 4
        return y + 18


def _signed_terms(sum: Sum) -> list[tuple[str, int, str]]:
    terms = [
        ("−" if amount < 0 or (at and not amount) else "+" * bool(at), abs(amount), name)
        for at, (amount, name) in enumerate(sum.terms)
    ]
    if len(terms) > 1 and sum.result != str(sum.total):
        terms.append(("=", sum.total, "in all"))
    return terms
