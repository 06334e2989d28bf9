"""The two kinds of pane: a form that scrolls, and a main task that fills the height."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from hero_forge.engine.problems import Problem
from hero_forge.engine.questions import Choice, Rows
from hero_forge.engine.sheet.blocks import Block
from hero_forge.engine.steps.page import Asked, Composite, Item, Note, Page, Section
from hero_forge.engine.steps.panes import Pane
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.form_view import FormView
from hero_forge.ui.pages.views import composite_view_for, view_for
from hero_forge.ui.pages.wizard_page import MARGIN, Go
from hero_forge.ui.questions.base import AnswerView, CompositeView, QuestionView
from hero_forge.ui.questions.choice import MenuView
from hero_forge.ui.sheet.daggers import Footnote
from hero_forge.ui.widgets.controls import STRETCH, column, panel, reveal, scrolling
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.layout_now import show_with_the_rest
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.still import hold_still

_LEAST_DRAWER = 80


def follow_daggers(document: CharacterDocument, page: Page) -> None:
    """All those on the page, to choose among."""
    wares = [each.question.offered(each.stored) for each in page.asked() if isinstance(each.question, Rows)]
    document.follow_daggers(page, wares)


def _problems_of(page: Page, asked: list[Asked]) -> list[Problem]:
    """Those of these questions, and those of the step as a whole."""
    elsewhere = {each.id for each in page.asked()} - {each.id for each in asked}
    return [problem for problem in page.problems if problem.question not in elsewhere]


def _shown_by(item: Item) -> Basis:
    if not isinstance(item, Asked):
        return item if isinstance(item, Note | Block) else None
    question = item.question
    if isinstance(question, Choice) and view_for(question) is MenuView:
        return item, question.chosen(item.stored)
    return item, question.basis_of_options()


class FormPane(QWidget):
    margins = MARGIN, 4, MARGIN - 12, 20

    def __init__(self, document: CharacterDocument, step: str, go: Go) -> None:
        super().__init__()
        self.form = FormView(document, step, go)
        self.footnote = Footnote(lambda: follow_daggers(document, document.evaluation.page(step)))
        body = column(self.form, self.footnote, STRETCH, gap=14, margins=self.margins)
        body.setStretch(2, 1)  # or a short form would share the spare height
        self._sections: Sequence[Section] = ()
        self.scroll_area = scrolling(panel("", body))
        self.setLayout(column(self.scroll_area))
        hold_still(self, self.form, present(self.scroll_area.widget()))

    @property
    def views(self) -> Mapping[str, AnswerView]:
        return self.form.views

    def refresh(self, page: Page, pane: Pane) -> None:
        self._sections = pane.sections
        self.form.show_part(pane.sections, _problems_of(page, pane.asked))
        self._draw_footnote()

    @Slot()
    def _draw_footnote(self) -> None:
        """For what is in view, so again whenever a fold opens or shuts."""
        shown: list[Basis] = []
        for section in self._sections:
            fold = self.form.widgets.get(("fold", section.title)) if section.folded else None
            if isinstance(fold, Fold):
                fold.clicked.connect(self._draw_footnote, Qt.ConnectionType.UniqueConnection)
            if not isinstance(fold, Fold) or fold.isChecked():
                shown += map(_shown_by, section.items)
        self.footnote.speak_of(provenance_of(shown))

    def _reveal(self, id: str) -> None:
        """With its section's heading, unless that is far above it."""
        if not (view := self.views.get(id)):
            return
        room = self.scroll_area.viewport().height() - 2 * MARGIN
        rect = QRect(view.mapTo(self.form, QPointF()).toPoint(), view.size())
        for section in self._sections:
            heading = self.form.widgets.get(("fold" if section.folded else "heading", section.title))
            has_it = any(isinstance(item, Asked) and item.id == id for item in section.items)
            if has_it and heading and rect.top() - heading.y() < room // 2:
                rect.setTop(heading.y())
        rect.setHeight(min(rect.height(), room))
        reveal(self.form, rect)

    def show_question(self, id: str, focus: bool) -> None:
        self.form.unfold(id)
        if view := self.views.get(id):
            QTimer.singleShot(30, self, lambda: self._reveal(id))  # once it has been laid out
            if focus:
                view.focus_question(id)

    def take_focus(self) -> None:
        """On the form itself, from where Tab goes to its first input, or in an empty box that opens it."""
        self.form.setAccessibleName(self.accessibleName())
        first = next(iter(tab_stops(self.form)), None)
        (first if isinstance(first, LineEdit) and not first.text() else self.form).setFocus()


class Drawer(FormPane):
    """What goes under a main task. Past half of the pane's height it scrolls on its own."""

    margins = MARGIN, 0, MARGIN - 12, 0

    def __init__(self, document: CharacterDocument, step: str, go: Go) -> None:
        super().__init__(document, step, go)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._contents = self.form.parentWidget() or self.form
        self._contents.installEventFilter(self)

    def _draw_footnote(self) -> None:
        """The task above has one, for the whole page."""
        self.footnote.hide()

    def sizeHint(self) -> QSize:
        return QSize(0, min(self._contents.sizeHint().height(), (self.parentWidget() or self).height() // 2))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.sizeHint().height(), _LEAST_DRAWER))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return False


class MainPane(QWidget):
    def __init__(self, document: CharacterDocument, step: str, go: Go, main: Asked | Composite) -> None:
        super().__init__()
        self.view: AnswerView
        if isinstance(main, Asked):
            self.view = view_for(main.question)(document, main)
        else:
            self.view = composite_view_for(main)(document, main)
        self._claimed: Mapping[str, AnswerView] = {}
        self.drawer = Drawer(document, step, go)
        task = column(self.view, margins=(MARGIN, 0, MARGIN, 0))
        self._body = column(task, self.drawer, margins=(0, 0, 0, 12))
        self._body.setStretch(0, 1)
        self.setLayout(self._body)
        hold_still(self, self.view)

    @property
    def views(self) -> Mapping[str, AnswerView]:
        return {**self._claimed, **self.drawer.views}

    def refresh(self, page: Page, pane: Pane) -> None:
        self._claimed = {asked.id: self.view for asked in pane.claimed}
        own = [problem for problem in page.problems if problem.question in self._claimed]
        if isinstance(self.view, QuestionView) and isinstance(pane.main, Asked):
            self.view.refresh(pane.main, own)
        elif isinstance(self.view, CompositeView):
            self.view.refresh(pane.main, pane.claimed, own)
        gap = 14 if any(section.beneath for section in pane.sections) else 6
        if gap != self._body.spacing():  # Qt would lay the pane out again even so
            self._body.setSpacing(gap)
        self.drawer.refresh(page, replace(pane, claimed=[]))
        show_with_the_rest(self.drawer, not self.drawer.form.is_empty)

    def show_question(self, id: str, focus: bool) -> None:
        if id not in self._claimed:
            self.drawer.show_question(id, focus)
        elif focus:
            self.view.focus_question(id)

    def take_focus(self) -> None:
        self.view.setAccessibleName(self.view.accessibleName() or self.accessibleName())
        self.view.focus_question(next(iter(self._claimed), ""))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.drawer.updateGeometry()
