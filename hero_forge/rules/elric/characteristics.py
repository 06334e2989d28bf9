"""Steps 1, 2 and 4: the first six characteristics, and what follows from all seven."""

from functools import partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Limit, Pool, Roll, Spend, Target
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Restart
from hero_forge.engine.text.numbers import divide_up
from hero_forge.rules.elric import advice
from hero_forge.rules.elric.damage import derive_damage_bonus
from hero_forge.rules.elric.hero import (
    CHARACTERISTIC_DICE,
    CHARACTERISTICS,
    FIRST_SIX,
    HIGHEST,
    ROLLS,
    Adventurer,
)
from hero_forge.rules.shared.questions import ask_name

SHIFT_POINTS = 3


def roll_id(characteristic: str) -> str:
    return f"{characteristic.lower()}_roll"


def roll_characteristic(ask: Interview, hero: Adventurer, id: str, rule: str) -> Answer[Rolled]:
    name, help = CHARACTERISTICS[id]
    roll = ask(Roll(roll_id(id), id, help, rule, dice=CHARACTERISTIC_DICE, again=False, caption=name))
    hero.characteristics[id].add(lambda: roll.value.total, CHARACTERISTIC_DICE, rule)
    return roll


def characteristics(ask: Interview, hero: Adventurer) -> None:
    ask_name(ask, hero, "ELR-02", partial(advice.name, hero))
    ask.show(
        Restart(
            "Roll all six",
            "Rolling again also clears your shift, Power and trades.",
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
        suggest=None if traded else partial(advice.shift, rolled),
    )
    for _, id, points in ask(shift).value:
        hero.characteristics[id].add(points, "Shifted", "ELR-04")


def characteristic_rolls(ask: Interview, hero: Adventurer) -> None:
    derive_rolls(hero)
    ask.show(Tiles(list(hero.rolls.values()), large=True))
    _explain(ask, [(label, f"{source} × 5", help) for label, source, help in ROLLS.values()])
    ask.note(
        "Luck needs your Power, from the next step. All four follow any later change by themselves.", "ELR-07"
    )


def derive_rolls(hero: Adventurer) -> None:
    for id, (_, source, _) in ROLLS.items():
        _five_times(hero.rolls[id], hero.characteristics[source])


def _five_times(roll: Score, source: Score) -> None:
    roll.add(lambda: 5 * source.value, lambda: f"{source.label} {source.value} × 5", "ELR-06", source)


def derive_hit_points(hit_points: Score, constitution: Score, size: Score) -> None:
    """A creature that lacks one of the two has the other (R21)."""

    def total() -> int:
        both = constitution.value + size.value
        return both if constitution.missing or size.missing else divide_up(both, 2)

    def working() -> str:
        if constitution.missing or size.missing:
            return "Equal to SIZ" if constitution.missing else "Equal to CON"
        return f"Half of CON {constitution.value} + SIZ {size.value}, rounded up"

    hit_points.add(total, working, "ELR-16", (constitution, size))


def derive_points(hero: Adventurer) -> None:
    own = hero.characteristics
    derive_damage_bonus(hero.damage_bonus, own["STR"], own["SIZ"], hero.tables)
    derive_hit_points(hero.hit_points, own["CON"], own["SIZ"])
    hero.major_wound.add(
        lambda: divide_up(hero.hit_points.value, 2), "Half your hit points, rounded up", "ELR-16"
    )
    hero.magic_points.add(lambda: hero["POW"], "Equal to POW", "ELR-17")


def hit_and_magic_points(ask: Interview, hero: Adventurer) -> None:
    derive_points(hero)
    figures: list[AnyScore] = [hero.damage_bonus, hero.hit_points, hero.major_wound, hero.magic_points]
    formulas = ("By STR + SIZ", "(CON + SIZ) ÷ 2", "Hit points ÷ 2", "POW")
    ask.show(Tiles(figures, large=True))
    _explain(
        ask, [(figure.label, formula, figure.help) for figure, formula in zip(figures, formulas, strict=True)]
    )
    ask.note("Your printed sheet has tracks for marking off hit points and magic points in play.", "ELR-18")


def _explain(ask: Interview, lines: list[tuple[str, str, str]]) -> None:
    columns = (Column(width=2, style="strong"), Column("From", 2), Column("What it is", 6))
    ask.show(Listing("What they mean", columns, [Line(cells) for cells in lines]))
