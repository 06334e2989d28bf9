"""The hit locations of a body that has no figure."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.play.rules import Play
from hero_forge.engine.text.numbers import divide_up
from hero_forge.ui.play.body import LocationButton, changed, location_text

_BOX, _GAP = 56, 3


class LocationBoxes(QWidget):
    def __init__(self, chosen: Callable[[str], object], tall: int = _BOX) -> None:
        super().__init__()
        self._chosen, self._tall = chosen, tall
        self._pool: list[LocationButton] = []
        self.locations: dict[str, LocationButton] = {}

    def draw(self, play: Play[Any], after: Play[Any]) -> None:
        before = play.targets()
        while len(self._pool) < len(before):
            button = LocationButton("")
            button.setParent(self)
            button.clicked.connect(partial(self._choose, len(self._pool)))
            self._pool.append(button)
        self.locations = {each.id: button for each, button in zip(before, self._pool, strict=False)}
        for now, later in zip(before, before if after is play else after.targets(), strict=True):
            faces = (
                location_text(now, play.state.damage(now.id)),
                location_text(later, after.state.damage(now.id)),
            )
            self.locations[now.id].draw(changed(*faces))
        for at, button in enumerate(self._pool):
            button.setVisible(at < len(before))
        self._lay_out()

    def _choose(self, at: int, *_: object) -> None:
        self._chosen(list(self.locations)[at])

    def _lay_out(self) -> None:
        across = max(self.width() // 120, 2)
        step = (self.width() + _GAP) // across
        for at, button in enumerate(self.locations.values()):
            button.setGeometry(
                at % across * step, at // across * (self._tall + _GAP), step - _GAP, self._tall
            )
        self.setFixedHeight(max(divide_up(len(self.locations), across) * (self._tall + _GAP) - _GAP, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
