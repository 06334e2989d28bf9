"""One step in the wizard: its title, and its panes one at a time."""

from collections.abc import Hashable, Mapping

from PySide6.QtWidgets import QWidget

from hero_forge.engine.steps.page import Asked, Composite, Page
from hero_forge.engine.steps.panes import Pane, panes
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.pane_tabs import PaneTab, PaneTabs
from hero_forge.ui.pages.pane_views import FormPane, MainPane
from hero_forge.ui.pages.views import view_for
from hero_forge.ui.pages.wizard_page import Go, PageHead, WizardPage
from hero_forge.ui.questions.base import AnswerView
from hero_forge.ui.questions.points.view import SpendView
from hero_forge.ui.widgets.controls import Segments, column, panel, row
from hero_forge.ui.widgets.still import hold_still


def _keys(found: list[Pane]) -> list[Hashable]:
    """What tells a pane from one edit to the next, as others come and go. A form goes by what it follows."""
    keys: list[Hashable] = []
    for pane in found:
        if isinstance(pane.main, Asked):
            keys.append((pane.main.id, view_for(pane.main.question).__name__))
        elif pane.main:
            keys.append(pane.main.title)
        else:
            keys.append(pane.name or ("after", *keys[-1:]))
    return keys


class PageView(WizardPage):
    def __init__(self, document: CharacterDocument, step: str, go: Go) -> None:
        super().__init__()
        self._document = document
        self.step = step
        self._go = go
        self.tabs = PaneTabs()
        self.tabs.currentChanged.connect(self._turn_by_tab)
        self.candidates: Segments | None = None  # for a step that is asked of several people
        self._candidates_room = row()
        self.head = PageHead(panel("", self._candidates_room), self.tabs)
        self._body = column(self.head, gap=0)
        self.setLayout(self._body)
        hold_still(self)
        self._panes: list[Pane] = []
        self._left: set[str] = set()  # the ids of questions that still need the player
        self._made: dict[Hashable, FormPane | MainPane] = {}
        self._key: Hashable = None
        self._index = 0
        self._advising = False
        self.pane: FormPane | MainPane

    @property
    def _page(self) -> Page:
        return self._document.evaluation.page(self.step)

    @property
    def views(self) -> Mapping[str, AnswerView]:
        """Those of the pane in view, by question id."""
        return self.pane.views

    @property
    def wide(self) -> bool:
        return isinstance(self.pane, MainPane) and self.pane.view.wide

    @property
    def side(self) -> QWidget | None:
        return self.pane.view.side if isinstance(self.pane, MainPane) else None

    def refresh(self) -> None:
        page = self._page
        self._divide()
        pane = self._panes[self._index]
        self.pane = self._made.get(self._key) or self._make(pane)
        for other in self._made.values():
            if other is not self.pane:
                other.hide()
        self.pane.refresh(page, pane)
        self.pane.show()
        tabs = [self._tab_for(each) for each in self._panes]
        self.tabs.draw(tabs, self._index)
        self._draw_candidates(page, pane)
        self.head.say(page.title, self._lead(page, pane), self._advice())

    def _advice(self) -> str:
        """On the pane that it is about, which is the first unless the concept names a question."""
        evaluation = self._document.evaluation
        concept = evaluation.hero.concept
        if not (self._advising and self.step in concept.advice and evaluation.is_advised(self.step)):
            return ""
        about = concept.advice_about.get(self.step, "")
        return f"{concept.name}: {concept.advice[self.step]}" if self._holder(about, 0) == self._index else ""

    def _holder(self, id: str, otherwise: int) -> int:
        """The index of the pane that has this question."""
        for index, pane in enumerate(self._panes):
            if any(id in (asked.id, asked.question.common_id) for asked in pane.asked):
                return index
        return otherwise

    def _divide(self) -> None:
        """Stay on the same pane or, if it has gone, at its place."""
        self._panes = panes(self._page, self._document.editor.tab)
        self._left = {asked.id for asked in self._page.left}
        keys = _keys(self._panes)
        self._index = keys.index(self._key) if self._key in keys else min(self._index, len(keys) - 1)
        self._key = keys[self._index]

    def _make(self, pane: Pane) -> FormPane | MainPane:
        made: FormPane | MainPane
        if pane.main:
            made = MainPane(self._document, self.step, self._go, pane.main)
        else:
            made = FormPane(self._document, self.step, self._go)
        made.hide()
        made.resize(self.size())  # or it would be laid out twice
        self._body.addWidget(made, 1)
        self._made[self._key] = made
        return made

    @staticmethod
    def _lead(page: Page, pane: Pane) -> str:
        if isinstance(pane.main, Asked):
            return pane.main.question.help
        return pane.main.help if pane.main and pane.main.help else page.lead

    def _has_left(self, pane: Pane) -> bool:
        return any(asked.id in self._left for asked in pane.asked)

    def _tab_for(self, pane: Pane) -> PaneTab:
        left = self._has_left(pane)
        return PaneTab(pane.title, left, left or (not pane.rare and any(each.stored for each in pane.asked)))

    def _draw_candidates(self, page: Page, pane: Pane) -> None:
        ids, titles = list(page.tabs), list(page.tabs.values())
        wanted = len(ids) > 1 and not isinstance(pane.main, Composite)
        if self.candidates and (not wanted or [each.text() for each in self.candidates.buttons] != titles):
            self.candidates.hide()
            self.candidates.deleteLater()
            self.candidates = None
        if wanted and not self.candidates:
            self.candidates = Segments(*titles)
            self.candidates.chosen.connect(self._turn_to_candidate)
            self._candidates_room.addWidget(self.candidates)
        if self.candidates:
            self.candidates.select(ids.index(page.tab_in_view(self._document.editor.tab)))

    def _turn_to_candidate(self, index: int) -> None:
        self._document.editor.tab = list(self._page.tabs)[index]
        self.turned.emit()

    def _select(self, index: int) -> None:
        self._index = index
        self._key = _keys(self._panes)[index]

    def _turn_to(self, index: int) -> None:
        self._select(index)
        self.turned.emit()

    def _turn_by_tab(self, index: int) -> None:
        by_keys = self.tabs.hasFocus()
        self._turn_to(index)
        if not by_keys:
            self.take_focus()

    def _on_the_way(self) -> list[int]:
        return [index for index, pane in enumerate(self._panes) if not pane.rare or self._has_left(pane)]

    def enter(self, by: int) -> None:
        self._advising = not self._page.done  # for the whole visit, or the page would move under the mouse
        self._divide()
        way = self._on_the_way()
        if by == 0:
            way = [index for index in way if self._has_left(self._panes[index])] or way
        self._select(way[-1 if by < 0 else 0])
        for pane in self._made.values():
            if isinstance(pane, FormPane):
                pane.scroll_area.verticalScrollBar().setValue(0)

    def _beside(self, by: int) -> int | None:
        return next((index for index in self._on_the_way()[::by] if (index - self._index) * by > 0), None)

    def neighbour(self, by: int) -> str:
        index = self._beside(by)
        return "" if index is None else self._panes[index].title

    def advance(self, by: int) -> None:
        if (index := self._beside(by)) is not None:
            self._turn_to(index)

    def show_question(self, id: str, focus: bool) -> None:
        editor = self._document.editor
        tab = editor.evaluation.asked[id].question.tab
        if id not in self.views:
            editor.tab = tab or editor.tab
            self._divide()
            self._turn_to(self._holder(id, self._index))
        self.pane.show_question(id, focus)

    def point_at(self, question: str, skill: str) -> None:
        if isinstance(view := self.views.get(question), SpendView):
            view.point_at(skill)

    def take_focus(self) -> None:
        titles = self.head.title.text(), self.tabs.tabText(self.tabs.currentIndex())
        self.pane.setAccessibleName(": ".join(dict.fromkeys(filter(None, titles))))
        self.pane.take_focus()
