"""Gauges and open wounds. Each value can be stepped or simply typed."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.play import actions
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.saved.events import Wound
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.widgets.controls import STRETCH, Button, RoundButton, column, explain, row
from hero_forge.ui.widgets.inputs import NumberBox
from hero_forge.ui.widgets.painting import RIGHT, box, painting, text, text_width
from hero_forge.ui.widgets.theme import colours, font

_LIMIT = 9_999_999
_MOST_CELLS = 30
_MOST_WOUNDS = 40


def _bar(painter: QPainter, rect: QRect, current: int, maximum: int) -> None:
    c = colours()
    if maximum > _MOST_CELLS:
        box(painter, rect, "", c.edge, 3)
        filled = rect.width() * max(0, min(current, maximum)) // maximum
        box(painter, QRect(rect.x(), rect.y(), filled, rect.height()), c.accent, radius=3)
        return
    for cell in range(maximum):
        step = (rect.width() + 2) / maximum
        full = cell < current
        place = QRectF(rect.x() + cell * step, rect.y(), step - 2, rect.height())
        box(painter, place, c.accent if full else "", "" if full else c.edge, 3)


class GaugeRow(QWidget):
    def __init__(self, document: CharacterDocument, gauge: Gauge) -> None:
        super().__init__()
        self._document = document
        self.gauge = gauge
        self.value = NumberBox(gauge.label, lambda value: self._set(int(value)))
        self.fewer = RoundButton("-", f"{gauge.label}: one less", lambda: self.value.step_by(-1))
        self.more = RoundButton("+", f"{gauge.label}: one more", lambda: self.value.step_by(1))
        self.setLayout(row(STRETCH, self.fewer, self.value, self.more, gap=3))
        self._write()

    def draw(self, gauge: Gauge) -> None:
        if gauge != self.gauge or str(gauge.current) != self.value.text():
            self.gauge = gauge
            self._write()

    def _write(self) -> None:
        gauge = self.gauge
        least, most = (0, _LIMIT) if gauge.maximum is None else (-999, max(999, gauge.maximum))
        self.value.write_number(gauge.current, min(least, gauge.current), max(most, gauge.current))
        self.value.setFixedWidth(max(48, 24 + 8 * len(str(gauge.current))))
        explain(self, gauge.note)
        out_of = "" if gauge.maximum is None else f"Out of {gauge.maximum}."
        self.value.setAccessibleDescription(f"{out_of} {gauge.note}".strip())
        self._note_fits = not gauge.note or text_width(gauge.label + gauge.note, font(13)) < 135
        if gauge.maximum is None:
            self.setFixedHeight(36)
        else:
            self.setFixedHeight(40 if self._note_fits else 54)
        self.update()

    def _set(self, value: int) -> None:
        self._document.edit(lambda editor: editor.record(actions.set_gauge(self.gauge, value)))

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        gauge = self.gauge
        width = self.fewer.x() - 10
        plain = gauge.maximum is None
        line = QRect(0, 8 if plain and not gauge.note else 1, width, 20)
        of = "" if plain else f"{gauge.current} / {gauge.maximum}".replace("-", "−")
        name = line.adjusted(0, 0, -text_width(of, font(13)) - 4, 0)
        beside = name.adjusted(text_width(gauge.label, font(14, True)) + 6, 1, 0, 0)
        under = QRect(0, 18 if plain else 36, width, 18)
        with painting(self) as painter:
            text(painter, name, gauge.label, font(14, True), c.ink)
            text(painter, line, of, font(13), c.muted if gauge.current > 0 else c.error, RIGHT)
            text(painter, beside if self._note_fits and not plain else under, gauge.note, font(12), c.muted)
            _bar(painter, QRect(0, 24, width, 11), gauge.current, gauge.maximum or 0)


class Gauges(QWidget):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self._column = column(gap=2)
        self.rows: dict[str, GaugeRow] = {}
        self.setLayout(self._column)

    def draw(self, gauges: Sequence[Gauge]) -> None:
        for id in self.rows.keys() - {gauge.id for gauge in gauges}:
            self.rows[id].hide()
            self.rows.pop(id).deleteLater()
        for index, gauge in enumerate(gauges):
            if gauge.id not in self.rows:
                self.rows[gauge.id] = GaugeRow(self._document, gauge)
                self._column.insertWidget(index, self.rows[gauge.id])
                self.rows[gauge.id].show()
            self.rows[gauge.id].draw(gauge)


class WoundRow(QWidget):
    def __init__(self, document: CharacterDocument, wound: Wound, name: str) -> None:
        super().__init__()
        self._document = document
        self._wound = wound
        self._name = name
        self.points = NumberBox(
            f"{name}: points still to heal", lambda left: self._heal(self._wound.points - int(left))
        )
        self.points.setFixedWidth(48)
        self.fewer = RoundButton("-", f"{name}: heal one point", lambda: self.points.step_by(-1))
        self.heal = Button("Heal", lambda: self._heal(self._wound.points), "link")
        self.heal.setAccessibleName(f"{name}: heal it all")
        self.setLayout(row(STRETCH, self.fewer, self.points, self.heal, gap=3, margins=(0, 0, 2, 0)))
        self.setFixedHeight(42)
        self.points.write_number(wound.points, 0, wound.points)

    def draw(self, wound: Wound) -> None:
        if wound != self._wound:
            self._wound = wound
            self.points.write_number(wound.points, 0, wound.points)
            self.update()

    def _heal(self, points: int) -> None:
        if self._wound.id not in self._document.evaluation.state.wounds:  # a typed 0, and then Heal
            return
        healing = actions.heal(self._document.evaluation.play, self._wound, points)
        self._document.edit(lambda editor: editor.record(healing))

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        wound = self._wound
        width = self.fewer.x() - 14
        story = " · ".join(filter(None, (wound.text or f"{wound.dealt} dealt", wound.treatment)))
        with painting(self) as painter:
            box(painter, self.rect(), c.page)
            text(painter, QRect(8, 3, width, 19), self._name, font(14, True), c.error)
            text(painter, QRect(8, 21, width, 17), story, font(12), c.muted)


class Wounds(QWidget):
    """The newest open ones, of one location or of all."""

    def __init__(self, document: CharacterDocument, location: str | None = None) -> None:
        super().__init__()
        self._document = document
        self._location = location
        self._column = column(gap=4)
        self.rows: dict[str, WoundRow] = {}
        self.setLayout(self._column)

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        here = [each for each in evaluation.state.wounds.values() if self._location in (None, each.location)]
        wounds = {wound.id: wound for wound in here[-_MOST_WOUNDS:]}
        for id in self.rows.keys() - wounds.keys():
            gone = self.rows.pop(id)
            gone.points.unsent.release()
            gone.hide()
            gone.deleteLater()
        for index, (id, wound) in enumerate(wounds.items()):
            if id not in self.rows:
                name = evaluation.play.wound_name(wound.location) or "Wound"
                self.rows[id] = WoundRow(self._document, wound, name)
                self._column.insertWidget(index, self.rows[id])
                self.rows[id].show()
            self.rows[id].draw(wound)
