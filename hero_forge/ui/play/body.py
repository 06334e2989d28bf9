"""The figure, with the state of each hit location."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, get_args

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.play.fighting import Target
from hero_forge.engine.sheet.blocks import Diagram, DiagramBox, Region, cell_text
from hero_forge.engine.sheet.body_diagram import Corner, Limb, lay_out_figure
from hero_forge.engine.text.numbers import written
from hero_forge.ui.widgets.controls import PaintedButton, explain
from hero_forge.ui.widgets.painting import (
    RIGHT,
    box,
    leader,
    outline,
    painting,
    rounded_path,
    text,
    text_width,
)
from hero_forge.ui.widgets.stamps import stamp
from hero_forge.ui.widgets.theme import Colours, colours, font, mix

_TALL, _GAP = 56, 2
_HEIGHT = 252
_ROOM_FOR_MISSILES = 100


class LocationText(NamedTuple):
    name: str = ""
    points: str = ""
    condition: str = ""
    rolls: str = ""
    armour: str = ""
    tone: str = "accent"  # "warning" when hurt, "error" when out of use
    changing: bool = False  # by an exchange that is not applied yet


def _face(location: DiagramBox) -> LocationText:
    score = location.hit_points.value
    left = location.left
    if left is None:  # the game counts injury upwards
        points = str(score)
        tone = "warning" if score else "accent"
    else:
        points = f"{written(left)}/{score}"
        tone = _tone(left, score)
    condition = location.condition or ("hurt" if tone == "warning" else "")
    return LocationText(
        location.name, points, condition, location.rolls, f"AP {cell_text(location.armour)}", tone
    )


def location_text(target: Target, injury: int) -> LocationText:
    """For a body that has no figure. A location with no hit points counts its `injury` upwards."""
    if target.left is None or target.full is None:
        points, tone = str(injury), "warning" if injury else "accent"
    else:
        points, tone = f"{written(target.left)}/{target.full}", _tone(target.left, target.full)
    return LocationText(target.name, points, "", target.melee, f"AP {target.armour}", tone)


def _tone(left: int, full: int) -> str:
    return "error" if left <= 0 else "warning" if left < full else "accent"


def changed(before: LocationText, after: LocationText) -> LocationText:
    if before.points == after.points:
        return after
    points = " → ".join(each.points.partition("/")[0] for each in (before, after))
    return after._replace(points=points, condition="", changing=True)


def _polygon(corners: Sequence[Corner]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for corner in corners for point in (corner.start, corner.end)])


def _paint_limb(painter: QPainter, at: QPointF, corners: tuple[Corner, ...], tone: str, c: Colours) -> None:
    ink = getattr(c, tone)
    fills = {"error": ink, "warning": mix("#F0B13C", c.card, 0.55)}
    outline(painter, at, list(corners), fills.get(tone, mix(ink, c.card, 0.2)), ink)
    if tone == "error":  # hatched, so that it does not rest on colour alone
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(QColor(c.card), Qt.BrushStyle.BDiagPattern))
        painter.drawPolygon(_polygon(corners).translated(at))


class LocationButton(PaintedButton):
    face = LocationText()

    def draw(self, face: LocationText) -> bool:
        """Whether it is any different."""
        if face == self.face:
            return False
        self.face = face
        words = ", ".join(filter(None, (face.name, face.points, face.condition, face.armour)))
        self.setAccessibleName(words)
        explain(self, f"{words}. Hit on {face.rolls}." if face.rolls else words)
        self.update()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        face = self.face
        fill = {"error": c.tinted(c.error), "warning": c.warning_tint}.get(face.tone, c.page)
        ink = c.ink if face.tone == "accent" else getattr(c, face.tone)
        ring = self.outline(ink if face.changing else "")
        step = (self.height() - 5) // 3
        first = (self.height() - 18) // 2 - step
        top, middle, foot = (QRect(7, first + at * step, self.width() - 13, 18) for at in range(3))
        with painting(self) as painter:
            box(painter, self.rect(), fill, ring, width=2 if self.hasFocus() else 1)
            text(painter, top, face.name, font(13, True), c.ink)
            text(painter, middle, face.points, font(15, True), ink)
            rest = middle.adjusted(text_width(face.points, font(15, True)) + 2, 0, 0, 0)
            if text_width(face.condition, font(12, True)) <= rest.width():  # if not, the tool tip has it
                text(painter, rest, face.condition, font(12, True), ink, RIGHT)
            melee, missile, _ = face.rolls.partition(" (")
            both = (
                missile and self.width() >= _ROOM_FOR_MISSILES
            )  # then they have the last line to themselves
            text(painter, top if both else foot, face.armour, font(12), c.muted, RIGHT)
            text(painter, foot, face.rolls if both else melee, font(12), c.muted)


class BodyView(QWidget):
    def __init__(self, chosen: Callable[[str], object], height: int = _HEIGHT) -> None:
        super().__init__()
        self._limbs: list[Limb] = []
        self._bounds: list[QRect] = []
        self.locations = {part: LocationButton(part) for part in get_args(Region)}
        for part, button in self.locations.items():
            button.setParent(self)
            button.clicked.connect(partial(lambda part, *_: chosen(part), part))
        self.setFixedHeight(height)

    def draw(self, body: Diagram, after: Diagram | None = None) -> None:
        """`after` is the same body, as an exchange would leave it."""
        for location, later in zip(body.locations, (after or body).locations, strict=True):
            face = changed(_face(location), _face(later)) if after else _face(location)
            if self.locations[location.part].draw(face):
                self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = min(112, self.width() * 33 // 100)
        tall = min(_TALL, (self.height() + _GAP) // 4 - _GAP)
        self._limbs = list(lay_out_figure(self.width(), self.height(), wide, tall))
        paths = (rounded_path(limb.outline) for limb in self._limbs)
        self._bounds = [path.boundingRect().toAlignedRect().adjusted(-2, -2, 2, 2) for path in paths]
        for limb in self._limbs:
            self.locations[limb.part].setGeometry(int(limb.box[0]), int(limb.box[1]), wide, tall)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            for limb, bounds in zip(self._limbs, self._bounds, strict=True):
                tone = self.locations[limb.part].face.tone
                stamp(painter, QPointF(), bounds, _paint_limb, tuple(limb.outline), tone, c)
            for limb in self._limbs:
                leader(painter, QPointF(), limb.leader, c.edge)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for limb in self._limbs:
            if _polygon(limb.outline).containsPoint(event.position(), Qt.FillRule.OddEvenFill):
                self.locations[limb.part].click()
