"""The sheet's tables of weapons, load and armour."""

from hero_forge.engine.belongings.body import spare_armour
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.sheet.blocks import Band, Block, Cell, Column, Facts, Line, Listing
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.belongings import (
    RANGES,
    WEAPON_ASPECTS,
    handling_of,
    heft_of,
    impact_shown,
    is_tack,
    load_group,
    pounds,
    quality_of,
    size_factor,
)
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.sheet.armour import analysis
from hero_forge.rules.harn.tables import LOCATIONS, MISSILES, EquipmentRow, Location

IMPACTS = ("1–4", "5–8", "9–12", "13–16", "17+")


def _bears_itself(item: Item) -> bool:
    return item.kind == "mount" or (isinstance(item.row, EquipmentRow) and item.row.kind == "pet")


def _weight(hero: Adventurer, item: Item) -> str:
    if hero.size.get() is None or item.natural or _bears_itself(item):
        return DASH
    return pounds(hero.weight_of(item))


def _level(hero: Adventurer, item: Item) -> Cell:
    return hero.skill_with(item) or DASH


def _weapon_line(hero: Adventurer, item: Item) -> Line:
    assert item.weapon
    handling = handling_of(item, hero.tables)
    heft = heft_of(item, hero.tables)
    name = f"{item.name} ({heft.name.lower()})" if heft else item.name
    has_quality = item.weapon.points or (item.row and not item.natural)
    make = _weight(hero, item), str(item.weapon.points) if has_quality else DASH
    one_hand = signed(handling.one_hand) if handling.one_hand else DASH
    bonuses = signed(handling.attack), signed(handling.defence), one_hand
    blows = handling.blows
    impacts = (impact_shown(blows[aspect]) if aspect in blows else DASH for aspect in WEAPON_ASPECTS)
    return Line((name, *make, _level(hero, item), *bonuses, *impacts), basis=(item, heft))


def _missile_lines(hero: Adventurer) -> list[Line]:
    lines = {}
    for item in hero.arms():
        if item.row and (missile := hero.tables[MISSILES].get(item.row.id)):
            shots = [f"{feet} ft: {hit}" for feet, hit in zip(missile.ranges, missile.impacts, strict=True)]
            lines[missile.id] = Line(
                (missile.name, _level(hero, item), missile.aspect, *shots), basis=missile
            )
        elif item.weapon and (item.weapon.range or item.weapon.kind in ("thrown", "missile")):
            ((aspect, blow),) = handling_of(item, hero.tables).blows.items()
            shot = ": ".join(filter(None, (item.weapon.range, impact_shown(blow))))
            further = (DASH for _ in RANGES[1:])
            lines[item.id] = Line((item.name, _level(hero, item), aspect.title(), shot, *further), basis=item)
    return list(lines.values())


def weapon_listings(hero: Adventurer) -> list[Block]:
    lines = [_weapon_line(hero, item) for item in hero.arms()]
    headings = ("Weight", "WQ", "ML", "Attack", "Defence", "One hand", "Blunt", "Edge", "Point")
    columns = (
        Column("Weapon", 3),
        *(Column(each, 1, "centre", "strong" if each == "ML" else "plain") for each in headings),
    )
    listings: list[Block] = [
        Listing("Weapon analysis", columns, lines, note="WQ is weapon quality", blank=1, fill=True)
    ]
    shots = _missile_lines(hero)
    if shots or not hero.items:
        columns = (
            Column("Missile", 3), Column("ML", 1, "centre", "strong"), Column("Aspect", 1.2, "centre"),
            *(Column(each.title(), 1.7, "centre") for each in RANGES),
        )  # fmt: skip
        listings.append(Listing("Missiles", columns, shots, note="Range and impact", blank=0 if shots else 2))
    return listings


def load_listing(hero: Adventurer) -> Listing:
    lines = []
    for item in sorted(hero.items.values(), key=lambda item: (load_group(item), item.name)):
        if not item.natural:
            name = f"{item.counted} ({item.notes})" if item.notes else item.counted
            lines.append(
                Line(
                    (name, _weight(hero, item) if item.carried else "tack" if is_tack(item) else "left"),
                    basis=item,
                )
            )
    columns = (Column("Item", 5), Column("lb", 1, "right"))
    return Listing("Load", columns, lines, note=hero.load, blank=1, fill=True)


def _garment_line(hero: Adventurer, item: Item, locations: list[Location], spare: bool) -> Line:
    assert item.armour
    quality = quality_of(item, hero.tables)
    make = quality.name if quality else "Average"
    covers = item.armour.covers
    marks = ("X" if (row.id in covers or not covers) and not spare else "" for row in locations)
    name = f"{item.name} (spare)" if spare else item.name
    cells = name, _weight(hero, item), make if item.row else item.figures, *marks
    return Line(cells, basis=(item, quality, hero.size if item.row else None))


def armour_page(hero: Adventurer) -> list[Band]:
    locations = list(hero.tables[LOCATIONS])
    worn = [item for item in hero.items.values() if item.armour and (item.carried or item.natural)]
    columns = (
        Column("Item and material", 6), Column("lb", 1.2, "right"),
        Column("Quality", 2.2, "centre", "quiet"),
        *(Column(row.code, 1.25 if len(row.code) > 2 else 0.95, "centre") for row in locations),
    )  # fmt: skip
    spares = spare_armour(worn)
    lines = [_garment_line(hero, item, locations, item.id in spares) for item in worn]
    injuries = Listing(
        "Injury by impact",
        (Column("Code", style="quiet"), *(Column(each, 1, "centre") for each in IMPACTS)),
        [Line((row.code, *row.injuries), basis=row) for row in locations],
        note="Minor, Serious, Grievous, Kills",
        reference=True,
    )
    factor = "" if hero.size.get() is None else pounds(size_factor(hero.size.value))
    return [
        Band([[Facts([("Size", hero.size), ("Factor", factor)])]]),
        Band([[Listing("Armour and clothing", columns, lines, blank=4, fill=True)]]),
        Band([[analysis(hero)], [injuries]], (5, 4)),
    ]
