"""Step 8: age and pocket money, and growing older for more skill."""

from functools import partial
from itertools import cycle, islice

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Count, Pool, Roll
from hero_forge.engine.sheet.blocks import Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.advice import characteristics as advice
from hero_forge.rules.elric.hero import LOWEST, SORCERERS_POWER, Adventurer
from hero_forge.rules.elric.money import bronzes
from hero_forge.rules.elric.steps.skills import add_specialties, spend_freely

BASE_AGE = 17
BRONZES_A_YEAR = 30
POINTS_A_YEAR = 10
FREE_ROLLS = 5
AGEING_COST = 2
AGEING_ORDER = ("STR", "CON", "INT", "POW", "DEX")
MOST_ROLLS = 60  # only overridden characteristics could last this long


def age(ask: Interview, hero: Adventurer) -> None:
    ask.pane("Age")
    roll = ask(
        Roll(
            "age_roll",
            "Age",
            "One die sets your age, and adds to your occupation’s money.",
            "ELR-32",
            dice="1D6",
            outcome=_first_years,
        )
    )
    hero.age.add(lambda: BASE_AGE + roll.value.total, f"{BASE_AGE} + 1D6", "ELR-32")
    hero.money.add(
        lambda: BRONZES_A_YEAR * roll.value.total, f"Pocket money: 1D6 × {BRONZES_A_YEAR}", "ELR-33"
    )
    ask.show(Tiles([hero.age, hero.money]))
    years = 0
    with ask.section("Growing older", "Optional. More years bring more skill, but no more money."):
        years = sum(extra.value.total for extra in _grow_older(ask, hero))
    if years:
        _learn(ask, hero, POINTS_A_YEAR * years)
    ask.summary(f"Age {hero.age.value}")


def _first_years(total: int) -> Outcome:
    result = f"{BASE_AGE + total} years, {bronzes(BRONZES_A_YEAR * total)}"
    return Outcome(result, f"{BASE_AGE} + {total} years, and {total} × {BRONZES_A_YEAR} bronzes", total)


def _grow_older(ask: Interview, hero: Adventurer) -> list[Answer[Rolled]]:
    most = _most_rolls(hero)
    help = (
        f"Each adds 1D6 years, at {POINTS_A_YEAR} skill points a year. Only those after the fifth weaken you."
    )
    suggest = partial(advice.extra_age_rolls, most=most)
    count = ask(
        Count("extra_age_rolls", "Extra rolls", help, "ELR-35", default=0, most=most, suggest=suggest)
    ).value
    losses = [""] * FREE_ROLLS + list(islice(cycle(AGEING_ORDER), MOST_ROLLS))
    if count >= FREE_ROLLS:
        ask.note(
            f"Each roll after the fifth costs {AGEING_COST} points: first STR, then CON, INT, POW "
            f"and DEX in turn. None may fall below {LOWEST}, so you can make {most} rolls at most.",
            "ELR-37",
        )
    rolls = [_extra_roll(ask, hero, number, loss) for number, loss in enumerate(losses[:count], 1)]
    if hero.spells:
        if hero["POW"] < SORCERERS_POWER:
            ask.warn(
                f"Age takes your POW under {SORCERERS_POWER}: you keep your spells but cannot cast them.",
                "ELR-09",
            )
        elif losses[count] == "POW" and hero["POW"] - AGEING_COST < SORCERERS_POWER:
            ask.note("One more roll would leave you too little POW to cast your spells.", "ELR-09")
    return rolls


def _most_rolls(hero: Adventurer) -> int:
    """The rolls that can be made before one would take a characteristic too low (R11)."""
    lasts = (
        place + len(AGEING_ORDER) * max(0, (hero[id] - LOWEST) // AGEING_COST)
        for place, id in enumerate(AGEING_ORDER)
    )
    return min(FREE_ROLLS + min(lasts), MOST_ROLLS)


def _extra_roll(ask: Interview, hero: Adventurer, number: int, loss: str) -> Answer[Rolled]:
    roll = ask(
        Roll(
            f"extra_age_roll_{number}",
            f"Extra roll {number}",
            f"These years cost you {AGEING_COST} {loss}."
            if loss
            else f"Each year brings {POINTS_A_YEAR} skill points.",
            "ELR-34",
            dice="1D6",
            caption=f"−{AGEING_COST} {loss}" if loss else "",
            outcome=lambda total: Outcome(
                counted(total, "year"), f"{POINTS_A_YEAR * total} skill points", total
            ),
        )
    )
    hero.age.add(lambda: roll.value.total, f"Extra roll {number}", "ELR-34")
    if loss:
        hero.characteristics[loss].add(-AGEING_COST, f"Ageing: extra roll {number}", "ELR-37")
    return roll


def _learn(ask: Interview, hero: Adventurer, points: int) -> None:
    add_specialties(ask, hero, "age")
    with ask.section():
        pool = Pool("age", "Experience", points, "ELR-34", unspent="error")
        for id in spend_freely(ask, hero, "age", pool):
            if hero.skill_rows[id].restricted:
                message = f"Few people know anything of {hero.skill_rows[id].name}. Ask your gamemaster."
                ask.warn(message, "ELR-34", "age_points", id)
