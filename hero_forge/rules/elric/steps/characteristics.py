"""Step 1: a name, and the first six characteristics."""

from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Limit, Pool, Roll, Spend, Target
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Restart
from hero_forge.rules.elric.advice import characteristics as advice
from hero_forge.rules.elric.advice.past import name
from hero_forge.rules.elric.hero import (
    CHARACTERISTIC_DICE,
    CHARACTERISTICS,
    FIRST_SIX,
    HIGHEST,
    Adventurer,
)
from hero_forge.rules.shared.questions import ask_name

SHIFT_POINTS = 3


def roll_id(characteristic: str) -> str:
    return f"{characteristic.lower()}_roll"


def roll_characteristic(ask: Interview, hero: Adventurer, id: str, rule: str) -> Answer[Rolled]:
    caption, help = CHARACTERISTICS[id]
    roll = ask(Roll(roll_id(id), id, help, rule, dice=CHARACTERISTIC_DICE, again=False, caption=caption))
    hero.characteristics[id].add(lambda: roll.value.total, CHARACTERISTIC_DICE, rule)
    return roll


def characteristics(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "ELR-02", partial(name, hero))
    ask.show(
        Restart(
            "Roll all six",
            "Rolling again also clears moved points and Power.",
            [roll_id(id) for id in FIRST_SIX],
            ["shift", roll_id("POW"), "trade_?", "trade_?_roll"],
        )
    )
    rolls = {id: roll_characteristic(ask, hero, id, "ELR-03") for id in FIRST_SIX}
    _shift(ask, hero, {id: roll.value.total for id, roll in rolls.items()})


def _shift(ask: Interview, hero: Adventurer, rolled: dict[str, int]) -> None:
    cap = Limit(HIGHEST, "ELR-04")
    targets = [
        Target(id, id, CHARACTERISTICS[id][1], base=total, cap=cap, least=-SHIFT_POINTS, roll=roll_id(id))
        for id, total in rolled.items()
    ]
    traded = ask.foresee("trade_1") not in ("", "none")  # a trade settles the shift
    shift = Spend(
        "shift",
        "Shift points",
        f"Optional. Take from one score, give to another; none above {HIGHEST}.",
        "ELR-04",
        pools=[Pool("shift", "Points shifted", SHIFT_POINTS, "ELR-04", unspent=None, balanced=True)],
        targets=targets,
        heading="Characteristic",
        base_heading="Rolled",
        suggest=None if traded else partial(advice.shift, hero, rolled),
    )
    for _, id, points in ask(shift).value:
        hero.characteristics[id].add(points, "Shifted", "ELR-04")
