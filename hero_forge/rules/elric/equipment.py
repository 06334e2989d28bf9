"""Step 10: a free weapon, armour, other purchases and a horse."""

from functools import cache

from hero_forge.engine.fields import PRICE, QUANTITY
from hero_forge.engine.questions import Budget, Choice, Option, Rows, option_for
from hero_forge.engine.sheet.blocks import Facts
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.table import Tables
from hero_forge.rules.elric import advice, settings
from hero_forge.rules.elric.damage import derive_damage
from hero_forge.rules.elric.hero import Adventurer, Gear, bronzes
from hero_forge.rules.elric.horse import horse
from hero_forge.rules.elric.tables import ARMOUR, WEAPONS, Armour, Weapon

ALLOWANCE = 600
FREE_WEAPON_POINTS = 20


def equipment(ask: Interview, hero: Adventurer) -> None:
    with ask.section("Your weapon"):
        _free_weapon(ask, hero)
    with ask.section("Armour and shield"):
        _protection(ask, hero)
    with ask.section("Other weapons and gear"):
        _shop(ask, hero)
    with ask.section("Your horse"):
        horse(ask, hero)
    rate_weapons(hero)
    _warn_of_heavy_weapons(ask, hero)


def free_weapons(hero: Adventurer) -> list[Weapon]:
    """Those that the package and the occupation together taught well enough (R18)."""
    return [weapon for weapon in _studied(hero) if hero.early_training[weapon.id] >= FREE_WEAPON_POINTS]


def _studied(hero: Adventurer) -> list[Weapon]:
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
    hero.weapons[ask(Choice("free_weapon", "Free weapon", help, "ELR-46", options=options)).value] += 1


def _protection(ask: Interview, hero: Adventurer) -> None:
    funds = ALLOWANCE + max(hero.purse.value, 0)
    ask.note(
        f"You have {bronzes(ALLOWANCE)} for one suit and one shield. Your purse pays for any more.",
        "ELR-43",
    )
    hero.armour = _armour(ask, hero, funds)
    cost = (hero.armour.price or 0) if hero.armour else 0
    if shield := _shield(ask, hero, funds - cost):
        hero.weapons[shield] += 1
        cost += shield.price
    keep = ask(settings.KEEP_ARMOUR_CHANGE).value
    change = ALLOWANCE - cost
    if change < 0:
        hero.purse.add(change, f"Armour, above the {ALLOWANCE} allowed", "ELR-43", (hero.armour, shield))
    elif keep:
        hero.purse.add(change, "Change from the armour money", "ELR-43", (hero.armour, shield))
    outcome = "From your purse" if change < 0 else "Change, kept" if keep else "Unspent, and lost"
    ask.show(
        Facts(
            [("Armour and shield", bronzes(cost)), (outcome, bronzes(abs(change)))],
            basis=(hero.armour, shield),
        )
    )
    if hero.armour:
        hero.facts["armour"] = hero.armour.name
        ask.summary(hero.armour.name)


def _too_dear(price: int | None, funds: int) -> str:
    if price is None:
        return "It is not for sale."
    return f"It costs {bronzes(price - funds)} more than you have." if price > max(funds, 0) else ""


def _armour(ask: Interview, hero: Adventurer, funds: int) -> Armour | None:
    options: list[Option[Armour | None]] = [
        Option(
            "none",
            "No armour",
            "Nothing slows you, and nothing stops a blow.",
            None,
            favour=advice.LAST_RESORT**2,
        )
    ]
    for row in hero.tables[ARMOUR]:
        detail = f"Stops {row.stops.replace('-', '−')}" + (f" · {bronzes(row.price)}" if row.price else "")
        barred = _too_dear(row.price, funds)
        options.append(option_for(row, detail=detail, barred=barred, favour=advice.armour(hero, row, funds)))
    help = "Roll its dice whenever you are hit, and take that much off the damage."
    return ask(Choice("armour", "Armour", help, "ELR-43", options=options, default="none", vary=True)).value


def _shield(ask: Interview, hero: Adventurer, funds: int) -> Weapon | None:
    options: list[Option[Weapon | None]] = [
        Option("none", "No shield", "Both hands stay free.", None, favour=advice.LAST_RESORT)
    ]
    for row in hero.tables[WEAPONS]:
        if row.kind == "shield":
            detail, barred = f"{row.hit_points} HP · {bronzes(row.price)}", _too_dear(row.price, funds)
            options.append(option_for(row, detail=detail, barred=barred, favour=hero.trained[row.id]))
    help = "A shield parries blows, but it is a skill of its own and takes up a hand."
    return ask(
        Choice("shield", "Shield", help, "ELR-43", options=options, default="none", vary=True, menu=True)
    ).value


@cache
def _stock(tables: Tables) -> list[Option[Weapon | str]]:
    return [
        Option(
            row.id, row.name, row.help, row,
            detail=row.figures, group=row.group, provenance=row.provenance,
            price=row.price, fields=[QUANTITY],
        )
        for row in tables[WEAPONS]
        if row.kind != "unarmed"
    ]  # fmt: skip


def _shop(ask: Interview, hero: Adventurer) -> None:
    money = hero.purse.value
    shop: Rows[Weapon | str] = Rows(
        "purchases",
        "Purchases",
        "Optional. Buy more weapons, or type in any other gear with the price that you agree.",
        "ELR-44",
        options=_stock(hero.tables),
        budget=Budget("Purse", money, bronzes),
        custom=str,
        custom_fields=(PRICE, QUANTITY),
        suggest=lambda _: advice.purchases(hero, money),
    )
    for row in ask(shop).value:
        hero.purse.add(-row.cost, f"Bought: {row.option.label}", "ELR-44", row.option)
        if isinstance(row.item, Weapon):
            hero.weapons[row.item] += row.quantity
        else:
            hero.gear[Gear(row.item)] += row.quantity


def rate_weapons(hero: Adventurer) -> None:
    """Work out the damage of all that is carried or trained in, and of bare hands."""
    table = hero.tables[WEAPONS]
    learnt = [table[id] for id in hero.trained if hero.catalogue[id].kind == "weapon"]
    for weapon in dict.fromkeys([*hero.weapons, *learnt, table["brawl"]]):
        hero.skill(weapon.skill)
        damage = hero.scores.dice(f"{weapon.id}_damage", f"{weapon.name} damage", "Roll this when you hit.")
        hero.damage[weapon] = derive_damage(
            damage, weapon.damage or "0", hero.damage_bonus, weapon.damage_bonus, "ELR-44", weapon
        )


def _warn_of_heavy_weapons(ask: Interview, hero: Adventurer) -> None:
    for weapon in hero.weapons:
        if not hero.can_wield(weapon):
            message = f"{weapon.name} needs STR {weapon.min_str} and DEX {weapon.min_dex} to be used well."
            ask.warn(message, "ELR-44", subject=weapon.id)
