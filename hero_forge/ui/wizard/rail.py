"""The list of steps, each marked as done, open or wrong."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.steps.page import Page, Status
from hero_forge.engine.text.words import counted
from hero_forge.ui.widgets.controls import Button, Index, Label, column, panel, tooltip
from hero_forge.ui.widgets.painting import CENTRE, Tone, box, mark, text
from hero_forge.ui.widgets.theme import colours, font, serif

_STEP_HEIGHT = 42  # with a remark or without, so that no step moves under the mouse
_TONES: dict[Status, Tone] = {Status.DONE: "ok", Status.WARNING: "warning", Status.ERROR: "error"}


class StepEntry(NamedTuple):
    title: str
    remark: str
    status: Status


def _entry(page: Page) -> StepEntry:
    remark = page.summary
    status = page.status
    if status in (Status.WARNING, Status.ERROR):
        worst = min(page.problems, key=lambda problem: (problem.shortfall, problem.severity))
        remark = worst.brief or counted(
            sum(p.severity == worst.severity for p in page.problems), worst.severity
        )
    return StepEntry(page.short, remark, status)


class _StepDelegate(QStyledItemDelegate):
    def __init__(self, rail: "Rail") -> None:
        super().__init__(rail)
        self._rail = rail

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c = colours()
        rail = self._rail
        entry = rail.entries[index.row()]
        current = index.row() == rail.steps.currentRow()
        rect = option.rect.adjusted(0, 1, 0, -1)  # type: ignore[attr-defined]
        tone = _TONES.get(entry.status)
        if current:
            focused = rail.steps.hasFocus()
            box(painter, rect, c.card, c.accent if focused else c.hairline, 8, 2 if focused else 1)
        elif option.state & QStyle.StateFlag.State_MouseOver:  # type: ignore[attr-defined]
            box(painter, rect, c.page, radius=8)
        badge = QRect(rect.left() + 9, rect.center().y() - 10, 22, 22)
        if tone and not (tone == "ok" and (current or rail.is_narrow)):
            mark(painter, badge, tone, c)
        else:
            if current:
                box(painter, badge, c.accent, radius=11)
            elif tone:
                box(painter, badge, c.tinted(c.ok), radius=11)
            else:
                box(painter, badge, "", c.edge, 11)
            number = "–" if entry.status is Status.SKIPPED else str(index.row() + 1)
            text(painter, badge, number, font(12), c.on_accent if current else c.muted, CENTRE)
        words = rect.adjusted(41, 0, -4, 0)
        ink = c.muted if entry.status is Status.SKIPPED else c.ink
        if current:
            ink = c.accent
        text(
            painter, words.adjusted(0, 0, 0, -16 if entry.remark else 0), entry.title, font(14, current), ink
        )
        remark_ink = getattr(c, tone) if tone and tone != "ok" else c.muted
        text(painter, words.adjusted(0, 18, 0, 0), entry.remark, font(12), remark_ink)


class Rail(QFrame):
    chosen = Signal(int)

    def __init__(self, title: str, finish: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("rail")
        self.entries: list[StepEntry] = []
        self._title = Label(title, serif(22), "accent")
        self._progress = Label(face=font(13), tone="muted")
        self.campaign = Label(face=font(13, True), wrap=True)
        self._campaign = panel("", column(self.campaign))
        self.steps = QListWidget()
        self.steps.setObjectName("clear")
        self.steps.setAccessibleName("Steps")
        self.steps.setItemDelegate(_StepDelegate(self))
        self.steps.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.steps.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.steps.currentRowChanged.connect(self.chosen)
        self.finish = Button("", finish, "link", dice=True)
        self.finish.setAccessibleName("Finish the rest for me")
        self.finish.setToolTip("Finish the rest for me, keeping all that I have chosen")
        head = column(self._title, self._campaign, self._progress, gap=0, margins=(10, 0, 0, 0))
        body = column(head, self.steps, margins=(8, 14, 8, 16))
        body.addWidget(self.finish, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(body)
        self.narrow(False)

    def narrow(self, narrow: bool) -> None:
        """In a small window, only the marks are left."""
        self.is_narrow = narrow
        self.setFixedWidth(68 if narrow else 220)
        self._title.setHidden(narrow)
        self._campaign.setHidden(narrow)
        self._progress.setHidden(narrow)
        self.finish.say("" if narrow else self.finish.accessibleName())

    def refresh(self, evaluation: Evaluation, current: int) -> None:
        pages = evaluation.pages
        campaign = evaluation.character.campaign
        self.campaign.say(f"Follows “{campaign.name}”" if campaign else "")
        done = sum(page.complete and page.status is not Status.OPEN for page in pages)
        self._progress.setText(f"{done} of {counted(len(pages), 'step')} done")
        review = StepEntry("Review", "", Status.DONE if evaluation.finished else Status.OPEN)
        old = self.entries
        self.entries = [*map(_entry, evaluation.pages), review]
        self.steps.blockSignals(True)
        for index, entry in enumerate(self.entries):
            if index >= len(old):
                self.steps.addItem("")
                self.steps.item(index).setSizeHint(QSize(40, _STEP_HEIGHT))
            if index >= len(old) or entry != old[index]:
                item = self.steps.item(index)
                self.steps.model().blockSignals(True)  # or the list would repaint every step
                item.setText(", ".join(filter(None, [entry.title, entry.status.value, entry.remark])))
                item.setToolTip(tooltip(item.text()))
                self.steps.model().blockSignals(False)
                self.steps.viewport().update(self.steps.visualItemRect(item))
        self.steps.setCurrentRow(current)
        self.steps.blockSignals(False)
