"""Steps 52 to 55: weapons, equipment and armour, and what they weigh."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import partial

from hero_forge.engine.fields import PRICE, QUANTITY, Field
from hero_forge.engine.questions import Budget, Pick, Roll, Rows, Switch, Taken
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import TableFile
from hero_forge.engine.text.numbers import round_half_up
from hero_forge.engine.text.typed_numbers import HUNDREDTHS
from hero_forge.rules.harn import shops
from hero_forge.rules.harn.armour import analysis
from hero_forge.rules.harn.attempt import FIRST
from hero_forge.rules.harn.borrowed import FATIGUE_RATE
from hero_forge.rules.harn.hero import FARTHING, Adventurer, Possession, pence
from hero_forge.rules.harn.tables import (
    ARMOUR_QUALITIES,
    SIZES,
    WEAPON_QUALITIES,
    WEAPON_WEIGHTS,
    Amount,
    Armour,
    Item,
    Weapon,
)
from hero_forge.rules.shared.questions import entry_id

OWN_ITEM = (QUANTITY, Field("pounds", "Pounds each", 1, step=HUNDREDTHS), shops.CARRIED)
_SWITCHES = {"HM-53c": "roll_weights", "HM-53d": "roll_qualities", "HM-54c": "roll_armour"}


def gear(ask: Interview, hero: Adventurer) -> None:
    measure(hero)
    hero.await_training()
    with ask.section():
        _weapons(ask, hero)
    _issue(ask, hero)
    with ask.section():
        _shop(ask, hero)
    _kit(ask, hero)
    _workmanship(ask, hero)
    weigh(hero)
    ask.show(Tiles([hero.money, hero.size, hero.load, hero.fatigue_rate, hero.encumbrance]))
    ask.show(analysis(hero, split=2))
    ask.summary(hero.load.shown)


def own_item(name: str) -> Item:
    return Item(id="", name=name, weight=Decimal(0), price=Decimal(0), status="book", source="The player")


def _take(hero: Adventurer, source: str, rows: Iterable[Taken[Item]]) -> None:
    """Like items are numbered, so that putting one back and taking it again brings the same rolls."""
    taken: Counter[str] = Counter()
    for row in rows:
        item = row.item
        taken[item.id] += 1
        if "pounds" in row.values:
            item = item.model_copy(update={"weight": Decimal(row.values["pounds"])})
        key = f"{source}_{taken[item.id]}_{item.id}"
        hero.possessions.append(
            Possession(entry_id(source, row), item, key, bool(row.values["carried"]), row.quantity)
        )


def _weapons(ask: Interview, hero: Adventurer) -> None:
    if unit := hero.unit:
        hero.weapon_points.add(unit.weapon_points, unit.name, "HM-53b", unit)
    else:
        help = "What you may spend on weapons. Soldiers get far more."
        roll = ask(Roll("weapon_roll", "Weapon points", help, "HM-53b", again=False, dice="1D8"))
        hero.weapon_points.add(roll.value.total, "1D8", "HM-53b")
    points = hero.weapon_points.value
    question = Rows(
        "weapons", "Weapons", "Pick arms that match your skills. Points left over are lost.", "HM-53b",
        options=shops.armoury(hero.tables), budget=Budget("Weapon points", points),
        suggest=lambda _: shops.choose_weapons(hero, points),
    )  # fmt: skip
    _take(hero, "weapon", ask(question).value)


def _issue(ask: Interview, hero: Adventurer) -> None:
    question = Rows(
        "issued", "Given to you", "Armour or tools that come with your occupation, free of charge.", "HM-52a",
        options=shops.gifts(hero.tables), custom=own_item, custom_fields=OWN_ITEM, gamemaster=True,
        suggest=lambda _: shops.choose_issue(hero), setting="",
    )  # fmt: skip
    with ask.section("From the gamemaster", folded=hero.unit is None):
        _take(hero, "issued", ask(question).value)


def _shop(ask: Interview, hero: Adventurer) -> None:
    cash = hero.money.exact
    question = Rows(
        "purchases", "Purchases", "Buy what you like, or keep your pence. Clothes are cut to fit.", "HM-52c",
        options=shops.wares(hero.tables), budget=Budget("Money", cash, pence), custom=own_item,
        custom_fields=(Field(PRICE.id, "Pence each", 0, most=PRICE.most, step=FARTHING), *OWN_ITEM),
        suggest=lambda chance: shops.choose_purchases(hero, cash, chance),
    )  # fmt: skip
    bought = ask(question).value
    _take(hero, "bought", bought)
    for row in bought:
        hero.money.add(-row.cost, row.item.name, "HM-52c", row.item)


def _kit(ask: Interview, hero: Adventurer) -> None:
    kit = shops.free_kit(hero.tables)
    with ask.section("Your free kit", "Clothes, a knife and a traveller’s basics.", folded=True):
        help = "Tick what you do not carry or wear. It then adds nothing to your load."
        left = ask(Pick("left_behind", "Leave behind", help, "HM-52b", options=kit, most=len(kit))).value
    left_ids = {item.id for item in left}
    for each in kit:
        id = f"kit_{each.id}"
        hero.possessions.append(Possession(id, each.value, id, each.id not in left_ids))


def _workmanship(ask: Interview, hero: Adventurer) -> None:
    with ask.section("Weight and quality", "All is average, unless you roll. A roll stands.", folded=True):
        weights, qualities, armour = (
            ask(Switch(_SWITCHES[rule], label, help, rule)).value
            for label, help, rule in (
                ("Roll each weapon’s weight", "It may be light or heavy.", "HM-53c"),
                ("Roll each weapon’s quality", "A better one is harder to break.", "HM-53d"),
                ("Roll each garment’s quality", "It may protect more, or less.", "HM-54c"),
            )
        )

    def roll(owned: Possession, what: str, rule: str, dice: str, table: TableFile[Amount]) -> Amount | None:
        help = f"The {what} of this one piece. Middling rolls are average."
        label, rows = f"{owned.item.name}: {what}", hero.tables[table]
        attempt = FIRST.locking(_SWITCHES[rule])
        return ask(attempt.table(f"{owned.key}_{what}", label, help, rule, dice, rows)).get(None)

    for owned in hero.possessions if weights or qualities or armour else ():
        if isinstance(owned.item, Weapon):
            owned.heft = roll(owned, "weight", "HM-53c", "3D6", WEAPON_WEIGHTS) if weights else None
            owned.quality = roll(owned, "quality", "HM-53d", "2D6", WEAPON_QUALITIES) if qualities else None
        elif isinstance(owned.item, Armour) and armour:
            owned.quality = roll(owned, "quality", "HM-54c", "2D6", ARMOUR_QUALITIES)


def measure(hero: Adventurer) -> None:
    weight, sizes = hero.weight, hero.tables[SIZES]
    hero.size.add(
        lambda: row_at(sizes, weight.value).amount, lambda: f"A body of {weight.shown}", "HM-54b", weight
    )


def weigh(hero: Adventurer) -> None:
    """All are formulas, as possessions and Endurance change in play."""

    def of_kind(kind: str) -> list[Possession]:
        return [each for each in hero.possessions if each.carried and each.kind == kind]

    def rows(kind: str) -> Basis:
        return [
            (each.item, each.heft, hero.size if isinstance(each.item, Armour) else None)
            for each in of_kind(kind)
        ]

    def carried(kind: str) -> Fraction:
        size = hero.size.value if kind == "Clothing and armour" else 0
        return Fraction(sum([each.pounds(size) for each in of_kind(kind)]))

    def rate() -> int:
        return round_half_up(Fraction(hero.load.exact, max(1, hero.attributes["END"].value)))

    for kind in ("Equipment", "Weapons", "Clothing and armour"):
        hero.load.add(partial(carried, kind), kind, "HM-55a", partial(rows, kind))
    hero.fatigue_rate.add(
        rate, "Load ÷ Endurance", "HM-55b", (FATIGUE_RATE, hero.load, hero.attributes["END"])
    )
    hero.encumbrance.add(
        lambda: 2 * hero.fatigue_rate.value, "Twice the fatigue rate", "HM-55c", hero.fatigue_rate
    )
