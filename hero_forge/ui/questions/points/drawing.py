"""How the cells of a points table are measured and drawn."""

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QFont, QPainter

from hero_forge.export.daggers import DAGGER
from hero_forge.ui.questions.points.cells import SpendCell, SpendCells
from hero_forge.ui.widgets.marks import lock, star, tick_box
from hero_forge.ui.widgets.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    WRAPPED,
    box,
    text,
    text_width,
    wrapped_height,
)
from hero_forge.ui.widgets.theme import colours, font

ROW = 30
HEADER = 58
INDENT = 12
_WIDTHS = {"base": 72, "box": 92, "total": 128}
_ONLY_POOL = 116
_LEAST_NAME = 150
_GAP = 7
_MARKS = 40  # room for a dagger, and a star or a lock
_HELP_TOP = 26
_HELP_LEFT = 150  # where hints line up, beside names that are short enough
_HELP_GAP = 14


def column_widths(cells: SpendCells, room: int) -> list[int]:
    widths = [
        max(
            _WIDTHS[heading.kind],
            text_width(heading.text, font(13, True)) + 10,
            _ONLY_POOL if len(cells.pools) == 1 and heading.kind == "box" else 0,
        )
        for heading in cells.headings[1:]
    ]
    if widths and room - sum(widths) < _LEAST_NAME:
        widths = [width * (room - _LEAST_NAME) // sum(widths) for width in widths]
    return [room - sum(widths), *widths] if widths else []


def name_face(cell: SpendCell) -> QFont:
    return font(14, bool(cell.figures))


def _beside_and_beneath(cell: SpendCell, room: int) -> tuple[str, str]:
    """The words of a row with figures. Those go beside the name if they fit, so that none is cut short."""
    used = text_width(cell.text, name_face(cell)) + text_width(cell.aside, font()) + _MARKS + 2 * _GAP
    if used + text_width(cell.figures, font(12)) <= room:
        return cell.figures, cell.help
    return "", f"{cell.figures}\n{cell.help}".strip()


def row_height(name: SpendCell, width: int) -> int:
    if not _grows(name, width):
        return ROW
    room = width - 2 * INDENT
    _, beneath = _beside_and_beneath(name, room)
    return _HELP_TOP + wrapped_height(beneath, font(13), room) + 8 if beneath else ROW


def _fits_beside(name: SpendCell, width: int) -> bool:
    before = (
        text_width(name.text, name_face(name)) + text_width(name.aside, font()) + 11 + 2 * _GAP + _HELP_GAP
    )
    return 0 < text_width(name.help, font(12)) <= width - 2 * INDENT - before


def _grows(name: SpendCell, width: int) -> bool:
    return bool(name.figures or (name.may_grow and name.help and not _fits_beside(name, width)))


def help_fits(name: SpendCell, width: int) -> bool:
    """Whether the row shows all of its help."""
    return _grows(name, width) or _fits_beside(name, width)


def box_in(cell: QRect) -> QRect:
    return QRect(cell.left() + 6, cell.top() + (cell.height() - 24) // 2, cell.width() - 12, 23)


def _meter(painter: QPainter, rect: QRect, share: float, colour: str) -> None:
    box(painter, rect, colours().hairline, radius=rect.height() / 2)
    rect.setWidth(round(rect.width() * min(max(share, 0), 1)))
    box(painter, rect, colour, radius=rect.height() / 2)


def _rule_off(painter: QPainter, rect: QRect) -> None:
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, QColor(colours().hairline))


def paint_heading(painter: QPainter, rect: QRect, cell: SpendCell) -> None:
    c = colours()
    align = {"name": LEFT, "total": RIGHT}.get(cell.kind, CENTRE)
    inner = rect.adjusted(INDENT, 0, -INDENT, 0) if align != CENTRE else rect
    _rule_off(painter, rect)
    text(painter, QRect(inner.left(), 5, inner.width(), 20), cell.text, font(13, True), c.ink, align)
    text(
        painter,
        _before_total(QRect(rect.left(), 5, rect.width(), 21)),
        cell.figures,
        font(13, True),
        c.ink,
        CENTRE,
    )
    aside = QRect(inner.left(), 23, inner.width(), 20)
    text(painter, aside, cell.aside, font(13, bool(cell.tone)), getattr(c, cell.tone or "muted"), align)
    if cell.share is not None:
        _meter(painter, QRect(rect.left() + 8, 46, rect.width() - 16, 3), cell.share, getattr(c, cell.tone))


def paint_cell(painter: QPainter, rect: QRect, cell: SpendCell, focused: bool, hovered: bool) -> None:
    _rule_off(painter, rect)
    match cell.kind:
        case "name":
            _paint_name(painter, rect, cell, focused or hovered)
        case "base":
            text(painter, rect, cell.text, font(13), colours().muted, CENTRE)
        case "box":
            _paint_box(painter, box_in(rect), cell, focused or hovered)
        case "tick":
            _paint_tick(painter, box_in(rect), cell, hovered)
        case "total":
            _paint_total(painter, rect, cell)
    if focused:
        ring = rect.adjusted(4, 2, -4, -3) if cell.kind == "name" else box_in(rect)
        box(painter, ring, "", colours().accent, width=2)


def _paint_name(painter: QPainter, rect: QRect, cell: SpendCell, pointed: bool) -> None:
    c = colours()
    line = QRect(rect.left() + INDENT, rect.top(), rect.width() - 2 * INDENT, ROW - 1)
    room = QRect(line)
    name = f"{cell.text} {DAGGER}" if cell.borrowed and pointed else cell.text
    for words, face, ink in (
        (name, name_face(cell), c.muted if cell.barred else c.ink),
        (cell.aside, font(), c.muted),
    ):
        if words and room.width() > 20:
            text(painter, room, words, face, ink)
            room.setLeft(room.left() + text_width(words, face) + _GAP)
    if cell.barred or cell.starred:
        at = QPointF(min(room.left() + 5, rect.right() - 6), line.center().y() + 1)
        if cell.barred:
            lock(painter, at, c.muted)
        else:
            star(painter, at, c.accent)
        room.setLeft(room.left() + 11 + _GAP)
    ink = c.warning if cell.barred else c.muted
    if _grows(cell, rect.width()):
        beside, beneath = _beside_and_beneath(cell, line.width())
        text(painter, line, beside, font(12), c.ink, RIGHT)
        text(painter, rect.adjusted(INDENT, _HELP_TOP, -INDENT, 0), beneath, font(13), ink, WRAPPED)
    elif room.width() > 60:
        lined_up = min(line.left() + _HELP_LEFT, line.right() - text_width(cell.help, font(12)))
        room.setLeft(max(room.left() - _GAP + _HELP_GAP, lined_up))
        text(painter, room, cell.help, font(12), ink)


def _paint_box(painter: QPainter, frame: QRect, cell: SpendCell, pointed: bool) -> None:
    c = colours()
    spent = cell.text != "0"
    box(painter, frame, c.tint if spent else c.page, c.edge if pointed else c.hairline)
    text(painter, frame, cell.text, font(14, spent), c.ink if spent else c.muted, CENTRE)
    signs = c.ink if pointed else c.edge
    text(painter, frame.adjusted(7, 0, 0, 0), "−", font(14, True), signs)
    text(painter, frame.adjusted(0, 0, -7, 0), "+", font(14, True), signs, RIGHT)


def _paint_tick(painter: QPainter, frame: QRect, cell: SpendCell, hovered: bool) -> None:
    c = colours()
    taken = cell.text != "0"
    if taken or hovered:
        box(painter, frame, c.tint if taken else c.page)
    tick_box(painter, QRect(frame.left() + 5, frame.top() + 3, 17, 17), taken)
    text(painter, frame.adjusted(30, 0, 0, 0), cell.aside, font(13, taken), c.ink if taken else c.muted)


def _before_total(cell: QRect) -> QRect:
    return cell.adjusted(6, 0, -74, -1)


def _paint_total(painter: QPainter, rect: QRect, cell: SpendCell) -> None:
    c = colours()
    ink = getattr(c, cell.tone or "ink")
    text(painter, rect.adjusted(0, 0, -INDENT, -1), cell.text, font(15, True), ink, RIGHT)
    before = _before_total(rect)
    if before.width() > 20 and cell.share is not None:
        bar = QRect(before.left(), rect.center().y() - 2, before.width() + 18, 5)
        _meter(painter, bar, cell.share, getattr(c, cell.tone or "edge"))
    elif before.width() > 20:
        text(painter, before, cell.aside, font(12), c.muted, CENTRE)
