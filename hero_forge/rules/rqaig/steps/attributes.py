"""What follows from the characteristics. Each is a formula, since POW can change later."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import lcm

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Line, Listing, Prose, Tiles
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import RangeRow, row_at
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number, divide_up, round_half_up, written
from hero_forge.rules.rqaig.belongings import item_of
from hero_forge.rules.rqaig.hero import CHARACTERISTICS, Adventurer, damage_bonus, limb
from hero_forge.rules.rqaig.skills import plain_skills
from hero_forge.rules.rqaig.tables import (
    CATEGORIES,
    GAITS,
    LOCATIONS,
    MASSES,
    STRIKE_RANKS,
    WEAPONS,
    Category,
    StrikeRank,
)

STRIKE_RANK_CAP = 20
_NEUTRAL = 10  # a characteristic that neither helps nor hinders a skill
_STRIKE_RANKS = (
    "SR is strike rank: when you act in a round, lowest first. Spells and missiles go at your DEX SR, "
    "and a blow at your Melee SR plus the weapon’s. Move is in metres."
)
_RAISED_BY = {"SIZ": "Magic only", "INT": "Rare magic", "POW": "Magic"}


def derive_attributes(hero: Adventurer) -> None:
    _derive(hero)
    _derive_limits(hero)
    for formula in _formulas(hero.tables):
        scores = hero.scores_of(*formula.characteristics)
        hero.modifiers[formula.category.id].add(
            partial(formula.worked_out, scores), formula.words, "AIG-37", (formula.category, scores)
        )
    for skill in plain_skills(hero.tables):
        hero.skill(skill)
    for id in hero.species.value.natural_weapons:
        hero.arm(item_of(hero.tables[WEAPONS][id]))


def attributes(ask: Interview, hero: Adventurer) -> None:
    derive_attributes(hero)
    ask.show(
        Tiles(
            [hero.hit_points, hero.magic_points, hero.damage_bonus, hero.move, hero.dex_sr, hero.melee_sr],
            large=True,
        )
    )
    ask.show(Prose("", [_STRIKE_RANKS]))
    ask.show(Tiles(list(hero.locations.values()), title="Hit points by location"))
    if hero.species.value.gait != "humanoid":
        ask.note("Though you go on four legs, you have a human’s hit locations.", "AIG-27")
    lines = [
        Line((each.category.name, hero.modifiers[each.category.id], each.words, each.category.help))
        for each in _formulas(hero.tables)
    ]
    columns = (
        Column(width=2),
        Column(style="strong"),
        Column("From", 3.4, style="quiet"),
        Column("Added to", 5),
    )
    ask.show(Listing("Skill modifiers", columns, lines))
    with ask.section("How far you can grow", folded=True):
        ask.show(limits(hero))
    lift = row_at(hero.tables[MASSES], hero["STR"])
    ask.note(
        f"You weigh about {mass(hero).name}, and lift {lift.name} with ease.", "AIG-19", (mass(hero), lift)
    )


def mass(hero: Adventurer) -> RangeRow:
    return row_at(hero.tables[MASSES], hero["SIZ"])


def limits(hero: Adventurer) -> Listing:
    columns = (
        Column(),
        *(Column(name, 1.2, "right") for name in ("Original", "Now", "Most")),
        Column("Raised by", 3, "right", "quiet"),
    )
    lines = [
        Line(
            (
                id,
                hero.originals[id],
                score,
                hero.maxima.get(id, "no limit"),
                _RAISED_BY.get(id, "Training or magic"),
            )
        )
        for id, score in hero.characteristics.items()
        if not score.missing
    ]
    return Listing("Characteristics", columns, lines)


def _derive(hero: Adventurer) -> None:
    bonus = hero.damage_bonus
    points = hero.hit_points
    bonus.add(
        lambda: damage_bonus(hero["STR"] + hero["SIZ"]),
        "(STR + SIZ) ÷ 5, rounded up, less 5",
        "AIG-23",
        hero.scores_of("STR", "SIZ"),
    )
    hero.half_bonus.add(lambda: round_half_up(Fraction(bonus.value, 2)), "Damage bonus ÷ 2", "AIG-24", bonus)
    hero.quarter_bonus.add(
        lambda: round_half_up(Fraction(bonus.value, 4)), "Damage bonus ÷ 4", "AIG-24", bonus
    )
    points.add(
        partial(_hit_points, hero),
        "(SIZ + CON) ÷ 2, rounded up",
        "AIG-25",
        hero.scores_of("SIZ", "CON"),
    )
    hero.death.add(lambda: 2 * points.value, "Twice your hit points", "AIG-26", points)
    shares = {limb(row.id): row.share for row in hero.tables[LOCATIONS]}
    for id, share in shares.items():  # only the rolls of these rows are borrowed
        amount = partial(lambda share: max(1, round_half_up(share * points.value)), share)
        hero.locations[id].add(amount, f"{share} of your hit points, to the nearest", "AIG-27", points)
    hero.magic_points.add(lambda: hero["POW"], "Equal to POW", "AIG-28", hero.scores_of("POW"))
    gait = hero.tables[GAITS][hero.species.value.gait]
    label = f"(SIZ + DEX) ÷ {gait.divisor}, rounded up"
    hero.move.add(
        lambda: divide_up(hero["SIZ"] + hero["DEX"], gait.divisor),
        label,
        "AIG-30",
        (gait, hero.scores_of("SIZ", "DEX")),
    )

    def band(id: str) -> StrikeRank:
        return row_at(hero.tables[STRIKE_RANKS], min(hero[id], STRIKE_RANK_CAP))

    hero.dex_sr.add(
        lambda: band("DEX").dex, "From DEX", "AIG-31", (lambda: band("DEX"), hero.scores_of("DEX"))
    )
    hero.melee_sr.add(lambda: hero.dex_sr.value, "DEX strike rank", "AIG-32", hero.dex_sr)
    hero.melee_sr.add(
        lambda: band("SIZ").siz, "From SIZ", "AIG-32", (lambda: band("SIZ"), hero.scores_of("SIZ"))
    )


def _hit_points(hero: Adventurer) -> int:
    """Where one of the two is missing, the other stands alone (R37)."""
    present = [score.value for score in hero.scores_of("SIZ", "CON") if not score.missing]
    return divide_up(sum(present), len(present)) if present else 1


def _derive_limits(hero: Adventurer) -> None:
    for id, original in hero.originals.items():
        if hero.characteristics[id].override:
            original.add(hero[id], "Set by the gamemaster", "AIG-17")
        if id not in ("INT", "POW"):
            dice = hero.dice(id)
            most = hero.scores.number(
                f"{id.lower()}_maximum", f"Most {id}", "As high as it can ever be raised."
            )
            most.add(
                partial(lambda score: divide_up(3 * score.value, 2), original),
                "1½ × the original",
                "AIG-21",
                original,
            )
            hero.maxima[id] = most.limit(
                "The species’ maximum", "AIG-20", high=dice.lowest + dice.highest, basis=hero.species
            )


class _Formula:
    """Of a category's modifier. Every skill reads one, so it keeps to whole numbers: fractions are slow."""

    def __init__(self, category: Category) -> None:
        weights = {id: weight for id, weight in zip(CHARACTERISTICS, category.weights, strict=True) if weight}
        self.category = category
        self.words = _in_words(category)
        self.characteristics = tuple(weights)
        self._divisor = lcm(*(weight.denominator for weight in weights.values()))
        self._weights = [int(weight * self._divisor) for weight in weights.values()]

    def worked_out(self, scores: Sequence[Score]) -> int:
        total: Number = 0
        for at, score in enumerate(scores):
            total += self._weights[at] * (_NEUTRAL if score.missing else score.exact)
        return (2 * total + self._divisor) // (2 * self._divisor) + self.category.constant


@table_cache()
def _formulas(tables: Tables) -> list[_Formula]:
    return [_Formula(row) for row in tables[CATEGORIES]]


def _in_words(category: Category) -> str:
    terms = [
        f"{'−' if weight < 0 else '+'} {'' if abs(weight) == 1 else written(abs(weight))}{id}"
        for id, weight in zip(CHARACTERISTICS, category.weights, strict=True)
        if weight
    ]
    return f"{' '.join(terms)} {'−' if category.constant < 0 else '+'} {abs(category.constant)}".removeprefix(
        "+ "
    )
