"""A weapon in one hero's hands."""

from collections.abc import Iterable
from dataclasses import KW_ONLY

from hero_forge.engine.belongings.items import Item, WeaponFigures
from hero_forge.engine.dice import Dice
from hero_forge.engine.records import record
from hero_forge.engine.scores import DiceScore, Score
from hero_forge.engine.tables.provenance import Provenance
from hero_forge.engine.text.words import slug


@record(slots=True)
class Weapon:
    """One that is owned or natural. A fist has an Item too, though it is in no list of belongings."""

    item: Item
    skill: Score  # one of the hero's skills, or what stands for one that is not open
    attack: Score  # the skill itself, unless the weapon adds to it
    damage: DiceScore | None  # with the wielder's bonus
    _: KW_ONLY
    parry: Score | None = None

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def figures(self) -> WeaponFigures:
        assert self.item.weapon, "only an item with a weapon's figures can be wielded"
        return self.item.weapon

    @property
    def provenance(self) -> Provenance:
        return self.item.provenance

    @property
    def shoots(self) -> str:
        """Its sort of ammunition, in the form in which names are compared. Empty if it names none."""
        return singular(self.figures.ammunition) if self.figures.kind == "missile" else ""

    def ammunition(self, items: Iterable[Item]) -> int | None:
        """How much of it is among the items. None for a weapon that needs none."""
        if self.figures.kind != "missile":
            return None
        wanted = self.shoots
        return sum(
            item.quantity * item.bundle
            for item in items
            if item.kind == "ammunition" and wanted in ammunition_sorts(item)
        )


def ammunition_sorts(item: Item) -> tuple[str, str]:
    """What a weapon may call it."""
    return singular(item.listed_as or item.name), singular(item.name)


def singular(name: str) -> str:
    return slug(name).removesuffix("s")


def with_bonus(weapon: WeaponFigures, bonus: Dice) -> Dice:
    """The usual rule: a thrown weapon adds half of the damage bonus, and one that is shot adds none."""
    if weapon.kind == "missile":
        return weapon.damage
    return weapon.damage + (bonus.halved() if weapon.kind == "thrown" else bonus)
