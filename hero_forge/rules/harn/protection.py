"""The body's locations, and what the layers on each of them stop."""

from collections.abc import Iterable
from functools import lru_cache

from hero_forge.engine.belongings.body import Body, BodyPart, BodyPlan, HitLocation, dressed
from hero_forge.engine.belongings.items import ArmourFigures, Item, listed_item
from hero_forge.engine.dice import Dice
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.harn.belongings import quality_bonus
from hero_forge.rules.harn.handling import ASPECTS
from hero_forge.rules.harn.tables import (
    LOCATIONS,
    MATERIALS,
    STRIKES,
    ArmourRow,
    Material,
)

SKULL, FACE, CHEST, BACK = "sk", "fa", "txf", "txb"


@table_cache()
def body_plan(tables: Tables) -> BodyPlan:
    """A limb is one location for both sides, as it is in the armour analysis."""
    struck = {face: row_at(tables[STRIKES], face).id for face in range(1, 101)}
    locations = []
    for row in tables[LOCATIONS]:
        faces = [face for face, id in struck.items() if id == row.id]
        rolls = range(faces[0], faces[-1] + 1) if faces else range(0)
        locations.append(HitLocation(row.id, row.name, {"melee": rolls, "missile": rolls}))
    return BodyPlan(tuple(locations), CHEST, "1D100", provenance_of(tables[LOCATIONS], tables[STRIKES]))


def body_of(items: Iterable[Item], tables: Tables, furry: bool) -> Body:
    """HM-54f: hair covers the skull, and all of a Gargun but the face."""
    plan = body_plan(tables)
    row = tables[MATERIALS]["hair"]
    covers = tuple(each.id for each in plan.locations if each.id != FACE) if furry else (SKULL,)
    figures = ArmourFigures(Dice().plus(row.edge), covers, natural=True)
    hair = listed_item(row, kind="armour", armour=figures)
    return dressed(plan, (*items, hair), layered=True)


def material_of(item: Item, tables: Tables) -> Material | None:
    """None for armour that was written in."""
    if isinstance(item.row, ArmourRow):
        return tables[MATERIALS][item.row.material]
    return item.row if isinstance(item.row, Material) else None


def protection_at(part: BodyPart, tables: Tables) -> dict[str, Dice]:
    """HM-54e: what all the layers stop, by aspect. Written-in armour stops the same of every aspect."""
    layers = []
    written_in = Dice()
    for item in part.layers:
        if material := material_of(item, tables):
            layers.append((material.protections, quality_bonus(item, tables)))
        elif item.armour:
            written_in += item.armour.stops
    return dict(_added_up(tuple(layers), written_in))


@lru_cache(maxsize=1024)
def _added_up(layers: tuple[tuple[tuple[int, ...], int], ...], written_in: Dice) -> dict[str, Dice]:
    """Each layer is its six protections and its quality. Most locations have the same few."""
    return {
        aspect: written_in.plus(sum(max(0, stops[place] + quality) for stops, quality in layers))
        for place, aspect in enumerate(ASPECTS)
    }
