"""Step 10: what is carried, and what is bought."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from random import Random

from hero_forge.engine.fields import PRICE, QUANTITY, Field
from hero_forge.engine.questions import Budget, Option, Rows, Switch
from hero_forge.engine.saved.answers import FieldValue
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.torang.hero import Adventurer, Attack, Possession
from hero_forge.rules.torang.items import catalogue, figures, weapon_group
from hero_forge.rules.torang.money import coins
from hero_forge.rules.torang.skills import find_skill
from hero_forge.rules.torang.tables import WEAPONS, Armour, Item, Weapon, invented
from hero_forge.rules.torang.training import parse_training

RULE = "TOR-82"
OTHER_ITEM = (
    Field(PRICE.id, "Price in C", 0, most=PRICE.most),
    QUANTITY,
    Field("enc", "ENC", 0, most=99),
    Field("carried", "Carried", True),
)
SUNDRIES = ("waterskin", "flint_and_tinder", "rations_1_day", "small_sack", "torch", "bedroll", "rope_10_m")


def equipment(ask: Interview, hero: Adventurer) -> None:
    with ask.section("What you carry", "Only what is switched on counts towards your load."):
        _pack(ask, hero)
    with ask.section("Shopping", "Only cash buys here. Prices and figures are stand-ins."):
        _shop(ask, hero)
    arm(hero)
    _ = hero.occupation.value
    weigh(hero)
    ask.show(Tiles([hero.cash, hero.goods, hero.armour, hero.load, hero.enc]))
    ask.summary(f"Load {hero.load.value} of {hero.enc.value}")
    if hero.load.value > hero.enc.value:
        message = (
            f"You carry {hero.load.value} ENC, and suffer above {hero.enc.value}. Leave something behind."
        )
        ask.warn(message, RULE, subject="load")


def _pack(ask: Interview, hero: Adventurer) -> None:
    room = hero.enc.get() or 0
    for owned in hero.possessions:
        item = owned.item
        fits = not item.carried or item.enc <= room
        help = f"{figures(item)}. {item.help}" if item.price else "It adds nothing to your load."
        owned.carried = ask(
            Switch(
                f"carry_{owned.id}",
                owned.name,
                help,
                RULE,
                default=item.carried,
                provenance=item.provenance,
                odds=None if fits or not hero.enc.get() else 0,
            )
        ).value
        room -= item.enc * owned.carried


@cache
def wares(tables: Tables) -> list[Option[Item]]:
    return [
        Option(
            item.id,
            item.name,
            item.help,
            item,
            detail=figures(item),
            price=item.price,
            provenance=item.provenance,
            group="Weapons" if isinstance(item, Weapon) else "Armour" if isinstance(item, Armour) else "Gear",
            fields=(QUANTITY, Field("carried", "Carried", item.carried)),
        )
        for item in catalogue(tables).values()
        if item.price
    ]


def _shop(ask: Interview, hero: Adventurer) -> None:
    _ = hero.occupation.value, hero.social_class.value
    cash = hero.cash.value
    bought = ask(
        Rows(
            "purchases",
            "Purchases",
            "Buy what you like, or keep your money. Ten clacks (C) make a Lunar (L).",
            RULE,
            options=wares(hero.tables),
            budget=Budget("Cash", cash, coins),
            custom_fields=OTHER_ITEM,
            custom=lambda name: Item(**invented(name)),
            suggest=lambda chance: _basket(hero, cash, chance),
        )
    ).value
    for taken in bought:
        item = (
            taken.item.model_copy(update={"enc": taken.values["enc"]})
            if "enc" in taken.values
            else taken.item
        )
        hero.possessions.append(
            Possession(item, taken.id, bool(taken.values["carried"]), item.name, taken.quantity)
        )
        hero.cash.add(-taken.cost, item.name, RULE, item)


def _basket(hero: Adventurer, cash: int, chance: Random) -> Iterator[tuple[str, Mapping[str, FieldValue]]]:
    """Autofill's purchases: arms for trained skills, then tools and sundries, within purse and ENC."""
    items, owned = catalogue(hero.tables), [possession.item for possession in hero.possessions]
    room = (hero.enc.get() or 0) - sum(p.item.enc for p in hero.possessions if p.carried)

    def offered(ids: Iterable[str]) -> Iterator[Item]:
        return (items[id] for id in ids if id in items)

    def wishes() -> Iterator[Item]:
        trained = hero.trained_specialties()
        for weapon in sorted(hero.tables[WEAPONS], key=lambda weapon: (weapon.hands, -weapon.price)):
            held = {weapon_group(item) for item in owned if isinstance(item, Weapon)}
            if weapon.price and weapon_group(weapon) in trained - held:
                yield weapon
        weapons = [item for item in owned if isinstance(item, Weapon) and weapon_group(item) in trained]
        yield from offered(weapon.ammunition for weapon in weapons)
        if weapons and not any(isinstance(item, Armour) and "body" in item.slots for item in owned):
            yield from offered(["full_leather_armour"])
        if "healing" in hero.skills and hero.skills["healing"].trained:
            yield from offered(["healer_s_kit"])
        yield from offered(chance.sample(SUNDRIES, 4))

    for item in wishes():
        quantity = {"rations_1_day": 5, "torch": 2, "arrows_10": 2}.get(item.id, 1)
        if item not in owned and item.price * quantity <= cash and item.enc * quantity <= max(room, 0):
            cash -= item.price * quantity
            room -= item.enc * quantity
            owned.append(item)
            yield item.id, {"quantity": quantity, "carried": True}


def arm(hero: Adventurer) -> None:
    weapons = {
        (each.item.id, each.name): each.item for each in hero.possessions if isinstance(each.item, Weapon)
    }
    weapons["unarmed", "Unarmed"] = hero.tables[WEAPONS]["unarmed"]
    hero.attacks = [_attack(hero, name, weapon) for (_, name), weapon in weapons.items()]


def _attack(hero: Adventurer, name: str, weapon: Weapon) -> Attack:
    def dice() -> str:
        bonus = hero.damage_bonus.value
        return weapon.damage + ("" if bonus == "0" else bonus if bonus[0] in "+-" else f"+{bonus}")

    damage = hero.scores.dice(f"{weapon.id}_damage", f"{weapon.name} damage", "The harm that a hit does.")
    damage.set(dice, f"{weapon.damage} and your damage bonus", "TOR-51", (weapon, hero.damage_bonus))
    return Attack(name, weapon, find_skill(hero, parse_training(hero.tables, weapon.skill)).score, damage)


def weigh(hero: Adventurer) -> None:
    hero.unload()
    carried = [owned for owned in hero.possessions if owned.carried]
    heavy = [owned for owned in carried if owned.item.enc]
    for owned in heavy:
        hero.load.add(owned.item.enc * owned.quantity, owned.name, RULE, owned.item)
    light = [owned.item for owned in carried if not owned.item.enc]
    hero.load.add(0, "Light things" if heavy else "Nothing heavy", RULE, light)
    worn = _best_suit(
        list({owned.item.id: owned.item for owned in carried if isinstance(owned.item, Armour)}.values())
    )
    for piece in worn:
        hero.armour.add(piece.points, piece.name, RULE, piece)
    if not worn:
        hero.armour.add(0, "No armour", RULE)


def _best_suit(pieces: Sequence[Armour]) -> Sequence[Armour]:
    """The most protection that can be worn at once, with one piece on each part of the body."""

    def wearable(suit: Sequence[Armour]) -> bool:
        slots = [slot for piece in suit for slot in piece.slots]
        return len(slots) == len(set(slots))

    parts = len({slot for piece in pieces for slot in piece.slots})
    suits = (suit for size in range(parts + 1) for suit in combinations(pieces, size))
    return max(filter(wearable, suits), key=lambda suit: sum(piece.points for piece in suit))
