"""Blows: where they land, what the armour stops, and the injuries that are left."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple, cast, get_args

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.play.rules import Move
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event, State
from hero_forge.engine.sheet.blocks import Region
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.belongings import ASPECTS, body_plan
from hero_forge.rules.harn.borrowed import INJURIES
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.injuries import Injury
from hero_forge.rules.harn.play.strain import healed_by_hand
from hero_forge.rules.harn.tables import LOCATIONS, Location

PARTS: tuple[Region, ...] = get_args(Region)
IMPACTS_TO_A_COLUMN = 4
POINTS_TO_A_LEVEL = 5  # what a level takes off a skill in the third edition


class Spot(NamedTuple):
    """A location of the armour analysis, on one side of the body if it is on a limb."""

    location: Location
    side: str

    @property
    def id(self) -> str:
        return f"{self.side}_{self.location.id}".lstrip("_")

    @property
    def name(self) -> str:
        return f"{self.side} {self.location.name}".strip().capitalize()

    @property
    def part(self) -> Region:
        return cast(Region, f"{self.side}_{self.location.part}".lstrip("_"))


@cache
def spots(tables: Tables) -> dict[str, Spot]:
    every = (
        Spot(row, side)
        for row in tables[LOCATIONS]
        for side in (("left", "right") if row.part in ("arm", "leg") else ("",))
    )
    return {spot.id: spot for spot in every}


@cache
def _strikes(tables: Tables) -> list[Spot]:
    """Where each face of a D100 lands, from 1 up."""
    landed = []
    for face in range(1, 101):
        id = next(each.id for each in body_plan(tables).locations if face in each.rolls["melee"])
        side = "left" if face % 2 else "right"
        landed.append(spots(tables).get(id) or spots(tables)[f"{side}_{id}"])
    return landed


def injury_moves(hero: Adventurer, state: State) -> Iterator[Move]:
    places = [("roll", "Roll for it")]
    places += [(spot.id, spot.name) for spot in spots(hero.tables).values()]
    places += [(part, f"{part.replace('_', ' ').capitalize()}: roll where") for part in PARTS]
    fields = (
        Field("impact", "Impact", 1),
        Field("aspect", "Aspect", "edge", choices=[(each, each.title()) for each in ASPECTS]),
        Field("location", "Location", "roll", choices=places),
    )
    help = "Armour comes off the impact, and what is left gives the injury."
    rules = provenance_of(INJURIES, body_plan(hero.tables))
    yield Move("hit", "Take a hit", help, partial(_hit, hero), fields=fields, provenance=rules)
    if state.wounds:
        newest = next(reversed(state.wounds.values()))
        choices = [(id, f"{each.text}: {counted(each.points, 'point')}") for id, each in state.wounds.items()]
        fields = (
            Field("injury", "Injury", newest.id, choices=choices),
            Field("points", "Injury points now", newest.points),
            Field("rate", "Healing rate (0 leaves it)", 0, most=9),
        )
        help = "Type an injury’s points and healing rate. At 0 points it has healed."
        yield Move("tend", "Tend an injury", help, partial(_tend, state), fields=fields, place="rest")


def _aim(hero: Adventurer, location: str, dice: Roller) -> tuple[Spot, str]:
    if spot := spots(hero.tables).get(location):
        return spot, ""
    # For one part of the body, its share of the table is stretched over the whole die.
    within = [spot for spot in _strikes(hero.tables) if location in ("roll", spot.part)]
    roll = dice.roll("1D100", "Strike location").total
    return within[(roll - 1) * len(within) // 100], f"; location roll {roll}"


def _hit(hero: Adventurer, values: Values, dice: Roller) -> Event:
    spot, rolled = _aim(hero, str(values["location"]), dice)
    aspect = str(values["aspect"])
    impact = int(values["impact"])
    stops = hero.protection()[spot.location.id][aspect]
    armour = max(dice.add_up(stops, "Armour").total, 0)
    working = f"{impact} {aspect} impact less {armour} armour{rolled}"
    if impact <= armour:
        return Event(f"{spot.name}: no injury", working, "0")
    codes = spot.location.injuries
    code = codes[min((impact - armour - 1) // IMPACTS_TO_A_COLUMN, len(codes) - 1)]
    points = POINTS_TO_A_LEVEL * int(code[1:])
    injury = Injury(spot.name, aspect, code)
    return Event(
        f"{spot.name}: {injury.severity}",
        f"{working}; {points} injury points",
        code,
        "awful" if injury.grade in "GK" else "bad",
        (Effect("wound", spot.part, points, injury.text, injury),),
    )


def _tend(state: State, values: Values, _: Roller) -> Event:
    wound = state.wounds[str(values["injury"])]
    points = int(values["points"])
    rate = f"H{values['rate']}" if values["rate"] else ""
    detail = f"{wound.text}: {wound.points} to {counted(points, 'point')}"
    if rate:
        detail += f", {rate}"
    effect = Effect("heal", wound.id, wound.points - points, rate)
    effects = effect, *healed_by_hand(state, wound.points - points)
    return Event("Injury tended" if points else "Injury healed", detail, signed(-effect.amount), "", effects)
