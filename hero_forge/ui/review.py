"""The last page: what is still open, the whole sheet, and the way to paper."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from hero_forge.engine.editor import Editor
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.roll_log import roll_log
from hero_forge.engine.sheet import Column, Line, Listing, Prose
from hero_forge.engine.words import listed
from hero_forge.export.paper import PAPERS, default_paper
from hero_forge.export.printing import Printing
from hero_forge.storage.atomic import write_atomically
from hero_forge.storage.names import file_stem
from hero_forge.ui.banner import Action, Banner
from hero_forge.ui.controls import Label, Segments, Toggle, hint, row
from hero_forge.ui.dialogs import choose_file
from hero_forge.ui.document import Document
from hero_forge.ui.flow import Flow
from hero_forge.ui.page_view import BlockCard, Fold
from hero_forge.ui.problems import problem_actions
from hero_forge.ui.theme import font


class PaperBar(QWidget):
    def __init__(self, extras: Iterable[str]) -> None:
        super().__init__()
        self.paper = Segments(*(paper.capitalize() for paper in PAPERS))
        self.paper.select(list(PAPERS).index(default_paper()))
        self.where = hint()
        line = row(Label("Paper", font(14, True)), self.paper, self.where, gap=12)
        line.setStretch(2, 1)
        self.extras = {id: Toggle(f"Print the {id}") for id in extras}
        for toggle in self.extras.values():
            line.addLayout(row(toggle, Label(toggle.accessibleName())))
        self.setLayout(line)


class ReviewView(Flow):
    step = ""

    def __init__(self, document: Document, go: Callable[[str], object], tell: Callable[..., object]) -> None:
        super().__init__()
        self._document, self._go, self._tell = document, go, tell

    def refresh(self) -> None:
        evaluation = self._document.evaluation
        self.begin()
        self._verdict(evaluation)
        self._overrides(evaluation)
        self._bar = self.place("paper", partial(PaperBar, evaluation.sheet.extras))
        self._bar.where.setText(f"Saved as {self._document.path}" if self._document.path else "")
        sheet = evaluation.sheet
        bands = [band for page in sheet.pages for band in page]
        card = self.place("sheet", lambda: BlockCard(self._document, "The whole sheet"))
        card.blocks.draw([Prose(evaluation.name, [sheet.subtitle]), *bands, Prose("", [sheet.footnote])])
        about = "Every roll, with those that were typed in or made again."
        if self.place("log", lambda: Fold("Roll log", about, self.refresh)).isChecked():
            self.place("rolls", lambda: BlockCard(self._document, "Roll log")).blocks.draw(
                [_rolls(evaluation)]
            )
        self.end()

    def _verdict(self, evaluation: Evaluation) -> None:
        verdict = self.place("verdict", Banner)
        if evaluation.finished:
            verdict.say(f"{evaluation.name} is ready to play.", "ok")
        else:
            verdict.say("This is still a draft. You can save a PDF all the same: it will say so.", "accent")
        for page in evaluation.pages:
            go = Action("Go there", partial(self._go, page.id))
            if labels := [asked.question.label for asked in page.asked() if asked.open]:
                self.place(page.id, Banner).say(
                    f"{page.title}: still open are {listed(labels)}.", "warning", go
                )
            for number, problem in enumerate(page.problems):
                actions = [*problem_actions(self, self._document, problem), go]
                self.place((page.id, number), Banner).say(
                    f"{page.short}: {problem.message}",
                    "warning" if problem.shortfall else problem.severity,
                    *actions,
                )

    def _overrides(self, evaluation: Evaluation) -> None:
        document, character = self._document, evaluation.character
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

    def save_pdf(self, folder: Path) -> None:
        start = folder / f"{file_stem(self._document.evaluation.name)}.pdf"
        choose_file(self, "Save the sheet", start, "PDF (*.pdf)", self._write_pdf)

    def _write_pdf(self, path: Path) -> None:
        from hero_forge.export.pdf import render  # reportlab is slow to import

        try:
            if path.suffix.casefold() != ".pdf":
                raise Refused(f"“{path.name}” was left alone: a sheet’s file name must end in .pdf.")
            extras = [id for id, toggle in self._bar.extras.items() if toggle.isChecked()]
            printing = Printing(list(PAPERS)[self._bar.paper.index], frozenset(extras))
            printed = render([self._document.evaluation], printing)
            write_atomically(path, printed.data)
        except Refused as refusal:
            self._tell(str(refusal), "error")
        else:
            words = " ".join([f"Saved the sheet as {path}.", *printed.warnings])
            show = Action("Open it", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
            self._tell(words, "warning" if printed.warnings else "ok", show)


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
