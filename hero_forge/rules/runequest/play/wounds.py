"""Hits, and what they leave of each location."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.body import Body, BodyPart
from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.records import record
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.sheet.blocks import Diagram, DiagramBox
from hero_forge.engine.tables.provenance import Provenance
from hero_forge.engine.text.numbers import signed
from hero_forge.rules.runequest.body import ATTACKS, hit_points_of

POISON = "poison"
"""The place of a wound that comes off total hit points only."""
HURT = Condition("hurt", "hurt")
DEAD = Condition("dead", "Dead", down=True)
UNCONSCIOUS = Condition("unconscious", "Unconscious", down=True)


@record
class Wounds:
    body: Body
    state: State
    total_left: int
    location_condition: Callable[[BodyPart, int], Condition | None]
    total_condition: Callable[[int, Sequence[Condition]], Condition | None]

    def left(self, part: BodyPart) -> int:
        return hit_points_of(part).value - self.state.damage(part.location.id)

    def condition(self, part: BodyPart) -> Condition | None:
        return self.location_condition(part, self.left(part))

    def marked_on(self, diagram: Diagram) -> Diagram:
        def marked(box: DiagramBox) -> DiagramBox:
            part = self.body.parts[box.part]
            condition = self.condition(part)
            return replace(box, left=self.left(part), condition=condition.name if condition else "")

        return replace(diagram, locations=[marked(box) for box in diagram.locations])

    def hit_move(self, provenance: Provenance) -> Move:
        rolled = [(attack, f"Roll for it: {attack}") for attack in ATTACKS]
        places = [*rolled, *self.body.plan.names, (POISON, "Poison: the total only")]
        fields = [
            Field("damage", "Damage", 1, least=1),
            Field("location", "Where", "melee", choices=places),
            Field("ignore_armour", "Ignore armour", False),
        ]
        help = "What passes armour comes off the location and the total."
        return Move("hit", "Take a hit", help, self._take_hit, fields=fields, provenance=provenance)

    def _take_hit(self, values: Values, dice: Roller) -> Event:
        where = str(values["location"])
        part = self.body.parts.get(where)
        location_roll = ""
        if where in ATTACKS:
            roll = dice.roll(self.body.plan.dice, "Hit location").total
            part = self.body.struck(where, roll)
            location_roll = f". Location roll {roll}"
        armour = 0
        if part and not values["ignore_armour"]:
            armour = max(dice.add_up(part.armour, "Armour").total, 0)
        points = int(values["damage"]) - armour
        working = f"{values['damage']} damage" + (f" less {armour} armour" if armour else "")
        title = part.location.name if part else "Poison"
        if points <= 0:
            return Event(f"{title}: no harm done", working + location_roll, "0")
        local = self.location_condition(part, self.left(part) - points) if part else None
        total = self.total_condition(self.total_left - points, [local] if local else [])
        if local:
            title += f" {local.name}"
        if total:
            title += f": {total.name.lower()}"
        wound = Effect("wound", part.location.id if part else POISON, points, working)
        return Event(title, working + location_roll, signed(-points), "awful" if total else "bad", (wound,))
