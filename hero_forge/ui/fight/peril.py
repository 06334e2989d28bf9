"""A warning, before a fight is ended, of those on the first side who are still bleeding or dying."""

from collections.abc import Callable
from functools import partial

from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.widgets.banner import Action, Banner


class PerilWarning:
    def __init__(self, plan: Plan, notice: Banner, go_on: Callable[[Callable[[], object]], object]) -> None:
        """`go_on` makes a change to the plan, and shows it."""
        self._plan, self._notice, self._go_on = plan, notice, go_on
        self._said = ""

    def draw(self) -> None:
        plan = self._plan
        ours = [id for id in plan.fighters if plan.ending == "fight" and not plan.sides[id]]
        patients = [plan.fighters[id] for id in ours if plan.fighters[id].peril]
        patients.sort(key=lambda each: not each.down)
        if patients:
            self._said = f"{listed(first_few([f'{it.name} is {it.peril}' for it in patients], 6))}."
            chances = {
                (id, deed.id): deed.chance.value if deed.chance else 0
                for id in ours
                for deed in plan.deeds_of(id)
                if deed.kind == "aid" and not deed.barred
            }
            if best := max(chances, key=chances.__getitem__, default=None):
                tend = partial(self._go_on, partial(self._tend, *best, patients[0].id))
                self._notice.say(self._said, "warning", Action("Give First Aid", tend))
            else:
                self._said += " Nobody on their side can give First Aid."
                self._notice.say(self._said, "warning")
        elif self._said:
            if self._notice.label.text() == self._said:
                self._notice.hide()
            self._said = ""

    def _tend(self, healer: str, deed: str, patient: str) -> None:
        self._plan.start(healer)
        self._plan.choose_kind("aid", deed)
        self._plan.choose_target(patient)
