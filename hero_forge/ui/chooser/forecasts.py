"""Working out what a choice's options would do, while the player is doing nothing."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.preview.outcome import Outcome
from hero_forge.engine.preview.outlook import Outlook
from hero_forge.engine.preview.sheet import SheetPreview, preview_sheet
from hero_forge.engine.questions import Choice, Option

_AFTER_PAGE_MS, _AFTER_KEY_MS = 50, 15  # long enough for what the player asked for to be painted first


class Forecasts(QObject):
    """One option at each turn of the event loop, so that no key or click waits for more than that."""

    begun = Signal()  # the page is painted, so the highlighted option can be worked out
    ranked = Signal()

    def __init__(self, parent: QObject, evaluation: Evaluation, question: Choice[Any]) -> None:
        super().__init__(parent)
        self._evaluation = evaluation
        self._question = question
        self.outlook = Outlook(evaluation, question)
        self.outcomes: dict[str, Outcome] = {}  # empty until all are known, so that the list is sorted once
        self.dots: dict[str, int] = {}
        self._sheets: dict[str, SheetPreview] = {}
        self._near: list[Option[Any]] = []
        self._announce = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._work)

    @property
    def idle(self) -> bool:
        return not self._timer.isActive()

    def follow(self, evaluation: Evaluation, question: Choice[Any]) -> None:
        """An edit to this answer or a later one leaves the outcomes as they are."""
        if evaluation is not self._evaluation:
            self._evaluation = evaluation
            self._question = question
            self._sheets = {}
            self._near = []
            outlook = Outlook(evaluation, question)
            if outlook.character != self.outlook.character:
                self.outlook = outlook
                self.outcomes = {}
                self.dots = {}

    def begin(self) -> None:
        self._announce = True
        self._timer.start(_AFTER_PAGE_MS)

    def stop(self) -> None:
        self._timer.stop()
        self._sheets = {}

    def sheet(self, option: Option[Any]) -> SheetPreview:
        if option.id not in self._sheets:
            self._sheets[option.id] = preview_sheet(self._evaluation, self._question, option)
        return self._sheets[option.id]

    def expect(self, near: Sequence[Option[Any]]) -> None:
        """The highlight is likely to move to one of these. Other sheets are let go."""
        self._near = list(near)
        self._sheets = {each.id: self._sheets[each.id] for each in near if each.id in self._sheets}
        self._timer.start(_AFTER_KEY_MS)

    def finish(self) -> None:
        """At once, as a search needs them all."""
        if not self.outcomes:
            self.outcomes = {option.id: self.outlook.of(option.id) for option in self._question.options}
            self.dots = self.outlook.dots()

    def _work(self) -> None:
        unknown = (option for option in self._question.options if option.id not in self.outlook.known)
        if self._announce:
            self._announce = False
            self.begun.emit()
        elif self._near:
            option = self._near.pop()
            self.outlook.of(option.id)
            self.sheet(option)
        elif waiting := next(unknown, None):
            self.outlook.of(waiting.id)
        elif not self.outcomes:
            self.finish()
            self.ranked.emit()
        else:
            return
        if self.idle:
            self._timer.start(0)
