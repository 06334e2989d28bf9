"""What a player fills in to write in an item or a spell of their own, and the one way to make each."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import cast

from hero_forge.engine.belongings.items import (
    WEAPON_KINDS,
    ArmourFigures,
    Item,
    ItemKind,
    WeaponFigures,
    WeaponKind,
)
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import CARRIED, NOTES, QUANTITY, WEIGHT, Field, Values, chosen_ids, menu
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.tables.provenance import OWN
from hero_forge.engine.text.typed_numbers import from_stored, to_stored
from hero_forge.engine.text.words import slug


def _dice(text: str) -> str:
    return str(parse_dice(text)) if text.strip() else "0"


KIND = "kind"
"""The key, among an entry's values, of the kind of item that was written in."""
WEAPON_KIND = menu("weapon_kind", "Kind", WEAPON_KINDS)
DAMAGE = Field("damage", "Damage", "1D6", tidy=_dice)
RANGE = Field("range", "Range", "")
POINTS = Field("points", "Points it can take", 0)
AMMUNITION = Field("ammunition", "Ammunition", "")
STOPS = Field("stops", "Stops (points or dice)", "1", tidy=_dice)
NATURAL = Field("natural", "Natural, as hide is", False)
COVERS = Field("covers", "Covers", "", many=True)

ATTACK = Field("attack", "Attack % (0 keeps yours)", 0)
PARRY = Field("parry", "Parry % (0 keeps yours)", 0)
SKILLS_WITH_IT = ATTACK, PARRY
"""A weapon's entry may hold its wielder's chances. They stay behind when it is given away."""
POINTS_LEARNT = Field("attack_learnt", "Attack learnt", 0), Field("parry_learnt", "Parry learnt", 0)
"""What an entry from a version 1 file may hold in their place. A total could not say it: 0 is its floor."""

LEAST_COST = Field("least", "Magic points", 1)
MOST_COST = Field("most", "Up to (if it varies)", 0)
DURATION = Field("duration", "Duration", "")
EFFECT = Field("effect", "Effect", "", wide=True)
SPELL_WORDS = RANGE, DURATION, EFFECT


def weight_field(unit: str) -> Field:
    return replace(WEIGHT, label=f"{WEIGHT.label} ({unit})") if unit else WEIGHT


def item_fields(kind: ItemKind, weight_unit: str, locations: Sequence[tuple[str, str]]) -> list[Field]:
    """Those that every game has. `locations` are ids with names, in a game that has them."""
    fields = [QUANTITY]
    if kind == "weapon":
        fields += [WEAPON_KIND, DAMAGE, RANGE, AMMUNITION, POINTS]
    elif kind == "armour":
        fields += [STOPS, NATURAL]
        if locations:
            fields.append(replace(COVERS, default=";".join(dict(locations)), choices=locations))
    if kind != "mount":
        fields.append(weight_field(weight_unit))
    return [*fields, NOTES, CARRIED]


def own_item(id: str, name: str, kind: ItemKind, values: Values) -> Item:
    """Whatever `values` lack takes its field's default."""

    def read(field: Field) -> FieldValue:
        return field.read(values.get(field.id))

    weapon = armour = None
    if kind == "weapon":
        weapon = WeaponFigures(
            cast(WeaponKind, read(WEAPON_KIND)),
            parse_dice(str(read(DAMAGE))),
            str(read(RANGE)).strip(),
            int(read(POINTS)),
            str(read(AMMUNITION)).strip(),
        )
    elif kind == "armour":
        covers = chosen_ids(values.get(COVERS.id, ""))
        armour = ArmourFigures(parse_dice(str(read(STOPS))), covers, bool(read(NATURAL)))
    return Item(
        id,
        name,
        kind,
        quantity=int(read(QUANTITY)),
        weight=from_stored(read(WEIGHT)),
        carried=bool(read(CARRIED)),
        notes=str(read(NOTES)).strip(),
        weapon=weapon,
        armour=armour,
        values=values,
        provenance=OWN,
    )


def values_of(item: Item) -> dict[str, FieldValue]:
    """What would be filled in to write this item in."""
    values: dict[str, FieldValue] = {
        KIND: item.kind,
        WEIGHT.id: to_stored(round(Fraction(item.weight), 2)),
        NOTES.id: item.notes,
    }
    if weapon := item.weapon:
        values[WEAPON_KIND.id] = weapon.kind
        values[DAMAGE.id] = str(weapon.damage)
        values[RANGE.id] = weapon.range
        values[POINTS.id] = weapon.points
        values[AMMUNITION.id] = weapon.ammunition
    if armour := item.armour:
        values[STOPS.id] = str(armour.stops)
        values[COVERS.id] = ";".join(armour.covers)
    return values


def own_spell(name: str, values: Values) -> Spell:
    return Spell(
        id=f"own_{slug(name)}",
        name=name,
        points=int(values.get(LEAST_COST.id, 0)),
        most_points=int(values.get(MOST_COST.id, 0)),
        range=str(values.get(RANGE.id, "")).strip(),
        duration=str(values.get(DURATION.id, "")).strip(),
        effect=str(values.get(EFFECT.id, "")).strip(),
        provenance=OWN,
    )
