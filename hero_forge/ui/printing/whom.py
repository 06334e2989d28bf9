"""Whom to print: a tick for each character."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.saved.events import ARCHIVED
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, row, tooltip
from hero_forge.ui.widgets.id_list import IdList
from hero_forge.ui.widgets.theme import font

_LINE = 26
_MOST_LINES = 6.5  # half a line shows that there are more
_FRAME = 10


def _key(evaluation: Evaluation) -> str:
    """Copies of a character share all that is stored."""
    return str(id(evaluation))


def _words(evaluation: Evaluation) -> str:
    role = evaluation.hero.role if evaluation.finished else "Draft"
    kind = "Non-player" if evaluation.character.non_player else ""
    return " · ".join(filter(None, [evaluation.name, evaluation.state.marks.get(ARCHIVED) or kind, role]))


class Whom(QWidget):
    """It shows only where there are several to choose from."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._offered: Sequence[Evaluation] = ()
        self.ticks = IdList("Whom to print", _LINE)
        self.ticks.itemChanged.connect(self._ticked)
        self.count = Label(face=font(12), tone="muted")
        self.all = Button("", self._tick_all_or_none, "link")
        head = row(Label("Characters", font(14, True)), self.count, STRETCH, self.all)
        self.setLayout(column(head, self.ticks, gap=2))
        self.hide()

    def offer(self, everyone: Sequence[Evaluation], at_first: Sequence[Evaluation]) -> None:
        """Those who were offered before keep their ticks."""
        ticked = {*self.ticks.ticked, *(set(map(_key, at_first)) - set(self.ticks.ids))}
        self._offered = everyone
        lines = [(_key(each), _words(each)) for each in everyone]
        if [key for key, _ in lines] != self.ticks.ids:
            self._write(lines, ticked)
        self.ticks.setFixedHeight(round(min(len(lines), _MOST_LINES) * _LINE) + _FRAME)
        self.setVisible(len(lines) > 1)
        self._write_count()

    def tick_only(self, chosen: Sequence[Evaluation] | None) -> None:
        """With None, everyone."""
        lines = [(_key(each), _words(each)) for each in self._offered]
        self._write(lines, set(map(_key, self._offered if chosen is None else chosen)))
        self._write_count()

    def _write(self, lines: list[tuple[str, str]], ticked: set[str]) -> None:
        self.ticks.write(lines, ticked)
        with QSignalBlocker(self.ticks):
            for at, (_, words) in enumerate(lines):
                self.ticks.item(at).setToolTip(tooltip(words))

    @property
    def chosen(self) -> Sequence[Evaluation]:
        if len(self._offered) == 1:
            return self._offered
        ticked = set(self.ticks.ticked)
        return [each for each in self._offered if _key(each) in ticked]

    def _write_count(self) -> None:
        ticked, total = len(self.ticks.ticked), len(self._offered)
        self.count.setText(f"{ticked} of {total}")
        self.all.setText("Tick none" if ticked == total else "Tick all")

    def _tick_all_or_none(self) -> None:
        with QSignalBlocker(self.ticks):
            self.ticks.tick_all_or_none()
        self._ticked()

    def _ticked(self) -> None:
        self._write_count()
        self.changed.emit()
