"""The outfit screen: armour by the suit and by the piece, and what the load costs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import Meter, Outfit, Slot
from hero_forge.engine.sheet.body_diagram import WHOLE_LIMBS
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number, signed
from hero_forge.rules.rq3.belongings import WEIGHT_UNIT, armour_item, body_plan, suit_price
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT, SWIM_PENALTY_PER_ENC, decimal
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import HIT_LOCATIONS, Armour, Weapon
from hero_forge.rules.runequest.outfit import SR_EXPLAINED, figures
from hero_forge.rules.shared.option_figures import too_much_for
from hero_forge.rules.shared.outfit import PURCHASES, purse

LEFT_BEHIND = "left_behind"


def outfit(hero: Adventurer, issued: str, size: int) -> Outfit:
    """The suit that is `issued` with the kit is free."""
    slots = _slots(hero.tables, issued, size)
    return Outfit(
        title="Outfit",
        help=f"ENC is encumbrance, or load. {SR_EXPLAINED}",
        questions=(LEFT_BEHIND, *(slot.question for slot in slots), PURCHASES.question),
        shelves=(PURCHASES,),
        slots=slots,
        left_behind=LEFT_BEHIND,
        meters=partial(_meters, hero),
        figures=lambda: figures(body_plan(hero.tables)),
        weight=partial(_weight, hero),
        weight_unit=WEIGHT_UNIT,
        overload=lambda: -hero.usable_fatigue.value,
        needs=partial(_needs, hero),
        zones=WHOLE_LIMBS,
    )


@table_cache(most=1024)
def worn_item(tables: Tables, covers: tuple[str, ...], size: int, row: Armour) -> Item:
    return replace(armour_item(tables, row, covers, size), id=f"armour_{row.id}")


@table_cache(most=256)
def _slots(tables: Tables, issued: str, size: int) -> list[Slot]:
    def cost(share: Number, row: Armour) -> Number:
        return share * suit_price(row, issued, size)

    locations = tables[HIT_LOCATIONS]
    pieces = [
        Slot(
            question=f"armour_{each.id}", heading="Armour, piece by piece", kind="armour", location=each.id,
            item=partial(worn_item, tables, (each.id,), size), cost=partial(cost, each.armour_share),
        )
        for each in locations
    ]  # fmt: skip
    suit = Slot(
        question="suit", heading="Your suit of armour", kind="armour", emptied="none",
        item=partial(worn_item, tables, tuple(each.id for each in locations), size), cost=partial(cost, 1),
        pieces=[piece.question for piece in pieces],
    )  # fmt: skip
    return [suit, *pieces]


def _weight(hero: Adventurer, items: Sequence[Item]) -> str:
    return decimal(sum(map(hero.weight_of, items)))


def _needs(hero: Adventurer, item: Item) -> str:
    row = item.row
    if not isinstance(row, Weapon) or not (missing := hero.missing_points(row)):
        return ""
    lacking = too_much_for(hero, STR=row.min_str, DEX=row.min_dex)
    return f"{lacking} You would use it at −{PENALTY_PER_MISSING_POINT * missing}%."


def _meters(hero: Adventurer) -> list[Meter]:
    load, fatigue = int(hero.enc.get() or 0), int(hero.fatigue.get() or 0)
    over = load > fatigue
    tiring = "Every roll suffers." if over else "Below 0, every roll suffers."
    left = f"Rounded up. It leaves {fatigue - load} of your {fatigue} fatigue points. {tiring}"
    dodge = hero.scores.skills.get("dodge")
    chance = dodge.get() if dodge else None
    example = f" Dodge {chance}% rolls as {max(chance - load, 0)}%." if chance and chance > 0 else ""
    hindered = (
        "Off Dodge, spirit magic and divine magic, but not sorcery. "
        f"Swim loses {SWIM_PENALTY_PER_ENC} times as much.{example}"
    )
    return [
        purse(hero, "In pennies (p)."),
        Meter("Load", f"{load} ENC", left, hero.enc, over, load / max(fatigue, 1)),
        Meter("Penalty", f"{signed(-load)}%" if load else "none", hindered, hinders=True),
    ]
