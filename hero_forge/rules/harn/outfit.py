"""The outfit screen: weapon points and pence, armour in layers, and what the load costs."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.composites.outfit import Bands, Figure, Meter, Outfit, WareKind
from hero_forge.engine.sheet.blocks import Region
from hero_forge.engine.sheet.body_diagram import Zone
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number, signed
from hero_forge.engine.text.words import DASH, counted
from hero_forge.rules.harn.advice.calling import TWO_HANDED_SKILLS
from hero_forge.rules.harn.belongings import is_tack, pounds
from hero_forge.rules.harn.handling import ASPECTS, RANGES, WEAPON_ASPECTS, handling_of, impact_shown
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.protection import body_plan, material_of, protection_at
from hero_forge.rules.harn.tables import WeaponRow
from hero_forge.rules.shared.outfit import CHANCES, PURCHASES, covers, purse, shelf

FIRST_ARMS = "Weapon points"
"""The origin of what they buy."""
LEFT_BEHIND = "left_behind"
WORKMANSHIP = {"HM-53c": "roll_weights", "HM-53d": "roll_qualities", "HM-54c": "roll_armour"}
"""The ids of the switches that roll for it, by rule."""
_PENALTY_STEP = 2
_HALF = Fraction(1, 2)
_SHELVES = (
    replace(shelf("weapons"), verb="Take", price=lambda points: counted(points, "pt")),
    PURCHASES,
    replace(shelf("issued"), verb="Have from the gamemaster", gift=True),
)
_ARMS: tuple[Region, ...] = "right_arm", "left_arm"
_LEGS: tuple[Region, ...] = "right_leg", "left_leg"
ZONES = {
    "sk": Zone(("head",), (48, 6), 0, 0, 11),
    "fa": Zone(("head",), (53, 17), 1, 11, 24, area="Face, neck"),
    "nk": Zone(("head",), (49, 26.5), 0, 24, 31, area="Face, neck"),
    "sh": Zone(_ARMS, (21, 46), 0, 31, 49, area="Upper arm"),
    "txb": Zone((), (68, 38), 1, label="High back", area="Back"),
    "ua": Zone(_ARMS, (80, 56), 1, 49, 65, area="Upper arm"),
    "txf": Zone(("chest",), (42, 66), 0, label="Thorax", area="Torso"),
    "el": Zone(_ARMS, (82, 72), 1, 65, 75, area="Lower arm"),
    "abb": Zone((), (66, 88), 1, label="Low back", area="Back"),
    "abf": Zone(("abdomen",), (42, 82), 0, 0, 96, "Abdomen", area="Torso"),
    "fo": Zone(_ARMS, (14, 92), 0, 75, 97, area="Lower arm"),
    "ha": Zone(_ARMS, (10, 108), 0, 97, 120),
    "hp": Zone(_LEGS, (66, 116), 1, 0, 120, area="Hip, groin"),
    "gr": Zone(("abdomen",), (51, 106), 1, 96, 112, area="Hip, groin"),
    "th": Zone(_LEGS, (38, 134), 0, 120, 142),
    "kn": Zone(_LEGS, (61, 149), 1, 142, 156, area="Knee, calf"),
    "ca": Zone(_LEGS, (62, 170), 1, 156, 186, area="Knee, calf"),
    "ft": Zone(_LEGS, (38, 194), 0, 186, 200),
}


def outfit(hero: Adventurer) -> Outfit:
    return Outfit(
        title="Outfit",
        help="A blow is blunt, edge or point. Weapons add to it, and each layer of armour takes from it.",
        questions=(*(each.question for each in _SHELVES), LEFT_BEHIND),
        shelves=_SHELVES,
        left_behind=LEFT_BEHIND,
        switches=tuple(WORKMANSHIP.values()),
        meters=partial(_meters, hero),
        figures=partial(_figures, hero.tables),
        weight=partial(_weight, hero),
        weight_unit="lb",
        leeway=partial(_leeway, hero),
        needs=partial(_needs, hero),
        on_a_mount=is_tack,
        zones=ZONES,
        protection=lambda part: protection_at(part, hero.tables),
        aspects=("edge", "blunt", "point"),
    )


def _weight(hero: Adventurer, items: Sequence[Item]) -> str:
    return pounds(sum(map(hero.weight_of, items)))


def _needs(hero: Adventurer, item: Item) -> str:
    if not item.weapon:
        return ""
    skill = handling_of(item, hero.tables).skill
    if hero.one_handed and skill in TWO_HANDED_SKILLS:
        return "Needs two arms, and you have the use of one."
    return "" if hero.skill_with(item) else f"Needs the {skill.title()} skill, which you have not opened."


def _figures(tables: Tables) -> dict[WareKind, list[Figure]]:
    def impact(aspect: str, item: Item, _: Weapon | None) -> str:
        blows = handling_of(item, tables).blows
        shot = blows.get(f"{aspect} at {RANGES[0]} range")
        blow = shot if item.weapon and item.weapon.kind == "missile" else blows.get(aspect, shot)
        return impact_shown(blow) if blow else DASH

    def stops(aspect: str, item: Item, _: Weapon | None) -> str:
        material = material_of(item, tables)
        return str(material.protections[ASPECTS.index(aspect)]) if material else DASH

    plan = body_plan(tables)
    names = dict(plan.names)
    adds, takes = "What it adds to a blow of this kind.", "What it takes from a blow of this kind."
    return {
        "weapon": [
            CHANCES._replace(help="Your attack and defence with it, before the penalty for your load."),
            *(Figure(each.title(), 37, partial(impact, each), adds) for each in WEAPON_ASPECTS),
        ],
        "armour": [
            covers(plan, lambda id: names[id].partition(" (")[0].lower())._replace(width=100),
            *(Figure(each.title(), 37, partial(stops, each), takes) for each in WEAPON_ASPECTS),
        ],
    }


def _bands_reached(load: Number, endurance: Number) -> Fraction:
    return Fraction(load, endurance) + _HALF  # the fatigue rate rounds to the nearest


def _next_band(load: Number, endurance: Number) -> Number:
    """The load at which the penalty grows."""
    return (int(_bands_reached(load, endurance)) + _HALF) * endurance


def _leeway(hero: Adventurer) -> Number:
    load, endurance = hero.load.get(), hero.attributes["END"].get()
    return _next_band(load, endurance) - load if endurance and load is not None else 0


def _load(hero: Adventurer, penalty: int) -> Meter:
    size = f"Armour is cut to your size, {hero.size.shown} of 10."
    load, endurance = hero.load.get(), hero.attributes["END"].get()
    meter = Meter("Load", DASH if load is None else hero.load.form(load), size, hero.load)
    if not endurance or load is None:
        return meter
    reached = _bands_reached(load, endurance)
    if int(reached) * _PENALTY_STEP != penalty:  # the gamemaster has set it, so no load changes it
        return meter
    limit = pounds(_next_band(load, endurance))
    note = f"At {limit} lb the penalty becomes {signed(-penalty - _PENALTY_STEP)}. {size}"
    return meter._replace(note=note, bands=Bands(float(reached), -_PENALTY_STEP))


def _meters(hero: Adventurer) -> list[Meter]:
    points = hero.weapon_points.get()
    rows = [item.row for item in hero.items.values() if item.origin == FIRST_ARMS]
    left = (points or 0) - sum(row.weapon_points for row in rows if isinstance(row, WeaponRow))
    penalty = int(hero.encumbrance.get() or 0)
    dodge = hero.dodge.get()
    example = f", so Dodge {dodge} rolls as {max(dodge - penalty, 0)}" if dodge and penalty else ""
    weapons = " The weapons here are shown without it." if penalty else ""
    rate = f"Twice your fatigue rate of {hero.fatigue_rate.shown} (load ÷ END)."
    return [
        purse(hero, ""),
        Meter(
            "Weapon points", DASH if points is None else f"{left} of {points} left",
            "Any that you leave are lost.", hero.weapon_points, amiss=left < 0,
        ),
        _load(hero, penalty),
        Meter(
            "Penalty", signed(-penalty) if penalty else "none",
            f"{rate} It comes off physical and combat rolls{example}.{weapons}",
            hero.encumbrance, hinders=True,
        ),
    ]  # fmt: skip
