"""The seven hit locations of both RuneQuests."""

from typing import cast

from hero_forge.engine.belongings.body import Body, BodyPart, HitLocation
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Diagram, DiagramBox, Region

ATTACKS = "melee", "missile"
LOCATION_DIE = "1D20"


def hit_location(id: str, name: str, melee: str, missile: str) -> HitLocation:
    """From a table's cells, such as "9–11" and "20"."""
    return HitLocation(id, name, {"melee": _rolls(melee), "missile": _rolls(missile)})


def _rolls(cell: str) -> range:
    lowest, _, highest = cell.partition("–")
    return range(int(lowest), int(highest or lowest) + 1)


def hit_points_of(part: BodyPart) -> Score:
    assert part.hit_points, "every location has its own in RuneQuest"
    return part.hit_points


def body_diagram(body: Body, equipped: bool, note: str = "") -> Diagram:
    """Until the hero is `equipped`, a bare location's armour is left to be pencilled in."""
    boxes = [
        DiagramBox(
            cast(Region, id),
            part.location.name,
            f"{part.location.rolls_shown('melee')} ({part.location.rolls_shown('missile')})",
            part.armour.shown if equipped or part.layers else "",
            hit_points_of(part),
            basis=(body.plan, part),
        )
        for id, part in body.parts.items()
    ]
    return Diagram("Hit locations", boxes, note=" · ".join(filter(None, ["D20 melee (missile)", note])))
