"""Those on the first side who are still bleeding or dying as a fight ends, and first aid for them."""

from collections.abc import Callable
from functools import partial

from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.documents.notice import Notice
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.widgets.banner import Action


class PerilWarning:
    def __init__(self, plan: Plan, notice: Notice, go_on: Callable[[Callable[[], object]], object]) -> None:
        """`go_on` makes a change to the plan, and shows it."""
        self._plan, self._notice, self._go_on = plan, notice, go_on
        self._said = ""

    def first_aid(self) -> list[Action]:
        """By the best healer, if there is one, for whoever needs it most."""
        if not (patients := self._plan.patients):
            return []
        chances = {
            (id, deed.id): deed.chance.value if deed.chance else 0
            for id in self._plan.first_side
            for deed in self._plan.deeds_of(id)
            if deed.kind == "aid" and not deed.barred
        }
        if not (best := max(chances, key=chances.__getitem__, default=None)):
            return []
        return [Action("Give First Aid", partial(self._go_on, partial(self._tend, *best, patients[0].id)))]

    def draw(self) -> None:
        if self._plan.ending == "fight" and (patients := self._plan.patients):
            self._said = f"{listed(first_few([f'{it.name} is {it.peril}' for it in patients], 6))}."
            if not (offers := self.first_aid()):
                self._said += " Nobody on their side can give First Aid."
            self._notice.say(self._said, "warning", *offers)
        elif self._said:
            self._notice.withdraw(self._said)
            self._said = ""

    def _tend(self, healer: str, deed: str, patient: str) -> None:
        self._plan.start(healer)
        self._plan.choose_kind("aid", deed)
        self._plan.choose_target(patient)
