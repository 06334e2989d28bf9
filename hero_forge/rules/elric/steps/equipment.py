"""Step 10: a free weapon, armour, other purchases and a horse."""

from functools import partial

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.fields import QUANTITY
from hero_forge.engine.questions import Choice, Option, option_for
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.rules.elric import settings
from hero_forge.rules.elric.advice import LAST_RESORT
from hero_forge.rules.elric.advice import gear as advice
from hero_forge.rules.elric.belongings import armour_item, goods_offers, weapon_item, weapon_offer
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.money import ARMOUR_MONEY, bronzes
from hero_forge.rules.elric.outfit import issued, outfit
from hero_forge.rules.elric.steps.horse import horse
from hero_forge.rules.elric.tables import ARMOUR, KITS, WEAPONS, ArmourRow, WeaponRow
from hero_forge.rules.shared.belongings import ask_shop
from hero_forge.rules.shared.kits import Kit, kit_offers

FREE_WEAPON_POINTS = 20


def equipment(ask: Interview, hero: Adventurer) -> None:
    with ask.section():
        _ = hero.money.value
        ask.show(outfit(hero))
    with ask.section():
        _free_weapon(ask, hero)
    with ask.section():
        _protection(ask, hero)
    with ask.section():
        _shop(ask, hero)
    ask.pane("Horse")
    with ask.section():
        horse(ask, hero)
    for item in hero.items.values():
        if item.weapon:
            hero.know_weapon(item)
    hero.know_trained_weapons()
    _warn_of_heavy_weapons(ask, hero)


def free_weapons(hero: Adventurer) -> list[WeaponRow]:
    """Those that the package and the occupation together taught well enough (R18)."""
    return [weapon for weapon in _studied(hero) if hero.early_training[weapon.id] >= FREE_WEAPON_POINTS]


def _studied(hero: Adventurer) -> list[WeaponRow]:
    table = hero.tables[WEAPONS]
    return [table[id] for id in hero.trained if id in table and table[id].kind not in ("unarmed", "shield")]


def _free_weapon(ask: Interview, hero: Adventurer) -> None:
    candidates = free_weapons(hero)
    if not candidates:
        ask.note(
            f"A weapon is free once your package and occupation give it {FREE_WEAPON_POINTS} points.",
            "ELR-46",
        )
        return
    best = advice.free_weapon(hero, candidates)
    barred = f"It needs {FREE_WEAPON_POINTS} points from your package and occupation."
    options = [
        option_for(
            weapon,
            detail=f"{hero.skill(weapon.id).shown} · {weapon.figures}",
            barred="" if weapon in candidates else barred,
            favour=weapon is best,
        )
        for weapon in _studied(hero)
    ]
    help = "You own one weapon that you have trained with, whatever its price."
    chosen = ask(Choice("free_weapon", "Free weapon", help, "ELR-46", options=options, steered=False)).value
    hero.acquire(issued(weapon_item(chosen)))


def _protection(ask: Interview, hero: Adventurer) -> None:
    funds = ARMOUR_MONEY + max(hero.money.value, 0)
    cost = 0
    if suit := _armour(ask, hero, funds):
        hero.acquire(issued(armour_item(suit)))
        cost += suit.price or 0
    if shield := _shield(ask, hero, funds - cost):
        hero.acquire(issued(weapon_item(shield)))
        cost += shield.price
    with ask.section("Unspent armour money", "For the gamemaster.", folded=True):
        keep = ask(settings.KEEP_ARMOUR_CHANGE).value
    change = ARMOUR_MONEY - cost
    if change < 0:
        hero.money.add(change, f"Armour, above the {ARMOUR_MONEY} allowed", "ELR-43", (suit, shield))
    elif keep:
        hero.money.add(change, "Change from the armour money", "ELR-43", (suit, shield))
        if change:
            hero.options.add(settings.KEEP_ARMOUR_CHANGE.id)
    else:
        hero.armour_money_lost = change
    if suit:
        ask.summary(suit.name)


def _too_dear(price: int | None, funds: int) -> str:
    if price is None:
        return "It is not for sale."
    return f"It costs {bronzes(price - funds)} more than you have." if price > max(funds, 0) else ""


@table_cache()
def _suit_figures(row: ArmourRow) -> str:
    return armour_item(row).figures + (f" · {bronzes(row.price)}" if row.price else "")


def _armour(ask: Interview, hero: Adventurer, funds: int) -> ArmourRow | None:
    options: list[Option[ArmourRow | None]] = [
        Option("none", "No armour", "Nothing slows you, and nothing stops a blow.", None)
    ]
    for row in hero.tables[ARMOUR]:
        options.append(option_for(row, detail=_suit_figures(row), barred=_too_dear(row.price, funds)))

    def favours() -> dict[str, float]:
        return {"none": LAST_RESORT**5} | advice.armour(hero, funds)

    help = "Roll its dice whenever you are hit, and take that much off the damage."
    # It has no default, as going without would let the armour money lapse.
    question = Choice("armour", "Armour", help, "ELR-43", options=options, favours=favours, steered=False)
    return ask(question).get(None)


def _shield(ask: Interview, hero: Adventurer, funds: int) -> WeaponRow | None:
    options: list[Option[WeaponRow | None]] = [
        Option("none", "No shield", "Both hands stay free.", None, favour=LAST_RESORT)
    ]
    for row in hero.tables[WEAPONS]:
        if row.kind == "shield":
            detail, barred = f"{row.hit_points} HP · {bronzes(row.price)}", _too_dear(row.price, funds)
            options.append(option_for(row, detail=detail, barred=barred, favour=hero.trained[row.id]))
    help = "A shield parries blows, but it is a skill of its own and takes up a hand."
    return ask(
        Choice(
            "shield", "Shield", help, "ELR-43",
            options=options, default="none", vary=True, menu=True, steered=False,
        )
    ).value  # fmt: skip


@table_cache()
def _wares(tables: Tables) -> list[Option[Item | Kit]]:
    weapons = [weapon_offer(row, QUANTITY) for row in tables[WEAPONS] if row.kind != "unarmed"]
    goods = goods_offers(tables, QUANTITY)
    return [*kit_offers(tables[KITS], [*weapons, *goods]), *goods, *weapons]


def _shop(ask: Interview, hero: Adventurer) -> None:
    money, wares = hero.money.value, _wares(hero.tables)
    help = "Optional. Buy from the list, or type in anything else with the price that you agree."
    ask_shop(
        ask, hero, wares, "ELR-44",
        help=help, basket=partial(advice.purchases, hero, wares, money), price_first=True,
    )  # fmt: skip


def _warn_of_heavy_weapons(ask: Interview, hero: Adventurer) -> None:
    for weapon in dict.fromkeys(hero.listed_weapons):
        if not hero.can_wield(weapon):
            message = f"{weapon.name} needs STR {weapon.min_str} and DEX {weapon.min_dex} to be used well."
            ask.warn(message, "ELR-44", subject=weapon.id)
