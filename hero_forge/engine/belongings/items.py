"""Things that a hero owns."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, field
from typing import Any, Literal, get_args

from hero_forge.engine.belongings.money import Money
from hero_forge.engine.dice import Dice
from hero_forge.engine.records import record
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.tables.provenance import FROM_THE_GAME, Provenance
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.text.numbers import Number

ItemKind = Literal["weapon", "armour", "ammunition", "mount", "gear"]
WeaponKind = Literal["melee", "thrown", "missile", "natural", "shield"]
ITEM_KINDS: tuple[ItemKind, ...] = get_args(ItemKind)
WEAPON_KINDS: tuple[WeaponKind, ...] = get_args(WeaponKind)


@record(slots=True)
class WeaponFigures:
    """What a weapon is in anyone's hands."""

    kind: WeaponKind
    damage: Dice  # before any bonus; empty if it deals none
    range: str = ""
    points: int = 0  # the damage that it can take or stop
    ammunition: str = ""  # what that is listed as, or its name if the player wrote it in


@record(slots=True)
class ArmourFigures:
    stops: Dice
    covers: tuple[str, ...] = ()  # the ids of hit locations; none is all of them
    natural: bool = False
    slot: str = ""  # of layered pieces that share one, such as helms, only one is worn


@record(slots=True)
class Item:
    id: str  # within one character; made of rows' and entries' ids, never of a name
    name: str
    kind: ItemKind = "gear"
    _: KW_ONLY
    quantity: int = 1
    bundle: int = 1  # the shots in one, where ammunition comes by the dozen
    weight: Number = 0  # of one, in the game's unit
    price: Money | None = None  # of one
    carried: bool = True  # or worn
    origin: str = ""  # such as "Kit", "Bought" or "From Anna"
    notes: str = ""
    weapon: WeaponFigures | None = None
    armour: ArmourFigures | None = None
    listed_as: str = ""  # its id in the game's catalogue; "" for one that is in none
    row: Row | None = None  # for the columns that only its game knows
    values: Mapping[str, FieldValue] = field(default_factory=dict)  # what the player filled in for it
    provenance: Provenance = FROM_THE_GAME

    @property
    def natural(self) -> bool:
        """Claws or a hide: part of the body, so it cannot be put down or given away."""
        return bool((self.weapon and self.weapon.kind == "natural") or (self.armour and self.armour.natural))

    @property
    def counted(self) -> str:
        return f"{self.name} × {self.quantity}" if self.quantity > 1 else self.name

    @property
    def figures(self) -> str:
        """What a player compares, such as "1D6+1, 90 m"."""
        if self.weapon:
            return ", ".join(
                filter(None, [self.weapon.damage.shown if self.weapon.damage else "", self.weapon.range])
            )
        return f"Stops {self.armour.stops.shown}" if self.armour else ""


def listed_item(row: Row, weight: Number = 0, price: Money | None = None, **figures: Any) -> Item:
    """One of what a row lists. It is plain gear, unless it is given its kind and its figures."""
    return Item(
        row.id, row.name, weight=weight, price=price, listed_as=row.id, row=row, provenance=row.provenance,
        **figures,
    )  # fmt: skip
