"""The blocks for weapons and armour."""

from dataclasses import replace

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Cell, Column, Facts, Line, Listing
from hero_forge.engine.sheet.texts import PENCIL, Wearing
from hero_forge.engine.text.numbers import divide_up
from hero_forge.engine.text.words import DASH
from hero_forge.rules.elric.belongings import (
    armour_names,
    armoured,
    damage_cell,
    handling,
    hindrance,
    listed_suit,
)
from hero_forge.rules.elric.damage import doubled
from hero_forge.rules.elric.health import DODGE_PENALTY
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.shared.sheet.gear import described
from hero_forge.rules.shared.sheet.weapons import ammunition, defence_chances, throws

TICK = Column(width=0.6, style="tick")


def armour_block(hero: Adventurer) -> Listing:
    columns = (
        Column(width=1.2),
        Column("Helmet on", 1, "right", "strong"),
        Column("Helmet off", 1, "right", "strong"),
    )
    body = armoured(hero.items.values(), bareheaded=False)
    if not body.chest.layers:
        return Listing("Armour", columns, [Line((name, PENCIL, PENCIL)) for name in ("Stops", "Hindrance")])
    bare = armoured(hero.items.values(), bareheaded=True)
    lines = [
        Line(("Stops", body.chest.armour.shown, bare.chest.armour.shown)),
        Line(("Hindrance", f"{hindrance(body, bareheaded=False)}%", f"{hindrance(bare, bareheaded=True)}%")),
    ]
    note = armour_names(body) + (", helmet off" if hero.bareheaded and listed_suit(body) else "")
    return Listing("Armour", columns, lines, note=note, basis=body.chest)


def armour_details(hero: Adventurer) -> list[Facts]:
    body = hero.body()
    if suit := listed_suit(body):
        rounds = f"{suit.rounds_to_put_on} rounds"
        return [Facts([("Burden", suit.burden), ("To put on", rounds), ("Fits SIZ", suit.fit)], basis=suit)]
    unnamed = [] if body.chest.layers else [Facts([("Suit worn", "")])]
    return [*unnamed, Facts([("Burden", ""), ("To put on", "")])]


def defences(skill: Score) -> str:
    """The chances of a round's first parries or Dodges, such as "80, 50, 20"."""
    return defence_chances(int(skill.get() or 0), DODGE_PENALTY)


def weapons_block(hero: Adventurer) -> Listing:
    weapons = sorted(hero.known_weapons.values(), key=lambda weapon: _is_lacking(hero, weapon))
    shots = [ammunition(hero, owned) or throws(owned) for owned in map(hero.owned, weapons)]
    has_shots = any(shots) or hero.unrolled
    columns = [
        Column("Weapon", 4.6),
        Column("Skill", 1.1, "right", "large"),
        TICK,
        Column("Critical", 1.2, "centre", "quiet"),
        Column("Damage", 2.6, style="strong"),
        Column("Doubled", 2.6),
        Column("Parries at", 2.2),
        Column("HP", 0.8, "centre"),
        Column("Hands", 1.2, "centre"),
        Column("Length, range", 2.2, "centre"),
        Column("Attacks", 1.2, "centre"),
        Column("Impales", 1.2, "centre"),
    ]
    if has_shots:
        columns.append(Column("Shots", 2, "right", circles=20))
    lines = []
    for weapon, circles in zip(weapons, shots, strict=True):
        cells = [*_weapon_cells(hero, weapon), *([circles] if has_shots else [])]
        # Brawl and Throw have their boxes among the skills.
        has_box = hero.skill_rows[weapon.skill.id].kind == "weapon"
        lines.append(Line(cells, hero.is_practised(weapon.skill), has_box, basis=weapon))
    return Listing(
        "Weapons and shield", columns, lines,
        note="Damage includes the bonus", blank=max(1, 5 - len(lines)),
    )  # fmt: skip


def _weapon_cells(hero: Adventurer, weapon: Weapon) -> list[Cell]:
    row, figures = handling(weapon.item), weapon.figures
    return [
        _weapon_name(hero, weapon),
        weapon.skill,
        PENCIL if hero.unrolled or weapon.skill.get() is None else str(divide_up(weapon.skill.value, 5)),
        damage_cell(weapon),
        _doubled(weapon),
        (defences(weapon.skill) or DASH) if row.parries else "no",
        Wearing(str(figures.points or DASH), *(item.id for item in hero.owned(weapon))),
        row.hands or DASH,
        figures.range or row.length or DASH,
        str(row.attacks),
        "yes" if row.impales else "no",
    ]


def _doubled(weapon: Weapon) -> str:
    if weapon.damage and weapon.damage.get() and weapon.figures.damage:
        return doubled(weapon.figures.damage, weapon.damage.dice).shown
    return DASH


def _is_lacking(hero: Adventurer, weapon: Weapon) -> bool:
    return not hero.owned(weapon) and weapon not in hero.weapons()


def _weapon_name(hero: Adventurer, weapon: Weapon) -> str:
    """Such as "Dagger × 2" or "Whip (entangles, not owned)"."""
    owned = hero.owned(weapon)
    remarks = [handling(weapon.item).special if weapon.figures.damage else "", weapon.item.notes]
    if _is_lacking(hero, weapon):
        remarks.append("not owned")
    heap = replace(
        weapon.item,
        quantity=sum(item.quantity for item in owned),
        carried=not owned or any(item.carried for item in owned),
        notes=", ".join(filter(None, remarks)),
    )
    return described(heap)
