"""Step 54: how well each part of the body is protected."""

from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.tables.provenance import Basis
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.tables import LOCATIONS, MATERIALS, Armour

ASPECTS = ("Blunt", "Edge", "Point", "Fire", "Squeeze", "Tear")
SKULL, FACE = "sk", "fa"


def protection(hero: Adventurer) -> dict[str, list[int]]:
    """Six figures for each location: every layer worn there, and hair."""
    materials = hero.tables[MATERIALS]
    layers: dict[str, list[tuple[int, ...]]] = {
        row.id: [(0,) * len(ASPECTS)] for row in hero.tables[LOCATIONS]
    }
    for id in layers.keys() - {FACE} if hero.kind == "gargun" else [SKULL]:
        layers[id].append(materials["hair"].protections)
    for owned in hero.possessions:
        if isinstance(owned.item, Armour) and owned.carried:
            layer = tuple([max(0, each + owned.bonus) for each in materials[owned.item.material].protections])
            for id in owned.item.covers:
                layers[id].append(layer)
    return {id: list(map(sum, zip(*worn, strict=True))) for id, worn in layers.items()}


def protection_basis(hero: Adventurer) -> Basis:
    materials = hero.tables[MATERIALS]
    worn = [
        (owned.item, materials[owned.item.material], owned.quality)
        for owned in hero.possessions
        if isinstance(owned.item, Armour) and owned.carried
    ]
    return worn, materials["hair"]


def analysis(hero: Adventurer, split: int = 1) -> Listing:
    figures = protection(hero) if hero.possessions or hero.is_trained else {}
    columns = (Column("Location", 4.5), *(Column(aspect[0], 1, "centre", "strong") for aspect in ASPECTS))
    lines = [
        Line((row.name, *map(str, figures.get(row.id, [""] * len(ASPECTS)))))
        for row in hero.tables[LOCATIONS]
    ]
    return Listing(
        "Armour analysis",
        columns,
        lines,
        note=", ".join(ASPECTS),
        split=split,
        basis=protection_basis(hero),
    )
