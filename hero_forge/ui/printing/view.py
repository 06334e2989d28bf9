"""The Print view: the options, the real PDF, and the ways out to a file, a printer or the clipboard."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import counted
from hero_forge.export.blank import blank_character
from hero_forge.export.extras import extras_of
from hero_forge.export.pdf import Printed, fonts
from hero_forge.storage.disk.file_names import file_stem
from hero_forge.storage.folders.location import home_folder
from hero_forge.storage.save_as import FileType, where_kept, write_chosen
from hero_forge.storage.settings_file import read_settings, remember
from hero_forge.ui.printing.options import PrintOptions
from hero_forge.ui.printing.pdf_pages import PdfPages, only_pages
from hero_forge.ui.printing.preview import Preview
from hero_forge.ui.printing.subjects import BlankSheet, OneCharacter, Subject
from hero_forge.ui.printing.whom import Whom
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.busy import busy, step_done
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    Segments,
    column,
    hairline,
    hint,
    panel,
    row,
    scrolling,
)
from hero_forge.ui.widgets.dialogs import choose_file
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.job_bar import JobBar, Progress
from hero_forge.ui.widgets.painting import Tone
from hero_forge.ui.widgets.theme import font, serif

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_SIDE_WIDTH = 290
_ZOOM_FITS = 780
_HOME_FITS = 920
_MOST_WARNINGS = 3
_STEPS = 5  # of one sheet: its character, the fonts, its pages, the file and the preview


class PrintView(QWidget):
    def __init__(self, subject: Subject, go_home: Callable[[], object]) -> None:
        super().__init__()
        self._subject = subject
        self._evaluations: Sequence[Evaluation] = ()
        self._printed: Printed | None = None
        self._due = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._draw)
        self._title = Label(face=serif(22), tone="accent", wrap=True)
        self.options = PrintOptions()
        self.options.blank.toggle.setChecked(subject.blank)
        self.options.blank.setHidden(not isinstance(subject, OneCharacter))
        self.options.layouts.choose(subject.layout)
        self.options.layouts.setHidden(isinstance(subject, OneCharacter | BlankSheet) or not subject.count)
        self.options.fillable.setHidden(not subject.count)
        self.options.summary.toggle.setChecked(subject.summary)
        self.whom = Whom()
        self.whom.changed.connect(self.refresh)
        self.options.of_a_fight["foes_only"].toggle.clicked.connect(self._tick_foes)
        self.options.changed.connect(self.refresh)
        self.options.pages.textChanged.connect(self._show_pages)
        self.job = JobBar()
        self.warning = Banner()
        self.notice = Banner()
        self.preview = Preview()
        self.job.cancelled.connect(self._cancelled)
        messages = column(self.job, self.warning, self.notice, margins=(20, 8, 20, 0))
        centre = panel("", column(messages, self.preview, self._footer(go_home), gap=0))
        self.setLayout(row(self._side(), centre, gap=0))

    def _side(self) -> QWidget:
        self.copy_text = Button("Copy text", partial(self._copy, markdown=False))
        self.copy_markdown = Button("Copy Markdown", partial(self._copy, markdown=True))
        words = column(
            Label("Stat block", font(14, True)), hint("To paste into a forum or a chat.", 12), gap=0
        )
        copying = panel(
            "", column(hairline(), words, row(self.copy_text, self.copy_markdown, STRETCH, gap=6))
        )
        body = self._side_column = column(
            self._title, self.whom, self.options, copying, STRETCH, gap=14, margins=(18, 14, 4, 14)
        )
        side = panel("rail", column(scrolling(panel("", body)), margins=(0, 0, 1, 0)))
        # Once it has a parent, or it would open as a window.
        copying.setHidden(self._subject.blank or not self._subject.count)
        side.setFixedWidth(_SIDE_WIDTH)
        return side

    def _footer(self, go_home: Callable[[], object]) -> QWidget:
        self.home = Button("All characters", go_home)
        self.zoom = Segments("Whole page", "Close up")
        self.zoom.chosen.connect(lambda index: self.preview.set_close_up(bool(index)))
        self.print = Button("Print…", self.choose_printer)
        self.save = Button("Save as PDF…", self._choose_file, "primary")
        buttons = self.home, STRETCH, self.zoom, STRETCH, self.print, self.save
        return panel("footer", row(*buttons, margins=(20, 13, 20, 13)))

    def offer_way_back(self, where: str, go: Callable[[], object]) -> None:
        self.back = Button(f"‹ Back to {where}", go, "link")
        self._side_column.insertWidget(0, self.back)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.home.setVisible(self.width() >= _HOME_FITS)
        self.zoom.setVisible(self.width() >= _ZOOM_FITS)
        if self.zoom.isHidden():
            self.zoom.buttons[1].click()

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._due = False
            self.job.stop()

    def refresh(self) -> None:
        """Draw the sheets again, once whatever is under way has stopped."""
        self._title.setText(self._subject.title)
        self._allow_changes(True)
        layout = self.options.layouts.chosen
        whole_sheets = layout == "full" and self._subject.count > 0
        for id, choice in self.options.of_a_fight.items():
            choice.setVisible(id in self._subject.fight_options and (layout == "squad" or id == "foes_only"))
        self.options.workings.setHidden(self._subject.blank or not whole_sheets)
        self.options.workings.setDisabled(self.options.blank.on)  # Hiding it would move the switches below.
        self.options.two_sided.setHidden(not whole_sheets)
        self.options.summary.setHidden(self.options.layouts.isHidden() or layout == "summary")
        self.notice.hide()
        self.job.stop()
        self._printed = None
        self._due = self.isVisible()
        self._allow_output(False)
        self._timer.start()

    def _tick_foes(self) -> None:
        self.whom.tick_only(self._subject.foes if self.options.of_a_fight["foes_only"].on else None)

    def _draw(self) -> None:
        if self._due and not self.job.running:
            self._due = False
            # Several sheets have a bar, which can be cancelled.
            with busy(self, "Drawing the sheet", steps=_STEPS) if self._subject.count <= 1 else nullcontext():
                if self._run(self._render):
                    step_done(self)
                    self._show_pages()

    def _run(self, work: Callable[[Progress], object]) -> bool:
        try:
            done = self.job.run(work)
        except Refused as refusal:
            self.tell(str(refusal), "error")
            return False
        if self._due:
            self._timer.start()
        return done

    def _render(self, progress: Progress) -> None:
        printing = self.options.printing()
        everyone = self._subject.evaluations(progress)
        self.whom.offer(everyone, self._subject.ticked_at_first(everyone))
        sheets = self._evaluations = self.whom.chosen
        if everyone and not sheets:
            self.preview.show_pages(None)
            self.warning.say("Nobody is ticked, so there is nothing to print.", "warning")
            self._allow_output(False)
            return
        if printing.blank:
            sheets = [blank_character(sheets[0].game)]
        self.options.offer(id for each in sheets for id in extras_of(each.sheet))
        step_done(self)
        for font_name in fonts.USUAL:
            fonts.load(font_name)
        step_done(self)

        def drawn(done: int) -> None:
            step_done(self)
            progress("Drawing sheets", done, len(sheets))

        self._printed = self._subject.render(sheets, printing, drawn)

    def _show_pages(self) -> None:
        if not self._printed:
            return
        try:
            self.preview.show_pages(PdfPages(only_pages(self._printed.data, self.options.pages.text())))
        except Refused as refusal:
            self.warning.announce_if_new(str(refusal), "error")
            self._allow_output(False)
            return
        warnings = [*self._printed.warnings, *self._subject.warnings]
        if len(warnings) > _MOST_WARNINGS + 1:
            warnings[_MOST_WARNINGS:] = [f"There are {len(warnings) - _MOST_WARNINGS} more warnings."]
        if warnings:
            self.warning.say(" ".join(warnings), "warning")
        else:
            self.warning.hide()
        self._allow_output(True)

    def _allow_changes(self, allowed: bool) -> None:
        self.whom.setEnabled(allowed)
        self.options.setEnabled(allowed)

    def _allow_output(self, allowed: bool) -> None:
        for button in self.print, self.save:
            button.setEnabled(allowed)
        for button in self.copy_text, self.copy_markdown:
            button.setEnabled(bool(self._evaluations))

    def _cancelled(self) -> None:
        if self._printed:
            self.tell("Stopped. Pages that were already sent may still print.")
        else:
            self.preview.show_pages(None)
            self.notice.announce(
                "Cancelled. Nothing was saved.", "accent", Action("Start again", self.refresh)
            )
        self.notice.buttons[0].setFocus()

    def tell(self, words: str, tone: Tone = "accent", *actions: Action) -> None:
        self._allow_changes(True)
        self.notice.say_until_closed(words, tone, *actions)

    def _copy(self, markdown: bool) -> None:
        text = self._subject.text(self._evaluations, self.options.printing(), markdown)
        QGuiApplication.clipboard().setText(text)
        self.tell(f"Copied as {'Markdown' if markdown else 'plain text'}.", "ok")

    def _choose_file(self) -> None:
        assert self.preview.pages
        subject = self._subject
        name = BlankSheet(self._evaluations[0].game).title if self.options.blank.on else subject.title
        if self.options.layouts.chosen == "summary":  # so that it does not take the sheets' place
            name += " summary"
        last = read_settings(home_folder()).pdf_folder
        folder = Path(last) if os.path.isdir(last) else subject.folder  # noqa: PTH112 (it never raises)
        start = folder / f"{file_stem(name)}.pdf"
        choose_file(self, "Save as PDF", start, "PDF (*.pdf)", partial(self._write, self.preview.pages.data))

    def _write(self, data: bytes, path: Path) -> None:
        try:
            if path.suffix.casefold() != ".pdf":
                raise Refused(f"“{path.name}” was left alone: a sheet’s file name must end in .pdf.")
            kept = write_chosen(path, data, FileType.PDF)
        except Refused as refusal:
            self.tell(str(refusal), "error")
        else:
            remember(home_folder(), pdf_folder=str(path.absolute().parent))
            show = Action("Open it", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
            self.tell(f"Saved as {path}.{where_kept(kept)}", "ok", show)

    def choose_printer(self) -> None:
        from hero_forge.ui.printing.printer import can_choose_printer, choose_printer

        if (pages := self.preview.pages) and self.print.isEnabled() and not self.job.running:
            if not can_choose_printer():
                words = "No printer is installed on this computer. Save a PDF, and print that elsewhere."
                self.tell(words, "warning", Action("Save as PDF…", self.save.click))
                return
            two_sided = self.options.two_sided.on and self.options.layouts.chosen == "full"
            choose_printer(self, self._subject.title, pages, two_sided, partial(self._print, pages))

    def _print(self, pages: PdfPages, printer: "QPrinter") -> None:
        from hero_forge.ui.printing.printer import print_pages, print_to_file

        file = printer.outputFileName()
        kept = None

        def send(progress: Progress) -> None:
            nonlocal kept
            if printer.outputFormat() == printer.OutputFormat.PdfFormat:
                kept = print_to_file(printer, pages, progress)
            else:
                print_pages(printer, pages, progress)

        self._allow_changes(False)  # a change would cut the printing short
        if self._run(send):
            where = file or printer.printerName()
            self.tell(f"Sent {counted(pages.count, 'page')} to {where}.{where_kept(kept)}", "ok")
