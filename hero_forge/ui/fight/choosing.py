"""Taking each choice into the plan, and moving the focus on to the next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from hero_forge.engine.fight.offered import OWN_CONDITION
from hero_forge.ui.fight.keys import BadgeKeys
from hero_forge.ui.fight.order_list import OrderList
from hero_forge.ui.fight.plan import Kind, Plan
from hero_forge.ui.fight.stage import Stage
from hero_forge.ui.fight.target_panel import RULINGS
from hero_forge.ui.widgets.menus import Item

_EVERY_RULING = {**RULINGS, OWN_CONDITION: "Your own condition…", "lift": "End a condition…"}


class Choosing:
    def __init__(
        self, view: QWidget, plan: Plan, stage: Stage, order: OrderList, draw: Callable[[], object]
    ) -> None:
        self._view, self._plan, self._stage, self._order, self._draw = view, plan, stage, order, draw
        self.badges = BadgeKeys()
        choices, target = stage.choices, stage.target
        stage.kind_chosen.connect(self.choose_kind)
        choices.actor_chosen.connect(self.choose_actor)
        choices.deed_chosen.connect(lambda id: self.choose_kind(plan.kind, id))
        choices.target_chosen.connect(self.choose_target)
        choices.defence_chosen.connect(self.choose_defence)
        stage.working.typed.connect(lambda key, text: self._change(plan.type_die, key, text))
        stage.working.ticked.connect(lambda key, ticked: self._change(plan.tick, key, ticked))
        target.location_chosen.connect(self._choose_location)
        target.ruling_wanted.connect(lambda id: self.rule_on(target.subject, id))

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self._draw()

    def go_on(self, change: Callable[..., object], *arguments: object) -> None:
        """The focus then goes to the next thing to type, or else to where Enter applies."""
        self._view.setFocus()
        self._change(change, *arguments)
        plan, choices, working = self._plan, self._stage.choices, self._stage.working
        if not (plan.outcome and not self.badges.more_may_come and working.focus_wanted_die()):
            row = choices.defences if plan.defences and plan.defence else choices.targets
            if row.isVisible():
                row.focus_chosen()
            if plan.outcome:
                working.show_outcome()

    def choose_kind(self, kind: Kind, deed: str = "") -> None:
        if kind == "ruling":
            self.rule_on(self._plan.actor, deed)
        else:
            self.go_on(self._plan.choose_kind, kind, deed)

    def choose_actor(self, id: str) -> None:
        plan = self._plan
        self.go_on(plan.choose_target if plan.kind == "ruling" else plan.start, id)
        self._order.show_fighter(id)

    def choose_target(self, id: str) -> None:
        self.go_on(self._plan.choose_target, id)
        self._order.show_fighter(id)

    def choose_defence(self, id: str) -> None:
        self.badges.forget()
        self.go_on(self._plan.choose_defence, id)

    def _choose_location(self, id: str) -> None:
        roll = self._plan.location_roll
        if roll and id in roll.words.picks:
            self.go_on(self._plan.type_die, roll.boxes[0].key, str(roll.words.picks[id]))

    def rule_on(self, fighter: str, ruling: str) -> None:
        self._change(self._plan.rule_on, fighter, ruling)
        self._view.setFocus()
        self._stage.choices.fields.start_typing()

    def roll_again(self) -> None:
        if self._plan.outcome:
            self.go_on(self._plan.roll_again)

    def cancel(self) -> None:
        self.badges.forget()
        self.go_on(self._plan.start)
        self._order.show_fighter(self._plan.actor)

    def items_for(self, id: str) -> list[Item]:
        """In a fighter's menu: to act out of order, and the rulings."""
        plan = self._plan
        if id not in plan.plays or plan.progress.ended:
            return []
        rulings = {each.id for each in plan.deeds_of(id) if each.kind == "ruling"}
        return [
            Item("Act now", None if plan.fighters[id].down else partial(self.go_on, plan.start, id)),
            *(
                Item(words, partial(self.rule_on, id, each))
                for each, words in _EVERY_RULING.items()
                if each in rulings
            ),
        ]
