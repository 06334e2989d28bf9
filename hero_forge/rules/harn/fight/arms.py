"""Weapons in a fight: one use in the hand, and one in flight."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.wielded import Wielded, supply_of
from hero_forge.engine.records import record
from hero_forge.engine.text.words import slug
from hero_forge.rules.harn.combatant import Combatant
from hero_forge.rules.harn.handling import ASPECTS, RANGES
from hero_forge.rules.harn.tables import MISSILES


class Blow(NamedTuple):
    aspect: str
    impact: Dice  # of one die
    reach: str = ""  # "125 ft"


@record(kw_only=True)
class Arm(Wielded):
    blows: Mapping[str, Blow]  # in the hand by aspect, the hardest first; in flight by range
    two_handed: bool = False
    venomous: bool = False
    in_flight: "Arm | None" = None  # the same thing, thrown

    @property
    def fills_right_hand(self) -> bool:
        return self.kind not in ("natural", "shield")

    @property
    def usual_blow(self) -> Blow:
        return next(iter(self.blows.values()))


def arms_of(hero: Combatant) -> Iterator[Arm]:
    for weapon in hero.weapons():
        if weapon.item.carried or weapon.item.natural:
            yield from _uses(hero, weapon)


def _uses(hero: Combatant, weapon: Weapon) -> Iterator[Arm]:
    item, kind = weapon.item, weapon.figures.kind
    handling = hero.handling(item)
    close = [Blow(aspect, handling.blows[aspect]) for aspect in ASPECTS if aspect in handling.blows]
    close.sort(key=lambda blow: -blow.impact.highest)

    def use(kind: str, blows: dict[str, Blow], **more: object) -> Arm:
        return Arm.of(
            weapon, hero, id=f"{item.id}/{kind}", kind=kind, blows=blows, bonus=Dice(),
            damage=next(iter(blows.values())).impact, attack_skill=weapon.skill.id,
            parry_skill=weapon.skill.id, two_handed=kind == "missile" or handling.one_hand < 0,
            venomous=hero.is_venomous(item), **more,
        )  # fmt: skip

    flights = {}
    if missile := hero.tables[MISSILES].get(item.row.id) if item.row else None:
        for reach, feet, impact in zip(RANGES, missile.ranges, missile.impacts, strict=True):
            flights[reach] = Blow(missile.aspect.lower(), Dice.of(1, 6, int(impact)), f"{feet} ft")
    elif close and kind in ("missile", "thrown"):
        flights = dict.fromkeys(RANGES, close[0])
    flying = None
    if flights and kind == "missile":
        yield use(kind, flights, parry=None)
        return
    if flights:
        supply, shots = supply_of(weapon) or slug(item.name), hero.throws(weapon)
        flying = use("thrown", flights, name=f"{item.name}, thrown", parry=None, supply=supply, shots=shots)
    if close:
        blows = {blow.aspect: blow for blow in close}
        yield use(
            "melee" if kind == "thrown" else kind, blows, range="", supply="", shots=None, in_flight=flying
        )
    if flying:
        yield flying
