"""What the hero owns: a tick to wear or carry each thing, how many, and a cross that sells it back."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from hero_forge.editing.outfit.owned import Owned
from hero_forge.editing.outfit.shop import Shop
from hero_forge.engine.text.words import listed
from hero_forge.ui.composites.outfit.grouped_list import GroupedList
from hero_forge.ui.widgets.keys import DELETE_KEYS
from hero_forge.ui.widgets.marks import cross, tick_box
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, box, text, text_width
from hero_forge.ui.widgets.theme import colours, font, serif

_ROW = 26
_CONTROL = 24
_WEIGHT = 36
_SHORT_REMARK = 64  # a long name gives way to one, such as what a piece of armour stops
_KEYS: dict[int, str] = {
    Qt.Key.Key_Space: "carry", Qt.Key.Key_Minus: "fewer", Qt.Key.Key_Plus: "more",
    **dict.fromkeys(DELETE_KEYS, "sell"),
}  # fmt: skip


class _Line(NamedTuple):
    """What a row shows."""

    name: str
    remark: str
    amiss: bool
    weight: str
    carried: bool
    controls: tuple[bool, bool, bool]


class OwnedList(GroupedList[Owned]):
    changed = Signal(object)  # an OutfitChange
    opened = Signal(object)  # for its fields

    def __init__(self) -> None:
        super().__init__("What you own", _ROW, lambda owned: owned.key)
        self._shop: Shop
        self._lines: dict[str, _Line] = {}  # by key

    def draw(self, shop: Shop) -> None:
        self._shop, self._lines = shop, {}
        groups: dict[str, list[Owned]] = {}
        for each in shop.owned:
            groups.setdefault(each.heading, []).append(each)
        row = self.currentIndex().row()
        self.fill(groups)
        if row >= 0 and self.current is None and self.hasFocus():
            self.highlight_near(row)

    def controls(self, rect: QRect, owned: Owned) -> dict[str, QRect]:
        """Where each is that this thing has."""
        end = rect.right() - _CONTROL
        counter = self._weight_cell(rect).left() - _CONTROL
        lefts = {
            "carry": 0 if owned.can_leave else None,
            "fewer": counter - _CONTROL if owned.quantity else None,
            "more": counter if owned.quantity else None,
            "sell": end if owned.can_sell else None,
        }
        return {name: QRect(x, rect.y(), _CONTROL, _ROW) for name, x in lefts.items() if x is not None}

    def _weight_cell(self, rect: QRect) -> QRect:
        width = _WEIGHT if self._shop.outfit.weight_unit else 0
        return QRect(rect.right() - _CONTROL - width, rect.y(), width, _ROW)

    def _remark(self, owned: Owned) -> tuple[str, bool]:
        """And whether something is amiss."""
        item = owned.items[0]
        if not owned.carried and item.kind != "mount":
            mounted = any(each.kind == "mount" for each in self._shop.hero.items.values())
            return "on your mount" if mounted and self._shop.outfit.on_a_mount(item) else "left behind", False
        if owned.items[1:]:
            return f"{len(owned.items)} things", False
        if self._shop.outfit.needs(item):
            return "needs not met", True
        if weapon := self._shop.fitting.weapons.get(item.listed_as) if item.weapon else None:
            if weapon.ammunition(self._shop.hero.items.values()) == 0:
                return "nothing to shoot", True
            chances = dict.fromkeys([weapon.attack, weapon.parry or weapon.attack])
            return " / ".join(each.shown for each in chances), False
        if item.armour and len(self._shop.outfit.aspects) == 1:
            return f"stops {item.armour.stops.shown}", False
        return item.notes, False

    def state_of(self, thing: Owned) -> _Line:
        if thing.key not in self._lines:
            weight = "" if thing.items[0].kind == "mount" else self._shop.outfit.weight(thing.items)
            controls = thing.can_leave, bool(thing.quantity), thing.can_sell
            self._lines[thing.key] = _Line(thing.name, *self._remark(thing), weight, thing.carried, controls)
        return self._lines[thing.key]

    def paint_heading(self, painter: QPainter, rect: QRect, heading: str) -> None:
        c = colours()
        text(painter, rect.adjusted(3, 1, 0, 0), heading, serif(17), c.accent)
        text(painter, self._weight_cell(rect), self._shop.outfit.weight_unit, font(12), c.muted, RIGHT)
        box(painter, QRect(3, rect.bottom() - 1, rect.width() - 6, 1), c.hairline, radius=0)

    def paint_thing(self, painter: QPainter, rect: QRect, thing: Owned, current: bool, hovered: bool) -> None:
        c = colours()
        controls = self.controls(rect, thing)
        _, remark, amiss, weighs, *_ = self.state_of(thing)
        current = current and self.hasFocus()
        if current or amiss or hovered:
            box(painter, rect, c.warning_tint if amiss else c.page, c.accent if current else "", width=2)
        if "carry" in controls:
            tick_box(painter, QRect(5, rect.y() + 5, 16, 16), thing.carried)
        weight = self._weight_cell(rect)
        end = max(weight.left(), weight.right() - text_width(weighs, font(13)) - 4)
        if thing.quantity and (current or hovered):
            end = controls["fewer"].left()
            for name, sign in ("fewer", "−"), ("more", "+"):
                box(painter, controls[name].adjusted(2, 3, -2, -3), c.card, c.edge, 10)
                text(painter, controls[name], sign, font(14, True), c.ink, CENTRE)
        left = _CONTROL + 3
        wanted = text_width(remark, font(12, amiss)) + 6
        kept = wanted if remark and wanted <= _SHORT_REMARK else 0
        room = end - left - kept
        face = next((each for each in (font(), font(13)) if text_width(thing.name, each) <= room), font(12))
        width = min(text_width(thing.name, face), room)
        ink = c.ink if thing.carried else c.muted
        text(painter, QRect(left, rect.y(), width, _ROW), thing.name, face, ink)
        rest = QRect(left + width + 5, rect.y() + 1, end - left - width - 5, _ROW)
        if kept or rest.width() > 30:
            text(painter, rest, remark, font(12, amiss), c.warning if amiss else c.muted)
        text(painter, weight, weighs, font(13), ink, RIGHT)
        if "sell" in controls:
            cross(painter, QPointF(controls["sell"].center()) + QPointF(2, 1), c.muted)

    def spoken(self, thing: Owned) -> str:
        shop, item = self._shop, thing.items[0]
        paid = shop.price(thing.shelf, thing.row.cost) if thing.shelf and thing.row else ""
        contents = listed(each.counted for each in thing.items) if thing.items[1:] else item.figures
        covers = item.armour.covers if item.armour and not thing.items[1:] else ()
        places = ", ".join(name.lower() for id, name in shop.plan.names if id in covers)
        unit = "" if item.kind == "mount" else shop.outfit.weight_unit
        weight = unit and f"{shop.outfit.weight(thing.items)} {unit}"
        words = thing.name, contents, places, item.origin, paid, weight, self._remark(thing)[0]
        return " · ".join(filter(None, words))

    def tip(self, row: Owned | str, rect: QRect, at: QPoint) -> str:
        tips = {"carry": "Wear or carry it, or leave it behind", "sell": "Give it back, for all that it cost"}
        control = "" if isinstance(row, str) else self._control_at(row, rect, at)
        return tips.get(control) or super().tip(row, rect, at)

    def _control_at(self, owned: Owned, rect: QRect, at: QPoint) -> str:
        return next((name for name, place in self.controls(rect, owned).items() if place.contains(at)), "")

    def press(self, thing: Owned, rect: QRect, at: QPoint) -> bool:
        control = self._control_at(thing, rect, at)
        self._work(thing, control)
        return bool(control)

    def repeats(self, thing: Owned, rect: QRect, at: QPoint) -> bool:
        control = self._control_at(thing, rect, at)
        return control == "more" or (control == "fewer" and (thing.quantity or 0) > 1)

    def _work(self, owned: Owned, control: str) -> None:
        if control == "carry" and owned.can_leave:
            self.changed.emit(owned.toggling())
        elif control == "sell" and owned.can_sell:
            self.changed.emit(owned.selling())
        elif control in ("fewer", "more") and owned.quantity:
            self.changed.emit(owned.counting(1 if control == "more" else -1))

    def open(self, thing: Owned) -> None:
        if thing.fields:
            self.opened.emit(thing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.current and (control := _KEYS.get(event.key())):
            self._work(self.current, control)
        else:
            super().keyPressEvent(event)
