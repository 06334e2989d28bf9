"""A body: where it can be hit, and what protects each part."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.dice import Dice
from hero_forge.engine.records import record
from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance, provenance_of
from hero_forge.engine.text.numbers import span


@record(slots=True)
class HitLocation:
    id: str
    name: str
    rolls: Mapping[str, range] = field(default_factory=dict)  # those that hit it, by the kind of attack

    def rolls_shown(self, attack: str) -> str:
        return span(self.rolls[attack])


@record(slots=True)
class BodyPlan:
    """A human is one plan among several."""

    locations: tuple[HitLocation, ...]
    chest: str  # the location whose armour stands for the whole in a summary
    dice: str = ""  # rolled to find a location
    provenance: Provenance = FROM_THE_GAME

    @property
    def names(self) -> list[tuple[str, str]]:
        """Each location's, with its id. None where there is no choice of them."""
        return [(each.id, each.name) for each in self.locations] if self.locations[1:] else []


ONE_PIECE = BodyPlan((HitLocation("body", "Body"),), "body")
"""For a game that has no hit locations."""


@record(slots=True)
class BodyPart:
    location: HitLocation
    hit_points: Score | None  # None where the game keeps only a total
    worn: tuple[Item, ...] = ()
    natural: tuple[Item, ...] = ()

    @property
    def layers(self) -> tuple[Item, ...]:
        return *self.worn, *self.natural

    @property
    def armour(self) -> Dice:
        return sum((item.armour.stops for item in self.layers if item.armour), Dice()).plus(0)

    @property
    def provenance(self) -> Provenance:
        return provenance_of(*(item.provenance for item in self.layers))


@record(slots=True)
class Body:
    plan: BodyPlan
    parts: Mapping[str, BodyPart]  # by location

    @property
    def chest(self) -> BodyPart:
        return self.parts[self.plan.chest]

    def picks(self, attack: str) -> dict[str, int]:
        """For each part that such an attack can strike, a roll that does."""
        return {id: rolls[0] for id, part in self.parts.items() if (rolls := part.location.rolls.get(attack))}

    def struck(self, attack: str, roll: int) -> BodyPart:
        return next(part for part in self.parts.values() if roll in part.location.rolls[attack])


def spare_armour(items: Iterable[Item]) -> dict[str, Item]:
    """By the id of each piece that is carried but cannot be worn, the one that is worn in its slot.

    A slot takes the piece that stops most; of those the one that covers most, and then the first.
    """
    slotted = [(item, item.armour) for item in items if item.armour and item.armour.slot and item.carried]
    slotted.sort(key=lambda pair: (-pair[1].stops.lowest - pair[1].stops.highest, -len(pair[1].covers)))
    worn: dict[str, Item] = {}
    spares = {}
    for item, armour in slotted:
        if worn.setdefault(armour.slot, item) is not item:
            spares[item.id] = worn[armour.slot]
    return spares


def dressed(
    plan: BodyPlan,
    items: Iterable[Item],
    hit_points: Callable[[HitLocation], Score | None] = lambda _: None,
    layered: bool = False,
) -> Body:
    """Unless armour is `layered`, each part wears the best that is carried. Natural armour adds to it."""
    armours = [(item, item.armour) for item in items if item.armour and (item.carried or item.natural)]
    spares = spare_armour(item for item, _ in armours)
    armours = [pair for pair in armours if pair[0].id not in spares]
    armours.sort(key=lambda pair: pair[1].stops.lowest + pair[1].stops.highest)
    pieces = [(item, armour.covers) for item, armour in armours if not item.natural]
    hides = [(item, armour.covers) for item, armour in armours if item.natural]
    parts = {}
    for location in plan.locations:
        worn = tuple([item for item, covers in pieces if not covers or location.id in covers])
        natural = tuple([item for item, covers in hides if not covers or location.id in covers])
        parts[location.id] = BodyPart(location, hit_points(location), worn if layered else worn[-1:], natural)
    return Body(plan, parts)
