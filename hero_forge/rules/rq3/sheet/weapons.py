"""The weapons on the sheet, with what this game adds to their lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import with_bonus
from hero_forge.engine.scores import DiceScore, Score, percent
from hero_forge.rules.rq3.belongings import RATE, weapon_item
from hero_forge.rules.rq3.borrowed import MISSILE_DAMAGE, UNWIELDY
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT, decimal
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import WEAPONS, Weapon
from hero_forge.rules.rq3.weapons import cultural_bases
from hero_forge.rules.runequest.hero import RankedWeapon
from hero_forge.rules.shared.sheet.scores import worked_out

_THROWN_AS = {"javelin_melee": "javelin"}
"""One weapon with a row for each of its uses."""


def weapons_to_print(hero: Adventurer) -> Iterator[RankedWeapon]:
    listed = hero.listed_weapons()
    rows = {weapon.item.listed_as for weapon in listed}
    for weapon in listed:
        yield weapon
        row = hero.tables[WEAPONS].get(_THROWN_AS.get(weapon.item.listed_as, ""))
        if row and row.id not in rows and weapon.item.id in hero.items:
            yield _thrown(hero, weapon.item, row)


def _thrown(hero: Adventurer, held: Item, row: Weapon) -> RankedWeapon:
    figures = weapon_item(row).weapon
    assert figures, "it is a weapon's row"
    item = replace(held, name=f"{row.name} (thrown)", row=row, weapon=figures, notes="")
    attack = hero.scores.skills.get(f"{row.id}_attack") or _untrained(hero, row)
    damage = DiceScore(f"{row.id}_damage", f"{item.name} damage", "Roll this when you hit.", None).set(
        lambda: str(with_bonus(figures, hero.damage_bonus.dice)),
        "The weapon’s dice, with half of any damage modifier",
        "RQ3-68",
        (row, hero.damage_bonus, MISSILE_DAMAGE),
    )
    return RankedWeapon(item, attack, attack, damage, strike_rank=hero.dex_sr)


def _untrained(hero: Adventurer, row: Weapon) -> Score:
    bases = cultural_bases(hero.tables, hero.culture.value.id) if hero.culture.known else {}
    chance = worked_out(f"{row.id}_attack", f"{row.name} attack", "Your chance to hit with it.", percent)
    chance.add(bases.get(row.id, row.base), "Base chance", "RQ3-40", row)
    chance.add(lambda: hero.attack_modifier.value, "Attack modifier", "RQ3-35", hero.attack_modifier)
    if missing := hero.missing_points(row):
        chance.add(-PENALTY_PER_MISSING_POINT * missing, "Less low STR or DEX", "RQ3-45", UNWIELDY)
    return chance.limit("Never below 0", "RQ3-38", low=0)


def weapon_remarks(hero: Adventurer, items: Sequence[Item]) -> list[str]:
    """A weapon with two lines has its ENC on the first."""
    item = items[0]
    rate = item.row.rate if isinstance(item.row, Weapon) else str(item.values.get(RATE.id, "")).strip()
    rows = {each.id: each.row for each in items}
    enc = sum(enc for each, enc in hero.burdens() if each.id in rows and each.row == rows[each.id])
    return [rate, f"{decimal(enc)} ENC" if enc else ""]
