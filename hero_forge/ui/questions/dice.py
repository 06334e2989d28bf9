"""Rolls: a card for each, and the bar that switches between the program's dice and real ones."""

from typing import Any

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.dice import Dice, Rolled, parse_dice
from hero_forge.engine.questions import Choice, DiceQuestion, Roll
from hero_forge.engine.steps.page import Asked, Page, Restart
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import signed, written
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.questions.base import QuestionView
from hero_forge.ui.questions.spend import Adjustment
from hero_forge.ui.sheet.daggers import dagger_button
from hero_forge.ui.widgets.controls import (
    STRETCH,
    Button,
    Label,
    RoundButton,
    Segments,
    column,
    hairline,
    hint,
    panel,
    row,
    set_tone,
)
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.keyed_grid import THIRD
from hero_forge.ui.widgets.painting import die, painting, stroke, text, text_width
from hero_forge.ui.widgets.theme import colours, font


class Faces(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(42)
        self._drawn: tuple[Dice, Rolled | None, int | None] = Dice.of(1, 6), None, None

    def draw(self, dice: Dice, rolled: Rolled | None, dropped: int | None) -> None:
        if (dice, rolled, dropped) != self._drawn:
            self._drawn = dice, rolled, dropped
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (dice, rolled, dropped) = self._drawn
        c = colours()
        plus = signed(dice.bonus) if dice.bonus else ""
        sides = dice.sides
        room = self.width() - text_width(plus, font())
        lines = 1 if room // len(sides) >= 26 else 2
        across = -(-len(sides) // lines)
        size = max(8, min(40 // lines, room // across - 4))
        with painting(self) as painter:
            if rolled and not rolled.faces:
                text(painter, self.rect(), f"{dice}, typed in", font(13), c.muted)
                return
            for index in range(len(sides)):
                top = (42 - lines * (size + 1)) // 2 + index // across * (size + 2)
                rect = QRect(index % across * (size + 4), top, size, size)
                painter.setOpacity(0.45 if index == dropped else 1)
                die(painter, rect, sides[index], rolled.faces[index] if rolled else None, c)
                painter.setOpacity(1)
                if index == dropped:
                    stroke(painter, QPointF(rect.topLeft()), [(2, size - 2), (size - 2, 2)], c.ink, 1.5)
            text(painter, self.rect().adjusted(across * (size + 4), 0, 0, 0), plus, font(), c.muted)


class TypedDice(LineEdit):
    """Takes real dice at Enter, or when the player moves on."""

    def __init__(self, view: QuestionView[Any]) -> None:
        super().__init__(f"Your dice for {view.question.label}")
        self._view = view
        self.setMaxLength(60)
        self.on_finish(self._commit)

    def draw(self, question: DiceQuestion[Any], stored: object) -> None:
        dice = parse_dice(question.dice)
        wanted = "each die" if question.needs_faces else f"{dice.lowest}–{dice.highest}"
        self.setPlaceholderText(f"or type {wanted}" if isinstance(question, Choice) else f"{dice}: {wanted}")
        words = ""
        if isinstance(stored, Rolled):
            words = " ".join(map(str, stored.faces)) if question.needs_faces else str(stored.total)
        if words != self._written:
            self.unsent.release()
            self.write(words)

    def _commit(self, words: str) -> None:
        id = self._view.asked.id
        question = self._view.question
        if words.strip() and words != self._written:
            question.typed(words)  # dice that cannot be are refused like any other typing
            self._view.attempt(lambda editor: editor.type_roll(id, words))
        self.write(self._written)

    def _entered(self) -> None:
        before = self._view.asked.stored
        self.unsent.finish()
        if self._view.asked.stored is not before and self.hasFocus():
            self.focusNextChild()
        else:
            self.selectAll()


class RollCard(QuestionView[DiceQuestion[Any]]):
    span = THIRD

    def build(self) -> None:
        self.setObjectName("card")
        self.body.setContentsMargins(14, 10, 14, 10)
        self.help.setFont(font(12))
        self._aside = Label(tone="muted")
        self.button = Button("Roll", self._roll, "link")
        self.faces = Faces()
        self.typed = TypedDice(self)
        self._total = Label(face=font(34, True))
        self._meaning = Label(face=font(14, True), tone="accent", wrap=True)
        self._total.setFixedHeight(44)
        self._total.setMinimumWidth(0)
        self._adjustment: Adjustment | None = None
        self._stepper: QWidget | None = None
        has_aside = isinstance(self.question, Roll) and self.question.caption
        self.caption.setWordWrap(not has_aside)
        head = row(self.caption, self._aside, self.button, gap=6)
        head.setStretch(1 if has_aside else 0, 1)
        middle = row(self.faces, self.typed, self._total)
        middle.setStretch(0, 1)
        self.dagger: Button | None = None
        self._result = row(gap=0)
        self._result.addWidget(self._meaning, 1)
        self.add(head, middle, self._result, self.help)
        self.guests: dict[str, QuestionView[Any]] = {}
        self._guest_room = column(gap=6)
        self.body.addLayout(self._guest_room)
        self.body.addStretch()
        self.document.dice_mode_changed.connect(self.draw)

    def draw(self) -> None:
        question = self.question
        typing = self.document.types_dice
        rolled = self.asked.stored if isinstance(self.asked.stored, Rolled) else None
        self._aside.say(question.caption if isinstance(question, Roll) else "")
        drops = question.dropped if isinstance(question, Roll) else None
        dropped = drops(rolled) if drops and rolled and rolled.faces else None
        self._counted = rolled.total - (0 if dropped is None else rolled.faces[dropped]) if rolled else 0
        if dropped is not None:  # a die that is rolled on this card takes the dropped one's place
            hosted = [self.document.evaluation.asked.get(id) for id in self.guests]
            self._counted += sum(
                each.stored.total for each in hosted if each and isinstance(each.stored, Rolled)
            )
        self.faces.draw(parse_dice(question.dice), rolled, dropped)
        self.typed.draw(question, rolled)
        self.faces.setHidden(typing)
        self.typed.setVisible(typing)
        self._meaning.say(question.meaning(rolled) if rolled else "")
        self._draw_dagger(provenance_of(self.asked.rolled_row).borrowed)
        change = self._adjustment.amount if self._adjustment else 0
        summed = not isinstance(question, Roll) or question.summed
        self._total.setText(written(self._counted + change) if rolled and summed else "")
        set_tone(self._total, "accent" if change else "")
        verb = "Again" if rolled else "Roll"
        self.button.say("Final" if self.locked else verb)
        self.button.setAccessibleName(f"{'Roll again' if rolled else 'Roll'}: {question.label}")
        self.button.setVisible(self.locked or not (typing or (rolled and not question.again)))
        self.setAccessibleName(f"{question.label} {self._total.text()} {self._meaning.text()}")

    def _draw_dagger(self, wanted: bool) -> None:
        if wanted and not self.dagger:
            self.dagger = dagger_button(self.question.label, lambda: self.document.follow_daggers(self.asked))
            self._result.addWidget(self.dagger)
        if self.dagger:
            self.dagger.setVisible(wanted)

    def host(self, asked: Asked, kind: type[QuestionView[Any]]) -> QuestionView[Any]:
        """Show another question on this card."""
        if asked.id not in self.guests:
            guest = self.guests[asked.id] = kind(self.document, asked)
            guest.setObjectName("")
            guest.body.setContentsMargins(0, 4, 0, 0)
            guest.help.setFont(font(12))
            self._guest_room.addWidget(guest)
        return self.guests[asked.id]

    def adjust(self, adjustment: Adjustment | None) -> None:
        """Show a stepper for points that are moved onto this roll, or off it."""
        self._adjustment = adjustment
        if adjustment and not self._stepper:
            self._rolled = hint()
            self._change = Label(face=font(14, True))
            self._change.setFixedWidth(26)
            self._change.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.fewer = RoundButton("-", f"Lower {self.question.label}", lambda: self._step(-1))
            self.more = RoundButton("+", f"Raise {self.question.label}", lambda: self._step(1))
            line = row(self._rolled, STRETCH, self.fewer, self._change, self.more, gap=3)
            self._rolled.setWordWrap(False)
            self._stepper = panel("", column(hairline(), line, margins=(0, 2, 0, 0)))
            self.body.addWidget(self._stepper)
        if self._stepper:
            self._stepper.setVisible(adjustment is not None)
        if adjustment and isinstance(self.asked.stored, Rolled):
            self._rolled.setText(f"Rolled {self._counted}")
            self._change.setText(signed(adjustment.amount) if adjustment.amount else "0")
            set_tone(self._change, "accent" if adjustment.amount else "muted")
        self.draw()

    def _step(self, by: int) -> None:
        if self._adjustment:
            self._adjustment.step(by)

    def _roll(self) -> None:
        id = self.asked.id
        self.attempt(lambda editor: editor.roll(id))


class DiceBar(QWidget):
    def __init__(self, document: CharacterDocument) -> None:
        super().__init__()
        self._document = document
        self.mode = Segments("Roll for me", "Type my dice")
        self.mode.chosen.connect(lambda index: document.type_dice(bool(index)))
        self._hint = hint()
        self._hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.button = Button("", self._roll, dice=True)
        line = row(self.mode, self._hint, self.button)
        line.setStretch(1, 1)
        self.setLayout(line)
        document.dice_mode_changed.connect(self._draw)

    def refresh(self, page: Page) -> None:
        restarts = [item for section in page.sections for item in section.items if isinstance(item, Restart)]
        self._step = page.id
        self._has_open = bool(self._document.editor.open_rolls(page))
        self._restart = None if self._has_open else next(iter(restarts), None)
        self._draw()

    def _draw(self) -> None:
        typing = self._document.types_dice
        self.mode.select(typing)
        typing_hint = "Type the total, or each die, then Enter." if typing else ""
        self._hint.setText(self._restart.help if self._restart else typing_hint)
        self.button.say(self._restart.label if self._restart else "Roll the page")
        # Among boxes that Enter moves through, it would be pressed by accident.
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus if typing else Qt.FocusPolicy.TabFocus)
        self.button.setEnabled(self._has_open or self._restart is not None)

    def _roll(self) -> None:
        restart = self._restart
        document = self._document
        if restart is None:
            document.edit(lambda editor: editor.roll_page(self._step))
        elif any(id in document.evaluation.locks for id in restart.rolls):
            Dialog(
                self,
                restart.label,
                f"{restart.help} The final rolls that rest on these go too.",
                verb="Roll again",
                confirm=lambda: document.edit(lambda editor: editor.restart(restart)),
            )
        else:
            document.edit(lambda editor: editor.restart(restart))
