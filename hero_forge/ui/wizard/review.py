"""The last page: the hero in brief, what is still open, and the whole sheet."""

from collections.abc import Callable
from functools import partial

from hero_forge.editing.editor import Editor
from hero_forge.editing.roll_log import roll_listing
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Band, Facts, Listing, Prose, off_paper
from hero_forge.engine.steps.page import Page
from hero_forge.engine.text.words import first_few, listed
from hero_forge.export.daggers import IN_BRIEF
from hero_forge.generation.hints import hints
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.form_view import BlockCard
from hero_forge.ui.pages.wizard_page import MARGIN, REVIEW, Go, WizardPage
from hero_forge.ui.questions.problem_actions import problem_actions
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import STRETCH, column, panel, scrolling
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.keyed_grid import KeyedGrid
from hero_forge.ui.wizard.hint_bar import HintWriter
from hero_forge.ui.wizard.review_head import ReviewHead
from hero_forge.ui.wizard.summary import who

_NAMED = 3
_SHEET = "The whole sheet"


class ReviewPage(WizardPage):
    step = REVIEW

    def __init__(
        self,
        document: CharacterDocument,
        go: Go,
        go_play: Callable[[], object],
        go_print: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setAccessibleName("Review")
        self.head = ReviewHead(document, go_play, go_print)
        self.body = ReviewBody(document, go)
        whole = column(self.head, self.body, STRETCH, gap=12, margins=(MARGIN, 16, 12, 20))
        whole.setStretch(2, 1)
        self.scroll_area = scrolling(panel("", whole))
        self.setLayout(column(self.scroll_area))

    def refresh(self) -> None:
        self.head.refresh()
        self.body.refresh()

    def enter(self, by: int) -> None:
        self.scroll_area.verticalScrollBar().setValue(0)


class ReviewBody(KeyedGrid):
    def __init__(self, document: CharacterDocument, go: Go) -> None:
        super().__init__()
        self._document = document
        self._go = go
        self._hints = HintWriter(self, document, go)

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        self.begin()
        self._amiss(evaluation)
        self._overrides(evaluation)
        sheet = evaluation.sheet
        bands = [_without_reference(band) for page in sheet.pages for band in page]
        card = self.place("sheet", lambda: BlockCard(self._document, _SHEET))
        foot = Prose("", [f"{IN_BRIEF}. Click a number to see why."] if sheet.provenance.borrowed else [])
        card.blocks.draw([_sheet_heading(evaluation), *bands, foot])
        about = "Every roll, with those that were typed in or made again."
        if self.place("log", lambda: Fold("Roll log", about, self.refresh)).isChecked():
            self.place("rolls", lambda: BlockCard(self._document, "Roll log")).blocks.draw(
                [_rolls(evaluation)]
            )
        self.end()

    def _amiss(self, evaluation: Evaluation) -> None:
        for page in evaluation.pages:
            if still_open := [asked for asked in page.asked() if asked.open]:
                go = Action("Go there", partial(self._go, page.id, still_open[0].id))
                labels = [asked.question.label for asked in still_open]
                self.place(page.id, Banner).say(_still_open(page, labels), "accent", go)
            for number, problem in enumerate(page.problems):
                about = evaluation.asked.get(problem.question)
                place = (about.step, about.id) if about else (page.id, "")
                go = Action("Go there", partial(self._go, *place))
                actions = [*problem_actions(self, self._document, problem), go]
                self.place((page.id, number), Banner).say(
                    _with_step(page, problem.message),
                    problem.tone,
                    *actions,
                )
        for number, amiss in enumerate(hints(evaluation)):
            self._hints.write(self.place(("hint", number), Banner), amiss)

    def _overrides(self, evaluation: Evaluation) -> None:
        document = self._document
        character = evaluation.character
        for id, override in character.overrides.items():
            score = evaluation.hero.scores.get(id)
            words = f"The gamemaster set {score.label if score else id} to {override.value}: {override.note}"
            remove = partial(document.edit, partial(Editor.override, score=id, override=None))
            self.place(("override", id), Banner).say(words, "accent", Action("Remove", remove))
        waived = {problem.key: problem.message for page in evaluation.pages for problem in page.waived}
        for key, note in character.waivers.items():
            words = f"Allowed by the gamemaster: {note}" + (f" ({waived[key]})" if key in waived else "")
            withdraw = partial(document.edit, partial(Editor.waive, key=key, note=None))
            self.place(("waiver", key), Banner).say(words, "accent", Action("Remove", withdraw))


def _without_reference(band: Band) -> Band:
    return Band([[*off_paper(stack)] for stack in band.stacks], band.widths)


def _sheet_heading(evaluation: Evaluation) -> Prose | Facts:
    """With the sheet's subtitle, unless the banner has said it."""
    subtitle = evaluation.sheet.subtitle
    return Facts([], _SHEET) if subtitle in who(evaluation) else Prose(_SHEET, [subtitle])


def _with_step(page: Page, message: str) -> str:
    """Many a message starts with a label and a colon of its own."""
    label, colon, rest = message.partition(": ")
    if colon and label.casefold() in page.short.casefold():
        return f"{page.short}: {rest}"
    return f"{page.short}{',' if colon else ':'} {message}"


def _still_open(page: Page, labels: list[str]) -> str:
    named = list(dict.fromkeys(labels))
    if named == [page.short]:
        return f"{page.short} is still open."
    words = listed(first_few(named, _NAMED))
    return f"Still open in {page.short}: {words}{'' if words.endswith('?') else '.'}"


def _rolls(evaluation: Evaluation) -> Listing | Prose:
    listing = roll_listing(evaluation, "", split=2)
    return listing if listing.lines else Prose("", ["Nothing has been rolled yet."])
