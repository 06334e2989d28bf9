"""Asking what a hero buys, finds, learns and loses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, TypeVar

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.money import Coin, Money
from hero_forge.engine.belongings.writing_in import SPELL_WORDS, own_item, weight_field
from hero_forge.engine.fields import CARRIED, PRICE, QUANTITY, Field, Values
from hero_forge.engine.hero import Hero
from hero_forge.engine.questions import Budget, Catalogue, Inventory, Option, Pick, Rows, Taken
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.shared.forms import LIFE, Form
from hero_forge.rules.shared.kits import Kit
from hero_forge.rules.shared.questions import entry_id

T = TypeVar("T")
Basket = Callable[[Random], Iterable[tuple[str, Values]]]
"""What autofill buys: each thing's id in the catalogue, with the values of its fields."""
KIT, BOUGHT = "Kit", "Bought"
_GROUPS = {
    "weapon": "Weapons",
    "armour": "Armour",
    "ammunition": "Ammunition",
    "mount": "Mounts",
    "gear": "Gear",
}


def offer(item: Item, *fields: Field, help: str = "", group: str = "") -> Option[Item]:
    """A listed item, for a catalogue or a shop."""
    return Option(
        item.listed_as, item.name, help or (item.row.help if item.row else ""), item,
        detail=item.figures, group=group or _GROUPS[item.kind], provenance=item.provenance,
        price=item.price.amount if item.price else 0, fields=fields,
    )  # fmt: skip


def ask_shop(
    ask: Interview,
    hero: Hero,
    wares: Sequence[Option[Item | Kit]],
    rule: str,
    *,
    id: str = "purchases",
    label: str = "Purchases",
    help: str = "Optional. Buy from the list, or write in anything else with the price that you agree.",
    weight_unit: str = "",
    basket: Basket | None = None,
    price_first: bool = False,
    priced_in: Coin | None = None,
) -> list[Item]:
    """The hero pays for what is bought, and has it. Wares may have QUANTITY and CARRIED fields.

    For a thing that is written in, `--set purchases=Rope:5` gives how many, or with `price_first` its price.
    That is typed in the main coin, unless it is `priced_in` another.
    """
    currency = hero.currency
    coin = priced_in or currency.main
    price = replace(PRICE, label=f"Price ({coin.plural})", step=Fraction(currency.step) / coin.worth)
    amounts = (price, QUANTITY) if price_first else (QUANTITY, price)
    shop: Rows[Item | Kit | str] = Rows(
        id, label, help, rule,
        options=wares, budget=Budget(hero.money.label, hero.money.exact, currency.write), suggest=basket,
        custom=str, custom_fields=(*amounts, weight_field(weight_unit), CARRIED),
        typed_price=coin.worth,
    )  # fmt: skip
    bought = []
    for row in ask(shop).value:
        if isinstance(row.item, Kit):
            items, name = taken_items(id, row, origin=BOUGHT), row.option.label
        else:
            items = taken_items(id, row, origin=BOUGHT, price=Money(row.option.price, currency))
            name = items[0].counted
        basis = row.option.provenance, [item.provenance for item in items]  # A kit's contents are a choice.
        hero.money.add(-row.cost, f"Bought: {name}", rule, basis)
        bought += items
    hero.acquire(*bought)
    return bought


def taken_items(question: str, row: Taken[Item | Kit | str], **changes: Any) -> list[Item]:
    """What a row of any list of things comes to, with `changes` to each. One written in is plain gear."""
    id = entry_id(question, row)
    if isinstance(row.item, str):
        return [replace(own_item(id, row.item, "gear", row.values), **changes)]
    if isinstance(row.item, Kit):
        return [replace(item, id=f"{id}_{item.listed_as}", **changes) for item in row.item.items]
    carried = bool(row.values.get(CARRIED.id, row.item.carried))
    return [replace(row.item, id=id, quantity=row.quantity, carried=carried, values=row.values, **changes)]


def ask_belongings(ask: Interview, hero: Hero, form: Form, catalogue: Catalogue) -> list[Item]:
    """All that is owned, in one list. Gives what was added on it, gone or not, as a skill outlasts it."""
    help = "All that you own. Add what you find, and say what you carry, use up or part with."
    inventory = Inventory(
        form.question("belongings"), "Belongings", help, "",
        had=list(hero.items.values()), catalogue=catalogue, origin=form.origin,
    )  # fmt: skip
    items = ask(inventory).value
    hero.items = {item.id: item for item in items if item.quantity}
    # A loss from a version 1 file is still marked as carried, and so keeps its line among the weapons.
    hero.parted_with += [item for item in items if not (item.quantity or item.carried)]
    return [item for item in items if inventory.is_added(item)]


def ask_spells(
    ask: Interview, form: Form, listed: Sequence[Option[T]], own_fields: Sequence[Field], help: str = ""
) -> tuple[Taken[T | str], ...]:
    """A spell that is written in is its name, with a range, a duration and an effect besides `own_fields`."""
    label = "New spells" if form is LIFE else "Spells"
    spells: Rows[T | str] = Rows(
        form.question("spells"), label, help or "Pick one, or type the name of your own.", "",
        options=listed, custom=str, custom_fields=(*own_fields, *SPELL_WORDS),
    )  # fmt: skip
    return ask(spells).value


class Losable(NamedTuple):
    """Something other than an item or a spell that can be lost, such as a Passion or a bound spirit."""

    id: str
    name: str
    kind: str


def spell_loss(spell: str) -> str:
    return f"spell_{spell}"


def ask_losses(ask: Interview, hero: Hero, form: Form, others: Iterable[Losable] = ()) -> set[str]:
    """Lost spells leave the hero. Gives the ids of all that is lost, for the game to remove the rest."""
    spells = [Losable(spell_loss(id), spell.name, "Spells") for id, spell in hero.spells.items()]
    options = [Option(id, name, "", id, group=kind) for id, name, kind in (*spells, *others)]
    if not options:
        return set()
    with ask.section("Lost or forgotten", "Spells and ties that you began with.", folded=True):
        help = "Tick what is gone. Untick it to have it back."
        gone = Pick(form.question("lost"), "Gone", help, "", options=options, most=len(options), usual=(0, 0))
        lost = set(ask(gone).value)
    hero.spells = {id: spell for id, spell in hero.spells.items() if spell_loss(id) not in lost}
    return lost
