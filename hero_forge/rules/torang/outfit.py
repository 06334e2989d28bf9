"""The outfit screen: a purse, a load, and armour that adds up over the whole body."""

from collections.abc import Sequence
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import Figure, Meter, Outfit, WareKind
from hero_forge.engine.text.typed_numbers import decimal_text
from hero_forge.rules.shared.outfit import CHANCE, DAMAGE, PURCHASES, RANGE, STOPS, purse
from hero_forge.rules.torang.belongings import hands, slots
from hero_forge.rules.torang.hero import Adventurer

CARRY = "carry_"
_FIGURES: dict[WareKind, list[Figure]] = {
    "weapon": [RANGE, Figure("Hands", 48, lambda item, _: str(hands(item))), CHANCE, DAMAGE],
    "armour": [Figure("Covers", 130, lambda item, _: ", ".join(slots(item)), words=True), STOPS],
}


def outfit(hero: Adventurer) -> Outfit:
    return Outfit(
        title="Outfit",
        help="Only cash buys here. ENC is a thing’s weight. "
        "Work tools start at home: tick any that you take along.",
        questions=(f"{CARRY}*", PURCHASES.question),
        shelves=(PURCHASES,),
        carry_prefix=CARRY,
        meters=partial(_meters, hero),
        figures=lambda: _FIGURES,
        weight=_weight,
        weight_unit="ENC",
        treasured=lambda item: any(each.id == item.id for each in hero.heirlooms),
        overload=lambda: hero.load.exact - hero.enc.value,
        rivals=_share_a_slot,
    )


def _weight(items: Sequence[Item]) -> str:
    return decimal_text(sum(item.weight * item.quantity for item in items))


def _share_a_slot(one: Item, other: Item) -> bool:
    return bool(one.armour and other.armour and set(slots(one)) & set(slots(other)))


def _meters(hero: Adventurer) -> list[Meter]:
    load, most = hero.load.get() or 0, hero.enc.get() or 0
    over = load > most
    note = "If you pass it, the gamemaster sets a penalty."
    return [
        purse(hero, "Ten clacks (C) make a Lunar (L)."),
        Meter("Goods", hero.goods.shown, "To sell in play, once you find a buyer.", hero.goods),
        Meter("Load", f"{hero.load.shown} of {most} ENC", note, hero.load, over, float(load / max(most, 1))),
        Meter("Armour", hero.armour.shown, "The total of your pieces comes off each hit.", hero.armour),
    ]
