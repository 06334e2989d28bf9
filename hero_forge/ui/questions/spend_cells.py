"""What the cells of a spending table show, and how they are drawn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

from hero_forge.engine.questions import Allocation, Pool, Spend, Target
from hero_forge.engine.text.numbers import written
from hero_forge.export.daggers import DAGGER
from hero_forge.ui.widgets.painting import CENTRE, LEFT, RIGHT, box, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_WIDTHS = {"base": 72, "box": 92, "total": 108}


class SpendCell(NamedTuple):
    kind: Literal["name", "base", "box", "none", "total"]
    text: str = ""
    aside: str = ""
    tone: str = ""  # the name of a colour
    share: float | None = None  # of a meter
    help: str = ""
    borrowed: bool = False


class SpendCells(NamedTuple):
    headings: Sequence[SpendCell] = ()
    lines: Sequence[Sequence[SpendCell]] = ()
    targets: Sequence[Target] = ()
    pools: Sequence[Pool] = ()
    first_pool: int = 1

    @classmethod
    def of(cls, spend: Spend, allocation: Allocation, targets: Sequence[Target]) -> "SpendCells":
        # With one pool and no base, a total would only repeat the box.
        has_total = len(spend.pools) > 1 or any(target.base for target in spend.targets)
        caps = {target.cap.value if target.cap else None for target in spend.targets}
        cap_text = f"{caps.pop()} at most" if len(caps) == 1 and None not in caps else ""
        headings = [SpendCell("name", spend.heading)]
        if spend.base_heading:
            headings.append(SpendCell("base", spend.base_heading))
        headings += [_pool_heading(pool, allocation) for pool in spend.pools]
        if has_total:
            headings.append(SpendCell("total", "Total", cap_text))
        lines = [_line(spend, allocation, target)[: len(headings)] for target in targets]
        return cls(headings, lines, targets, spend.pools, 2 if spend.base_heading else 1)

    @property
    def shape(self) -> tuple[list[str], list[str]]:
        return [heading.kind for heading in self.headings], [target.id for target in self.targets]

    def widths(self, room: int) -> list[int]:
        widths = [
            max(
                _WIDTHS[heading.kind],
                text_width(heading.text, font(13, True)) + 10,
                116 if len(self.pools) == 1 and heading.kind == "box" else 0,
            )
            for heading in self.headings[1:]
        ]
        if widths and room - sum(widths) < 150:
            widths = [width * (room - 150) // sum(widths) for width in widths]
        return [room - sum(widths), *widths] if widths else []


def _pool_heading(pool: Pool, allocation: Allocation) -> SpendCell:
    left = allocation.left(pool)
    budget = written(pool.budget)
    share = float(1 - left / pool.budget) if pool.budget else 1
    if left > 0:
        return SpendCell("box", pool.label, f"{written(left)}/{budget} left", "accent", share)
    if left < 0:
        return SpendCell("box", pool.label, f"{written(-left)} over", "error", 1)
    return SpendCell("box", pool.label, f"✓ all {budget}", "ok", 1)


def _line(spend: Spend, allocation: Allocation, target: Target) -> list[SpendCell]:
    total = allocation.total(target)
    cap = target.cap
    tone = ""
    if cap and total >= cap.value:
        tone = "warning" if total == cap.value else "error"
    help = (target.barred or target.help) if len(spend.pools) == 1 else ""
    cells = [
        SpendCell(
            "name",
            target.label,
            target.detail,
            "muted" if target.barred else "",
            help=help,
            borrowed=target.provenance.borrowed,
        )
    ]
    if spend.base_heading:
        cells.append(SpendCell("base", target.base_text or str(target.base)))
    for pool in spend.pools:
        cells.append(
            SpendCell("box", str(allocation.amount(pool.id, target.id)))
            if target.takes(pool)
            else SpendCell("none")
        )
    share = total / (cap.value if cap and cap.value else 100)
    return [*cells, SpendCell("total", f"{total}{spend.unit}", tone=tone, share=share)]


def _meter(painter: QPainter, rect: QRect, share: float, colour: str) -> None:
    box(painter, rect, colours().hairline, radius=rect.height() / 2)
    rect.setWidth(round(rect.width() * min(max(share, 0), 1)))
    box(painter, rect, colour, radius=rect.height() / 2)


def _rule_off(painter: QPainter, rect: QRect) -> None:
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(colours().hairline))


def paint_heading(painter: QPainter, rect: QRect, cell: SpendCell) -> None:
    c = colours()
    align = {"name": LEFT, "total": RIGHT}.get(cell.kind, CENTRE)
    inner = rect.adjusted(12, 0, -12, 0) if align != CENTRE else rect
    _rule_off(painter, rect)
    text(painter, QRect(inner.left(), 5, inner.width(), 20), cell.text, font(13, True), c.ink, align)
    aside = QRect(inner.left(), 23, inner.width(), 20)
    text(painter, aside, cell.aside, font(13, bool(cell.tone)), getattr(c, cell.tone or "muted"), align)
    if cell.share is not None:
        _meter(painter, QRect(rect.left() + 8, 46, rect.width() - 16, 3), cell.share, getattr(c, cell.tone))


def paint_cell(painter: QPainter, rect: QRect, cell: SpendCell, focused: bool, hovered: bool) -> None:
    c = colours()
    _rule_off(painter, rect)
    frame = rect.adjusted(6, 3, -6, -4)
    if cell.kind == "box":
        box(painter, frame, c.page, c.edge if hovered else c.hairline)
        spent = cell.text != "0"
        text(painter, frame, cell.text, font(14, spent), c.ink if spent else c.muted, CENTRE)
        signs = c.ink if hovered or focused else c.edge
        text(painter, frame.adjusted(7, 0, 0, 0), "−", font(14, True), signs)
        text(painter, frame.adjusted(0, 0, -7, 0), "+", font(14, True), signs, RIGHT)
    elif cell.kind == "name":
        room = rect.adjusted(12, 0, -4, -1)
        name = f"{cell.text} {DAGGER}" if cell.borrowed and (hovered or focused) else cell.text
        for words, face, ink in (
            (name, font(), getattr(c, cell.tone or "ink")),
            (cell.aside, font(), c.muted),
            (cell.help, font(12), c.warning if cell.tone else c.muted),
        ):
            if words and room.width() > 30:
                text(painter, room, words, face, ink)
                room.setLeft(room.left() + text_width(words, face) + 7)
    elif cell.kind == "base":
        text(painter, rect, cell.text, font(13), c.muted, CENTRE)
    elif cell.kind == "total":
        text(
            painter,
            rect.adjusted(0, 0, -12, -1),
            cell.text,
            font(15, True),
            getattr(c, cell.tone or "ink"),
            RIGHT,
        )
        if rect.width() > 84:
            bar = QRect(rect.left() + 8, rect.center().y() - 2, rect.width() - 66, 5)
            _meter(painter, bar, cell.share or 0, getattr(c, cell.tone or "edge"))
    if focused:
        box(painter, frame, "", c.accent, width=2)
