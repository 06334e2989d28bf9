"""The whole fight on one screen: its panels, and what changes the fight."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.ui.documents.fight_document import FightDocument
from hero_forge.ui.fight.actions import FightActions
from hero_forge.ui.fight.aftermath import Aftermath
from hero_forge.ui.fight.arranging import Arranging
from hero_forge.ui.fight.choosing import Choosing
from hero_forge.ui.fight.footer import Footer, LastLine
from hero_forge.ui.fight.keyboard import Keyboard
from hero_forge.ui.fight.lineup import Lineup
from hero_forge.ui.fight.log_list import LOG_WIDTH
from hero_forge.ui.fight.log_panel import LogPanel
from hero_forge.ui.fight.order_panel import OrderPanel
from hero_forge.ui.fight.peril import PerilWarning
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.fight.stage import Stage
from hero_forge.ui.fight.wording import ODDS_KEY, yet_to_act
from hero_forge.ui.widgets.controls import column, panel, row
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.errors import passing_errors
from hero_forge.ui.widgets.layout_now import lay_out_now
from hero_forge.ui.widgets.menus import drop_menu

_LOG_FOLDS, _BODY_DROPS = 1340, 1080


class FightView(QWidget):
    history_changed = Signal()

    def __init__(self, document: FightDocument, actions: FightActions) -> None:
        super().__init__()
        self.setAccessibleName("The fight")
        self.document, self._actions = document, actions
        self.plan = Plan(document.editor)
        self.plan.rolls = not actions.types_dice()
        self._history = "", ""
        self.order = OrderPanel(
            Lineup(document, self.plan), self.add_fighters, self.end_fight, self.next_round, self.show_odds
        )
        self.stage = Stage(self.plan, self.add_fighters, self.end_fight)
        self.choosing = Choosing(self, self.plan, self.stage, self.order.list, self._draw)
        self._keyboard = Keyboard(self, self.plan, self.stage, self.choosing, self._apply_once_seen)
        self.footer = Footer(self.choosing.cancel, self.choosing.roll_again, self._apply_once_seen)
        self.last_line = LastLine(self.undo, self._toggle_log)
        self._arranging = Arranging(self, document, actions, self.stage.notice)
        self._aftermath = Aftermath(self, document, self.plan, self.stage.notice)
        self._peril = PerilWarning(self.plan, self.stage.notice, self.choosing.go_on)
        centre = panel("", column(self.stage, self.last_line, self.footer, gap=0))
        centre.setMinimumWidth(1)
        self._panes = row(self.order, centre, gap=0)
        self.setLayout(self._panes)
        self.log = LogPanel(self.undo)  # it is placed by hand, since in a narrow window it lies over the rest
        self.log.setParent(self)
        self.log.mode.select(not self.plan.rolls)
        self.setFocusProxy(self.order.list)
        self._connect()
        self._arranging.tell_of_ended()

    def _connect(self) -> None:
        stage, target = self.stage, self.stage.target
        self.document.changed.connect(self.refresh)
        self._aftermath.changed.connect(self.refresh)
        self.order.name.clicked.connect(lambda: drop_menu(self.order.name, self._arranging.fight_items()))
        self.order.list.chosen.connect(self._choose_row)
        self.order.list.menu_wanted.connect(self._offer_menu)
        stage.choices.changed.connect(self._draw)
        stage.working.entered.connect(self.footer.apply.setFocus)
        target.sheet_wanted.connect(lambda: self._arranging.show_sheet(target.subject))
        target.daggers_followed.connect(self._follow_daggers)
        self.log.mode.chosen.connect(self._choose_dice)
        for keys, command in (
            ("Ctrl+Return", self.next_round),
            ("Ctrl+Enter", self.next_round),
            ("Ctrl+R", self.choosing.roll_again),
            (ODDS_KEY, self.show_odds),
        ):
            QShortcut(QKeySequence(keys), self, command).setAutoRepeat(False)

    # Drawing

    def refresh(self) -> None:
        """Only while it is in view, so that a fight costs nothing to the screens of its fighters."""
        if self.isVisible():
            actor = self.plan.actor
            self.plan.catch_up(self.document.editor)
            self._draw()
            self.log.draw(self.plan.fight)
            self.last_line.draw(self.plan.fight)
            if actor != self.plan.actor:
                self.order.list.show_fighter(self.plan.actor)
        if (history := (self.undo_label, self.redo_label)) != self._history:
            self._history = history
            self.history_changed.emit()

    def _draw(self) -> None:
        focused = self.window().focusWidget()
        self.order.draw(self.plan)
        if self.plan.progress.ended:
            self.stage.offers["after"] = [*self._peril.first_aid(), *self._aftermath.offers]
        self.stage.draw()
        self._peril.draw()
        self._aftermath.warn_of_first_aid()
        self.footer.draw(self.plan)
        lay_out_now(self)
        self.stage.fit_working()
        lost = focused and self.isAncestorOf(focused) and not (focused.isVisible() and focused.isEnabled())
        if lost and not self.stage.working.hasFocus():
            self.setFocus()  # Qt has given it to whatever came next, which Enter would press

    @passing_errors
    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()
            self.order.list.show_fighter(self.plan.actor)
            self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        folded = self.width() < _LOG_FOLDS
        self.order.setFixedWidth(396 if self.width() >= _BODY_DROPS else 310 if self.width() >= 800 else 280)
        self.stage.stack(self.width() < _BODY_DROPS)
        self._panes.setContentsMargins(0, 0, 0 if folded else LOG_WIDTH, 0)
        self.last_line.setVisible(folded)
        self.log.setVisible(not folded)
        below = self.footer.height() + self.last_line.sizeHint().height() if folded else 0
        self.log.setGeometry(self.width() - LOG_WIDTH, 0, LOG_WIDTH, self.height() - below)

    def _toggle_log(self) -> None:
        self.log.setVisible(self.log.isHidden())
        (self if self.log.isHidden() else self.log.list).setFocus()

    # Choosing

    def _choose_dice(self, real: int) -> None:
        self._actions.remember_dice(bool(real))
        self.choosing.go_on(self.plan.use_real_dice, bool(real))

    def _choose_row(self, id: str) -> None:
        if id in self.plan.plays:
            self.choosing.choose_target(id)
        elif id not in self.plan.members and not self.plan.progress.ended:
            self._arranging.bring_back(id)

    def _offer_menu(self, id: str, at: QPoint) -> None:
        member = next(each for each in self.plan.fight.members if each.id == id)
        arranging = self._arranging.member_items(member, self.plan.progress.ended)
        drop_menu(self.order.list, [*self.choosing.items_for(id), *arranging], at)

    def _follow_daggers(self) -> None:
        self.document.documents[self.plan.actor or self.plan.target].follow_daggers(self.plan.basis)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            self._keyboard.take(event)
        elif self.last_line.isVisible() and self.log.isVisible():
            self._toggle_log()
        else:
            self.choosing.cancel()

    # Changing the fight

    def _apply_once_seen(self) -> None:
        if not (self.plan.outcome and self.stage.working.show_outcome()):
            self.apply()

    def apply(self) -> None:
        if self.plan.ready:
            entry, ending = self.plan.entry(), self.plan.ending
            self._edit(lambda editor: editor.apply(entry))
            if ending == "fight" and self.plan.progress.ended and not self.plan.patients:
                self._aftermath.offer_loot()

    def _edit(self, change: Callable[[FightEditor], object]) -> None:
        self.choosing.badges.forget()
        self.setFocus()
        self._arranging.edit(change)
        self.stage.area.verticalScrollBar().setValue(0)

    def next_round(self) -> None:
        plan = self.plan
        if not self.order.next_round.isEnabled() or plan.ending == "round":
            return
        if plan.progress.to_act:
            title = f"End round {plan.progress.round}?"
            Dialog(self, title, yet_to_act(plan), verb="End the round", confirm=self._end_round).go.setFocus()
        else:
            self._end_round()

    def _end_round(self) -> None:
        """At once, unless there are dice to see."""
        self.plan.end("round")
        if self.plan.outcome and not self.plan.outcome.worked.throws:
            self.apply()
        else:
            self.choosing.go_on(self.plan.end, "round")

    def end_fight(self) -> None:
        """It shows what ends with it. Apply then closes the fight."""
        self.choosing.go_on(self.plan.end, "fight")

    def add_fighters(self) -> None:
        from hero_forge.ui.fight.adding import AddFighters

        self.stage.notice.hide()
        dialog = AddFighters(self, self.document, self._actions)
        dialog.cut_short.connect(self._arranging.tell_of_joined)
        dialog.finished.connect(self._focus_order)

    def show_odds(self) -> None:
        self._arranging.show_odds()

    def _focus_order(self) -> None:
        self.setFocus()

    @property
    def undo_label(self) -> str:
        if joint := self._aftermath.to_undo:
            return joint.label
        log = self.document.editor.fight.log
        return log[-1].title if log else ""

    @property
    def redo_label(self) -> str:
        if joint := self._aftermath.to_redo:
            return joint.label
        editor = self.document.editor
        return editor.fight.undone[-1].title if editor.can_redo else ""

    def undo(self) -> None:
        if self.undo_label:
            self._aftermath.undo(lambda: self._edit(FightEditor.undo))

    def redo(self) -> None:
        if joint := self._aftermath.to_redo:
            self._aftermath.move(joint)
        elif self.redo_label:
            self._edit(FightEditor.redo)
