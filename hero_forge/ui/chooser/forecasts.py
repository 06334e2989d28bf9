"""Working out what a list's options would do, while the player is doing nothing."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.preview.gains import Gains
from hero_forge.engine.preview.outlook import Outlook
from hero_forge.engine.preview.sheet import SheetPreview, preview_sheet
from hero_forge.engine.questions import Option

_AFTER_PAGE_MS, _AFTER_KEY_MS = 50, 15  # long enough for what the player asked for to be painted first


class Forecasts(QObject):
    """One option at each turn of the event loop, so that no key or click waits for more than that."""

    begun = Signal()  # the page is painted, so the highlighted option can be worked out
    ranked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._evaluation: Evaluation
        self.outlook: Outlook
        self._latest: Outlook  # it has the same gains, but may bar other options
        self._premise: object = None
        self.gains: dict[str, Gains] = {}  # set when all are known, so that the list is sorted once
        self.dots: dict[str, int] = {}
        self._finished = False
        self._sheets: dict[str, SheetPreview] = {}
        self._near: list[Option[Any]] = []
        self._announce = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._work)

    @property
    def idle(self) -> bool:
        return not self._timer.isActive()

    def follow(self, evaluation: Evaluation, outlook: Outlook, in_view: bool) -> None:
        """A list that is in view keeps its ranking until the new one is ready, or it would flicker."""
        self._evaluation = evaluation
        self._latest = outlook
        self._sheets = {}
        self._near = []
        if outlook.premise != self._premise:
            self._premise = outlook.premise
            self.outlook = outlook
            self._finished = False
        if not (self._finished or in_view):
            self.gains = {}
            self.dots = {}

    def begin(self) -> None:
        self._announce = True
        self._timer.start(_AFTER_PAGE_MS)

    def stop(self) -> None:
        self._timer.stop()
        self._sheets = {}

    def sheet(self, option: Option[Any]) -> SheetPreview:
        if option.id not in self._sheets:
            character = self._latest.having(self._evaluation.character, option.id)
            self._sheets[option.id] = preview_sheet(self._evaluation, character, option.label)
        return self._sheets[option.id]

    def expect(self, near: Sequence[Option[Any]]) -> None:
        """The highlight is likely to move to one of these. Other sheets are let go."""
        self._near = list(near)
        self._sheets = {each.id: self._sheets[each.id] for each in near if each.id in self._sheets}
        self._timer.start(_AFTER_KEY_MS)

    def finish(self) -> None:
        """At once, as a search needs them all."""
        if not self._finished:
            self._finished = True
            self.gains = {option.id: self.outlook.of(option.id) for option in self.outlook.options}
            self.dots = self.outlook.dots()

    def _work(self) -> None:
        unknown = (option for option in self.outlook.options if option.id not in self.outlook.known)
        if self._announce:
            self._announce = False
            self.begun.emit()
        elif self._near:
            option = self._near.pop()
            self.outlook.of(option.id)
            self.sheet(option)
        elif waiting := next(unknown, None):
            self.outlook.of(waiting.id)
        elif not self._finished:
            self.finish()
            self.ranked.emit()
        else:
            return
        if self.idle:
            self._timer.start(0)
