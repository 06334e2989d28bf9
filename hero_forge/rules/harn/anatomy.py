"""Where a blow lands on a person or a beast (HM-F11)."""

from collections.abc import Iterator
from typing import NamedTuple

from hero_forge.engine.tables.rows import RangeRow, row_at
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.harn.fight_tables import AIMED_STRIKES, BODY_PLANS, HUMANOID, BeastPart
from hero_forge.rules.harn.tables import LOCATIONS, STRIKES, Location

HIGH, MIDDLE, LOW = AIMS = "high", "middle", "low"
FUMBLE, STUMBLE = "fumble", "stumble"
_LIMB_ROLLS = {"arm": FUMBLE, "leg": STUMBLE}
_SIDES = "left", "right"


class Spot(NamedTuple):
    """A location, on one side of the body if it is one of a pair."""

    location: Location | BeastPart
    side: str
    part: str  # where a wound to it is kept: a region of the figure, or a beast's location
    limb_roll: str

    @property
    def id(self) -> str:
        return f"{self.side}_{self.location.id}".lstrip("_")

    @property
    def name(self) -> str:
        return f"{self.side} {self.location.name}".strip().capitalize()


def beast_parts(tables: Tables, plan: str) -> list[BeastPart]:
    """None, for the human shape."""
    return [] if plan == HUMANOID else [row for row in tables[BODY_PLANS] if row.plan == plan]


def _every_spot(tables: Tables, plan: str) -> Iterator[Spot]:
    parts = beast_parts(tables, plan)
    for part in parts:
        for side in _SIDES if part.paired else ("",):
            yield Spot(part, side, part.id, part.limb_roll)
    for row in () if parts else tables[LOCATIONS]:
        for side in _SIDES if row.part in _LIMB_ROLLS else ("",):
            yield Spot(row, side, f"{side}_{row.part}".lstrip("_"), _LIMB_ROLLS.get(row.part, ""))


@table_cache()
def spots(tables: Tables, plan: str = HUMANOID) -> dict[str, Spot]:
    return {spot.id: spot for spot in _every_spot(tables, plan)}


@table_cache()
def strikes(tables: Tables, plan: str, aim: str) -> list[Spot]:
    """Where each face of a D100 lands, from 1 up. A beast has one table for every aim."""
    aimed = [row for row in tables[AIMED_STRIKES] if row.aim == aim]
    rows: list[RangeRow] = [*(beast_parts(tables, plan) or aimed or tables[STRIKES])]
    locations = {row.id: row.location for row in aimed}
    every, landed = spots(tables, plan), []
    for face in range(1, 101):
        row = row_at(rows, face)
        id = locations.get(row.id, row.id)
        landed.append(every.get(id) or every[f"{'left' if face % 2 else 'right'}_{id}"])
    return landed


def aimed_faces(tables: Tables, aim: str) -> dict[str, range]:
    """By location, for a high or a low aim at a person."""
    return {row.location: range(row.low, row.high + 1) for row in tables[AIMED_STRIKES] if row.aim == aim}
