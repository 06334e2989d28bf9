"""What a weapon comes to in the hand: its bonuses, its blows and its chances."""

from collections.abc import Mapping
from functools import cache

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, menu
from hero_forge.engine.records import record
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import slug
from hero_forge.rules.harn.birth_tables import Medical
from hero_forge.rules.harn.tables import (
    MISSILES,
    WeaponRow,
)

ASPECTS = ("blunt", "edge", "point", "fire", "squeeze", "tear")
WEAPON_ASPECTS = ASPECTS[:3]
RANGES = ("short", "medium", "long", "extreme")
WIELDED = "skill"
"""The key, in the `extra` of an attack or a defence, of the skill behind it."""

SKILL = "skill"  # the id of a field whose choices come from the tables
ASPECT = menu("aspect", "Aspect", WEAPON_ASPECTS, "edge")
ATTACK_BONUS = Field("attack_bonus", "Attack bonus", 0, least=-99, most=99)
DEFENCE_BONUS = Field("defence_bonus", "Defence bonus", 0, least=-99, most=99)


@record(slots=True)
class Handling:
    """HM-53e: the figures that only this game's weapons have."""

    id: str  # the same for weapons that are alike
    skill: str
    attack: int
    defence: int
    one_hand: int
    blows: Mapping[str, Dice]  # of one die, by aspect and perhaps range


def handling_of(item: Item, tables: Tables) -> Handling:
    if isinstance(row := item.row, WeaponRow):
        id = row.id if item.name == row.name else f"{row.id}_{slug(item.name)}"
        return Handling(id, row.skill, row.attack, row.defence, row.one_hand, listed_blows(row, tables))
    assert item.weapon
    values = item.values
    skill = str(values[SKILL]) or f"own_{slug(item.name)}"
    blows = {str(values[ASPECT.id]): item.weapon.damage}
    return Handling(item.id, skill, int(values[ATTACK_BONUS.id]), int(values[DEFENCE_BONUS.id]), 0, blows)


def impacts_of(row: WeaponRow) -> dict[str, int]:
    aspects = zip(WEAPON_ASPECTS, (row.blunt, row.edge, row.point), strict=True)
    return {aspect: impact for aspect, impact in aspects if impact is not None}


def listed_blows(row: WeaponRow, tables: Tables) -> dict[str, Dice]:
    impacts = impacts_of(row)
    if missile := tables[MISSILES].get(row.id):
        for reach, impact in zip(RANGES, missile.impacts, strict=True):
            impacts[f"{missile.aspect.lower()} at {reach} range"] = int(impact)
    return {aspect: one_die_blow(impact) for aspect, impact in impacts.items()}


@cache
def one_die_blow(impact: int) -> Dice:
    return Dice.of(1, 6, impact)


def impact_shown(blow: Dice) -> str:
    """The usual die goes without saying."""
    return str(blow.bonus) if blow == one_die_blow(blow.bonus) else blow.shown


def with_dice(blow: Dice, count: int) -> Dice:
    """A blow that earns `count` dice. Each after the first is a D6."""
    if blow == one_die_blow(blow.bonus):
        return Dice.of(count, 6, blow.bonus)
    return Dice.of(count - 1, 6) + blow if count > 1 else blow


def hardest_blow(item: Item, tables: Tables) -> DiceScore | None:
    """In the hand, for any weapon that is used so."""
    handling = handling_of(item, tables)
    if not handling.blows:
        return None
    shot = item.weapon and item.weapon.kind == "missile"
    in_hand = [pair for pair in handling.blows.items() if pair[0] in ASPECTS and not shot]
    aspect, blow = max(in_hand or handling.blows.items(), key=lambda pair: pair[1].highest)
    help = "A blow of one die. Use “Roll impact” for more dice, another aspect or a throw."
    score = DiceScore(f"{handling.id}.impact", f"{item.name} impact, {aspect}", help, None)
    basis = item.provenance, item.row and tables[MISSILES].get(item.row.id)
    return score.set(lambda: str(blow), "One die and the weapon’s impact", "HM-53e", basis)


def wielded(item: Item, tables: Tables, skill: Score, one_handed: Medical | None) -> Weapon:
    handling = handling_of(item, tables)

    def chance(use: str, bonus: int) -> Score:
        help = "Your mastery level, with the weapon’s bonus."
        score = Score(f"{handling.id}.{use}", f"{item.name} {use}", help, written, None)
        score.extra[WIELDED] = skill
        score.add(lambda: skill.value, skill.label, "HM-53e", skill)
        if one_handed and handling.one_hand:
            score.add(handling.one_hand, "In one hand", "HM-12a", (one_handed, item.provenance))
        return score.add(bonus, item.name, "HM-53e", item.provenance)

    attack = chance("attack", handling.attack)
    return Weapon(item, skill, attack, hardest_blow(item, tables), parry=chance("defence", handling.defence))
