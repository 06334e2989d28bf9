"""Painting one line of the order."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.fight.badges import side_badge, sights
from hero_forge.ui.fight.fitting import ever_shorter, fitting
from hero_forge.ui.fight.lineup import Chip, FighterLine, FoldLine
from hero_forge.ui.widgets.marks import mark, star
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, box, chevron, polygon, stroke, text, text_width
from hero_forge.ui.widgets.theme import Colours, font, mix, serif

FIGHTER_HEIGHT, FOLD_HEIGHT = 65, 42
MENU_WIDTH = 26  # at the right of a card's lower line
_INDENTS = 0, 18, 30
_ROOMY = 340
_MOST_NAMED = 6  # on a fold


def paint_fold(painter: QPainter, rect: QRect, line: FoldLine, focused: bool, c: Colours) -> None:
    inner = rect.adjusted(10, 4, 0, -4)
    painter.fillRect(QRect(12, 2, rect.width() - 12, 1), c.hairline)
    if focused:
        box(painter, inner, "", c.accent, width=2)
    at = QPointF(32, inner.center().y() + 1)
    if line.open:
        chevron(painter, at, c.ink)
    else:
        stroke(painter, at, [(-2, -4), (2, 0), (-2, 4)], c.ink, 1.6)
    title = f"{line.id} ({len(line.names)})"
    text(painter, inner.adjusted(42, 0, 0, 0), title, font(14, True), c.ink)
    rest = inner.adjusted(54 + text_width(title, font(14, True)), 0, -6, 0)
    if not line.open:
        fewer = (listed(first_few(line.short_names, most)) for most in range(_MOST_NAMED, 0, -1))
        names = fitting(["; ".join(line.names), *fewer], font(13), rest.width())
        text(painter, rest, names, font(13), c.muted)


def paint_fighter(painter: QPainter, rect: QRect, line: FighterLine, focused: bool, c: Colours) -> None:
    side, now = line.member.side, line.turn == "now"
    margin = 60 if rect.width() >= _ROOMY else 46
    left = margin + _INDENTS[min(side, len(_INDENTS) - 1)]
    card = QRect(left, 2, rect.width() - left, 60)
    spent = line.turn in ("has acted", "") and not line.targeted
    _turn(painter, line, card, margin, c)
    edge = c.accent if now or line.targeted else c.hairline
    box(painter, card, mix(c.card, c.rail, 0.45) if spent else c.card, edge, 9, 2 if now else 1)
    if focused:
        box(painter, card, "", c.ink, 9, 2)
    side_badge(painter, QPointF(left + 23, 32), 14, side, line.member.badge, c)
    top = QRect(left + 45, 9, card.width() - 45 - 10, 22)
    if gauge := line.glance.gauge:
        top.setRight(_gauge(painter, top, gauge, line.after, c.muted if side else c.accent, c) - 6)
    face, smaller = (font(14, True), font(13, True)) if side else (serif(17), serif(15))
    name = fitting([line.name, line.short_name or line.name], smaller, top.width())
    face = face if text_width(name, face) <= top.width() else smaller
    text(painter, top, name, face, c.muted if spent else c.ink)
    below = QRect(top.x(), 35, card.right() - top.x() - MENU_WIDTH, 20)
    for dot in range(3):
        box(painter, QRectF(card.right() - 20 + 4.5 * dot, 44, 2.4, 2.4), c.edge, radius=1.2)
    if line.targeted:
        sights(painter, QPointF(below.x() + 7, below.y() + 10), c.accent)
        text(painter, below.adjusted(20, 0, 0, 0), "Target", font(13, True), c.accent)
        below.setLeft(below.x() + 64)
    if line.note:
        text(painter, below, fitting(ever_shorter(line.note), font(13), below.width()), font(13), c.muted)
    elif line.glance.chips:
        _chips(painter, below, line.glance.chips, c)
    else:
        hurt = gauge and gauge.maximum and gauge.current < gauge.maximum
        text(painter, below, "Wounded" if hurt else "Unhurt", font(13), c.muted)


def _turn(painter: QPainter, line: FighterLine, card: QRect, margin: int, c: Colours) -> None:
    middle = (margin + 6) // 2
    rank = QRect(middle - 22, 10, 44, 22)
    if line.turn == "now":
        box(painter, QRect(6, card.y(), card.x() + 20, card.height()), c.accent, radius=9)
        text(painter, rank, line.rank, font(17, True), c.on_accent, CENTRE)
        text(painter, rank.translated(0, 22), "Now", font(12, True), c.on_accent, CENTRE)
        if card.x() > margin:
            stroke(painter, QPointF(card.x() - 12, 32), [(-3, -6), (3, 0), (-3, 6)], c.on_accent, 2)
        return
    text(painter, rank, line.rank, font(17, True), c.ink if line.turn == "to act" else c.muted, CENTRE)
    if line.turn == "to act":
        box(painter, QRect(middle - 6, 37, 13, 13), "", c.edge, 6.5, 1.3)
    elif line.turn:
        mark(painter, QRect(middle - 9, 34, 18, 18), "ok", c)


def _gauge(painter: QPainter, line: QRect, gauge: Gauge, after: int | None, ink: str, c: Colours) -> int:
    """At the right of the line. Gives its left edge."""
    most = f"/{gauge.maximum}" if gauge.maximum else ""
    now = written(gauge.current) + (f" → {written(after)}" if after is not None and not most else "")
    text(painter, line, most, font(14), c.muted, RIGHT)
    figure = line.adjusted(0, 0, 1 - text_width(most, font(14)), 0)
    text(painter, figure, now, font(14, True), c.error if most and gauge.current <= 0 else c.ink, RIGHT)
    left = figure.right() - text_width(now, font(14, True))
    if not gauge.maximum or gauge.maximum < 0 or line.width() < 170:
        return left
    width = 72 if line.width() >= 240 else 40
    bar = QRect(min(left - 6, line.right() - 44) - width, line.y() + 7, width, 8)
    before, later = (
        width * min(max(points, 0), gauge.maximum) // gauge.maximum
        for points in (gauge.current, gauge.current if after is None else after)
    )
    box(painter, bar, c.card, c.edge, 4)
    if filled := max(before, later):
        box(painter, QRect(bar.x(), bar.y(), filled, 8), ink, radius=4)
    if before != later:
        change = QRect(bar.x() + min(before, later), bar.y(), abs(before - later), 8)
        box(painter, change, c.error if later < before else c.ok, radius=2)
        painter.fillRect(change, QBrush(QColor(c.card), Qt.BrushStyle.BDiagPattern))
    return bar.x()


def _chips(painter: QPainter, line: QRect, chips: Sequence[Chip], c: Colours) -> None:
    """One that does not fit says less, and those that still do not become "+2"."""
    x = line.x()
    for at, chip in enumerate(chips):
        marked = 13 if chip.kind in ("error", "spell") else 0
        aside = f" · {chip.aside}" if chip.aside else ""
        room = line.right() - x - (22 if chips[at + 1 :] else 0)
        said = fitting(ever_shorter(chip.words), font(12, True), room - 13 - marked)
        wide = text_width(said, font(12, True))
        width = 13 + marked + wide + text_width(aside, font(12))
        if at and room < width:
            text(painter, QRect(x, line.y(), 26, 20), f"+{len(chips) - at}", font(12, True), c.muted)
            return
        rect = QRect(x, line.y(), min(width, room), 20)
        fill, ink = {
            "error": (c.tinted(c.error), c.error), "warning": (c.warning_tint, c.warning),
            "spell": (c.tint, c.accent), "plain": (c.card, c.ink),
        }[chip.kind]  # fmt: skip
        box(
            painter,
            rect,
            fill,
            c.edge if chip.kind == "plain" else "",
            10 if chip.kind in ("plain", "spell") else 5,
        )
        if chip.kind == "spell":
            star(painter, QPointF(x + 12, line.y() + 10), ink)
        elif marked:
            polygon(painter, QPointF(x + 12, line.y() + 10), [(0, -5), (5, 4), (-5, 4)], ink)
        words = rect.adjusted(7 + marked, 0, -5, 0)
        text(painter, words, said, font(12, True), ink)
        if width <= room:
            text(painter, words.adjusted(wide, 0, 0, 0), aside, font(12), ink)
        x += rect.width() + 5
