"""HM-53e: weapons and missiles, with their chances added up."""

from collections.abc import Sequence
from dataclasses import replace

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.sheet.blocks import Column, Line, Listing
from hero_forge.engine.sheet.retold import Retold
from hero_forge.engine.sheet.texts import PENCIL, Phrase, Wearing
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import DASH
from hero_forge.rules.harn.belongings import heft_of
from hero_forge.rules.harn.borrowed import COMBAT
from hero_forge.rules.harn.fight_tables import COMBAT_MODIFIERS
from hero_forge.rules.harn.handling import RANGES, WEAPON_ASPECTS, handling_of, impact_shown
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.sheet.chances import burdened
from hero_forge.rules.harn.sheet.gear import weight
from hero_forge.rules.harn.sheet.skill_lists import NOW
from hero_forge.rules.harn.tables import MISSILES
from hero_forge.rules.shared.sheet.gear import described
from hero_forge.rules.shared.sheet.weapons import ammunition

_BONUS = Column("Bonus", 1.2, "right", "quiet")
_BEFORE = Column("Weapon", 4.2), Column("Skill", 1.6, "right", "quiet"), Column("ML", 0.7, "right", "quiet")
_AFTER = (
    Column("In one hand", 2.8, "centre"), *(Column(each.title(), 1, "centre") for each in WEAPON_ASPECTS),
    Column("Quality", 1.2, "centre"), Column("lb", 0.8, "right", "quiet"), Column("Broken", style="tick"),
)  # fmt: skip
_USES = "Attack", "Defence"
_COLUMNS = (
    *_BEFORE,
    *(each for use in _USES for each in (_BONUS, Column(use, 1.25, "right", "large"), NOW)),
    *_AFTER,
)
_GROUPED = (  # paper has no room for a second line of headings
    *_BEFORE,
    *(replace(each, group=use) for use in _USES for each in (_BONUS, Column("Roll", 1.25, "right", "large"))),
    *(replace(each, heading="WQ") if each.heading == "Quality" else each for each in _AFTER),
)


def _in_hand(hero: Adventurer, item: Item) -> Weapon | None:
    skill = hero.skill_with(item)
    try:
        return hero.wielding(item, skill) if skill else None
    except Waiting:  # for a medical roll, which may yet cost an arm
        return None


def _impact(blow: Dice) -> str:
    """A number is added to the strike's dice."""
    shown = impact_shown(blow)
    return signed(blow.bonus) if shown == str(blow.bonus) else shown


def _impacts(hero: Adventurer, item: Item) -> list[str]:
    """The best is bold."""
    blows = [handling_of(item, hero.tables).blows.get(aspect) for aspect in WEAPON_ASPECTS]
    best = max((blow.highest for blow in blows if blow), default=0)
    return [
        Phrase("*{}*" if blow.highest == best else "{}", _impact(blow)) if blow else DASH for blow in blows
    ]


def _in_one_hand(hero: Adventurer, weapon: Weapon | None, penalty: int) -> str:
    if not penalty:
        return ""
    if not (weapon and weapon.parry):
        return Phrase("~{}~", signed(penalty))
    if hero.one_handed:
        return Phrase("~{} counted~", signed(penalty))
    chances = (burdened(hero, use, penalty, "In one hand") for use in (weapon.attack, weapon.parry))
    return Phrase("*{}/{}* ~({})~", *(chance.shown for chance in chances), signed(penalty))


def _weapon_line(hero: Adventurer, item: Item) -> Line:
    assert item.weapon
    handling = handling_of(item, hero.tables)
    heft = heft_of(item, hero.tables)
    weapon = _in_hand(hero, item)
    unknown = DASH if hero.skills_are_open else PENCIL
    # As a score, the ML would put its skill's tick in the box for a broken weapon.
    skill = (
        (weapon.skill.label, weapon.skill.shown)
        if weapon
        else ("no skill" if hero.skills_are_open else "", unknown)
    )
    attack = burdened(hero, weapon.attack) if weapon else unknown
    defence = burdened(hero, weapon.parry) if weapon and weapon.parry else unknown
    has_quality = item.weapon.points or (item.row and not item.natural)
    cells = (
        described(item, heft.name.lower() if heft else ""), *skill,
        signed(handling.attack), attack, signed(handling.defence), defence,
        _in_one_hand(hero, weapon, handling.one_hand), *_impacts(hero, item),
        Wearing(str(item.weapon.points), item.id) if has_quality else DASH, weight(hero, item) or DASH,
    )  # fmt: skip
    return Line(cells, tick=not item.natural, basis=(item, heft))


def by_readiness(hero: Adventurer) -> list[Item]:
    """What is carried, then bare hands with the best defence first, then what was left behind."""
    bare = [item for item in hero.arms() if item.id not in hero.items]
    bare.sort(key=lambda item: -handling_of(item, hero.tables).defence)
    owned = [item for item in hero.items.values() if item.weapon]
    at_hand = [item for item in owned if item.carried or item.natural]
    return [*at_hand, *bare, *(item for item in owned if item not in at_hand)]


def weapon_listing(hero: Adventurer, title: str, items: Sequence[Item], blank: int = 0) -> Listing:
    hint = "Total = ML + bonus − standing penalty · Blunt, Edge or Point adds to the strike’s D6s"
    lines = [_weapon_line(hero, item) for item in items]
    ruled = not hero.items  # An empty table needs rules for the pencil to keep to.
    columns = [replace(each, ruled=ruled and each.has_cell) for each in _COLUMNS]
    printed = Listing(title, columns, lines, hint=hint, tight=True, blank=blank, fill=bool(blank))
    return Retold(title, _GROUPED, lines, printed=printed)


def _shot(hero: Adventurer, weapon: Weapon | None, penalty: int, reach: str, impact: str) -> str:
    chance = burdened(hero, weapon.attack, penalty, "Range").shown if weapon else DASH
    return Phrase("~{}~ *{}* ({})", reach and f"{reach}:", chance, impact)


def _range_modifiers(hero: Adventurer) -> list[int]:
    return [hero.tables[COMBAT_MODIFIERS][id].amount for id in RANGES]


def _missile_line(hero: Adventurer, item: Item) -> Line | None:
    assert item.weapon
    weapon = _in_hand(hero, item)
    missile = hero.tables[MISSILES].get(item.row.id) if item.row else None
    if missile:
        name, aspect = missile.name, missile.aspect
        flights = zip(_range_modifiers(hero), missile.ranges, missile.impacts, strict=True)
        shots = [_shot(hero, weapon, less, f"{feet} ft", signed(int(hit))) for less, feet, hit in flights]
    elif not item.row and (item.weapon.range or item.weapon.kind in ("thrown", "missile")):
        ((aspect, blow),) = handling_of(item, hero.tables).blows.items()
        name = item.name
        shots = [_shot(hero, weapon, 0, item.weapon.range, _impact(blow)), *(DASH for _ in RANGES[1:])]
    else:
        return None
    left = ammunition(hero, (each for each in hero.items.values() if each.name == item.name))
    return Line((name, aspect.title(), *shots, left), basis=(missile or item, weapon and weapon.attack))


def missile_listing(hero: Adventurer, items: Sequence[Item]) -> Listing | None:
    """It has no title, as it stands under the weapons. One who may yet own anything has an empty one."""
    lines = {line.cells[0]: line for item in items if (line := _missile_line(hero, item))}
    if hero.items and not lines:
        return None
    ranges = (
        Column(f"{name.title()}, {signed(less)}" if less else f"{name.title()} (impact)", 3.4)
        for name, less in zip(RANGES, _range_modifiers(hero), strict=True)
    )
    columns = (
        Column("Missile", 3.6),
        Column("Aspect", 1.2, style="quiet"),
        *ranges,
        Column("Shots", 2, "right", circles=20),
    )
    return Listing("", columns, list(lines.values()), tight=True, blank=0 if lines else 1, basis=COMBAT)
