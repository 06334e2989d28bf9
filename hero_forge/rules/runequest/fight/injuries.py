"""The state of a fighter's body: what its wounds and gauges come to."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from hero_forge.engine.belongings.body import Body
from hero_forge.engine.belongings.conditions import DEAD, Condition
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.sheet.blocks import Diagram, DiagramBox
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.runequest.fight.combatant import Combatant
from hero_forge.rules.runequest.fight.conditions import BLEEDING, Injury, Part, disabled

_DRAINED = Condition("drained", "Drained", down=True, lasting=True)


class Embodied(Combatant):
    # What each game says

    @abstractmethod
    def injury(self, part: Part, left: int) -> Injury:
        """Of a part at 0 or less."""

    @abstractmethod
    def general_ailments(self) -> Sequence[Condition]:
        """What the gauges come to."""

    def gravity(self, part: Part, points: int) -> tuple[str, ...]:
        """The details of a wound from a blow of so many points, before any limit."""
        return ()

    # Its state

    @cached_property
    def full_hit_points(self) -> int:
        return self.hero.hit_points.value

    @property
    def hit_points(self) -> int:
        return self.full_hit_points + self.state.counts.get("hit_points", 0) - self.state.damage()

    @cached_property
    def _full_magic_points(self) -> int:
        return self.hero.magic_points.value

    @property
    def magic_points(self) -> int:
        return self._full_magic_points + self.state.counts.get("magic_points", 0)

    @property
    def is_drained(self) -> bool:
        return self.magic_points <= 0 and "POW" in self._characteristics

    def lose_to_spirit(self, x: Exchange, points: int) -> None:
        self.hurt(x, Effect("count", "magic_points", -points))

    @property
    def faints(self) -> bool:
        return not self.unfeeling

    @property
    def has_blood(self) -> bool:
        """Without it, one does not bleed, tire or take poison."""
        return self.faints and "CON" in self._characteristics

    @cached_property
    def body(self) -> Body:
        return self.hero.body()

    @cached_property
    def parts(self) -> Mapping[str, Part]:
        return {
            id: Part(
                id, part.location.name, self.hero.acts_as(id),
                part.hit_points.value if part.hit_points else self.full_hit_points, part.armour,
            )
            for id, part in self.body.parts.items()
        }  # fmt: skip

    def left(self, location: str) -> int:
        return self.parts[location].full - self.state.damage(location)

    def injuries(self) -> dict[str, Injury]:
        taken: dict[str, int] = {}
        for wound in self.state.wounds.values():
            taken[wound.location] = taken.get(wound.location, 0) + wound.points
        return {
            id: self._standing_injury(part, part.full - points)
            for id, points in taken.items()
            if (part := self.parts.get(id)) and points >= part.full
        }

    def _standing_injury(self, part: Part, left: int) -> Injury:
        """A part whose fatal wound was overruled is still disabled."""
        injury = self.injury(part, left)
        return disabled(part, self.faints) if DEAD in injury.conditions and self.is_spared else injury

    @property
    def is_spared(self) -> bool:
        """Whether the gamemaster has overruled its death."""
        return DEAD.id in self.state.overruled

    def bleeding_parts(self) -> list[str]:
        """The mark lists those that began to bleed. Each stops by itself once it is above 0."""
        marked = self.state.marks.get(BLEEDING.id, "").split()
        return [id for id in marked if id in self.parts and self.left(id) <= 0]

    def set_bleeding(self, x: Exchange, parts: Sequence[str]) -> None:
        self.mark(x, BLEEDING.id, " ".join(parts))

    def ailments(self) -> Sequence[Condition]:
        if self.bodiless:
            return [_DRAINED] if self.is_drained else []
        if not self.state.wounds:
            return self.general_ailments()
        local = [each for injury in self.injuries().values() for each in injury.conditions]
        return [*local, *([BLEEDING] if self.bleeding_parts() else []), *self.general_ailments()]

    def holds(self, injury: Injury) -> bool:
        """It does not if the gamemaster has overruled it."""
        return self.has(injury.conditions[0].id)

    def why_cannot_stand(self) -> str:
        felling = (each for each in self.injuries().values() if each.fells and self.holds(each))
        return next((capitalised(each.conditions[0].name) for each in felling), "")

    def marked_on(self, diagram: Diagram) -> Diagram:
        injuries = self.injuries()

        def marked(box: DiagramBox) -> DiagramBox:
            hurt = "hurt" if self.state.damage(box.part) else ""
            word = injuries[box.part].word if box.part in injuries else hurt
            return replace(box, left=self.left(box.part), condition=word)

        return replace(diagram, locations=[marked(box) for box in diagram.locations])
