"""How dangerous is this? The fight is played on copies, a slice at a time between the window's events."""

from itertools import pairwise
from time import monotonic

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import listed
from hero_forge.export.daggers import footnote
from hero_forge.export.text.odds_report import left_out, length, summary, trust, verdict
from hero_forge.gamemaster.odds import RUNS, Match, match_of, round_by_round
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.fight.lineup import name_of
from hero_forge.ui.fight.odds_chart import OddsChart
from hero_forge.ui.fight.wording import ODDS
from hero_forge.ui.widgets.controls import STRETCH, Label, column, hint, panel, row, scrolling
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.present import present
from hero_forge.ui.widgets.reading import announce
from hero_forge.ui.widgets.sliced_job import SlicedJob, Steps
from hero_forge.ui.widgets.theme import font, serif

_BETWEEN_DRAWINGS = 0.1  # seconds
_AROUND_THE_CHART = 258  # the height of all else


def show_odds(parent: QWidget, document: FightDocument) -> None:
    match = match_of(document.editor)
    absent = [
        name_of(each, document) for id, each in document.editor.members.items() if id in document.absent
    ]
    missing = [left_out(match), f"Left out, with no file open: {listed(absent)}." if absent else ""]
    note = " ".join(filter(None, missing))
    try:
        match.refuse_if_over()
    except Refused as refusal:
        Dialog(parent, ODDS, f"{refusal} {note}".rstrip())
    else:
        OddsDialog(parent, document.name, match, note)


class OddsDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, match: Match, note: str) -> None:
        self._match = match
        self._rounds = round_by_round(match.sides, match.seed)
        self.odds = next(self._rounds)
        self.verdict = Label(face=serif(28), tone="accent")
        self.summary = Label(wrap=True)
        self.summary.setMinimumHeight(46)  # two lines, so that the chart holds still
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.chart = OddsChart(match)
        self.trust = hint()
        figures = column(
            self.verdict, self.summary, panel("card", column(self.chart, margins=(2, 6, 2, 6))), gap=4
        )
        figures.setStretch(2, 1)
        assumptions = self._assumptions()
        body = row(figures, assumptions, gap=20)
        body.setStretch(0, 2)
        body.setStretch(1, 1)
        super().__init__(parent, ODDS, f"“{name}” is played out as it stands. Nothing in it changes.", body)
        if note:
            self.refusal.say(note, "warning")
        self._add_progress()
        for first, second in pairwise([self.chart, assumptions, self.job.cancel, self.go]):
            self.setTabOrder(first, second)
        self.enlarge(QSize(960, max(self.chart.full_height + _AROUND_THE_CHART, 660) + 48 * bool(note)))
        self.go.setFocus()
        self._drawn = 0.0
        self.job.start(self._play())

    def _assumptions(self) -> QWidget:
        lines = [
            Label("How far to trust it", font(14, True)),
            self.trust,
            hint(footnote(self._match.provenance), 12),
            Label("What it assumes", font(14, True)),
            *map(hint, self._match.tactics),
        ]
        area = scrolling(panel("clear", column(*lines, STRETCH, gap=6, margins=(0, 10, 6, 0))))
        area.setAccessibleName("What it assumes")
        area.setAccessibleDescription(" ".join(self._match.tactics))
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return area

    def _add_progress(self) -> None:
        self.count = Label(tone="muted")
        self.count.hide()
        self.job = SlicedJob()
        present(self.job.layout()).setContentsMargins(14, 4, 8, 4)  # as high as Close, so nothing jumps
        self.job.cancel.setText("Stop")
        self.job.bar.setAccessibleName("Fights played")
        self.job.paused.connect(self._draw_if_due)
        self.job.cancelled.connect(self._finish)
        self.foot.insertLayout(0, row(self.count, self.job), 2)

    def _play(self) -> Steps:
        while self.odds.runs < RUNS:
            yield "Fights played", self.odds.runs, RUNS
            next(self._rounds)
        self.job.stop()
        self._finish()

    def _finish(self) -> None:
        """What has been played so far stands."""
        stopped = "Stopped. " * (self.odds.runs < RUNS)
        self.count.setText(f"{stopped}{self.odds.runs:,} of {RUNS:,} fights played")
        self.count.show()
        self._draw()
        announce(self, f"{self.verdict.text()}. {self.summary.text()}")

    def _draw_if_due(self) -> None:
        if monotonic() - self._drawn > _BETWEEN_DRAWINGS:
            self._draw()

    def _draw(self) -> None:
        match, odds, running = self._match, self.odds, self.job.running
        self._drawn = monotonic()
        self.chart.draw(odds)
        if running or not odds.runs:
            self.verdict.setText("Playing it out…" if running else "No verdict")
        else:
            self.verdict.setText(verdict(match, odds))
        if odds.runs:
            self.summary.setText(f"{summary(match, odds)}\n{length(odds)}")
        self.trust.setText(trust(RUNS) if running else trust(odds.runs) if odds.runs else "")
