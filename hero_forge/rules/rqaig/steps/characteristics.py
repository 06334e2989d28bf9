"""Species, and the four ways to find the seven characteristics."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial

from hero_forge.engine.dice import Dice, Rolled
from hero_forge.engine.questions import Choice, Limit, Option, Pool, Roll, Spend, Target
from hero_forge.engine.questions.roll import OneDie
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Restart
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.text.numbers import Number, round_half_up
from hero_forge.rules.rqaig import settings
from hero_forge.rules.rqaig.hero import CHARACTERISTICS, Adventurer

DELIBERATE_POINTS = 80
COMBINED_POINTS = 8
DEARER_ABOVE = 13
HUMAN_MINIMUM = 6
_APPEALS = {
    "both": ("Looks and character", "Some of each."),
    "looks": ("Looks", "They count for more with your own species."),
    "character": ("Character", "It counts for more with other species."),
}
_DROP_HELP = "The die that does not count."
_DROPS = [
    Option(str(at + 1), name, _DROP_HELP, at)
    for at, name in enumerate(("Lowest", "Second lowest", "Third lowest", "Fourth lowest", "Fifth lowest"))
]


def average(dice: Dice) -> Fraction:
    return Fraction(dice.lowest + dice.highest, 2)


def point_cost(id: str, dice: Dice, score: int) -> Number:
    if id == "APP":
        return Fraction(score, 2)
    if id in ("SIZ", "INT"):
        return score + max(0, score - max(DEARER_ABOVE, average(dice) // 1))  # R5
    return score


def characteristics(ask: Interview, hero: Adventurer) -> None:
    hero.species = ask(settings.species(hero.tables))
    hero.facts["species"] = hero.species.value.name
    with ask.section("Looks or character", "What your Appeal (APP) rests on.", folded=True):
        appeals = [Option(id, label, help, label) for id, (label, help) in _APPEALS.items()]
        help = "It changes no number, but guides how others take to you."
        hero.details["appeal"] = ask(
            Choice(
                "appeal",
                "Appeal rests on",
                help,
                "AIG-18",
                options=appeals,
                default="both",
                vary=True,
                menu=True,
            )
        ).value
    ask.summary(hero.species.value.name)
    if hero.method == "deliberate":
        _buy(ask, hero)
    else:
        _roll(ask, hero)


def _give(
    hero: Adventurer, id: str, amount: int | Callable[[], int], label: str, rule: str, basis: Basis = None
) -> None:
    """The original keeps its own parts, as later steps change only the current score."""
    current = hero.characteristics[id]
    current.add(amount, label, rule, basis)
    if not current.override:
        hero.originals[id].add(amount, label, rule, basis)


def _rule(hero: Adventurer, human: str, other: str) -> str:
    return human if hero.species.value.id == "human" else other


def _roll(ask: Interview, hero: Adventurer) -> None:
    ids = [f"{id.lower()}_roll" for id in CHARACTERISTICS]
    ask.show(Restart("Roll all seven", "The old dice are lost.", ids, ["points_added"]))
    if hero.method == "random":
        _roll_and_drop(ask, hero)
        return
    rule = _rule(hero, "AIG-07", "AIG-08")
    rolls = {}
    for id, (name, help) in CHARACTERISTICS.items():
        dice = str(hero.dice(id))
        rolls[id] = ask(
            Roll(
                f"{id.lower()}_roll",
                id,
                help,
                rule,
                dice=dice,
                caption=name,
                provenance=hero.species.value.provenance,
            )
        )
        _give(hero, id, partial(lambda roll: roll.value.total, rolls[id]), dice, rule, hero.species)
    if hero.method == "combined":
        _add_points(ask, hero, {id: roll.value.total for id, roll in rolls.items()})


def _roll_and_drop(ask: Interview, hero: Adventurer) -> None:
    rule = _rule(hero, "AIG-09", "AIG-10")
    with ask.section("Your rolls", "The lowest die is dropped. Click another to drop that instead."):
        for id, (name, help) in CHARACTERISTICS.items():
            usual = hero.dice(id)
            dice = _with_extra_die(usual)
            roll = Roll(
                f"{id.lower()}_roll", id, help, rule,
                dice=dice, caption=name, needs_faces=True, provenance=hero.species.value.provenance,
            )  # fmt: skip
            rolled = ask(roll)
            options = _DROPS[: len(usual.sides) + 1]
            drop = Choice(
                f"{id.lower()}_drop",
                f"{id} drops",
                _DROP_HELP,
                rule,
                options=options,
                default="1",
                on=roll.id,
            )
            roll.one_die = _dropping(drop, ask(drop).value, rolled.get(None))
            kept = rolled.map(roll.counted)
            # Every skill reads these, so one that is settled is a plain number.
            amount = kept.value if kept.known else partial(lambda answer: answer.value, kept)
            _give(hero, id, amount, f"{dice}, less one die", rule, hero.species)


def _dropping(drop: Choice[int], rank: int, rolled: Rolled | None) -> OneDie:
    """The answer counts from the lowest die, so that it holds for the next roll too."""
    faces = rolled.faces if rolled else ()
    order = sorted(range(len(faces)), key=faces.__getitem__)
    options = [drop.options[order.index(place)].id for place in range(len(faces))]
    return OneDie(drop.id, options, order[rank] if faces else None)


@cache
def _with_extra_die(usual: Dice) -> str:
    return str(Dice.of(len(usual.sides) + 1, usual.sides[0], usual.bonus))


def _averages(hero: Adventurer) -> Number:
    return sum(average(hero.dice(id)) for id in CHARACTERISTICS)


def _add_points(ask: Interview, hero: Adventurer, rolled: dict[str, int]) -> None:
    rule = _rule(hero, "AIG-15", "AIG-16")

    def cost(id: str, points: int) -> Number:
        return point_cost(id, hero.dice(id), rolled[id] + points) - point_cost(id, hero.dice(id), rolled[id])

    targets = [
        Target(
            id,
            id,
            help,
            base=rolled[id],
            cap=Limit(hero.dice(id).highest, rule),
            cost=partial(cost, id),
            roll=f"{id.lower()}_roll",
        )
        for id, (_, help) in CHARACTERISTICS.items()
    ]
    budget = max(COMBINED_POINTS, round_half_up(Fraction(_averages(hero), 10)))
    _spend(ask, hero, "points_added", Pool("points", "Points", budget, rule), targets)


def _buy(ask: Interview, hero: Adventurer) -> None:
    rule = _rule(hero, "AIG-13", "AIG-14")
    human = hero.species.value.id == "human"
    targets = []
    for id, (name, help) in CHARACTERISTICS.items():
        dice = hero.dice(id)
        lowest = max(dice.lowest, HUMAN_MINIMUM) if human else dice.lowest
        targets.append(
            Target(
                id,
                id,
                help,
                detail=name,
                start=lowest,
                floor=Limit(lowest, rule),
                cap=Limit(dice.highest, rule),
                cost=partial(point_cost, id, dice),
            )
        )
    pool = Pool("points", "Points", max(DELIBERATE_POINTS, _averages(hero)), _rule(hero, "AIG-11", "AIG-14"))
    _spend(
        ask,
        hero,
        "points_bought",
        pool,
        targets,
        {id: average(hero.dice(id)) // 1 - 1 for id in CHARACTERISTICS},
    )


def _spend(
    ask: Interview,
    hero: Adventurer,
    id: str,
    pool: Pool,
    targets: list[Target],
    usual: dict[str, int] | None = None,
) -> None:
    step = "13" if hero.species.value.id == "human" else "13 (or your species’ average)"
    help = f"Each point costs 1, but APP costs ½, and SIZ and INT cost 2 above {step}."
    spend = Spend(
        id,
        "Buy characteristics",
        help,
        "AIG-12",
        pools=[pool],
        targets=targets,
        heading="Characteristic",
        suggest=lambda _: usual or {},
    )
    for _, characteristic, points in ask(spend).value:
        _give(hero, characteristic, points, "Bought with points", pool.rule)
        if characteristic in ("SIZ", "INT"):
            start = next(target.base for target in targets if target.id == characteristic)
            usual_score = average(hero.dice(characteristic)) // 1
            hero.bulk_was_cheaper |= max(start, DEARER_ABOVE) < min(start + points, usual_score)
