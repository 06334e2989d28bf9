"""Why a number is what it is."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsDropShadowEffect, QGridLayout, QWidget

from hero_forge.engine.saved.answers import Override
from hero_forge.engine.scores import AnyScore, Part, Score
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import signed, written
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


class Popover(QFrame):
    """Opens beside `spot` of `source`, and closes at Escape, a click elsewhere or any edit."""

    def __init__(self, document: CharacterDocument, figure: AnyScore, source: QWidget, spot: QRect) -> None:
        super().__init__(source.window())
        self._document, self._figure, self._source = document, figure, source
        self.setObjectName("popover")
        self.setAccessibleName(f"{figure.label} {figure.shown}")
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
        figure, parts = self._figure, QGridLayout()
        parts.setVerticalSpacing(0)
        parts.setColumnStretch(0, 1)
        for index, part in enumerate(figure.parts):
            amount = part.amount
            words = amount if isinstance(amount, str) else signed(amount) if index else written(amount)
            parts.addWidget(Label(daggered(part.label, part.provenance), wrap=True), index, 0)
            parts.addWidget(Label(words, font(14, True)), index, 2, Qt.AlignmentFlag.AlignRight)
            parts.setRowMinimumHeight(index, 26)
            if part.rule:
                rule = partial(show_rules, self._source, self._document.editor.game.about.id, part.rule)
                parts.addWidget(Button(part.rule, rule, "quiet"), index, 1)
        title = row(Label(figure.label, serif(18), wrap=True), Label(figure.shown, font(18, True), "accent"))
        title.setStretch(0, 1)
        waits = [hint("This is still waiting for an earlier answer.")] if figure.get() is None else []
        footer, notes = row(STRETCH), []
        if borrowed := [part for part in figure.parts if part.provenance.borrowed]:
            notes.append(hint(footnote(provenance_of(borrowed)), 12))
            check = dagger_button(figure.label, lambda: self._follow(borrowed))
            check.say("Check…")
            footer.insertWidget(0, check)
        if figure.override:
            footer.addWidget(Button("Remove", lambda: self._override(None), "link"))
        footer.addWidget(Button("Override…", self._ask_override, "link"))
        body = column(
            title,
            hint(figure.help),
            parts,
            *waits,
            *notes,
            hairline(),
            footer,
            gap=6,
            margins=(14, 12, 14, 8),
        )
        self.setLayout(body)

    def _place(self, spot: QRect) -> None:
        shadow, window = self.graphicsEffect(), self.window()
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
        id = self._figure.id
        self._document.edit(lambda editor: editor.override(id, override))

    def _ask_override(self) -> None:
        figure, document = self._figure, self._document
        value, note = LineEdit(f"New value of {figure.label}"), NoteEdit()
        # Gains from play stay on top of an override, so offering the total would count them twice.
        gained = figure.gained if isinstance(figure, Score) else 0
        now = figure.get()
        value.setText("" if now is None else now if isinstance(now, str) else decimal_text(now - gained))

        def confirm() -> None:
            override = Override(figure.parse(value.text()), note.note())
            document.edit(lambda editor: editor.override(figure.id, override))

        words = "The gamemaster may set any score. All that rests on it follows, and the sheet says so."
        words += f" Its {signed(gained)} from play is added on top." if gained else ""
        fields = captioned("Value", value), captioned("Note", note)
        self._leave()
        Dialog(self._source, f"Override {figure.label}", words, *fields, verb="Override", confirm=confirm)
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
