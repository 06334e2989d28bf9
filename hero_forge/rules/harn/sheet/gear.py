"""What is worn, piece by piece, and all else that is owned."""

from collections.abc import Sequence

from hero_forge.engine.belongings.body import spare_armour
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.sheet.blocks import Cell, Column, Line, Listing, Prose, cell_text
from hero_forge.engine.sheet.retold import Retold
from hero_forge.engine.sheet.texts import PENCIL
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.belongings import is_tack, pounds, quality_of, size_factor
from hero_forge.rules.harn.handling import ASPECTS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.sheet.armour import FRONT_ASPECTS, protection
from hero_forge.rules.harn.tables import LOCATIONS, EquipmentRow, Location
from hero_forge.rules.shared.sheet.gear import named, weighed

_COVERS = "X"


def _bears_itself(item: Item) -> bool:
    return item.kind == "mount" or (isinstance(item.row, EquipmentRow) and item.row.kind == "pet")


def weight(hero: Adventurer, item: Item) -> str:
    """Empty for what is no load."""
    if hero.size.get() is None or item.natural or _bears_itself(item):
        return ""
    return pounds(hero.weight_of(item))


def worn(hero: Adventurer) -> list[Item]:
    return [item for item in hero.items.values() if item.armour and (item.carried or item.natural)]


def _garment_line(hero: Adventurer, item: Item, locations: list[Location], spare: bool) -> Line:
    assert item.armour
    quality = quality_of(item, hero.tables)
    make = quality.name if quality else "Average"
    covers = item.armour.covers
    marks = (_COVERS if (row.id in covers or not covers) and not spare else "" for row in locations)
    name = named(item, "spare" if spare else "")
    cells = name, weight(hero, item) or DASH, make if item.row else item.figures, *marks
    return Line(cells, basis=(item, quality, hero.size if item.row else None))


def armour_pieces(hero: Adventurer) -> Listing:
    """Over the pieces stand the two protections that the front has no room for."""
    locations = list(hero.tables[LOCATIONS])
    columns = (
        Column(width=6), Column("lb", 1.2, "right", "quiet"), Column("Quality", 2.2, "centre", "quiet"),
        *(Column(row.code, 1, "centre", ruled=True) for row in locations),
    )  # fmt: skip
    pieces = worn(hero)
    spares = spare_armour(pieces)
    lines = []
    stops = protection(hero)
    for aspect in ASPECTS[len(FRONT_ASPECTS) :]:
        cells = (stops[row.id][aspect].shown if stops else PENCIL for row in locations)
        total = f"{aspect.title()}, in all", "", "", *cells
        lines.append(
            Line(total, strong=True, basis=hero.protection_basis(), ends_group=aspect == ASPECTS[-1])
        )
    lines += [_garment_line(hero, item, locations, item.id in spares) for item in pieces]
    size = hero.size.get()
    note = "" if size is None else f"Cut to size {size}: weight factor {pounds(size_factor(int(size)))}"
    hint = "Squeeze is crushing, Tear is teeth and claws"
    title = "Armour and clothing"
    printed = Listing(title, columns, lines, note=note, hint=hint, tight=True, blank=2 if pieces else 22)
    in_words = [Line((*line.cells[:3], _covered(locations, line.cells[3:])), line.strong) for line in lines]
    return Retold(title, (*columns[:3], Column("Where", 14)), in_words, note=note, printed=printed)


def _covered(locations: Sequence[Location], cells: Sequence[Cell]) -> str:
    """A line of the grid, such as "skull, neck" or "skull 9, neck 1". Front and back alike are named once."""
    sides: dict[str, dict[str, str]] = {}
    for row, cell in zip(locations, cells, strict=True):
        sides.setdefault(row.name.partition(" (")[0], {})[row.name] = cell_text(cell)
    marks: dict[str, str] = {}
    for whole, own in sides.items():
        alike = set(own.values())
        marks |= {whole: alike.pop()} if len(alike) == 1 else own
    return ", ".join(
        name.lower() if mark == _COVERS else f"{name.lower()} {mark}"
        for name, mark in marks.items()
        if mark not in ("", "0")
    )


def _run_on(hero: Adventurer, heading: str, items: Sequence[Item]) -> str:
    return weighed(
        [(named(each), weight(hero, each) if each.carried else "") for each in items], heading=heading
    )


def gear(hero: Adventurer) -> list[Prose]:
    """All that is neither a weapon nor worn, and a line for more."""
    groups: dict[str, list[Item]] = {"Carried (lb)": [], "Animals and tack": [], "Not carried": []}
    carried, stabled, left = groups.values()
    wearing = {item.id for item in worn(hero)}
    for item in sorted(hero.items.values(), key=lambda item: item.name):
        if not (item.weapon or item.id in wearing):
            is_stabled = _bears_itself(item) or (is_tack(item) and not item.carried)
            (stabled if is_stabled else carried if item.carried else left).append(item)
    paragraphs = [_run_on(hero, heading, items) for heading, items in groups.items() if items]
    if not paragraphs:
        return [Prose("Gear", [], blank=6)]
    return [Prose("Gear", paragraphs, style="running", basis=list(groups.values())), Prose("", [], blank=1)]
