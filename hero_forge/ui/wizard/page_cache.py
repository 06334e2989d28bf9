"""The wizard's page widgets, which are made ahead of a visit while the player pauses."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.page_view import PageView
from hero_forge.ui.widgets.controls import column
from hero_forge.ui.wizard.review import ReviewView

PAUSE_MS = 300


class PageCache(QObject):
    def __init__(self, wizard: QWidget, document: CharacterDocument, go: Callable[[str], object]) -> None:
        super().__init__(wizard)
        self._wizard = wizard
        self._document = document
        self._go = go
        self.made: dict[int, PageView | ReviewView] = {}
        self._index = -1
        self._ready: set[int] = set()
        self._work: Iterator[None] = iter(())
        self.holder = column()
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._prepare_a_little)

    @property
    def preparing(self) -> bool:
        return self._timer.isActive()

    def turn_to(self, index: int) -> PageView | ReviewView:
        """The page comes hidden, for the caller to refresh and show."""
        if self._index in self.made:
            self.made[self._index].hide()
        self._index = index
        self._ready.add(index)
        return self._page(index)

    def _page(self, index: int) -> PageView | ReviewView:
        if index not in self.made:
            document = self._document
            steps = self._document.evaluation.pages[index:]
            page = PageView(document, steps[0].id, self._go) if steps else ReviewView(document, self._go)
            page.hide()
            page.resize(self.holder.geometry().width(), 1)  # or it would be laid out twice
            self.holder.addWidget(page)
            self.made[index] = page
        return self.made[index]

    def prepare_soon(self) -> None:
        """Call it after every edit and turn: work that was under way rests on the old evaluation."""
        self._work = self._preparation()
        self._timer.start(PAUSE_MS)

    def _preparation(self) -> Iterator[None]:
        """The pages ahead come first. One that waits for an earlier step is made again when it has more."""
        pages = list(enumerate(self._document.evaluation.pages))
        for index, page in pages[self._index :] + pages[: self._index]:
            if index not in self._ready and isinstance(view := self._page(index), PageView):
                yield from view.prepare()
                if not page.waiting:
                    self._ready.add(index)

    def _prepare_a_little(self) -> None:
        """One question at a time, so that a click never waits for a whole page."""
        if self._wizard.isVisible():
            with suppress(StopIteration):
                next(self._work)
                self._timer.start(0)
