"""Making a character: the rail, one page at a time, the footer and the live sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.editing.editor import Editor, UndoStep
from hero_forge.engine.saved.campaign import Recipe
from hero_forge.engine.steps.page import Page, Status
from hero_forge.engine.text.words import listed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.page_view import PageView
from hero_forge.ui.pages.pane_views import follow_daggers
from hero_forge.ui.pages.wizard_page import REVIEW, START, WizardPage
from hero_forge.ui.questions.dice.moves import NO_UNDO
from hero_forge.ui.sheet.live_sheet import WIDTH, LiveSheet
from hero_forge.ui.widgets.banner import Action
from hero_forge.ui.widgets.busy import busy, step_done
from hero_forge.ui.widgets.controls import column, panel, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import Tone
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.stage import Stage
from hero_forge.ui.widgets.unsent import unsent_in
from hero_forge.ui.wizard.footer import Footer
from hero_forge.ui.wizard.hint_bar import HintBar
from hero_forge.ui.wizard.rail import Rail
from hero_forge.ui.wizard.review import ReviewPage
from hero_forge.ui.wizard.set_aside_notice import SetAsideNotice
from hero_forge.ui.wizard.start.page import StartPage

SHEET_FITS = 1230
BOTH_FIT = 1040
RAIL_FITS = 860
_PAGES_KEPT = 3  # each takes megabytes, and a change of colours restyles it, shown or not


class Wizard(Stage):
    def __init__(
        self,
        document: CharacterDocument,
        go_home: Callable[[], object],
        go_play: Callable[[], object],
        go_print: Callable[[], object],
    ) -> None:
        super().__init__()
        self.document = document
        self._go_play = go_play
        self._go_print = go_print
        self._stale = False
        self.page: WizardPage
        self._pages: dict[str, WizardPage] = {}  # the latest last
        self._sheet_wanted: bool | None = None  # None leaves it to the window's width
        self.rail = Rail(document.editor.game.about.title, self.finish)
        self.rail.chosen.connect(self._turn_to)
        self.rail.steps.clicked.connect(lambda: self.focus_page())
        self.notice = SetAsideNotice(self.go, self.undo)
        self.hint = HintBar(document, self.go)
        self.footer = Footer()
        self.footer.moved.connect(self.advance)
        self.footer.filled.connect(self.fill_step)
        self.footer.sought.connect(self._go_to_first_left)
        self.footer.left_wizard.connect(lambda: go_home())
        self.live_sheet = LiveSheet(document)
        self._side: QWidget = self.live_sheet
        self._stage = Stage()
        centre = column(self._stage, self.hint, self.notice, self.footer, gap=0)
        centre.setStretch(0, 1)
        self._centre = panel("", centre)
        self._columns = row(self.rail, self._centre, self.live_sheet, gap=0)
        self._columns.setStretch(1, 1)
        self.hold(panel("", self._columns))
        document.changed.connect(self._edited)
        document.dice_typed.connect(self._focus_what_is_left)

    @property
    def on_start(self) -> bool:
        return self.page.step == START

    @property
    def on_review(self) -> bool:
        return self.page.step == REVIEW

    @property
    def _step_page(self) -> Page | None:
        return None if self.page.step in (START, REVIEW) else self.document.evaluation.page(self.page.step)

    def _route(self) -> list[str]:
        """The ids of all the pages, in order."""
        evaluation = self.document.evaluation
        start = [] if evaluation.character.from_paper or evaluation.character.creature else [START]
        return [*start, *(page.id for page in evaluation.pages), REVIEW]

    def start(self) -> None:
        """Open at the first page that needs the player."""
        evaluation = self.document.evaluation
        waiting = (page.id for page in evaluation.pages if not page.complete or page.status is Status.OPEN)
        if evaluation.finished:
            self.go(REVIEW)
        else:
            self.go(next(waiting) if evaluation.character.answers else self._route()[0])

    def go(self, step: str, question: str = "", skill: str = "") -> None:
        """To a step by its id, or else to the review. With a `question`, to that and its `skill`."""
        self._turn_to(step if step in self._route() else REVIEW)
        if question:
            self.page.show_question(question, focus=True)
            self.page.point_at(question, skill)
        else:
            self.focus_page()

    def offer_rolled(self, recipe: Recipe | None) -> None:
        self.go(START)
        assert isinstance(self.page, StartPage)
        self.page.offer(recipe)

    def _go_to_first_left(self) -> None:
        if page := self._step_page:
            self.go(page.id, page.left[0].id)

    def _focus_what_is_left(self) -> None:
        """In this pane, or else the button that leads on."""
        if isinstance(self.page, PageView) and (page := self._step_page):
            if here := [asked.id for asked in page.left if asked.id in self.page.views]:
                self.page.show_question(here[0], focus=True)
            else:
                (self.footer.left if page.left else self.footer.next).setFocus()

    def _neighbour(self, by: int) -> str | None:
        skipped = {page.id for page in self.document.evaluation.pages if page.skipped}
        route = self._route()[::by]
        return next((step for step in route[route.index(self.page.step) + 1 :] if step not in skipped), None)

    def advance(self, by: int) -> None:
        """Through a step's panes, and then to the step beside it."""
        if self.page.neighbour(by):
            self.page.advance(by)
        elif (step := self._neighbour(by)) is not None:
            self._turn_to(step, by)
        elif by > 0:
            self._go_print()
            return
        self.focus_page()

    def _turn_to(self, step: str, by: int = 0) -> None:
        if self._pages:
            if step == self.page.step:
                return
            self.document.leave_step()
            self.page.hide()
        self.page = self._pages.pop(step) if step in self._pages else self._make_page(step)
        self._pages[step] = self.page
        self._stage.hold(self.page)
        self._drop_old_pages()
        self.document.editor.step = step
        self.page.enter(by)
        self.refresh()
        self.page.show()
        lay_out_now(self)

    def _drop_old_pages(self) -> None:
        """But not one that holds something of the player's: the hero on offer, or typing that was refused."""
        typed_in = [each.box for each in unsent_in(self.window())]
        for step in [each for each in self._pages if each != START][:-_PAGES_KEPT]:
            if not any(map(self._pages[step].isAncestorOf, typed_in)):
                self._pages.pop(step).deleteLater()

    def _make_page(self, step: str) -> WizardPage:
        page: WizardPage
        if step == START:
            page = StartPage(self.document, self.go)
        elif step == REVIEW:
            page = ReviewPage(self.document, self.go, self._go_play, self._go_print)
        else:
            page = PageView(self.document, step, self.go)
        page.turned.connect(self._redraw)
        return page

    def focus_page(self) -> None:
        self.page.take_focus()

    def _redraw(self) -> None:
        self.refresh()
        lay_out_now(self)

    def refresh(self) -> None:
        evaluation = self.document.evaluation
        step = self.page.step
        self.page.refresh()
        self.hint.refresh(evaluation, step, self.page.views if isinstance(self.page, PageView) else {})
        self.rail.refresh(evaluation, self._route(), step)
        self.rail.narrow(self.width() < RAIL_FITS)
        self._arrange_side()
        following = self._neighbour(1)
        title = self.page.neighbour(1) or (
            "Print" if following is None else self.rail.entries[following].title
        )
        first = self._neighbour(-1) is None and not self.page.neighbour(-1)
        sheets_room = WIDTH if self.width() >= SHEET_FITS or not self._side.isHidden() else 0
        holds_place = self._side.isHidden() and following is not None  # so that Next stays put until the end
        self.footer.keep_clear(sheets_room if holds_place else 0)
        room = self.width() - self.rail.width() - sheets_room
        self.footer.draw(evaluation, self._step_page, title, first, room)

    def _arrange_side(self) -> None:
        """The live sheet, or what the page shows in its place."""
        side = self.page.side or self.live_sheet
        if side is not self._side:
            self._side.hide()
            self._side = side
            if self._columns.indexOf(side) < 0:
                side.setFixedWidth(WIDTH)
                self._columns.addWidget(side)
                self.page.destroyed.connect(side.deleteLater)
        fits = self.width() >= SHEET_FITS and not self.page.wide
        wanted = self._step_page is not None and (fits if self._sheet_wanted is None else self._sheet_wanted)
        side.setVisible(wanted)
        alone = wanted and self.width() < BOTH_FIT
        if alone and not self._centre.isHidden():
            side.setFocus()  # or Qt would hand the keyboard to the next button, which is Undo
        self._centre.setHidden(alone)
        side.setMaximumWidth(self.width() if alone else WIDTH)
        if wanted and side is self.live_sheet:
            self.live_sheet.refresh()

    def follow_daggers(self) -> None:
        if page := self._step_page:
            follow_daggers(self.document, page)
        else:
            self.document.follow_daggers()

    def toggle_sheet(self) -> None:
        covered = self._centre.isHidden()
        self._sheet_wanted = self._side.isHidden()
        self.refresh()
        if covered:
            self.focus_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._pages and event.size().width() != event.oldSize().width():
            self.refresh()

    def tell(self, words: str, tone: Tone = "accent", *actions: Action) -> None:
        self.notice.tell(words, tone, *actions)

    def _edited(self) -> None:
        if self.isVisible():  # at the table, no click should pay for a hidden page
            self.refresh()
            self.notice.refresh(self.document.editor)
            present(self._centre.layout()).activate()  # first, so that the page is laid out for one height
            lay_out_now(self)
        else:
            self._stale = True

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self.notice.hide()
            self.refresh()

    def fill_step(self) -> None:
        """On the first page, where there is nothing to fill, roll another hero."""
        if isinstance(self.page, StartPage):
            self.page.roll_another()
        elif self.footer.fill.isEnabled():
            fill = partial(self.document.edit, Editor.fill_step)
            if final := self.document.editor.final_if_filled():
                words = f"That would settle {listed(f'“{label}”' for label in final)} for good. {NO_UNDO}"
                Dialog(self, "Fill this step?", words, verb="Fill it", confirm=fill)
            else:
                fill()

    def finish(self) -> None:
        with busy(self, steps=2):
            self.document.edit(lambda editor: editor.finish())
            step_done(self)
            self.go(REVIEW)

    def undo(self) -> None:
        self.undo_or_redo(Editor.undo)

    def undo_or_redo(self, way: Callable[[Editor], UndoStep]) -> None:
        """Where the change was made, so that the player sees it."""
        before = self.document.evaluation.character.answers
        changes: list[UndoStep] = []
        self.document.edit(lambda editor: changes.append(way(editor)))
        if changes[0].step != self.page.step:
            self.go(changes[0].step)
        after = self.document.evaluation.character.answers
        asked = self._step_page.asked() if self._step_page else ()
        changed = (each.id for each in asked if before.get(each.question.key) != after.get(each.question.key))
        if id := next(changed, ""):
            self.page.show_question(id, focus=False)
