"""Why a number is what it is."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsDropShadowEffect, QGridLayout, QWidget

from hero_forge.engine.saved.answers import Override
from hero_forge.engine.scores import AnyScore, Part, Score, signed_parts
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.export.daggers import daggered, footnote
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.help.manual import show_rules
from hero_forge.ui.sheet.daggers import dagger_button
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, column, hairline, hint, row
from hero_forge.ui.widgets.dialogs import Dialog, NoteEdit, captioned
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.inputs import LineEdit
from hero_forge.ui.widgets.theme import font, serif

WIDTH = 310


def _skill_base(score: AnyScore) -> list[Label]:
    """Where the parts are multiples of one, what that is made of."""
    base = score.extra.get("base") if isinstance(score, Score) else None
    if base is None or base.get() is None:
        return []
    first, *others = base.parts
    changes = [
        f"{part.label} {signed(part.amount)}"
        for part in others
        if part.amount and not isinstance(part.amount, str)
    ]
    return [hint(f"Skill base (SB) {base.shown}: {'; '.join([first.label, *changes])}.")]


class Popover(QFrame):
    """Opens beside `spot` of `source`, and closes at Escape, a click elsewhere or any edit."""

    def __init__(
        self, document: CharacterDocument, score: AnyScore, source: QWidget, spot: QRect, remark: str = ""
    ) -> None:
        super().__init__(source.window())
        self.remark = Label(remark, font(13, True), wrap=True)
        self._document = document
        self._score = score
        self._source = source
        self.setObjectName("popover")
        self.setAccessibleName(f"{score.label} {score.shown}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setGraphicsEffect(QGraphicsDropShadowEffect(self))
        self._lay_out()
        self._place(spot.translated(source.mapTo(self.window(), QPointF()).toPoint()))
        self.show()
        self.setFocus()
        document.changed.connect(self.close)
        if app := QApplication.instance():
            app.installEventFilter(self)

    def _lay_out(self) -> None:
        score = self._score
        parts = QGridLayout()
        parts.setVerticalSpacing(0)
        parts.setColumnStretch(0, 1)
        said = []
        made_of = score.parts
        amounts = signed_parts(score, made_of)
        for index, (part, amount) in enumerate(zip(made_of, amounts, strict=True)):
            words = amount if index or isinstance(part.amount, str) else amount.removeprefix("+")
            parts.addWidget(Label(daggered(part.label, part.provenance), wrap=True), index, 0)
            parts.addWidget(Label(words, font(14, True)), index, 2, Qt.AlignmentFlag.AlignRight)
            said.append(f"{part.label} {words}")
            parts.setRowMinimumHeight(index, 26)
            if part.rule:
                rule = partial(show_rules, self._source, self._document.editor.game.about.id, part.rule)
                parts.addWidget(Button(part.rule, rule, "quiet"), index, 1)
        self.setAccessibleDescription(", ".join(said))
        title = row(Label(score.label, serif(18), wrap=True), Label(score.shown, font(18, True), "accent"))
        title.setStretch(0, 1)
        waits = [hint("This is still waiting for an earlier answer.")] if score.get() is None else []
        footer = row(STRETCH)
        notes = []
        if borrowed := [part for part in made_of if part.provenance.borrowed]:
            notes.append(hint(footnote(provenance_of(borrowed)), 12))
            footer.insertWidget(0, dagger_button(score.label, lambda: self._follow(borrowed), "Check…"))
        if score.override:
            footer.addWidget(Button("Remove", lambda: self._override(None), "link"))
        if self._document.evaluation.hero.scores.get(score.id):  # and not a total of the sheet's own
            footer.addWidget(Button("Override…", self._ask_override, "link"))
        body = column(
            title,
            hint(score.help),
            parts,
            *_skill_base(score),
            self.remark,
            *waits,
            *notes,
            hairline(),
            footer,
            gap=6,
            margins=(14, 12, 14, 8),
        )
        self.setLayout(body)
        self.remark.setVisible(bool(self.remark.text()))

    def _place(self, spot: QRect) -> None:
        shadow = self.graphicsEffect()
        window = self.window()
        assert isinstance(shadow, QGraphicsDropShadowEffect)
        shadow.setBlurRadius(24)
        shadow.setOffset(0, 6)
        shadow.setColor(QColor(0, 0, 0, 90))
        self.ensurePolished()
        self.setFixedSize(WIDTH, self.heightForWidth(WIDTH))
        below = spot.bottom() + 4
        y = below if below + self.height() < window.height() else max(0, spot.top() - self.height() - 4)
        self.move(QPoint(max(4, min(spot.center().x() - WIDTH // 2, window.width() - WIDTH - 8)), y))

    def _follow(self, parts: list[Part]) -> None:
        self._leave()
        self._document.follow_daggers(*parts)

    def _override(self, override: Override | None) -> None:
        id = self._score.id
        self._document.edit(lambda editor: editor.override(id, override))

    def _ask_override(self) -> None:
        score = self._score
        document = self._document
        value = LineEdit(f"New value of {score.label}")
        note = NoteEdit()
        # Gains from play stay on top of an override, so offering the total would count them twice.
        gained = score.gained if isinstance(score, Score) else 0
        now = score.get()
        if now is not None:
            value.setText(now if isinstance(now, str) else decimal_text(now - gained))

        def confirm() -> None:
            override = Override(score.parse(value.text()), note.note())
            document.edit(lambda editor: editor.override(score.id, override))

        words = "The gamemaster may set any score. All that rests on it follows, and the sheet says so."
        if gained:
            words += f" Its {signed(gained)} from play is added on top."
        fields = captioned("Value", value), captioned("Note", note)
        self._leave()
        Dialog(self._source, f"Override {score.label}", words, *fields, verb="Override", confirm=confirm)
        value.setFocus()
        value.selectAll()

    def _leave(self) -> None:
        self._source.setFocus()
        self.close()

    def focusNextPrevChild(self, next: bool) -> bool:
        buttons = tab_stops(self)
        at = [index for index, button in enumerate(buttons) if button.hasFocus()]
        buttons[(at[0] + (1 if next else -1)) % len(buttons) if at else -1].setFocus()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.MouseButtonPress
        if (pressed and isinstance(watched, QWidget) and not self.isAncestorOf(watched)) or (
            watched is self._source and event.type() == QEvent.Type.Hide
        ):
            self.close()
        return False
