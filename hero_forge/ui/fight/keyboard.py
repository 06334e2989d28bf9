"""The plain keys. Three make an attack: the target's badge, the defence, and Enter."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from hero_forge.ui.fight.choosing import Choosing
from hero_forge.ui.fight.deed_panel import defence_keys
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.fight.stage import TAB_KEYS, Stage
from hero_forge.ui.widgets.controls import is_enter

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Keyboard:
    def __init__(
        self, view: QWidget, plan: Plan, stage: Stage, choosing: Choosing, apply: Callable[[], object]
    ) -> None:
        self._view, self._plan, self._stage, self._choosing, self._apply = view, plan, stage, choosing, apply
        self._badges = choosing.badges

    def take(self, event: QKeyEvent) -> None:
        plan, key = self._plan, event.text().upper()
        if event.modifiers() & _COMMAND_KEYS or event.isAutoRepeat():
            event.ignore()
        elif is_enter(event):
            self._enter()
        elif key in TAB_KEYS:
            if self._stage.tabs.isVisible():
                self._stage.tab[TAB_KEYS[key]].click()
        elif not key.isalnum():
            event.ignore()
        elif defence := next((id for id, each in defence_keys(plan.defences).items() if each == key), None):
            self._choosing.choose_defence(defence)
        elif key.isdecimal() and self._digits_are_dice:
            if die := self._stage.working.focus_die_to_type():
                die.keyPressEvent(event)
        else:
            ids = {plan.members[id].badge: id for id in plan.plays}
            if id := ids.get(self._badges.read(key, ids)):
                self._choosing.choose_target(id)

    @property
    def _digits_are_dice(self) -> bool:
        """Once there are dice, a number is a roll and not a badge."""
        outcome = self._plan.outcome
        rolled = outcome is not None and any(each.boxes for each in outcome.worked.throws)
        return rolled and self._plan.kind != "ruling" and not self._badges.more_may_come

    def _enter(self) -> None:
        plan = self._plan
        self._badges.forget()
        if plan.outcome and self._stage.working.focus_wanted_die():
            return
        if plan.ready:
            self._apply()
        elif plan.only_defence and not plan.refusal:
            self._choosing.choose_defence(plan.only_defence)
        elif not plan.refusal:
            self._view.setFocus()  # out of any box, so that the next key is a badge again
