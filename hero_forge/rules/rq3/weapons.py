"""Weapons: their cultural bases, their scores, and how they are offered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.items import Item, WeaponFigures
from hero_forge.engine.belongings.weapons import with_bonus
from hero_forge.engine.questions import Option
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.words import slug
from hero_forge.rules.rq3.abilities import build
from hero_forge.rules.rq3.borrowed import MISSILE_DAMAGE
from hero_forge.rules.rq3.hero import Adventurer, Lesson
from hero_forge.rules.rq3.tables import CULTURAL_WEAPONS, WEAPONS, Weapon
from hero_forge.rules.runequest.forms import STRIKE_RANK
from hero_forge.rules.runequest.hero import AT_RANGE, RankedWeapon

MAIN_SLOTS = ("weapon_1h", "weapon_2h")


@table_cache()
def _base_provenance(tables: Tables, culture: str, weapon: Weapon) -> Provenance:
    """The weapon's, and that of any row which gives a culture its own base with it."""
    rows = (row for row in tables[CULTURAL_WEAPONS] if row.culture == culture)
    return provenance_of(weapon, [row for row in rows if row.weapon in (weapon.id, weapon.group)])


@table_cache()
def listed_bases(tables: Tables, culture: str) -> dict[str, int]:
    """By weapon id: what a culture's table gives the weapon or its group."""
    bases = {row.weapon: row.base for row in tables[CULTURAL_WEAPONS] if row.culture == culture}
    return {row.id: base for row in tables[WEAPONS] if (base := bases.get(row.id) or bases.get(row.group))}


@table_cache()
def cultural_bases(tables: Tables, culture: str) -> dict[str, int]:
    """RQ3-40, by weapon id: the higher of the culture's base and the standard one."""
    return {id: max(base, tables[WEAPONS][id].base) for id, base in listed_bases(tables, culture).items()}


@table_cache()
def weapon_options(tables: Tables, culture: str, slot: str) -> list[Option[Weapon]]:
    """The weapons of one slot, with the culture's own first."""
    bases = cultural_bases(tables, culture)
    weapons = sorted(
        (row for row in tables[WEAPONS] if row.slot == slot), key=lambda row: row.id not in bases
    )
    return [
        Option(row.id, row.name, row.help, row, provenance=_base_provenance(tables, culture, row))
        for row in weapons
    ]


def wield(hero: Adventurer, item: Item, lessons: Mapping[str, Sequence[Lesson]] = {}) -> RankedWeapon:
    """Gives a weapon its scores, which it shares with any like it. `lessons` are by score id."""
    figures = item.weapon
    assert figures, "only a weapon is wielded"
    key = item.listed_as or f"own_{slug(item.name)}"
    attack = _weapon_skill(hero, item, key, "attack", lessons)
    attack.needs_weapon = not item.natural
    parry = None if figures.kind in AT_RANGE else _weapon_skill(hero, item, key, "parry", lessons)
    namesakes = [each for each in hero.wielded.values() if each.attack is attack]
    alike = [each for each in namesakes if (each.figures, _own_rank(each.item)) == (figures, _own_rank(item))]
    if alike:
        weapon = replace(alike[0], item=item)
    else:
        prefix = slug(item.id) if namesakes else key
        damage = _damage(hero, item, figures, prefix) if figures.damage or item.row else None
        rank = _strike_rank(hero, item, figures, prefix)
        weapon = RankedWeapon(item, attack, attack, damage, parry=parry, strike_rank=rank)
    hero.wielded[item.id] = weapon
    return weapon


def _weapon_skill(
    hero: Adventurer, item: Item, key: str, use: str, lessons: Mapping[str, Sequence[Lesson]]
) -> Score:
    help, modifier = {
        "attack": ("Your chance to hit with it.", hero.attack_modifier),
        "parry": ("Your chance to block a blow with it.", hero.parry_modifier),
    }[use]
    score = hero.scores.skill(f"{key}_{use}", f"{item.name} {use}", help)
    if score.id in hero.abilities:
        return score
    standard = base = item.row.base if isinstance(item.row, Weapon) else 0
    basis = item.provenance
    if isinstance(item.row, Weapon) and hero.culture.known:
        base = cultural_bases(hero.tables, hero.culture.value.id).get(key, standard)
        basis = _base_provenance(hero.tables, hero.culture.value.id, item.row)
    build(hero, score, base, modifier, lessons.get(score.id, ()), cultural=base > standard, basis=basis)
    return score


def _damage(hero: Adventurer, item: Item, figures: WeaponFigures, prefix: str) -> DiceScore:
    return hero.scores.dice(f"{prefix}_damage", f"{item.name} damage", "Roll this when you hit.").set(
        lambda: str(with_bonus(figures, hero.damage_bonus.dice)),
        "The weapon’s dice, with any damage modifier",
        "RQ3-68",
        (item, hero.damage_bonus, MISSILE_DAMAGE if figures.kind in AT_RANGE else None),
    )


def _own_rank(item: Item) -> int:
    if isinstance(item.row, Weapon):
        return item.row.strike_rank
    return 0 if item.weapon and item.weapon.kind in AT_RANGE else int(item.values[STRIKE_RANK.id])


def _strike_rank(hero: Adventurer, item: Item, figures: WeaponFigures, prefix: str) -> Score:
    rank = hero.scores.number(f"{prefix}_sr", f"{item.name} SR", "When in a round it strikes, of 10.")
    wielders = hero.dex_sr if figures.kind in AT_RANGE else hero.melee_sr
    rank.add(lambda: wielders.value, wielders.label, "RQ3-18", wielders)
    return rank.add(_own_rank(item), item.name, "RQ3-18", item)
