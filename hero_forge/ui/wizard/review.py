"""The last page: what is still open, the portrait and the whole sheet."""

from collections.abc import Callable
from functools import partial

from hero_forge.editing.editor import Editor
from hero_forge.editing.roll_log import roll_log
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import footnote
from hero_forge.generation.hints import hints
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.pages.form_view import BlockCard
from hero_forge.ui.pages.wizard_page import MARGIN, REVIEW, PageHead, WizardPage
from hero_forge.ui.questions.problem_actions import problem_actions
from hero_forge.ui.sheet.portrait_picker import PortraitCard
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import STRETCH, column, hint, panel, scrolling
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.keyed_grid import KeyedGrid
from hero_forge.ui.wizard.hint_bar import HintActions

Go = Callable[[str, str], object]
"""To a step, and to one of its questions unless that is ""."""


class ReviewPage(WizardPage):
    step = REVIEW

    def __init__(self, document: CharacterDocument, go: Go) -> None:
        super().__init__()
        head = PageHead()
        self.body = ReviewBody(document, go)
        self.scroll_area = scrolling(panel("", column(self.body, STRETCH, margins=(MARGIN, 4, 12, 20))))
        self.setLayout(column(head, self.scroll_area, gap=0))
        head.say("Review", "Check the whole sheet, then print it or save it as a PDF.")

    def refresh(self) -> None:
        self.body.refresh()


class ReviewBody(KeyedGrid):
    def __init__(self, document: CharacterDocument, go: Go) -> None:
        super().__init__()
        self._document = document
        self._go = go
        self._hint_actions = HintActions(self, document, go)

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        self.begin()
        self._verdict(evaluation)
        self._overrides(evaluation)
        self.portrait = self.place("portrait", partial(PortraitCard, self._document))
        self.portrait.refresh()
        sheet = evaluation.sheet
        bands = [band for page in sheet.pages for band in page]
        card = self.place("sheet", lambda: BlockCard(self._document, "The whole sheet"))
        foot = Prose("", [sheet.legend, footnote(sheet.provenance)])
        card.blocks.draw([Prose(evaluation.name, [sheet.subtitle]), *bands, foot])
        about = "Every roll, with those that were typed in or made again."
        if self.place("log", lambda: Fold("Roll log", about, self.refresh)).isChecked():
            self.place("rolls", lambda: BlockCard(self._document, "Roll log")).blocks.draw(
                [_rolls(evaluation)]
            )
        if self._document.path:
            self.place("file", hint).setText(f"Saved as {self._document.path}")
        self.end()

    def _verdict(self, evaluation: Evaluation) -> None:
        verdict = self.place("verdict", Banner)
        if evaluation.finished:
            verdict.say(f"{evaluation.name} is ready to play.", "ok")
        else:
            verdict.say("This is still a draft. You can print it all the same: it will say so.", "accent")
        for page in evaluation.pages:
            go = Action("Go there", partial(self._go, page.id, page.left[0].id if page.left else ""))
            if labels := [asked.question.label for asked in page.asked() if asked.open]:
                self.place(page.id, Banner).say(
                    f"{page.title}: still open are {listed(labels)}.", "warning", go
                )
            for number, problem in enumerate(page.problems):
                about = problem.question if problem.question in evaluation.asked else ""
                go = Action("Go there", partial(self._go, page.id, about))
                actions = [*problem_actions(self, self._document, problem), go]
                self.place((page.id, number), Banner).say(
                    f"{page.short}: {problem.message}",
                    "warning" if problem.shortfall else problem.severity,
                    *actions,
                )
        for number, amiss in enumerate(hints(evaluation)):
            actions = self._hint_actions.of(amiss, REVIEW)
            self.place(("hint", number), Banner).say(amiss.message, "warning", *actions)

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


def _rolls(evaluation: Evaluation) -> Listing | Prose:
    columns = (
        Column("Roll", 3),
        Column("Dice"),
        Column("Faces"),
        Column("Total", style="strong"),
        Column("", 2),
    )
    lines = [
        Line(
            (
                each.label,
                each.rolled.dice,
                " ".join(map(str, each.rolled.faces)),
                str(each.rolled.total),
                each.remark,
            )
        )
        for each in roll_log(evaluation)
    ]
    return Listing("", columns, lines) if lines else Prose("", ["Nothing has been rolled yet."])
