"""Steps 52 to 55: weapons, equipment and armour, and what they weigh."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from hero_forge.engine.belongings.body import spare_armour
from hero_forge.engine.belongings.items import Item
from hero_forge.engine.belongings.writing_in import weight_field
from hero_forge.engine.fields import CARRIED, QUANTITY, Field
from hero_forge.engine.questions import Budget, Option, Pick, Rows, Switch
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import Basis, provenance_of
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import TableFile, Tables, table_cache
from hero_forge.engine.text.numbers import Number, round_half_up
from hero_forge.rules.harn.advice import gear as advice
from hero_forge.rules.harn.belongings import (
    HEFT,
    LOAD_GROUPS,
    QUALITY,
    as_made,
    free_kit,
    heft_of,
    listed_items,
    load_group,
)
from hero_forge.rules.harn.borrowed import FATIGUE_RATE, TRADE_KITS
from hero_forge.rules.harn.candidates.attempt import FIRST
from hero_forge.rules.harn.catalogue import offered
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.outfit import FIRST_ARMS, LEFT_BEHIND, WORKMANSHIP, outfit
from hero_forge.rules.harn.tables import (
    ARMOUR_QUALITIES,
    KITS,
    OCCUPATIONS,
    SIZES,
    WEAPON_QUALITIES,
    WEAPON_WEIGHTS,
    Amount,
    ArmourRow,
    WeaponRow,
)
from hero_forge.rules.shared.belongings import BOUGHT, KIT, ask_shop, taken_items
from hero_forge.rules.shared.kits import Kit, kit_offers

ISSUED, TRADE = "Given", "Occupation"
"""The origins of items, besides the shared ones."""
_ROLL_PREFIXES = {FIRST_ARMS: "weapon", ISSUED: "issued", BOUGHT: "bought"}
_LEFT = replace(CARRIED, default=False)


def equipment(ask: Interview, hero: Adventurer) -> None:
    measure(hero)
    hero.await_training()
    hero.acquire(*_trade_kit(hero.tables, hero.jobs[0].id))
    with ask.section():
        _weapons(ask, hero)
    ask.show(outfit(hero))
    _issue(ask, hero)
    with ask.section():
        _shop(ask, hero)
    _kit(ask, hero)
    _workmanship(ask, hero)
    weigh(hero)
    warn_of_spares(ask, hero, whole_suits=True)
    ask.summary(hero.load.shown)


@table_cache()
def wares(tables: Tables) -> list[Option[Item]]:
    return [offered(item, tables, *_fields(item)) for item in listed_items(tables).values()]


def _fields(item: Item) -> tuple[Field, ...]:
    if item.kind == "mount":
        return ()
    return (CARRIED,) if item.weapon or item.armour else (QUANTITY, CARRIED if item.carried else _LEFT)


@table_cache()
def _shelves(tables: Tables) -> list[Option[Item | Kit]]:
    return [*kit_offers(tables[KITS], wares(tables)), *wares(tables)]


@table_cache()
def _gifts(tables: Tables) -> list[Option[Item | Kit | str]]:
    return [replace(option, price=0) for option in _shelves(tables)]


@table_cache()
def _armoury(tables: Tables) -> list[Option[Item | Kit | str]]:
    return [
        replace(option, price=row.weapon_points, group=row.skill.title())
        for option in wares(tables)
        if isinstance(row := option.value.row, WeaponRow)
    ]


@table_cache()
def _free_kit(tables: Tables) -> list[Option[Item]]:
    return [offered(item, tables) for item in _kit_items(tables).values()]


@table_cache()
def _kit_items(tables: Tables) -> dict[str, Item]:
    """By its id in the catalogue."""
    return {
        item.id: replace(item, id=f"kit_{item.id}", origin=KIT, carried=True) for item in free_kit(tables)
    }


def _take(ask: Interview, hero: Adventurer, question: Rows[Item | Kit | str], origin: str) -> None:
    for row in ask(question).value:
        hero.acquire(*taken_items(question.id, row, origin=origin))


@table_cache()
def _trade_kit(tables: Tables, occupation: str) -> list[Item]:
    """HM-52a. What the free kit has already is not given twice."""
    job = tables[OCCUPATIONS][occupation]
    goods = listed_items(tables)
    free = {item.listed_as for item in free_kit(tables)}
    return [
        replace(
            tool,
            id=f"trade_{tool.listed_as}",
            origin=TRADE,
            provenance=provenance_of(tool.provenance, job, TRADE_KITS),
        )
        for id in job.kit
        if id not in free and (tool := goods.get(id))
    ]


@table_cache()
def _to_leave(tables: Tables, occupation: str) -> list[Option[Item]]:
    """The free kit, and those of the trade's tools that weigh anything."""
    tools = {tool.id: tool for tool in _trade_kit(tables, occupation) if tool.carried and tool.weight}
    return [*_free_kit(tables), *(offered(tool, tables) for tool in tools.values())]


def _weapons(ask: Interview, hero: Adventurer) -> None:
    points = hero.weapon_points.value
    question = Rows(
        "weapons", "Weapons", "Pick arms that match your skills. Points left over are lost.", "HM-53b",
        options=_armoury(hero.tables), budget=Budget("Weapon points", points),
        suggest=partial(advice.choose_weapons, hero, points),
    )  # fmt: skip
    _take(ask, hero, question, FIRST_ARMS)


def _issue(ask: Interview, hero: Adventurer) -> None:
    question = Rows(
        "issued", "Given to you", "Armour or tools that come with your occupation, free of charge.", "HM-52a",
        options=_gifts(hero.tables), custom=str, custom_fields=(QUANTITY, weight_field("lb"), CARRIED),
        gamemaster=True, suggest=lambda _: advice.choose_issue(hero), setting="",
    )  # fmt: skip
    _take(ask, hero, question, ISSUED)


def _shop(ask: Interview, hero: Adventurer) -> None:
    cash = hero.money.exact
    ask_shop(
        ask, hero, _shelves(hero.tables), "HM-52c",
        help="Buy what you like, or keep your pence. Clothes are cut to fit.", weight_unit="lb",
        basket=partial(advice.choose_purchases, hero, _shelves(hero.tables), cash), price_first=True,
    )  # fmt: skip


def _kit(ask: Interview, hero: Adventurer) -> None:
    tools = [item for item in hero.items.values() if item.origin == TRADE and item.carried and item.weight]
    options = _to_leave(hero.tables, hero.jobs[0].id)
    help = "Tick what you do not carry or wear. It then adds nothing to your load."
    question = Pick(
        LEFT_BEHIND, "Leave behind", help, "HM-52b", options=options, most=len(options), steered=False
    )
    left = {item.listed_as for item in ask(question).value}
    hero.acquire(*(replace(item, carried=False) for item in tools if item.listed_as in left))
    kit = _kit_items(hero.tables)
    hero.acquire(*(replace(item, carried=False) if id in left else item for id, item in kit.items()))


def roll_keys(items: Iterable[Item]) -> dict[str, str]:
    """What starts the ids of the rolls for each item of this step, by its id.

    Like items are numbered, so that putting one back and taking it again brings the same rolls.
    """
    keys = {}
    taken: Counter[tuple[str, str]] = Counter()
    for item in items:
        if prefix := _ROLL_PREFIXES.get(item.origin):
            taken[prefix, item.listed_as] += 1
            keys[item.id] = f"{prefix}_{taken[prefix, item.listed_as]}_{item.listed_as}"
        else:
            keys[item.id] = item.id
    return keys


def _workmanship(ask: Interview, hero: Adventurer) -> None:
    with ask.section("Weight and quality", "All is average, unless you roll. A roll stands.", folded=True):
        weights, qualities, armour = (
            ask(Switch(WORKMANSHIP[rule], label, help, rule)).value
            for label, help, rule in (
                ("Roll each weapon’s weight", "It may be light or heavy.", "HM-53c"),
                ("Roll each weapon’s quality", "A better one is harder to break.", "HM-53d"),
                ("Roll each garment’s quality", "It may protect more, or less.", "HM-54c"),
            )
        )

    if not (weights or qualities or armour):
        return
    ask.pane("Weight and quality")
    keys = roll_keys(hero.items.values())

    def roll(item: Item, what: str, rule: str, dice: str, table: TableFile[Amount]) -> str:
        help = f"The {what} of this one piece. Middling rolls are average."
        attempt = FIRST.locking(WORKMANSHIP[rule])
        id = f"{keys[item.id]}_{what}"
        question = attempt.table(id, f"{item.name}: {what}", help, rule, dice, hero.tables[table])
        return ask(question).map(lambda row: row.id).get("")

    for item in [item for item in hero.items.values() if item.origin != TRADE]:
        values = dict(item.values)
        if item.weapon and weights:
            values[HEFT] = roll(item, "weight", "HM-53c", "3D6", WEAPON_WEIGHTS)
        if item.weapon and qualities:
            values[QUALITY] = roll(item, "quality", "HM-53d", "2D6", WEAPON_QUALITIES)
        if item.armour and armour:
            values[QUALITY] = roll(item, "quality", "HM-54c", "2D6", ARMOUR_QUALITIES)
        hero.acquire(as_made(replace(item, values=values), hero.tables))


def warn_of_spares(ask: Interview, hero: Adventurer, whole_suits: bool = False) -> None:
    """R-35: say which piece counts. A list that has `whole_suits` has no switch for their pieces."""
    alike: dict[tuple[str, str, bool], list[Item]] = {}
    for id, worn in spare_armour(hero.items.values()).items():
        spare = hero.items[id]
        in_suit = whole_suits and CARRIED.id not in spare.values
        alike.setdefault((spare.name, worn.name, in_suit), []).append(spare)
    for (name, worn_name, in_suit), spares in alike.items():
        what = replace(spares[0], quantity=sum(spare.quantity for spare in spares)).counted
        instead = "another" if name == worn_name else f"your {worn_name}"
        remedy = (
            "It is part of a suit: to be rid of it, remove the suit and take the other pieces singly."
            if in_suit
            else "Leave each spare behind, to save its weight."
        )
        message = f"{what} adds no protection: you wear {instead} in its place. {remedy}"
        ask.warn(message, "HM-54e", subject=spares[0].id)


def measure(hero: Adventurer) -> None:
    weight = hero.weight
    sizes = hero.tables[SIZES]
    hero.size.add(
        lambda: row_at(sizes, weight.value).amount, lambda: f"A body of {weight.shown}", "HM-54b", weight
    )


def weigh(hero: Adventurer) -> None:
    """All are formulas, as belongings and Endurance change in play."""

    def carried(group: str) -> list[Item]:
        items = hero.items.values()
        return [item for item in items if item.carried and not item.natural and load_group(item) == group]

    def basis(group: str) -> Basis:
        return [
            (item, heft_of(item, hero.tables), hero.size if isinstance(item.row, ArmourRow) else None)
            for item in carried(group)
        ]

    def weight(group: str) -> Number:
        return sum([hero.weight_of(item) for item in carried(group)])

    def rate() -> int:
        endurance = hero.attributes["END"]
        if endurance.missing:
            return 0
        return round_half_up(Fraction(hero.load.exact, max(1, endurance.value)))

    for group in LOAD_GROUPS:
        hero.load.add(partial(weight, group), group, "HM-55a", partial(basis, group))
    hero.fatigue_rate.add(
        rate, "Load ÷ Endurance", "HM-55b", (FATIGUE_RATE, hero.load, hero.attributes["END"])
    )
    hero.encumbrance.add(
        lambda: 2 * hero.fatigue_rate.value, "Twice the fatigue rate", "HM-55c", hero.fatigue_rate
    )
