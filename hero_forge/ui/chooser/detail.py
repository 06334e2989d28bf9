"""What the highlighted option gives and needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect
from PySide6.QtGui import QHelpEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from hero_forge.engine.preview.changes import Change, against
from hero_forge.engine.preview.gains import Gain, Gains
from hero_forge.engine.questions import Option
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.ui.chooser.detail_layout import INSET, DetailLayout, Sign
from hero_forge.ui.sheet.daggers import Footnote
from hero_forge.ui.widgets.controls import Button, tooltip
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.marks import lock, mark, star
from hero_forge.ui.widgets.painting import box, painting, text, tick
from hero_forge.ui.widgets.reading import Reading, Said, in_rows
from hero_forge.ui.widgets.theme import colours, font

_FITS: dict[int, tuple[Sign, str]] = {
    1: ("none", "Suits you badly."),
    2: ("none", "Suits you less than most."),
    3: ("none", "Suits you fairly."),
    4: ("tick", "Suits you well."),
    5: ("tick", "Suits you very well."),
}
_RANGES = "Where a skill has a range, dice that you roll later decide."
_OVERTAKEN = "These are your figures at this step. Later choices have changed some."
_SAME_PICKS = "The higher figure is yours if your other years go to the same pick."


@dataclass(frozen=True)
class Subject:
    option: Option[Any]
    gains: Gains = field(default_factory=Gains)
    dots: int = 0
    others_barred: bool = False  # so that it is news that this one is open
    rival: tuple[str, Gains] | None = None  # the pinned option, by name
    sought: str = ""
    overtaken: bool = False  # whether later steps have changed its figures

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.option, self.gains)


class Detail(QWidget):
    def __init__(self, check_daggers: Callable[[Provenance], object]) -> None:
        super().__init__()
        self._subject: Subject | None = None
        self._opened: set[str] = set()  # the titles of lists that are shown whole
        self._layout = DetailLayout(0, (), "")
        self.folds: list[Button] = []
        self.check = Footnote(lambda: self._subject and check_daggers(self._subject.provenance))
        self.check.setParent(self)
        self.check.hide()
        self.setAccessibleName("What it gives")
        self._reading = Reading(self, self._read)

    def _read(self) -> list[Said]:
        return in_rows(Said(each.rect, each.text) for each in self._layout.words)

    @property
    def words(self) -> list[str]:
        return [each.text for each in self._layout.words]

    def draw(self, subject: Subject) -> None:
        if subject != self._subject:
            self._subject = subject
            self._lay_out(subject)

    def _lay_out(self, subject: Subject) -> None:
        layout = self._layout = DetailLayout(self.width(), self._opened, subject.sought)
        _describe(layout, subject)
        provenance = subject.provenance
        self.check.speak_of(provenance)
        self.check.setGeometry(INSET - 8, layout.bottom + 8, self.check.sizeHint().width(), 26)
        self._place_folds()
        self.setMinimumHeight(layout.bottom + (40 if provenance.borrowed else 12))
        self._reading.refresh()
        self.update()

    def _place_folds(self) -> None:
        while len(self.folds) < len(self._layout.folds):
            button = Button("", partial(self._toggle, len(self.folds)), "link")
            button.setFont(font(13, True))
            button.setParent(self)
            self.folds.append(button)
        for button, fold in zip(self.folds, self._layout.folds, strict=False):
            button.say(fold.words)
            button.setAccessibleName(f"{fold.words}: {fold.title}")
            width = button.sizeHint().width()
            button.setGeometry(self.width() - width, fold.top, width, 26)
        for place, button in enumerate(self.folds):
            button.setVisible(place < len(self._layout.folds))

    def _toggle(self, place: int) -> None:
        self._opened ^= {self._layout.folds[place].title}
        if self._subject:
            self._lay_out(self._subject)
            lay_out_now(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._subject and event.size().width() != event.oldSize().width():
            self._lay_out(self._subject)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tip = next((words for rect, words in self._layout.tips if rect.contains(event.pos())), "")
            QToolTip.showText(event.globalPos(), tooltip(tip), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        dirty = event.rect()
        with painting(self) as painter:
            for rect, colour in self._layout.patches:
                if rect.intersects(dirty):
                    box(
                        painter,
                        rect,
                        getattr(c, colour),
                        radius=min(6, rect.width() // 2, rect.height() // 2),
                    )
            for sign, top in self._layout.signs:
                centre = QPointF(INSET + 7, top + 10)
                if sign == "tick":
                    tick(painter, centre, c.ok)
                elif sign == "lock":
                    lock(painter, centre, c.warning)
                else:
                    mark(painter, QRect(INSET - 2, top, 18, 18), "accent" if sign == "none" else sign, c)
            for centre in self._layout.stars:
                star(painter, centre, c.accent)
            for rect, words, face, colour, align in self._layout.words:
                if rect.intersects(dirty):
                    text(painter, rect, words, face, getattr(c, colour), align)


def _describe(layout: DetailLayout, subject: Subject) -> None:
    option, gains = subject.option, subject.gains
    layout.paragraph(option.help, font())
    for offer in gains.offers:
        if not offer.things:
            layout.paragraph(offer.title, font(13), "muted", gap=3)
    _judge(layout, subject)
    if subject.overtaken:
        layout.paragraph(_OVERTAKEN, font(13), "muted", gap=3)
    name, rival = subject.rival or ("", None)
    if gains.years:
        _describe_years(layout, gains)
    else:
        skills = _compared(gains.skills, rival.skills if rival else None)
        skills.sort(key=lambda change: -change.after.size if change.after else 0)
        layout.skills(
            f"Your skills, against {name}" if rival else "Your skills, before and after", skills, {}
        )
        if any(change.after and change.after.varies for change in skills):
            layout.paragraph(_RANGES, font(13), "muted", gap=3)
    choices = [choice for choice in gains.choices if not choice.listed]
    picks = [choice for choice in choices if gains.skills and choice.quoted and not choice.later]
    layout.choices("And skills that you pick", picks)
    layout.figures("To spend later", gains.budgets)
    for offer in gains.lists:
        if not offer.explained:
            layout.chips(offer.title, offer.things)
    rivals = [*rival.money, *rival.figures] if rival else None
    layout.figures("Your figures", _compared([*gains.money, *gains.figures], rivals))
    layout.explained("Magic", gains.spells)
    for offer in gains.lists:
        if offer.explained:
            layout.explained(offer.title, offer.things)
    layout.choices("Then you choose", [choice for choice in choices if choice not in picks])
    layout.chips("Kit", gains.kit)


def _describe_years(layout: DetailLayout, gains: Gains) -> None:
    for title, taught in (
        (f"Your skills, over {counted(gains.years, 'year')}", gains.skills),
        ("Your own picks, such as", gains.examples),
        ("What you give up", gains.lost),
    ):
        notes = {
            each.change.id: (f"{signed(each.yearly)} a year", f"{signed(each.yearly * gains.years)} in all")
            for each in taught
            if each.yearly
        }
        layout.skills(title, [each.change for each in taught], notes)
        if taught is gains.examples and any(
            each.change.after and each.change.after.varies for each in taught
        ):
            layout.paragraph(_SAME_PICKS, font(13), "muted", gap=3)


def _judge(layout: DetailLayout, subject: Subject) -> None:
    if subject.option.barred:
        layout.verdict("lock", "Not open to you.", subject.option.barred)
    elif subject.others_barred:
        layout.verdict("tick", "Open to you.")
    if subject.dots and (fit := subject.gains.fit) is not None:
        layout.verdict(*_FITS[subject.dots], f"Your gift for its skills (skill base) averages {fit:.1f}.")
    for warning in subject.gains.warnings:
        layout.verdict("warning", "", warning)


def _compared(gains: Sequence[Gain], rivals: Sequence[Gain] | None) -> list[Change]:
    changes = [gain.change for gain in gains]
    return changes if rivals is None else against(changes, (gain.change for gain in rivals))
