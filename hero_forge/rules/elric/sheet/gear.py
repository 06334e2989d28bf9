"""The blocks for weapons and armour."""

from dataclasses import replace

from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.sheet.blocks import (
    Column,
    Facts,
    Line,
    Listing,
)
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
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.shared.blocks import described

TICK = Column(width=0.6, style="tick")


def armour_block(hero: Adventurer) -> Listing:
    columns = (
        Column(width=1.2),
        Column("Helmet on", 1, "right", "strong"),
        Column("Helmet off", 1, "right", "strong"),
    )
    body = armoured(hero.items.values(), bareheaded=False)
    if not body.chest.layers:
        return Listing("Armour", columns, [Line((name, "", "")) for name in ("Stops", "Hindrance")])
    bare = armoured(hero.items.values(), bareheaded=True)
    lines = [
        Line(("Stops", body.chest.armour.shown, bare.chest.armour.shown)),
        Line(("Hindrance", f"{hindrance(body, bareheaded=False)}%", f"{hindrance(bare, bareheaded=True)}%")),
    ]
    return Listing("Armour", columns, lines, note=armour_names(body), basis=body.chest)


def armour_details(hero: Adventurer) -> Facts:
    suit = listed_suit(hero.body())
    details = (suit.burden, f"{suit.rounds_to_put_on} rounds", suit.fit) if suit else ("", "", "")
    return Facts(list(zip(("Burden", "To put on", "Fits SIZ"), details, strict=True)), basis=suit)


def weapons_block(hero: Adventurer) -> Listing:
    columns = (
        Column("Weapon", 5.4),
        Column("Skill", 1.2, "right", "strong"),
        TICK,
        Column("Critical", 1.3, "centre", "quiet"),
        Column("Damage", 2.8, style="strong"),
        Column("Hands", 1.2, "centre"),
        Column("HP", 0.9, "centre"),
        Column("Length, range", 2.2, "centre"),
        Column("Attacks", 1.3, "centre"),
        Column("Impales", 1.3, "centre"),
        Column("Parries", 1.3, "centre"),
    )
    lines = [_weapon_line(hero, weapon) for weapon in hero.known_weapons.values()]
    return Listing(
        "Weapons and shield", columns, lines, note="Damage includes the bonus", blank=max(1, 6 - len(lines))
    )


def _weapon_line(hero: Adventurer, weapon: Weapon) -> Line:
    row, figures = handling(weapon.item), weapon.figures
    return Line(
        (
            _weapon_name(hero, weapon),
            weapon.skill,
            str(divide_up(weapon.skill.value, 5)) if hero.trained else "",
            damage_cell(weapon),
            row.hands or DASH,
            str(figures.points or DASH),
            figures.range or row.length or DASH,
            str(row.attacks),
            "yes" if row.impales else "no",
            "yes" if row.parries else "no",
        ),
        basis=weapon,
    )


def _weapon_name(hero: Adventurer, weapon: Weapon) -> str:
    """Such as "Dagger × 2" or "Whip (entangles, not owned)"."""
    owned = hero.owned(weapon)
    remarks = [handling(weapon.item).special if weapon.figures.damage else "", weapon.item.notes]
    if not owned and weapon not in hero.weapons():
        remarks.append("not owned")
    heap = replace(
        weapon.item,
        quantity=sum(item.quantity for item in owned),
        carried=not owned or any(item.carried for item in owned),
        notes=", ".join(filter(None, remarks)),
    )
    return described(heap)
