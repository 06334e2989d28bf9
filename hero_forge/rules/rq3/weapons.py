"""Weapons: their cultural bases, their scores, and how they are offered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from hero_forge.engine.questions import Option
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.rq3.abilities import build
from hero_forge.rules.rq3.borrowed import MISSILE_DAMAGE
from hero_forge.rules.rq3.formulas import weapon_damage
from hero_forge.rules.rq3.hero import Adventurer, Lesson
from hero_forge.rules.rq3.tables import CULTURAL_WEAPONS, WEAPONS, Weapon

MAIN_SLOTS = ("weapon_1h", "weapon_2h")


@cache
def _base_provenance(tables: Tables, culture: str, weapon: Weapon) -> Provenance:
    """The weapon's, and that of any row which gives a culture its own base with it."""
    rows = (row for row in tables[CULTURAL_WEAPONS] if row.culture == culture)
    return provenance_of(weapon, [row for row in rows if row.weapon in (weapon.id, weapon.group)])


@cache
def cultural_bases(tables: Tables, culture: str) -> dict[str, int]:
    """RQ3-40, by weapon id: the higher of the culture's base and the standard one."""
    bases = {row.weapon: row.base for row in tables[CULTURAL_WEAPONS] if row.culture == culture}
    return {
        weapon.id: max(base, weapon.base)
        for weapon in tables[WEAPONS]
        if (base := bases.get(weapon.id) or bases.get(weapon.group))
    }


def describe(weapon: Weapon) -> str:
    use = f"Stops {weapon.armour_points} damage" if weapon.slot == "shield" else f"Damage {weapon.damage}"
    needs = [f"{id} {least}" for id, least in (("STR", weapon.min_str), ("DEX", weapon.min_dex)) if least]
    return f"{use}. Needs {' and '.join(needs)}." if needs else f"{use}."


@cache
def weapon_options(tables: Tables, culture: str, slot: str) -> list[Option[Weapon]]:
    """The weapons of one slot, with the culture's own first."""
    bases = cultural_bases(tables, culture)
    weapons = sorted(
        (row for row in tables[WEAPONS] if row.slot == slot), key=lambda row: row.id not in bases
    )
    return [
        Option(
            row.id,
            row.name,
            describe(row),
            row,
            detail=f"base {bases.get(row.id, row.base)}%",
            provenance=_base_provenance(tables, culture, row),
        )
        for row in weapons
    ]


@cache
def parry_options(tables: Tables, culture: str) -> list[Option[Weapon]]:
    """Every weapon that can parry, other than shields."""
    return [
        replace(each, label=f"{each.label} parry", help=f"Stops {each.value.armour_points} damage.", favour=0)
        for slot in (*MAIN_SLOTS, "dagger", "fist")
        for each in weapon_options(tables, culture, slot)
    ]


def build_weapon(hero: Adventurer, weapon: Weapon, lessons: Mapping[str, Sequence[Lesson]]) -> None:
    """Its attack, parry, damage and strike rank, unless it has them. `lessons` are by score id."""
    if f"{weapon.id}_attack" in hero.abilities:
        return
    bases = cultural_bases(hero.tables, hero.culture.value.id) if hero.culture.known else {}
    base = bases.get(weapon.id, weapon.base)
    uses = [("attack", "Your chance to hit with it.", hero.attack_modifier)]
    if not weapon.missile:
        uses.append(("parry", "Your chance to block a blow with it.", hero.parry_modifier))
    for use, help, modifier in uses:
        score = hero.scores.skill(f"{weapon.id}_{use}", f"{weapon.name} {use}", help)
        build(
            hero,
            score,
            base,
            modifier,
            lessons.get(score.id, ()),
            cultural=base > weapon.base,
            basis=_base_provenance(hero.tables, hero.culture.value.id, weapon) if bases else weapon,
        )
    hero.scores.dice(f"{weapon.id}_damage", f"{weapon.name} damage", "Roll this when you hit.").set(
        lambda: weapon_damage(weapon.damage, hero.damage_bonus.value, weapon.missile, weapon.thrown),
        "The weapon’s dice, with any damage modifier",
        "RQ3-68",
        (weapon, hero.damage_bonus, MISSILE_DAMAGE if weapon.missile else None),
    )
    rank = hero.scores.number(f"{weapon.id}_sr", f"{weapon.name} SR", "When in a round it strikes, of 10.")
    own = hero.dex_sr if weapon.missile else hero.melee_sr
    rank.add(lambda: own.value, own.label, "RQ3-18", own)
    rank.add(weapon.strike_rank, weapon.name, "RQ3-18", weapon)
