"""Step 51: wages, the family's gift, and how much of both is left when play begins."""

from fractions import Fraction

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Roll, Switch, TableRoll
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.numbers import Number, round_half_up, signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.hero import Adventurer, pence
from hero_forge.rules.harn.tables import CURRENCY, MONEY_KEPT, OCCUPATIONS, THRIFT, WAGES, monthly_wage

GIFT_MONTHS = {"outcast": 0, "average": 1, "popular": 2, "favourite": 3}


def money(ask: Interview, hero: Adventurer) -> None:
    hero.await_training()
    odd: Number = 0
    with ask.section("Wages", f"A full month at your rank pays {pence(monthly_wage(hero.rank))} (pence)."):
        odd = _wages(ask, hero)
    declined = _declines_gift(ask, hero)
    with ask.section("Your family"):
        _family_gift(ask, hero, declined)
    with ask.section("What is left", "Youth is costly. Will, selfishness and temperance help you save."):
        _keep(ask, hero, odd)
        ask.show(Tiles([hero.wages, hero.family_money, hero.savings]))
    with ask.section("Your first weapons", "Points buy them on the next page, and spare your purse."):
        _weapon_points(ask, hero)
    ask.summary(pence(hero.savings.exact))


def _weapon_points(ask: Interview, hero: Adventurer) -> None:
    if unit := hero.unit:
        hero.weapon_points.add(unit.weapon_points, unit.name, "HM-53b", unit)
        ask.note(f"Your unit, {unit.name}, gives you {unit.weapon_points} weapon points.", "HM-53b", unit)
        return
    roll = ask(
        Roll("weapon_roll", "Weapon points", "Soldiers get far more.", "HM-53b", again=False, dice="1D8")
    )
    hero.weapon_points.add(lambda: roll.value.total, "1D8", "HM-53b")


def _chance(ask: Interview, id: str, label: str, rule: str, percent: int, prize: str) -> Answer[bool]:
    roll = Roll(
        id, label, f"{percent} or less brings {prize}.", rule,
        again=False, dice="1D100",
        outcome=lambda total: prize.capitalize() if total <= percent else "Nothing",
    )  # fmt: skip
    return ask(roll).map(lambda rolled: rolled.total <= percent)


def _wages(ask: Interview, hero: Adventurer) -> Number:
    """Gives what was earned beyond the last whole farthing, as R-31 rounds only once, at the end."""
    job = hero.jobs[0]
    wage = monthly_wage(hero.rank)
    help = "How many months of pay you have put by."
    months = ask(
        TableRoll(
            "months_saved",
            "Months of wages",
            help,
            "HM-51a",
            again=False,
            dice="2D6",
            rows=hero.tables[WAGES],
        )
    )
    if job.pay == "military":
        bonus = _chance(ask, "mustering_out", "Mustering-out pay", "HM-51e", 50, "one more month’s wage")
        extra = wage if bonus.value else 0
        hero.wages.add(
            months.value.amount * wage, f"{months.value.name} at {pence(wage)}", "HM-51b", hero.rank_basis
        )
        hero.wages.add(extra, "Mustering-out pay", "HM-51e", hero.rank_basis if extra else None)
        return 0
    plus, rule = (2, "HM-51c") if job.pay == "guilded" else (4, "HM-51d")
    help = (
        f"{'An apprentice' if job.pay == 'guilded' else 'Someone outside the guilds'} gets only part of it."
    )
    share: Answer[Rolled] = ask(
        Roll(
            "wage_share",
            "Share of the wage",
            help,
            rule,
            again=False,
            dice="1D4",
            outcome=lambda n: Outcome(f"{(n + plus) * 10}%", f"({n} + {plus}) × 10", n),
        )
    )
    full = months.value.amount * wage
    tenths = share.value.total + plus
    least = 12 if hero.is_mage else 24
    earned = Fraction(full * tenths, 10)
    odd = earned % CURRENCY.step if months.value.in_farthings else 0
    hero.wages.add(
        earned - odd,
        f"{tenths * 10}% of {months.value.name} at {pence(wage)}",
        rule,
        hero.rank_basis,
    )
    hero.wages.limit(f"At least {least}d", rule, low=least)
    return odd if earned > least and not hero.wages.override else 0


def _gift_basis(hero: Adventurer) -> Basis:
    return hero.chosen.value.estrangement, hero.tables[OCCUPATIONS][hero.parent.occupation].rank_basis


def _declines_gift(ask: Interview, hero: Adventurer) -> bool:
    if hero.chosen.value.estrangement.id == "outcast":
        return False
    with ask.section("Refuse your family’s gift", folded=True):
        help = "A poor family may sorely miss it."
        return ask(Switch("decline_gift", "Decline your family’s money", help, "HM-51g")).value
    return False


def _family_gift(ask: Interview, hero: Adventurer, declined: bool) -> None:
    standing = hero.chosen.value.estrangement.id
    wage = monthly_wage(hero.parent.rank)
    if declined:
        hero.family_money.add(0, "Declined", "HM-51g")
        ask.note("You take nothing from them.", "HM-51g")
        return
    if standing == "outcast":
        ask.note("You are an outcast, and they give you nothing.", "HM-51f")
    months: Number = GIFT_MONTHS.get(standing, 0)
    if standing == "unpopular":
        given = _chance(ask, "grudging_gift", "A grudging gift", "HM-51f", 50, pence(Fraction(wage, 2))).value
        months = Fraction(1, 2) if given else 0
    elif months:
        gift = f"{counted(months, 'month')} of their earnings: {pence(months * wage)}"
        ask.note(f"Your standing with them is {standing}, so they give you {gift}.", "HM-51f")
    basis = _gift_basis(hero)
    hero.family_money.add(months * wage, f"{standing.title()}: {counted(months, 'month')}", "HM-51f", basis)
    if standing == "favourite" and _chance(ask, "presents", "Presents", "HM-51f", 25, "goods as well").value:
        help = "Agree with your gamemaster what they are. You cannot lose them before play."
        worth = ask(
            Roll(
                "presents_worth",
                "Worth of the presents",
                help,
                "HM-51f",
                again=False,
                dice="1D3",
                outcome=lambda n: Outcome(pence(n * wage), f"{n} × {pence(wage)}", n),
            )
        )
        hero.presents = worth.value.total * wage


def _keep(ask: Interview, hero: Adventurer, odd: Number) -> None:
    total = hero.attributes["WIL"].value + hero.traits["selfish"].value + hero.traits["temperate"].value
    modifier = row_at(hero.tables[THRIFT], round_half_up(Fraction(total, 3))).amount
    help = f"Higher keeps more. Your thrift counts {signed(modifier)}."
    rows = hero.tables[MONEY_KEPT]
    kept = ask(
        TableRoll(
            "money_kept",
            "Money kept",
            help,
            "HM-51i",
            again=False,
            dice="1D100",
            rows=rows,
            modifier=modifier,
            modified_for="thrift",
        )
    )
    wages = hero.wages.exact
    gift = hero.family_money.exact
    farthings = (wages + odd + gift) * 4 * kept.value.amount // 100
    hero.savings.add(wages, "Wages", "HM-51a", hero.wages)
    hero.savings.add(gift, "From your family", "HM-51f", hero.family_money)
    hero.savings.add(
        Fraction(farthings, 4) - wages - gift,
        f"Spent before play: you keep {kept.value.amount}%",
        "HM-51i",
        hero.attributes["WIL"],
    )
    hero.money.add(hero.savings.exact, "Savings", "HM-51j", hero.savings)
