"""Items as they are offered, in the shops and in the list of belongings."""

from collections.abc import Iterable
from dataclasses import replace

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import ATTACK, DAMAGE, POINTS
from hero_forge.engine.fields import Field
from hero_forge.engine.questions import Catalogue, Option
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.harn.belongings import HEFT, LIKE, QUALITY, as_made, is_tack, listed_items, load_group
from hero_forge.rules.harn.handling import ASPECT, ATTACK_BONUS, DEFENCE_BONUS, SKILL, impacts_of
from hero_forge.rules.harn.protection import body_plan
from hero_forge.rules.harn.tables import (
    ARMOUR_QUALITIES,
    LOCATIONS,
    MATERIALS,
    MISSILES,
    SKILLS,
    WEAPON_QUALITIES,
    WEAPON_WEIGHTS,
    Amount,
    ArmourRow,
    EquipmentRow,
    ItemRow,
    WeaponRow,
)
from hero_forge.rules.shared.belongings import offer


def offered(item: Item, tables: Tables, *fields: Field) -> Option[Item]:
    row = item.row
    assert isinstance(row, ItemRow)
    detail = f"{row.weight} lb" if row.weight or item.weapon else ""
    if isinstance(row, ArmourRow):
        material = tables[MATERIALS][row.material]
        detail += f", B{material.blunt} E{material.edge} P{material.point}"
    option = offer(item, *fields, help=_help(row, tables), group=_shelf(item))
    option.detail = detail
    return option


def _shelf(item: Item) -> str:
    if item.kind == "mount" or is_tack(item):
        return "Mounts and tack"
    return "Ammunition" if item.kind == "ammunition" else load_group(item)


def _weapon_help(row: WeaponRow, tables: Tables) -> str:
    """Its main use comes first."""
    impacts = ", ".join(f"{aspect} {impact}" for aspect, impact in impacts_of(row).items())
    uses = {"Impact": impacts}
    if missile := tables[MISSILES].get(row.id):
        flight = f"{missile.aspect.lower()} {'/'.join(missile.impacts)} at {'/'.join(missile.ranges)} ft"
        shot = missile.kind == "missile"
        uses = {"Shot": flight, "In melee": impacts} if shot else uses | {"Thrown": flight}
    return " ".join(
        [f"Uses {row.skill.title()}.", *(f"{use}: {text}." for use, text in uses.items() if text)]
    )


@table_cache()
def _cover_help(tables: Tables, covers: tuple[str, ...]) -> str:
    """A garment comes in many materials."""
    covered = dict.fromkeys(tables[LOCATIONS][id].name.split(" (")[0] for id in covers)
    return f"Covers {', '.join(covered).lower()}."


def _help(row: ItemRow, tables: Tables) -> str:
    if isinstance(row, WeaponRow):
        return _weapon_help(row, tables)
    if isinstance(row, ArmourRow):
        return _cover_help(tables, row.covers)
    if row.help:
        return row.help
    if isinstance(row, EquipmentRow) and row.kind == "tack":
        return "For a mount, so it adds nothing to your load."
    if isinstance(row, EquipmentRow) and row.shots:
        return f"Enough for {row.shots} shots."
    if isinstance(row, EquipmentRow) and row.free:
        return "Your free kit has one."
    if isinstance(row, EquipmentRow) and row.skill:
        return f"For use with the {row.skill.title()} skill."
    return ""


@table_cache()
def catalogue(tables: Tables) -> Catalogue:
    items = listed_items(tables).values()

    def quality(rows: Iterable[Amount]) -> Field:
        average = next(row.id for row in rows if not row.amount)
        return Field(QUALITY, "Quality", average, choices=_names(rows))

    def like(kind: str) -> Field:
        models = [(item.listed_as, item.name) for item in items if item.kind == kind]
        return Field(LIKE, "Counts as", "", choices=[("", "Its own figures"), *models])

    heft = Field(HEFT, "Weight", "", choices=[("", "As listed"), *_names(tables[WEAPON_WEIGHTS])])
    listed_fields = {
        "weapon": [ATTACK, quality(tables[WEAPON_QUALITIES]), heft],
        "armour": [quality(tables[ARMOUR_QUALITIES])],
    }
    skills = _names(row for row in tables[SKILLS] if row.is_weapon or row.kind == "unarmed")
    own_weapon = [
        replace(DAMAGE, label="Impact (a number, or dice)", default="0"),
        replace(POINTS, label="Weapon quality (WQ)"),
        Field(SKILL, "Skill", "", choices=[("", "One of its own"), *skills]),
        ASPECT,
        ATTACK_BONUS,
        DEFENCE_BONUS,
        ATTACK,
        like("weapon"),
    ]
    goods = [offered(item, tables, *listed_fields.get(item.kind, ())) for item in items]
    return Catalogue(
        goods, "lb", body_plan(tables).names, {"weapon": own_weapon, "armour": [like("armour")]},
        fit=lambda item: as_made(item, tables),
    )  # fmt: skip


def _names(rows: Iterable[Row]) -> list[tuple[str, str]]:
    return [(row.id, row.name) for row in rows]
