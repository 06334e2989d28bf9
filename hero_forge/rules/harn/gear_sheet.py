"""The sheet's tables of weapons, load and armour."""

from hero_forge.engine.sheet.blocks import Band, Block, Cell, Column, Facts, Line, Listing
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.armour import analysis
from hero_forge.rules.harn.hero import Adventurer, Possession, pounds, size_factor
from hero_forge.rules.harn.tables import LOCATIONS, MISSILES, WEAPONS, Armour, Weapon

RANGES = ("Short", "Medium", "Long", "Extreme")
IMPACTS = ("1–4", "5–8", "9–12", "13–16", "17+")


def _weight(hero: Adventurer, owned: Possession) -> str:
    return DASH if hero.size.get() is None else pounds(owned.pounds(hero.size.value))


def _level(hero: Adventurer, weapon: Weapon) -> Cell:
    return hero.scores.skills.get(weapon.skill, DASH)


def _weapon_line(hero: Adventurer, weapon: Weapon, owned: Possession | None) -> Line:
    name = weapon.name + (f" ({owned.heft.name.lower()})" if owned and owned.heft else "")
    make = (_weight(hero, owned), str(weapon.quality + owned.bonus)) if owned else (DASH, DASH)
    bonuses = (
        signed(weapon.attack),
        signed(weapon.defence),
        signed(weapon.one_hand) if weapon.one_hand else DASH,
    )
    impacts = (DASH if each is None else str(each) for each in (weapon.blunt, weapon.edge, weapon.point))
    return Line(
        (name, *make, _level(hero, weapon), *bonuses, *impacts), basis=(weapon, owned.heft if owned else None)
    )


def weapon_listings(hero: Adventurer) -> list[Block]:
    arms = [(owned.item, owned) for owned in hero.possessions if isinstance(owned.item, Weapon)]
    lines = [_weapon_line(hero, weapon, owned) for weapon, owned in arms]
    bare = [row for row in hero.tables[WEAPONS] if row.skill == "unarmed"]
    lines += [_weapon_line(hero, row, None) for row in bare]
    headings = ("Weight", "WQ", "ML", "Attack", "Defence", "One hand", "Blunt", "Edge", "Point")
    columns = (
        Column("Weapon", 3),
        *(Column(each, 1, "centre", "strong" if each == "ML" else "plain") for each in headings),
    )
    listings: list[Block] = [
        Listing("Weapon analysis", columns, lines, note="WQ is weapon quality", blank=1, fill=True)
    ]
    shots = {
        missile.id: Line(
            (
                missile.name, _level(hero, weapon), missile.aspect,
                *(f"{feet} ft: {hit}" for feet, hit in zip(missile.ranges, missile.impacts, strict=True)),
            ),
            basis=missile,
        )
        for weapon, _ in arms
        if (missile := hero.tables[MISSILES].get(weapon.id))
    }  # fmt: skip
    if shots or not hero.possessions:
        columns = (
            Column("Missile", 3), Column("ML", 1, "centre", "strong"), Column("Aspect", 1.2, "centre"),
            *(Column(each, 1.7, "centre") for each in RANGES),
        )  # fmt: skip
        listings.append(
            Listing(
                "Missiles",
                columns,
                list(shots.values()),
                note="Range and impact",
                blank=0 if shots else 2,
            )
        )
    return listings


def load_listing(hero: Adventurer) -> Listing:
    lines = [
        Line(
            (
                owned.item.name + (f" × {owned.quantity}" if owned.quantity > 1 else ""),
                _weight(hero, owned) if owned.carried else "left",
            ),
            basis=owned.item,
        )
        for owned in sorted(hero.possessions, key=lambda owned: (owned.kind, owned.item.name))
    ]
    columns = (Column("Item", 5), Column("lb", 1, "right"))
    return Listing("Load", columns, lines, note=hero.load, blank=1, fill=True)


def armour_page(hero: Adventurer) -> list[Band]:
    locations, size = list(hero.tables[LOCATIONS]), hero.size.get()
    worn = [
        (owned.item, owned) for owned in hero.possessions if isinstance(owned.item, Armour) and owned.carried
    ]
    columns = (
        Column("Item and material", 6), Column("lb", 1.2, "right"),
        Column("Quality", 2.2, "centre", "quiet"),
        *(Column(row.code, 1.25 if len(row.code) > 2 else 0.95, "centre") for row in locations),
    )  # fmt: skip
    lines = [
        Line(
            (
                item.name, _weight(hero, owned), owned.quality.name if owned.quality else "Average",
                *("X" * (row.id in item.covers) for row in locations),
            ),
            basis=(item, owned.quality, hero.size),
        )
        for item, owned in worn
    ]  # fmt: skip
    injuries = Listing(
        "Injury by impact",
        (Column("Code", style="quiet"), *(Column(each, 1, "centre") for each in IMPACTS)),
        [Line((row.code, *row.injuries), basis=row) for row in locations],
        note="Minor, Serious, Grievous, Kills",
        reference=True,
    )
    return [
        Band(
            [
                [
                    Facts(
                        [
                            ("Size", hero.size),
                            ("Factor", "" if size is None else f"{size_factor(int(size)):.1f}"),
                        ]
                    )
                ]
            ]
        ),
        Band(
            [
                [
                    Listing(
                        "Armour and clothing",
                        columns,
                        lines,
                        blank=4,
                        fill=True,
                    )
                ]
            ]
        ),
        Band([[analysis(hero)], [injuries]], (5, 4)),
    ]
