"""The log, newest first. It scrolls by entries and lays out only those in view, however long it is."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from hero_forge.engine.saved.events import Event
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_links import FightLink, FightLinks
from hero_forge.ui.widgets.controls import tooltip
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.painting import (
    CENTRE,
    WRAPPED,
    box,
    painting,
    stroke,
    text,
    text_width,
    wrapped_height,
)
from hero_forge.ui.widgets.reading import Reading, Said, announce
from hero_forge.ui.widgets.theme import colours, font, mix, serif

_HEXAGON = (0, -1), (0.9, -0.5), (0.9, 0.5), (0, 1), (-0.9, 0.5), (-0.9, -0.5)
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8}
_REMOVING = Qt.Key.Key_Delete, Qt.Key.Key_Backspace
_CROSS = 22
_GAP = 4  # under the newest entry
_BADGE_ROOM = 29
_LONGEST = 260
_MOST_ANNOUNCED = 3  # a whole fight may have been logged since it was last in view
_EMPTY = "Click a skill, a weapon or a characteristic to roll it. All that happens is listed here."


def _overflows(badge: str) -> bool:
    """As a sum of money may. Then the badge keeps its sign, and the detail has the whole."""
    return text_width(badge, font(10, True)) >= _BADGE_ROOM


def _detail(event: Event) -> str:
    words = event.detail if len(event.detail) <= _LONGEST else event.detail[:_LONGEST] + "…"
    words = " ".join(words.split())
    amount = event.badge if _overflows(event.badge) else ""
    return " · ".join(filter(None, (amount, words, "real dice" if event.typed else "")))


def spoken(event: Event, dated: bool = True) -> str:
    return ". ".join(filter(None, (event.title, event.badge, event.detail, event.date if dated else "")))


def _title_font(latest: Event) -> QFont:
    return serif(19 if len(latest.title) < 18 else 16)


def _ink(event: Event) -> str:
    c = colours()
    bad = c.muted if event.badge.isdecimal() else c.error  # a plain miss is no alarm
    return {"great": c.ok, "good": c.ok, "bad": bad, "awful": c.error}.get(event.tone, c.ink)


def _badge(painter: QPainter, rect: QRect, event: Event, large: bool) -> None:
    badge = event.badge[0] if _overflows(event.badge) else event.badge
    draw_badge(painter, rect, badge, colours().accent if large and not event.tone else _ink(event), large)


def draw_badge(painter: QPainter, rect: QRect, badge: str, ink: str, large: bool = False) -> None:
    """A roll is on a die; a change, which has a sign, is in a square."""
    c = colours()
    fill = ink if large else mix(ink, c.card, 0.12)
    if badge.isdecimal():
        centre = QRectF(rect).center()
        radius = rect.width() * 0.53
        painter.setPen(QPen(QColor(ink), 1))
        painter.setBrush(QColor(fill))
        painter.drawPolygon([centre + QPointF(x * radius, y * radius) for x, y in _HEXAGON])
    elif badge:
        box(painter, rect.adjusted(1, 1, -1, -1), fill, ink, 8)
    else:
        box(painter, QRectF(0, 0, 7, 7).translated(QRectF(rect).center() - QPointF(3.5, 3.5)), c.edge)
    sizes = (22, 16, 12) if large else (14, 12, 10)
    size = next((size for size in sizes if text_width(badge, font(size, True)) < rect.width() - 6), 10)
    text(painter, rect, badge, font(size, True), c.on_accent if large else ink, CENTRE)


class LogView(QAbstractScrollArea):
    def __init__(self, document: CharacterDocument, fights: FightLinks) -> None:
        super().__init__()
        self._fights = fights
        self._document = document
        self._log: tuple[Event, ...] = ()
        self._current = 0  # like every place here, counted from the newest
        self._crosses: dict[int, QRect] = {}  # as last painted, by the id of the entry
        self._pressed: tuple[int, QRect] | None = None
        self.setObjectName("clear")
        self.viewport().setObjectName("clear")
        self.setAccessibleName("Log")
        self.setAccessibleDescription("Arrow keys choose an entry, and Delete removes it.")
        self._heard = document.evaluation.character.log
        self._reading = Reading(self, self._read, self._choose)
        self.verticalScrollBar().valueChanged.connect(self._reading.refresh)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(110)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def refresh(self) -> None:
        log = self._document.evaluation.character.log
        if log is not self._log:
            grown = len(log) > len(self._log)
            self._log = log
            self._fit_bar()
            self._choose(0 if grown else self._current, follow=grown)
            new = [each for each in log[-_MOST_ANNOUNCED:] if each not in self._heard[-2 * _MOST_ANNOUNCED :]]
            announce(self, ". ".join(spoken(each, dated=False) for each in new if grown))
            self._heard = log
        self._reading.refresh()
        self._reading.go_to(self._current)

    def _fit_bar(self) -> None:
        """It goes no further than brings the oldest entry into view."""
        room, fitting = self.viewport().height(), 0
        for place in reversed(range(len(self._log))):
            room -= self._lay_out(place, 0)[0].height() + _GAP * (place == 0)
            if room <= 0 and fitting:
                break
            fitting += 1
        bar = self.verticalScrollBar()
        bar.setRange(0, len(self._log) - fitting)
        bar.setPageStep(fitting)
        bar.setEnabled(fitting < len(self._log))

    def _read(self) -> list[Said]:
        if not self._log:
            return [Said(self.viewport().rect(), _EMPTY)]
        in_view = {place: whole for place, whole, _, _ in self.entries()}
        return [Said(in_view.get(at, QRect()), spoken(event)) for at, event in enumerate(reversed(self._log))]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_bar()
        self._reading.refresh()

    def entries(self) -> Iterator[tuple[int, QRect, QRect, QRect]]:
        """Those in view: the place, the whole, the title and the detail."""
        top = 0
        for place in range(self.verticalScrollBar().value(), len(self._log)):
            if top >= self.viewport().height():
                return
            whole, head, detail = self._lay_out(place, top)
            yield place, whole, head, detail
            top += whole.height() + _GAP * (place == 0)

    def _lay_out(self, place: int, top: int) -> tuple[QRect, QRect, QRect]:
        width = self.viewport().width()
        event = self._log[-1 - place]
        large = place == 0
        left, pad, face = (70, 10, _title_font(event)) if large else (46, 6, font(14, True))
        room = width - left - _CROSS
        head = QRect(left, top + pad, room, wrapped_height(event.title, face, room))
        room = width - left - 4
        detail = QRect(left, head.bottom() + 1, room, wrapped_height(_detail(event), font(13), room))
        whole = QRect(0, top, width, max(detail.bottom() + pad + 1 - top, 74 if large else 48))
        shift = (whole.height() - head.height() - detail.height()) // 2 - pad
        return whole, head.translated(0, shift), detail.translated(0, shift)

    @staticmethod
    def cross(whole: QRect) -> QRect:
        return QRect(whole.right() - _CROSS - 1, whole.top() + 3, _CROSS + 2, _CROSS + 2)

    def paintEvent(self, paint: QPaintEvent) -> None:
        c = colours()
        self._crosses = {}
        with painting(self.viewport()) as painter:
            if not self._log:
                text(painter, self.viewport().rect(), _EMPTY, font(13), c.muted, WRAPPED)
            for place, whole, head, detail in self.entries():
                event = self._log[-1 - place]
                large = place == 0
                middle = whole.center().y()
                self._crosses[event.id] = self.cross(whole)
                if large:
                    box(painter, whole, c.tinted(_ink(event)) if event.tone else c.tint, radius=8)
                else:
                    box(painter, QRect(0, whole.bottom(), whole.width(), 1), c.hairline, radius=0)
                if self.hasFocus() and place == self._current:
                    box(painter, whole, "", c.accent, 8, 2)
                spot = QRect(9, middle - 25, 52, 52) if large else QRect(3, middle - 17, 35, 35)
                _badge(painter, spot, event, large)
                face = _title_font(event) if large else font(14, True)
                text(painter, head, event.title, face, _ink(event), WRAPPED)
                text(painter, detail, _detail(event), font(13), c.ink if large else c.muted, WRAPPED)
                for slope in 1, -1:
                    points = [(-3.0, -3.0 * slope), (3.0, 3.0 * slope)]
                    stroke(painter, QRectF(self.cross(whole)).center(), points, c.edge, 1.3)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() in _REMOVING)  # like a text box, it keeps these from any shortcut
            return True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            for place, whole, _, _ in self.entries():
                if whole.contains(event.pos()):
                    entry = self._log[-1 - place]
                    on_cross = self.cross(whole).contains(event.pos())
                    words = self._cross_words(entry) if on_cross else spoken(entry)
                    QToolTip.showText(event.globalPos(), tooltip(words), self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """It goes by what was on screen: this very press may send typing, whose entry moves the others."""
        under = (
            (id, cross) for id, cross in self._crosses.items() if cross.contains(event.position().toPoint())
        )
        self._pressed = next(under, None) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = None
        if pressed and pressed[1].contains(event.position().toPoint()):
            self._remove(pressed[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._choose(self._current + _STEPS[Qt.Key(event.key())])
        elif self._log and event.key() in _REMOVING:
            self._remove(self._log[-1 - self._current].id)
        else:
            event.ignore()

    def _choose(self, place: int, follow: bool = True) -> None:
        self._current = max(0, min(place, len(self._log) - 1))
        height = self.viewport().height()
        in_view = (at for at, whole, _, _ in self.entries() if whole.bottom() < height)
        if follow and self._current not in in_view:
            self.verticalScrollBar().setValue(self._current)
        self.viewport().update()

    def _fight_of(self, event: Event) -> FightLink | None:
        return self._fights.holding(event.exchange) if event.exchange else None

    def _cross_words(self, event: Event) -> str:
        fight = self._fight_of(event)
        return f"Part of the fight “{fight.name}”. Undo it there." if fight else "Remove this entry"

    def _remove(self, id: int) -> None:
        event = next((each for each in self._log if each.id == id), None)
        if event and (fight := self._fight_of(event)):
            words = (
                f"“{event.title}” comes from the fight “{fight.name}”, and may have changed others too. "
                "Undo last, in the fight, takes it back for everyone."
            )
            dialog = Dialog(self, "Undo it in the fight", words, verb="Go to the fight")
            dialog.accepted.connect(lambda: self._fights.show(fight.path))
        else:
            self._document.edit(lambda editor: editor.strike_out(id))
