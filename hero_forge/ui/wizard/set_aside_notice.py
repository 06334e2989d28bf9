"""Telling the player what an edit has set aside. It stands over the footer, so the page does not move."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from hero_forge.editing.editor import Editor
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.pages.wizard_page import MARGIN, Go
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import column
from hero_forge.ui.widgets.painting import Tone
from hero_forge.ui.widgets.report_box import ReportBox, show_report

_NAMED = 3
_KEPT = "Set aside, and kept in case you change back"


class SetAsideNotice(QFrame):
    def __init__(self, go: Go, undo: Callable[[], object]) -> None:
        super().__init__()
        self._go = go
        self._undo = undo
        self.banner = Banner()
        self.setLayout(column(self.banner, margins=(MARGIN, 4, MARGIN, 8)))
        self.hide()

    def tell(self, words: str, tone: Tone, *actions: Action) -> None:
        self.banner.say_until_closed(words, tone, *actions, holder=self)

    def refresh(self, editor: Editor) -> None:
        lost = [piece for piece in editor.set_aside if not piece.waiting]
        held = {piece.step for piece in editor.set_aside if piece.waiting}
        if not (lost or held):
            self.hide()
            return
        pages = editor.evaluation.pages
        titles = [page.short for page in pages if page.id in held]
        waiting = f"Your answers in {listed(titles)} wait for this step; none is lost." if held else ""
        words = list(dict.fromkeys(piece.words for piece in lost))
        actions = []
        if len(words) > _NAMED + 1:
            actions.append(Action(f"See all {len(words)}…", partial(self._list_all, editor)))
            words = first_few(words, _NAMED)
        if elsewhere := [piece.step for piece in lost if piece.step != editor.step]:
            actions.append(Action("Show", partial(self._go, elsewhere[-1])))
        if editor.undoable:
            actions.append(Action("Undo", self._undo))
        aside = f"{_KEPT}: {listed(words)}." if lost else ""
        self.tell(f"{aside} {waiting}".strip(), "accent", *actions)

    def _list_all(self, editor: Editor) -> None:
        by_step: dict[str, list[str]] = {}
        for piece in editor.set_aside:
            if not piece.waiting:
                by_step.setdefault(editor.evaluation.page(piece.step).title, []).append(piece.words)
        show_report(self, "Set aside", f"{_KEPT}.", ReportBox("Set aside", list(by_step.items())))
