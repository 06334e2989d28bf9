"""An exchange's dice, sums and consequences, each of which can be typed over or unticked."""

from collections.abc import Callable
from functools import partial
from math import inf

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.fight.worked import Worked
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.export.daggers import daggered
from hero_forge.ui.widgets.controls import is_enter, reveal
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import painting
from hero_forge.ui.widgets.reading import Reading
from hero_forge.ui.widgets.sketch import Sketch
from hero_forge.ui.working.inputs import DieBox, Tick
from hero_forge.ui.working.layout import DiePlace, TickPlace, best_layout
from hero_forge.ui.working.spoken import tell_what_is_new

_FOOT = 20


class Working(QWidget):
    """Its owner works the exchange out again at each signal, and draws the result.

    Enter goes on to a die that is still wanted. After the last it only shows what they came to.
    """

    typed = Signal(str, str)  # the key of a box, and its text
    ticked = Signal(str, bool)  # the key of a sum or a consequence
    entered = Signal()  # the last die, so the focus may go to Apply

    def __init__(self) -> None:
        super().__init__()
        self._worked: Worked | None = None
        self._heading = ""
        self._room = inf
        self._enough = inf  # the room in which it stays as it is, if it has not closed up
        self._brief: Callable[[str], str] = str
        self.sketch = Sketch()
        self._reading = Reading(self, lambda: self.sketch.read(), name="The exchange, worked out")
        self.dice: dict[str, DieBox] = {}  # by their keys, like the ticks
        self.ticks: dict[str, Tick] = {}
        self._spare_dice: list[DieBox] = []
        self._spare_ticks: list[Tick] = []

    def draw(self, worked: Worked, basis: Basis = None, brief: Callable[[str], str] = str) -> None:
        """`brief` shortens the names in its words."""
        self._brief = brief
        if worked is not self._worked:
            tell_what_is_new(self, worked, self._worked)
            self._worked, self._heading = worked, daggered("Dice", provenance_of(basis))
            self._lay_out()

    def fit_into(self, height: int) -> None:
        """It closes up, if that is too little."""
        changed, self._room = height != self._room, height
        if changed and height < self._enough and self.isVisible():
            self._lay_out()
            lay_out_now(self)

    def focus_wanted_die(self) -> bool:
        """Whether there is one."""
        waiting = self._worked.waiting if self._worked else None
        if waiting:
            self._focus(self.dice[waiting.key])
        return waiting is not None

    def focus_die_to_type(self) -> DieBox | None:
        """The one that is wanted, or else the first. Once that is typed, a stray digit must not undo it."""
        if not self.focus_wanted_die() and self._worked and (throws := self._worked.throws):
            for die in throws[0].boxes[:1]:
                if not die.typed:
                    self._focus(self.dice[die.key])
        return next((box for box in self.dice.values() if box.hasFocus()), None)

    def _focus(self, box: DieBox) -> None:
        box.setFocus(Qt.FocusReason.TabFocusReason)
        box.selectAll()
        lay_out_now(self)
        reveal(box, box.rect())

    def show_outcome(self) -> bool:
        """Scroll to the last of what follows. Whether it was out of sight."""
        lay_out_now(self)
        foot = QRect(0, self.minimumHeight() - _FOOT, 1, _FOOT - 4)
        seen = self.visibleRegion().boundingRect()
        if seen.contains(foot):
            return False
        reveal(self, QRect(0, foot.top(), 1, 1))
        return self.visibleRegion().boundingRect() != seen

    def _lay_out(self) -> None:
        if not self._worked:
            return
        layout = best_layout(self._worked, max(self.width(), 200), self._room, self._heading, self._brief)
        dice = {each.box.key for each in layout.inputs if isinstance(each, DiePlace)}
        ticks = {each.key for each in layout.inputs if isinstance(each, TickPlace)}
        self._spare_dice += [self.dice.pop(key) for key in self.dice.keys() - dice]
        self._spare_ticks += [self.ticks.pop(key) for key in self.ticks.keys() - ticks]
        if any(spare.hasFocus() for spare in (*self._spare_dice, *self._spare_ticks)):
            self.setFocus()  # Qt would give it to whatever comes next
        for place in layout.inputs:
            widget = self._die(place) if isinstance(place, DiePlace) else self._tick(place)
            widget.setGeometry(place.rect)
            widget.raise_()  # the Tab key goes by the order of children
            widget.show()
        for spare in *self._spare_dice, *self._spare_ticks:
            spare.hide()
        self.sketch = layout.sketch
        self._enough = layout.height if layout.is_most_open else inf
        self._reading.refresh()
        self.setMinimumHeight(layout.height)
        self.update()

    def _die(self, place: DiePlace) -> DieBox:
        key = place.box.key
        if key not in self.dice:
            self.dice[key] = self._spare_dice.pop() if self._spare_dice else self._new_die()
        self.dice[key].draw(place.box, place.name, place.meaning, place.size)
        return self.dice[key]

    def _new_die(self) -> DieBox:
        box = DieBox()
        box.setParent(self)
        box.typed.connect(self.typed)
        return box

    def _tick(self, place: TickPlace) -> Tick:
        if place.key not in self.ticks:
            self.ticks[place.key] = self._spare_ticks.pop() if self._spare_ticks else self._new_tick()
        tick = self.ticks[place.key]
        tick.key = place.key
        tick.setAccessibleName(place.name)
        tick.setChecked(place.ticked)
        return tick

    def _new_tick(self) -> Tick:
        tick = Tick()
        tick.setParent(self)
        tick.clicked.connect(partial(self._toggled, tick))
        return tick

    def _toggled(self, tick: Tick, *_: object) -> None:
        self.ticked.emit(tick.key, tick.isChecked())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(is_enter(event) and (self.focus_wanted_die() or self._leave_dice()))

    def _leave_dice(self) -> bool:
        """Whether the focus was in one."""
        if typing := isinstance(self.focusWidget(), DieBox):
            self.entered.emit()
            self.show_outcome()
        return typing

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.sketch.paint(painter)
