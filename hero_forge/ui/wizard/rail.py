"""The list of steps, each marked as done, open or wrong."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.problems import Problem, worst_of
from hero_forge.engine.questions import Rows, Spend
from hero_forge.engine.steps.page import Page, Status
from hero_forge.engine.text.words import counted
from hero_forge.ui.pages.wizard_page import REVIEW, START
from hero_forge.ui.widgets.controls import Button, Index, Label, column, panel, tooltip
from hero_forge.ui.widgets.marks import flag, mark, star
from hero_forge.ui.widgets.painting import CENTRE, RIGHT, Tone, box, metrics, text, text_width
from hero_forge.ui.widgets.stamps import stamp_in
from hero_forge.ui.widgets.theme import Colours, colours, font, serif

_STEP_HEIGHTS = 33, 44  # all steps have one height, so that none moves under the mouse as remarks come and go
_TWO_LINES_FIT = 38
_LEAST_REMARK = 70  # with less room beside its title, too little of it would show
_WIDTH, _MARGIN, _INDENT, _STAR = 220, 8, 41, 14
CUE_WIDTH = _WIDTH - 2 * _MARGIN - _INDENT - _STAR - 17  # less the padding, the edge and a scroll bar
_TROUBLES = Status.WARNING, Status.ERROR
_TONES: dict[Status, Tone] = {Status.DONE: "ok", Status.WARNING: "warning", Status.ERROR: "error"}


class StepEntry(NamedTuple):
    title: str
    remark: str
    status: Status | None  # the first page and the last have none, and are not counted
    starred: bool = False  # the remark is the concept, or its advice
    number: int = 0  # none for a step that is skipped


def _entry(evaluation: Evaluation, step: str, number: int) -> StepEntry:
    concept = evaluation.hero.concept
    if step == START:
        return StepEntry("Kind of hero", concept.name, None, starred=True)
    if step == REVIEW:
        return StepEntry("Review", "", None)
    page = evaluation.page(step)
    status = page.status
    if status in _TROUBLES:
        return StepEntry(page.short, _trouble(page), status, number=number)
    if status is Status.OPEN and step in concept.cues and evaluation.is_advised(step):
        return StepEntry(page.short, concept.cues[step], status, starred=True, number=number)
    return StepEntry(page.short, page.summary, status, number=number)


def _trouble(page: Page) -> str:
    worst = worst_of(page.problems)
    unspent = _unspent(page)
    if worst in unspent:
        if not page.waiting and all(problem.unspent for problem in unspent):
            return f"{counted(sum(problem.unspent for problem in unspent), 'point')} unspent"
        if page.waiting or unspent[1:]:  # a budget is still to come, or they have different units
            return "More to spend"
    return worst.brief or counted(sum(p.severity == worst.severity for p in page.problems), worst.severity)


def _unspent(page: Page) -> list[Problem]:
    """One for each pool and budget with something left. The page itself leaves out those not yet begun."""
    untouched = [each for each in page.asked() if each.open and isinstance(each.question, Spend | Rows)]
    unsaid = [each for asked in untouched for each in asked.question.problems(None, asked.answer.value)]
    return [each for each in (*page.problems, *unsaid) if each.shortfall and each.subject.endswith("unspent")]


def _draw_badge(
    painter: QPainter,
    badge: QRect,
    first: bool,
    status: Status | None,
    number: int,
    current: bool,
    c: Colours,
) -> None:
    if current or status is Status.DONE:
        box(painter, badge, c.accent if current else c.tinted(c.ok), radius=11)
    elif status:
        box(painter, badge, "", c.edge, 11)
    if status:
        text(painter, badge, str(number or "–"), font(12), c.on_accent if current else c.muted, CENTRE)
    elif first:
        star(painter, QRectF(badge).center(), c.on_accent if current else c.accent, 8)
    else:
        flag(painter, QRectF(badge).center(), c.on_accent if current else c.accent)


class _StepDelegate(QStyledItemDelegate):
    def __init__(self, rail: "Rail") -> None:
        super().__init__(rail)
        self._rail = rail

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rail = self._rail
        rect = option.rect.adjusted(0, 1, 0, -1)  # type: ignore[attr-defined]
        if not rail.steps.dirty.intersects(rect):
            return
        c = colours()
        step, entry = list(rail.entries.items())[index.row()]
        current = index.row() == rail.steps.currentRow()
        if current:
            focused = rail.steps.hasFocus()
            box(painter, rect, c.card, c.accent if focused else c.hairline, 8, 2 if focused else 1)
        elif option.state & QStyle.StateFlag.State_MouseOver:  # type: ignore[attr-defined]
            box(painter, rect, c.page, radius=8)
        badge = QRect(rect.left() + 9, rect.center().y() - 10, 22, 22)
        # A narrow rail has no titles, so there a step that is done keeps its number.
        if entry.status in _TROUBLES or (entry.status is Status.DONE and not rail.is_narrow):
            mark(painter, badge, _TONES[entry.status], c)
        else:
            stamp_in(painter, badge, _draw_badge, step == START, entry.status, entry.number, current, c)
        self._paint_words(painter, rect.adjusted(_INDENT, 0, -4, 0), entry, current)

    def _paint_words(self, painter: QPainter, rect: QRect, entry: StepEntry, current: bool) -> None:
        """Where steps are crowded, only advice and trouble get a line of their own."""
        c = colours()
        face = font(14, current)
        ink = c.accent if current else c.muted if entry.status is Status.SKIPPED else c.ink
        trouble = entry.status in _TROUBLES
        crowded = rect.height() < _TWO_LINES_FIT
        if not entry.remark or (crowded and not (trouble or entry.starred)):
            text(painter, rect, entry.title, face, ink)
            beside = rect.adjusted(text_width(entry.title, face) + 8, 1, -4, 0)
            if beside.width() >= min(text_width(entry.remark, font(12)), _LEAST_REMARK):
                text(painter, beside, entry.remark, font(12), c.muted, RIGHT)
            return
        line = QRect(rect.left(), rect.center().y() - (15 if crowded else 17), rect.width(), 20)
        text(painter, line, entry.title, face, ink)
        line.translate(0, 14 if crowded else 16)
        ink = getattr(c, _TONES[entry.status]) if entry.status and trouble else c.muted
        if entry.starred:
            star(painter, QPointF(line.left() + 5, line.center().y() + 1), c.accent, 5)
            line.setLeft(line.left() + _STAR)
            ink = c.accent
        text(painter, line, entry.remark, font(12), ink)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        steps = self._rail.steps
        least, most = _STEP_HEIGHTS
        return QSize(40, min(max(steps.viewport().height() // max(steps.count(), 1), least), most))


class _Steps(QListWidget):
    dirty = QRegion()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.dirty = event.region()  # Qt asks for every row between the first that changed and the last
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() < event.oldSize().height():
            self.scrollTo(self.currentIndex())


class Rail(QFrame):
    chosen = Signal(str)  # the step's id

    def __init__(self, title: str, finish: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("rail")
        self.entries: dict[str, StepEntry] = {}
        self.is_narrow = False
        self._title = Label(title, serif(22), "accent")
        self.progress = Label(face=font(13), tone="muted")
        self.progress.setFixedSize(
            _WIDTH - 2 * _MARGIN - 10, metrics(font(13)).height()
        )  # so it moves nothing
        self.campaign = Label(face=font(13, True), wrap=True)
        self._campaign = panel("", column(self.campaign))
        self.steps = _Steps()
        self.steps.setObjectName("clear")
        self.steps.setAccessibleName("Steps")
        self.steps.setItemDelegate(_StepDelegate(self))
        self.steps.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.steps.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.steps.setUniformItemSizes(True)
        self.steps.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.steps.currentRowChanged.connect(lambda row: self.chosen.emit(list(self.entries)[row]))
        self.finish = Button("", finish, "link", dice=True)
        self.finish.setAccessibleName("Finish the rest for me")
        self.finish.setToolTip("Finish the rest for me, keeping all that I have chosen")
        keeps_room = self.finish.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.finish.setSizePolicy(keeps_room)
        head = column(self._title, self._campaign, self.progress, gap=0, margins=(10, 0, 0, 0))
        body = column(head, self.steps, gap=4, margins=(_MARGIN, 10, _MARGIN, 10))
        body.addWidget(self.finish, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(body)
        self._dress()

    def narrow(self, narrow: bool) -> None:
        """In a small window, only the marks are left."""
        if narrow != self.is_narrow:
            self.is_narrow = narrow
            self._dress()

    def _dress(self) -> None:
        narrow = self.is_narrow
        self.setFixedWidth(68 if narrow else _WIDTH)
        self._title.setHidden(narrow)
        self._campaign.setHidden(narrow)
        self.progress.setHidden(narrow)
        self.finish.say("" if narrow else self.finish.accessibleName())

    def refresh(self, evaluation: Evaluation, route: Sequence[str], current: str) -> None:
        pages = [page for page in evaluation.pages if not page.skipped]
        campaign = evaluation.character.campaign
        self.campaign.say(f"Follows “{campaign.name}”" if campaign else "")
        done = sum(page.done for page in pages)
        self.progress.setText(f"{done} of {counted(len(pages), 'step')} done")
        self.finish.setHidden(done == len(pages))
        numbers = {page.id: number for number, page in enumerate(pages, 1)}
        old = self.entries
        self.entries = {step: _entry(evaluation, step, numbers.get(step, 0)) for step in route}
        self.steps.blockSignals(True)
        for index, (step, entry) in enumerate(self.entries.items()):
            if index >= len(old):
                self.steps.addItem("")
            if entry != old.get(step):
                item = self.steps.item(index)
                self.steps.model().blockSignals(True)  # or the list would repaint every step
                state = entry.status.value if entry.status else ""
                item.setText(", ".join(filter(None, [entry.title, state, entry.remark])))
                item.setToolTip(tooltip(item.text()))
                self.steps.model().blockSignals(False)
                self.steps.viewport().update(self.steps.visualItemRect(item))
        self.steps.setCurrentRow(route.index(current))
        self.steps.blockSignals(False)
