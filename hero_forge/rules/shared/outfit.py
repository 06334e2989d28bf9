"""The parts that the games' outfit screens share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from hero_forge.engine.belongings.body import BodyPlan
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.weapons import Weapon
from hero_forge.engine.composites.outfit import Figure, Meter, Shelf
from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Taken
from hero_forge.engine.text.words import DASH
from hero_forge.rules.shared.belongings import taken_items
from hero_forge.rules.shared.kits import Kit


def _contents(value: Item | Kit) -> Sequence[Item]:
    return value.items if isinstance(value, Kit) else (value,)


def _item_ids(question: str, row: Taken[Any]) -> list[str]:
    return [item.id for item in taken_items(question, row)]


def shelf(question: str) -> Shelf:
    """For a list of items and kits, such as `ask_shop` asks."""
    return Shelf(question=question, contents=_contents, item_ids=partial(_item_ids, question))


PURCHASES = shelf("purchases")


def purse(hero: Hero, note: str = "") -> Meter:
    left = hero.money.get()
    shown = DASH if left is None else hero.currency.write(left)
    return Meter("Purse", shown, note, hero.money, amiss=left is not None and left < 0)


def _chances(item: Item, weapon: Weapon | None) -> str:
    if weapon is None:
        return DASH
    return f"{weapon.attack.shown} / {weapon.parry.shown if weapon.parry else DASH}".replace("%", "")


def _damage(item: Item, weapon: Weapon | None) -> str:
    if not (item.weapon and item.weapon.damage):
        return DASH
    return weapon.damage.shown if weapon and weapon.damage else item.weapon.damage.shown


CHANCE = Figure("To hit", 54, lambda _, weapon: weapon.attack.shown if weapon else DASH, "Your chance.")
CHANCES = Figure("Hit / parry", 68, _chances, "Your chances in 100 to hit with it, and to block a blow.")
DAMAGE = Figure("Damage", 92, _damage, "In your hands, with any bonus.")
RANGE = Figure("Range", 80, lambda item, weapon: _range(weapon.item if weapon else item), words=True)
STOPS = Figure(
    "Stops",
    52,
    lambda item, _: item.armour.stops.shown if item.armour else "",
    "It comes off each hit’s damage.",
)


def _range(item: Item) -> str:
    """In this hero's hands, it may depend on STR."""
    return item.weapon.range if item.weapon else ""


def covers(plan: BodyPlan, word: Callable[[str], str]) -> Figure:
    """`word` names a location by its id. Several may share one, as left and right do."""

    def read(item: Item, _: Weapon | None) -> str:
        ids = [each.id for each in plan.locations if item.armour and each.id in item.armour.covers]
        if len(ids) in (0, len(plan.locations)):
            return "all of you"
        return ", ".join(dict.fromkeys(map(word, ids)))

    return Figure("Covers", 116, read, words=True)
