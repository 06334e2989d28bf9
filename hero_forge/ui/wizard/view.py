"""Making a character: the rail, one page at a time, the footer and the live sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.editing.editor import Editor, UndoStep
from hero_forge.engine.questions import Rows
from hero_forge.engine.steps.page import Status
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.page_view import PageView
from hero_forge.ui.sheet.live_sheet import LiveSheet
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hint, panel, row, scrolling
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import Tone
from hero_forge.ui.widgets.theme import serif
from hero_forge.ui.wizard.guidance import Guidance, HintBar
from hero_forge.ui.wizard.page_cache import PageCache
from hero_forge.ui.wizard.rail import Rail
from hero_forge.ui.wizard.review import ReviewView

SHEET_FITS = 1180
BOTH_FIT = 1040
RAIL_FITS = 860
_NAMED_IN_NOTICE = 4


class Wizard(QWidget):
    def __init__(
        self, document: CharacterDocument, go_home: Callable[[], object], go_print: Callable[[], object]
    ) -> None:
        super().__init__()
        self.document = document
        self._go_print = go_print
        self.index = -1
        self._stale = False
        self.page: PageView | ReviewView
        self.pages = PageCache(self, document, self.go)
        self._sheet_wanted: bool | None = None  # None leaves it to the window's width
        self.rail = Rail(document.editor.game.about.title, self.finish)
        self.rail.chosen.connect(self._turn_to)
        self.rail.steps.clicked.connect(lambda: self.focus_page())
        self.notice = Banner()
        self._title = Label(face=serif(28), wrap=True)
        self._lead = hint(size=14)
        self.check_daggers = Button("Check against your book…", self.follow_daggers, "quiet")
        self.footnote = hint(size=12)
        foot = row(self.footnote, self.check_daggers)
        foot.setStretch(0, 1)
        self._foot = panel("", foot)
        head = column(self._title, self._lead, gap=0)
        self.guidance = Guidance(document)
        body = column(
            head, self.guidance, self.pages.holder, self._foot, STRETCH, gap=14, margins=(24, 14, 12, 20)
        )
        self.scroll_area = scrolling(panel("", body))
        self._notice_bar = panel("", column(self.notice, margins=(24, 10, 24, 0)))
        self._notice_bar.hide()
        self.back = Button("Back", lambda: self.advance(-1))
        self.fill = Button("Fill this step for me", self.fill_step, dice=True)
        self.home = Button("All characters", go_home)
        self.next = Button("", lambda: self.advance(1), "primary")
        self.back.setMinimumWidth(84)
        footer = panel(
            "footer", row(self.back, STRETCH, self.fill, self.home, self.next, margins=(24, 13, 24, 13))
        )
        self.live_sheet = LiveSheet(document)
        self.hint = HintBar()
        self._centre = panel("", column(self._notice_bar, self.scroll_area, self.hint, footer, gap=0))
        panes = row(self.rail, self._centre, self.live_sheet, gap=0)
        panes.setStretch(1, 1)
        self.setLayout(panes)
        document.changed.connect(self._edited)

    @property
    def on_review(self) -> bool:
        return self.index == len(self.document.evaluation.pages)

    def start(self) -> None:
        """Open at the first step that needs the player."""
        evaluation = self.document.evaluation
        waiting = (
            i for i, page in enumerate(evaluation.pages) if not page.complete or page.status is Status.OPEN
        )
        self._turn_to(len(evaluation.pages) if evaluation.finished else next(waiting, 0))
        self.focus_page()

    def go(self, step: str) -> None:
        """To a step by its id; to the review for any other."""
        ids = [page.id for page in self.document.evaluation.pages]
        self._turn_to(ids.index(step) if step in ids else len(ids))
        self.focus_page()

    def _neighbour(self, by: int) -> int:
        pages = self.document.evaluation.pages
        index = self.index + by
        while 0 <= index < len(pages) and pages[index].skipped:
            index += by
        return index

    def advance(self, by: int) -> None:
        if self.on_review and by > 0:
            self._go_print()
        elif self._neighbour(by) >= 0:
            self._turn_to(self._neighbour(by))
            self.focus_page()

    def _turn_to(self, index: int) -> None:
        if index == self.index:
            return
        if self.index >= 0:
            self.document.leave_step()
        self.index = index
        self.page = self.pages.turn_to(index)
        self.document.editor.step = self.page.step
        self.refresh()
        self.page.show()
        self.scroll_area.verticalScrollBar().setValue(0)
        lay_out_now(self)

    def focus_page(self) -> None:
        """On the page itself, from where Tab goes to its first input, or in an empty box that opens it."""
        first = next(iter(tab_stops(self.page)), None)
        (first if isinstance(first, LineEdit) and not first.text() else self.page).setFocus()

    def refresh(self) -> None:
        evaluation = self.document.evaluation
        review = self.on_review
        page = None if review else evaluation.pages[self.index]
        self._title.setText(page.title if page else "Review")
        self._lead.setText(page.lead if page else "Check the whole sheet, then print it or save it as a PDF.")
        self.guidance.refresh(self.page.step)
        self.hint.refresh(evaluation, self.page.step)
        self.page.refresh()
        self.rail.refresh(evaluation, self.index)
        self.footnote.setText(footnote(provenance_of(page)))
        self._foot.setVisible(bool(self.footnote.text()))
        following = self.rail.entries[min(self._neighbour(1), len(evaluation.pages))].title
        if review:
            self.next.say("Next: Print")
        else:
            self.next.say("Next" if self.width() < 760 else f"Next: {following}")
        self.back.setEnabled(self.index > 0)
        self.fill.setHidden(review)
        self.fill.setEnabled(bool(page and not evaluation.awaited(page)))
        self.home.setVisible(review)
        self.rail.narrow(self.width() < RAIL_FITS)
        wanted = self.width() >= SHEET_FITS if self._sheet_wanted is None else self._sheet_wanted
        self.live_sheet.setVisible(wanted and not review)
        alone = wanted and not review and self.width() < BOTH_FIT
        self._centre.setHidden(alone)
        self.live_sheet.setMaximumWidth(self.width() if alone else self.live_sheet.minimumWidth())
        if wanted and not review:
            self.live_sheet.refresh()
        self.pages.prepare_soon()

    def follow_daggers(self) -> None:
        """All those on the page, to choose among."""
        page = None if self.on_review else self.document.evaluation.pages[self.index]
        asked = page.asked() if page else ()
        wares = [each.question.offered(each.stored) for each in asked if isinstance(each.question, Rows)]
        self.document.follow_daggers(page, wares)

    def toggle_sheet(self) -> None:
        self._sheet_wanted = self.live_sheet.isHidden()
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.index >= 0 and event.size().width() != event.oldSize().width():
            self.refresh()

    def tell(self, words: str, tone: Tone = "accent", *actions: Action) -> None:
        self.notice.say_until_closed(words, tone, *actions, holder=self._notice_bar)

    def _edited(self) -> None:
        if self.isVisible():  # at the table, no click should pay for a hidden page
            self.refresh()
            self._tell_of_set_aside()
            lay_out_now(self)
        else:
            self._stale = True

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self._notice_bar.hide()
            self.refresh()
        self.pages.prepare_soon()

    def _tell_of_set_aside(self) -> None:
        editor = self.document.editor
        lost = [piece for piece in editor.set_aside if not piece.waiting]
        held = {piece.step for piece in editor.set_aside if piece.waiting}
        titles = [page.short for page in editor.evaluation.pages if page.id in held]
        waiting = f"Your answers in {listed(titles)} wait for this step; none is lost." if held else ""
        if not (lost or held):
            self._notice_bar.hide()
            return
        words = list(dict.fromkeys(piece.words for piece in lost))
        if len(words) > _NAMED_IN_NOTICE + 1:
            words[_NAMED_IN_NOTICE:] = [f"{len(words) - _NAMED_IN_NOTICE} more"]
        elsewhere = [piece.step for piece in lost if piece.step != self.page.step]
        actions = [Action("Show", partial(self.go, elsewhere[-1]))] if elsewhere else []
        if editor.undoable:
            actions.append(Action("Undo", self.undo))
        aside = f"Set aside, and kept in case you change back: {listed(words)}." if lost else ""
        self.tell(f"{aside} {waiting}".strip(), "accent", *actions)

    def fill_step(self) -> None:
        if self.fill.isEnabled():
            self.document.edit(lambda editor: editor.fill_step())

    def finish(self) -> None:
        self.document.edit(lambda editor: editor.finish())
        self.go("")

    def undo(self) -> None:
        self.undo_or_redo(Editor.undo)

    def undo_or_redo(self, way: Callable[[Editor], UndoStep]) -> None:
        changes: list[UndoStep] = []
        self.document.edit(lambda editor: changes.append(way(editor)))
        if changes[0].step != self.page.step:
            self.go(changes[0].step)
