"""Tables of skills, things and spells with the columns that the engine's model has, and no more."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from hero_forge.engine.belongings.items import ArmourFigures, Item, WeaponFigures, WeaponKind, listed_item
from hero_forge.engine.belongings.money import Currency, Money
from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.tables.marks import LARGE, DiceSum, Entries, Natural, Refers
from hero_forge.engine.tables.rows import Row
from hero_forge.engine.tables.table import TableFile
from hero_forge.rules.shared.spells import DescribedSpell


class SkillRow(Row):
    base: Natural = 0


class ItemRow(Row):
    weight: Annotated[Fraction, LARGE] = Fraction(0)
    price: Annotated[Fraction, LARGE] = Fraction(0)

    def item(self, currency: Currency) -> Item:
        return listed_item(self, weight=self.weight, price=Money(self.price, currency))


class GearRow(ItemRow):
    kind: Literal["gear", "ammunition", "mount"] = "gear"

    def item(self, currency: Currency) -> Item:
        return replace(super().item(currency), kind=self.kind)


class WeaponRow(ItemRow):
    kind: WeaponKind
    base: Natural = 0
    damage: DiceSum = "0"
    range: str = ""
    points: Natural = 0
    ammunition: Annotated[str, Refers("gear")] = ""

    def item(self, currency: Currency) -> Item:
        figures = WeaponFigures(self.kind, parse_dice(self.damage), self.range, self.points, self.ammunition)
        return replace(super().item(currency), kind="weapon", weapon=figures)


class ArmourRow(ItemRow):
    stops: DiceSum
    covers: Entries = ()

    def item(self, currency: Currency) -> Item:
        figures = ArmourFigures(parse_dice(self.stops), self.covers)
        return replace(super().item(currency), kind="armour", armour=figures)


class SpellRow(DescribedSpell):
    points: Natural

    def spell(self) -> Spell:
        return self.describing(Spell(id=self.id, name=self.name, points=self.points))


SKILLS = TableFile("skills", SkillRow, "Skills")
WEAPONS = TableFile("weapons", WeaponRow, "Weapons", shares_ids=("armour", "gear", "skills"))
ARMOUR = TableFile("armour", ArmourRow, "Armour")
GEAR = TableFile("gear", GearRow, "Gear")
SPELLS = TableFile("spells", SpellRow, "Spells")
TABLE_FILES = SKILLS, WEAPONS, ARMOUR, GEAR, SPELLS
