"""One character at the table: three screens under the name, beside the dice and the log."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.engine.answer import Waiting
from hero_forge.engine.play import actions
from hero_forge.engine.play.rules import Move
from hero_forge.engine.saved.events import ARCHIVED
from hero_forge.engine.text.words import listed
from hero_forge.ui.documents.character_document import CharacterDocument
from hero_forge.ui.documents.fight_links import FightLinks
from hero_forge.ui.play.belongings import BelongingsScreen
from hero_forge.ui.play.cards import show_if
from hero_forge.ui.play.dice_panel import DicePanel
from hero_forge.ui.play.experience import ExperienceTab
from hero_forge.ui.play.main_tab import MainTab
from hero_forge.ui.play.moves import WAITS, ask_move, button_words, run_move
from hero_forge.ui.play.roll_layout import RollLayout
from hero_forge.ui.play.roll_view import RollView
from hero_forge.ui.widgets.banner import Action, Banner
from hero_forge.ui.widgets.controls import STRETCH, Button, Label, Segments, column, hint, panel, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.painting import metrics, text_width
from hero_forge.ui.widgets.theme import font, serif

_TABS = "At the table", "End of adventure", "Belongings and journal"
_SHORT_TABS = "Table", "Gains", "Gear"
_FATES = "Died", "Retired"
_ROOMY = 960
_TALL = 480
_TILE = 54


class PlayView(QWidget):
    """It redraws only while it is in view, so other open characters cost nothing."""

    def __init__(
        self,
        document: CharacterDocument,
        successor: Callable[[], object],
        print_sheet: Callable[[], object],
        fights: FightLinks,
    ) -> None:
        super().__init__()
        self.setAccessibleName("Play")
        self.document = document
        self._successor = successor
        self._print_sheet = print_sheet
        self.dice = DicePanel(document, fights)
        self._name = Label(face=serif(28))
        self._role = Label(face=font(13), tone="muted")
        self.characteristics = RollView(document, "Characteristics", RollLayout, self.dice.roll, "card")
        self._names = panel("", column(self._name, self._role, gap=0))
        head = row(self._names, self.characteristics, margins=(0, 0, 12, 0))
        head.setStretch(0, 1)
        self.notice = Banner()
        self._notice_bar = panel("", column(self.notice, margins=(0, 0, 12, 0)))
        self.main_tab = MainTab(document, self.dice.roll, fights)
        self.tab_in_view: MainTab | ExperienceTab | BelongingsScreen = self.main_tab
        self._holder = column(self.main_tab)
        self.tabs = Segments(*_TABS)
        self.tabs.chosen.connect(self.turn_to)
        self.rest = Button("Rest…", self._choose_rest)
        self.fate = Button("", self._ask_fate, "quiet")
        self.fate.setAccessibleName("Death or retirement")
        foot = row(self.tabs, self.rest, STRETCH, self.fate, gap=6, margins=(0, 0, 12, 0))
        self._centre = column(head, self._notice_bar, self._holder, foot)
        self._centre.setStretch(2, 1)
        centre = panel("", self._centre)
        centre.setMinimumWidth(1)
        panes = row(centre, self.dice, gap=0)
        panes.setStretch(0, 1)
        self.setLayout(panes)
        document.changed.connect(self.refresh)

    @cached_property
    def experience(self) -> ExperienceTab:
        return ExperienceTab(self.document, self._print_sheet)

    @cached_property
    def belongings(self) -> BelongingsScreen:
        return BelongingsScreen(self.document)

    def turn_to(self, tab: int) -> None:
        self.tabs.select(tab)
        self.tab_in_view.hide()
        if tab == 0:
            self.tab_in_view = self.main_tab
        elif tab == 1:
            self.tab_in_view = self.experience
        else:
            self.tab_in_view = self.belongings
        if not self.tab_in_view.parentWidget():
            self._holder.addWidget(self.tab_in_view)
            self.tab_in_view.stackUnder(self.tabs)  # the Tab key follows the order of children
        self.tab_in_view.show()
        self._keep_focus_off_scores()
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        self.tab_in_view.refresh()
        self.dice.refresh()
        evaluation = self.document.evaluation
        with suppress(Waiting):
            tiles = evaluation.shown.characteristics
            room = self.width() - self.dice.width() - (24 if self._names.isHidden() else 260)
            self.characteristics.setFixedWidth(max(_TILE, min(room, _TILE * len(tiles.figures))))
            self.characteristics.offer([tiles])
        self._show_name()
        self._show_notice()
        lay_out_now(self)

    def _show_name(self) -> None:
        evaluation = self.document.evaluation
        name = evaluation.name
        room = self.width() - self.dice.width() - self.characteristics.width() - 46
        face = next((serif(size) for size in (28, 22) if text_width(name, serif(size)) < room), serif(18))
        if face != self._name.font():
            self._name.setFont(face)
        self._name.setText(metrics(face).elidedText(name, Qt.TextElideMode.ElideRight, room))
        self._role.setText(evaluation.hero.role)

    def _show_notice(self) -> None:
        evaluation = self.document.evaluation
        fate = evaluation.state.marks.get(ARCHIVED, "")
        if fate:
            back = Action("Bring back", partial(self._archive, ""))
            words = f"{evaluation.name} has {fate.lower()}."
            self.notice.say(words, "accent", back, Action("Make a successor", self._successor))
        elif not evaluation.finished:
            steps = listed(page.short for page in evaluation.pages if not page.complete)
            self.notice.say(f"A draft. Still to finish under Create: {steps}.", "warning")
        show_if(self._notice_bar, bool(fate) or not evaluation.finished)
        self.fate.setEnabled(not fate)

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        lay_out_now(self)  # so that the lists are laid out once, at their true width
        self.refresh()
        QTimer.singleShot(0, self, self._keep_focus_off_scores)

    def _keep_focus_off_scores(self) -> None:
        """Qt gives the focus to the first score, where a stray Enter would roll it."""
        if self.characteristics.hasFocus():
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= _ROOMY
        tall = self.height() >= _TALL
        self.dice.setFixedWidth(288 if roomy else 236)
        margins = (20, 12, 6, 10) if roomy and tall else (8, 6, 0, 6)
        self._centre.setContentsMargins(*margins)
        self._names.setVisible(self.width() >= 760)  # the party's list and the title bar have it too
        for button, words in zip(self.tabs.buttons, _TABS if roomy else _SHORT_TABS, strict=True):
            button.say(words)
        self.fate.say("Death or retirement…" if roomy else "Fate…")
        self.refresh()

    def _choose_rest(self) -> None:
        try:
            moves = [move for move in self.document.evaluation.play.moves() if move.place == "rest"]
        except Waiting:
            Dialog(self, "Rest", WAITS)
            return
        if len(moves) == 1:
            ask_move(self, self.document, moves[0], None)
            return

        def take(move: Move) -> None:
            dialog.accept()
            run_move(self, self.document, move)

        ways = [column(Button(button_words(m), partial(take, m)), hint(m.help), gap=2) for m in moves]
        words = (
            "Choose how to recover." if moves else "This game gives no rule for it: set the gauges by hand."
        )
        dialog = Dialog(self, "Rest", words, *ways)

    def _ask_fate(self) -> None:
        fate = Segments(*_FATES)
        words = "The character is archived, with nothing lost. You can bring them back, or make a successor."
        title = "Death or retirement"
        Dialog(self, title, words, fate, verb="Archive", confirm=lambda: self._archive(_FATES[fate.index]))

    def _archive(self, fate: str) -> None:
        self.document.edit(lambda editor: editor.record(actions.archive(fate)))
