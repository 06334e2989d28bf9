"""Those on the first side who are still bleeding or dying as a fight ends, and first aid for them."""

from collections.abc import Callable
from functools import partial

from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.text.words import first_few, listed
from hero_forge.ui.fight.plan import Plan
from hero_forge.ui.widgets.banner import Action, Banner


class PerilWarning:
    def __init__(self, plan: Plan, notice: Banner, go_on: Callable[[Callable[[], object]], object]) -> None:
        """`go_on` makes a change to the plan, and shows it."""
        self._plan, self._notice, self._go_on = plan, notice, go_on
        self._said = ""

    @property
    def _ours(self) -> list[str]:
        return [id for id in self._plan.fighters if not self._plan.sides[id]]

    @property
    def patients(self) -> list[AnyFighter]:
        ours = (self._plan.fighters[id] for id in self._ours)
        return sorted((each for each in ours if each.peril), key=lambda each: not each.down)

    def first_aid(self) -> list[Action]:
        """By the best healer, if there is one, for whoever needs it most."""
        if not (patients := self.patients):
            return []
        chances = {
            (id, deed.id): deed.chance.value if deed.chance else 0
            for id in self._ours
            for deed in self._plan.deeds_of(id)
            if deed.kind == "aid" and not deed.barred
        }
        if not (best := max(chances, key=chances.__getitem__, default=None)):
            return []
        return [Action("Give First Aid", partial(self._go_on, partial(self._tend, *best, patients[0].id)))]

    def draw(self) -> None:
        if self._plan.ending == "fight" and (patients := self.patients):
            self._said = f"{listed(first_few([f'{it.name} is {it.peril}' for it in patients], 6))}."
            if not (offers := self.first_aid()):
                self._said += " Nobody on their side can give First Aid."
            self._notice.say(self._said, "warning", *offers)
        elif self._said:
            if self._notice.label.text() == self._said:
                self._notice.hide()
            self._said = ""

    def _tend(self, healer: str, deed: str, patient: str) -> None:
        self._plan.start(healer)
        self._plan.choose_kind("aid", deed)
        self._plan.choose_target(patient)
