"""Under the deed: Cancel, Roll again and Apply. In a narrow window, the log's last line too."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from hero_forge.engine.saved.fight import Fight
from hero_forge.ui.fight.badges import key_cap, step_number
from hero_forge.ui.fight.fitting import fitting
from hero_forge.ui.fight.log_list import in_brief
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.fight.wording import apply_words, who_is_next
from hero_forge.ui.widgets.controls import Button, Label, PaintedButton, row, tooltip
from hero_forge.ui.widgets.keys import native_keys
from hero_forge.ui.widgets.painting import RIGHT, box, painting, text
from hero_forge.ui.widgets.stage import Stage
from hero_forge.ui.widgets.theme import colours, font, mix

Command = Callable[[], object]


class ApplyButton(PaintedButton):
    def __init__(self) -> None:
        super().__init__("Apply")
        self._wordings: Sequence[str] = ["Apply"]
        self._step = ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(130)

    def sizeHint(self) -> QSize:
        return QSize(320, 34)

    def say(self, wordings: Sequence[str], step: str) -> None:
        if (wordings, step) != (self._wordings, self._step):
            self._wordings, self._step = wordings, step
            self.setAccessibleDescription(f"Step {step}. Enter" if step else "Enter")
            self.setToolTip(tooltip(wordings[0]))
            self._choose_words()

    @property
    def _room(self) -> QRect:
        return self.rect().adjusted(36 if self._step else 14, 0, -54, 0)

    def _choose_words(self) -> None:
        self.setAccessibleName(fitting(self._wordings, font(14, True), self._room.width()))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_words()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        fill, ink = (c.accent, c.on_accent) if self.isEnabled() else (c.hairline, c.muted)
        if self.underMouse() and self.isEnabled():
            fill = mix(c.ink, fill, 0.15)
        with painting(self) as painter:
            box(painter, self.rect(), fill, c.ink if self.hasFocus() else "", width=2)
            if self._step:
                step_number(painter, QRect(9, 7, 20, 20), self._step, ink, fill)
            text(painter, self._room, self.accessibleName(), font(14, True), ink)
            key_cap(painter, QRect(self.width() - 48, 8, 39, 19), "Enter", ink, ink)


class Footer(QFrame):
    def __init__(self, cancel: Command, roll_again: Command, apply: Command) -> None:
        super().__init__()
        self.setObjectName("footer")
        self.cancel = Button("Cancel", cancel)
        self.cancel.setToolTip("Esc")
        self.again = Button("Roll again", roll_again)
        self.again.setToolTip(native_keys("Ctrl+R"))
        self.note = Label(face=font(13), tone="muted")
        self.note.setAlignment(RIGHT)
        aside = Stage()
        aside.hold(self.note)
        self.apply = ApplyButton()
        self.apply.clicked.connect(lambda: apply())
        line = row(self.cancel, self.again, aside, self.apply, margins=(16, 7, 16, 8))
        line.setStretch(2, 1)
        self.setLayout(line)
        self.setFixedHeight(50)

    def draw(self, plan: Plan) -> None:
        self.cancel.setEnabled(plan.touched)
        self.again.setEnabled(bool(plan.outcome and plan.outcome.worked.throws))
        self.again.say("Roll again" if plan.rolls else "Clear dice")
        lines = ["Nothing changes yet." * plan.ready, who_is_next(plan)]
        self.note.setText("\n".join(filter(None, lines)))
        deed = plan.deed
        self.apply.say(
            apply_words(plan),
            "" if not (deed and deed.at) else "3" if plan.defences or deed.kind == "attack" else "2",
        )
        self.apply.setEnabled(plan.ready)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.note.setVisible(self.width() >= 660)


class LastLine(QFrame):
    """It stands in for the log, while that is folded away."""

    def __init__(self, undo: Command, toggle_log: Command) -> None:
        super().__init__()
        self.setObjectName("footer")
        self.words = Label(face=font(13))
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.undo = Button("Undo last", undo, "link")
        self.more = Button("Log and dice", toggle_log, "link")
        line = row(self.words, self.undo, self.more, gap=4, margins=(16, 2, 10, 2))
        line.setStretch(0, 1)
        self.setLayout(line)

    def draw(self, fight: Fight) -> None:
        self.words.setText(in_brief(fight.log[-1]) if fight.log else "Nothing has happened yet.")
        self.undo.setEnabled(bool(fight.log))
