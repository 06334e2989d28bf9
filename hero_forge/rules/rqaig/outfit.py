"""The outfit screen: wealth choices, and the coin that is left of them. The game counts no load."""

from collections.abc import Callable
from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.composites.outfit import Meter, Outfit, Shelf
from hero_forge.engine.sheet.body_diagram import WHOLE_LIMBS
from hero_forge.rules.rqaig.belongings import LUNARS_A_CHOICE, body_plan, item_of
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.tables import WeaponRow
from hero_forge.rules.runequest.outfit import SR_EXPLAINED, figures
from hero_forge.rules.shared.option_figures import too_much_for
from hero_forge.rules.shared.outfit import PURCHASES, purse
from hero_forge.rules.shared.questions import entry_id

POSSESSIONS = "possessions"
_CHOICES = "Vouchers for large things, in three sizes: A, B (worth 4A) and C (16A)."
_COIN = f"The same wealth as coin, not extra: 1A is {LUNARS_A_CHOICE} Lunars (L). A clack is 0.1 L."
_FOR_CHOICES = Shelf(
    question=POSSESSIONS,
    contents=lambda row: (item_of(row),),
    item_ids=lambda row: (entry_id(POSSESSIONS, row),),
)


def outfit(hero: Adventurer, choices_left: Callable[[], tuple[int, str]]) -> Outfit:
    """`choices_left` gives their worth in A choices, and what sizes they are."""
    return Outfit(
        title="Outfit",
        help=f"Prices are in wealth choices (A) or in coin (L). {SR_EXPLAINED}",
        questions=(POSSESSIONS, PURCHASES.question),
        shelves=(_FOR_CHOICES, PURCHASES),
        meters=lambda: _meters(hero, *choices_left()),
        figures=lambda: figures(body_plan(hero.tables)),
        needs=partial(_needs, hero),
        zones=WHOLE_LIMBS,
    )


def _needs(hero: Adventurer, item: Item) -> str:
    row = item.row
    return too_much_for(hero, STR=row.min_str, DEX=row.min_dex) if isinstance(row, WeaponRow) else ""


def _meters(hero: Adventurer, worth: int, sizes: str) -> list[Meter]:
    total = f"{worth}A"
    held = f" Yours are {sizes}, worth {total} in all." if worth > 0 and sizes != total else ""
    return [
        Meter("Wealth choices", total, _CHOICES + held, amiss=worth < 0),
        purse(hero, _COIN),
    ]
