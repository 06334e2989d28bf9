"""What follows from the characteristics, the spells in mind and the load."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import lcm

from hero_forge.engine.scores import Score
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import Number, divide_up
from hero_forge.rules.rq3.borrowed import CASTING, FREE_INT
from hero_forge.rules.rq3.formulas import decimal
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.tables import (
    CATEGORIES,
    DAMAGE_MODIFIERS,
    HIT_LOCATIONS,
    STRIKE_RANKS,
    Category,
    HitLocation,
    StrikeRank,
)

_MOST_FROM_A_SECONDARY = 10


def primary(value: int) -> int:
    return value - 10


def secondary(value: int, ceiling: bool = False, capped: bool = True) -> int:
    half = divide_up(value - 10, 2) if ceiling or value > 10 else (value - 10) // 2
    return min(half, _MOST_FROM_A_SECONDARY) if capped else half


def negative(value: int) -> int:
    return 10 - value


def derive_attributes(hero: Adventurer) -> None:
    hero.hit_points.add(
        lambda: _hit_points(hero), lambda: _hit_points_label(hero), "RQ3-10", lambda: _toughness(hero)
    )
    for kind, row in {row.kind: row for row in hero.tables[HIT_LOCATIONS]}.items():
        _derive_location(hero.location_points[kind], hero.hit_points, row)
    own = hero.characteristics
    hero.fatigue.add(lambda: hero["STR"], "STR", "RQ3-13", own["STR"])
    hero.fatigue.add(lambda: hero["CON"], "CON", "RQ3-13", own["CON"])
    hero.magic_points.add(lambda: hero["POW"], "Equal to POW", "RQ3-14", own["POW"])
    hero.damage_bonus.set(
        lambda: damage_modifier(hero.tables, hero["STR"] + hero["SIZ"]),
        lambda: f"STR {hero['STR']} + SIZ {hero['SIZ']}",
        "RQ3-15",
        (own["STR"], own["SIZ"], lambda: row_at(hero.tables[DAMAGE_MODIFIERS], hero["STR"] + hero["SIZ"])),
    )

    def rank(id: str) -> StrikeRank:
        return row_at(hero.tables[STRIKE_RANKS], hero[id])

    hero.dex_sr.add(
        lambda: rank("DEX").dex, lambda: f"DEX {hero['DEX']}", "RQ3-16", (own["DEX"], lambda: rank("DEX"))
    )
    hero.siz_sr.add(
        lambda: rank("SIZ").siz, lambda: f"SIZ {hero['SIZ']}", "RQ3-17", (own["SIZ"], lambda: rank("SIZ"))
    )
    hero.melee_sr.add(lambda: hero.dex_sr.value, "DEX strike rank", "RQ3-18", hero.dex_sr)
    hero.melee_sr.add(lambda: hero.siz_sr.value, "SIZ strike rank", "RQ3-18", hero.siz_sr)
    species = hero.species.value
    hero.move.add(species.move, species.name, "RQ3-19", species)
    _derive_modifiers(hero)


def _toughness(hero: Adventurer) -> list[Score]:
    """C11: a creature that lacks CON or SIZ goes by the other, and one that lacks both by POW."""
    return [score for score in hero.scores_of("CON", "SIZ") if not score.missing] or hero.scores_of("POW")


def _hit_points(hero: Adventurer) -> int:
    scores = _toughness(hero)
    return divide_up(sum(score.value for score in scores), len(scores))


def _hit_points_label(hero: Adventurer) -> str:
    named = [f"{score.id} {score.value}" for score in _toughness(hero)]
    return f"Half of {' + '.join(named)}, rounded up" if len(named) > 1 else f"Equal to {named[0]}"


def _derive_location(location: Score, total: Score, row: HitLocation) -> None:
    location.add(
        lambda: location_points(total.value, row.hit_points),
        lambda: (
            f"{row.hit_points} of {_in_threes(total.value)} (hit points, up to a multiple of 3), rounded up"
        ),
        "RQ3-11",
        (total, row),
    )


def _in_threes(hit_points: int) -> int:
    return 3 * divide_up(hit_points, 3)


def location_points(hit_points: int, share: Fraction) -> int:
    return divide_up(_in_threes(hit_points) * share.numerator, share.denominator)


def damage_modifier(tables: Tables, total: int) -> str:
    """For a sum of STR and SIZ."""
    row = row_at(tables[DAMAGE_MODIFIERS], total)
    return row.dice if total <= row.high else f"+{1 + divide_up(total - 40, 16)}D6"


def _derive_modifiers(hero: Adventurer) -> None:
    def influence(category: Category, id: str, kind: str, formula: Callable[[int], int], rule: str) -> None:
        score = hero.characteristics[id]
        hero.modifiers[category.id].add(
            lambda: 0 if score.missing else formula(score.value),
            lambda: f"{id} {score.value}, {kind}",
            rule,
            (category, score),
        )

    by_the_options = partial(secondary, ceiling=hero.ceiling_rounding, capped=hero.capped)
    for category in hero.tables[CATEGORIES]:
        for id in category.primary:
            influence(category, id, "primary", primary, "RQ3-21")
        for id in category.secondary:
            influence(category, id, "secondary", by_the_options, "RQ3-22")
        for id in category.negative:
            influence(category, id, "negative", negative, "RQ3-24")
    hands, feet = hero.modifiers["manipulation"], hero.modifiers["agility"]
    attack, parry = (feet, hands) if hero.swapped_modifiers else (hands, feet)
    hero.attack_modifier.add(lambda: attack.value, f"{attack.label} modifier", "RQ3-26", attack)
    hero.parry_modifier.add(lambda: parry.value, f"{parry.label} modifier", "RQ3-26", parry)


def derive_magic(hero: Adventurer) -> None:
    def in_mind() -> int:
        return sum(spell.size for spell in hero.known_spells() if spell.in_mind)

    hero.free_int.add(lambda: hero["INT"], "INT", "RQ3-48", (FREE_INT, hero.characteristics["INT"]))
    hero.free_int.add(
        lambda: -in_mind(),
        "Spells in mind",
        "RQ3-48",
        lambda: [spell for spell in hero.known_spells() if spell.in_mind],
    )
    hero.spirit_chance.add(
        lambda: 5 * hero["POW"], "POW × 5", "RQ3-49", (CASTING, hero.characteristics["POW"])
    )
    hero.spirit_chance.add(
        lambda: hero.modifiers["magic"].value, "Magic modifier", "RQ3-49", hero.modifiers["magic"]
    )
    hero.divine_chance.add(100, "Divine magic", "RQ3-49", CASTING)
    for chance in hero.spirit_chance, hero.divine_chance:
        chance.add(lambda: -(hero.enc.get() or 0), "ENC", "RQ3-49", hero.enc)
        chance.limit("Never below 0", "RQ3-49", low=0)


def derive_load(hero: Adventurer) -> None:
    """Formulas, since gear, armour and SIZ all change in play."""

    def label() -> str:
        gear = sum(enc for item, enc in hero.burdens() if not item.armour)
        armour = sum(enc for item, enc in hero.burdens() if item.armour)
        return f"Gear {decimal(gear)} and armour {decimal(armour)}, rounded up"

    def basis() -> Basis:
        carried = [item for item, _ in hero.burdens()]
        size = hero.characteristics["SIZ"] if any(item.armour for item in carried) else None
        return hero.kit, carried, size

    hero.enc.add(lambda: _rounded_up([enc for _, enc in hero.burdens()]), label, "RQ3-56", basis)


def _rounded_up(loads: Sequence[Number]) -> int:
    """Their sum. It keeps to whole numbers: fractions are slow, and much reads the load."""
    unit = lcm(*[load.denominator for load in loads])
    return divide_up(sum([load.numerator * unit // load.denominator for load in loads]), unit)


def derive_usable_fatigue(hero: Adventurer) -> None:
    hero.usable_fatigue.add(lambda: hero.fatigue.value, "Fatigue points", "RQ3-56", hero.fatigue)
    hero.usable_fatigue.add(lambda: -hero.enc.value, "ENC", "RQ3-56", hero.enc)
