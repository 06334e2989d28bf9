"""What follows from the characteristics."""

from collections.abc import Callable

from hero_forge.engine.scores import Score
from hero_forge.engine.tables.rows import row_at
from hero_forge.engine.text.numbers import divide_up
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


def secondary(value: int, ceiling: bool = False) -> int:
    half = divide_up(value - 10, 2) if ceiling or value > 10 else (value - 10) // 2
    return min(half, _MOST_FROM_A_SECONDARY)


def negative(value: int) -> int:
    return 10 - value


def derive_attributes(hero: Adventurer) -> None:
    hero.hit_points.add(
        lambda: divide_up(hero["CON"] + hero["SIZ"], 2),
        lambda: f"Half of CON {hero['CON']} + SIZ {hero['SIZ']}, rounded up",
        "RQ3-10",
        hero.scores_of("CON", "SIZ"),
    )
    for kind, row in {row.kind: row for row in hero.tables[HIT_LOCATIONS]}.items():
        _derive_location(hero.location_points[kind], hero.hit_points, row)
    own = hero.characteristics
    hero.fatigue.add(lambda: hero["STR"], "STR", "RQ3-13", own["STR"])
    hero.fatigue.add(lambda: hero["CON"], "CON", "RQ3-13", own["CON"])
    hero.magic_points.add(lambda: hero["POW"], "Equal to POW", "RQ3-14", own["POW"])
    hero.damage_bonus.set(
        lambda: _damage_modifier(hero),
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


def _derive_location(location: Score, total: Score, row: HitLocation) -> None:
    share = row.hit_points

    def in_threes() -> int:
        return 3 * divide_up(total.value, 3)

    location.add(
        lambda: divide_up(in_threes() * share.numerator, share.denominator),
        lambda: f"{share} of {in_threes()} (hit points, up to a multiple of 3), rounded up",
        "RQ3-11",
        (total, row),
    )


def _damage_modifier(hero: Adventurer) -> str:
    total = hero["STR"] + hero["SIZ"]
    row = row_at(hero.tables[DAMAGE_MODIFIERS], total)
    return row.dice if total <= row.high else f"+{1 + divide_up(total - 40, 16)}D6"


def _derive_modifiers(hero: Adventurer) -> None:
    def influence(category: Category, id: str, kind: str, formula: Callable[[int], int], rule: str) -> None:
        hero.modifiers[category.id].add(
            lambda: formula(hero[id]),
            lambda: f"{id} {hero[id]}, {kind}",
            rule,
            (category, hero.characteristics[id]),
        )

    for category in hero.tables[CATEGORIES]:
        for id in category.primary:
            influence(category, id, "primary", primary, "RQ3-21")
        for id in category.secondary:
            influence(
                category, id, "secondary", lambda value: secondary(value, hero.ceiling_rounding), "RQ3-22"
            )
        for id in category.negative:
            influence(category, id, "negative", negative, "RQ3-24")
    hands, feet = hero.modifiers["manipulation"], hero.modifiers["agility"]
    attack, parry = (feet, hands) if hero.swapped_modifiers else (hands, feet)
    hero.attack_modifier.add(lambda: attack.value, f"{attack.label} modifier", "RQ3-26", attack)
    hero.parry_modifier.add(lambda: parry.value, f"{parry.label} modifier", "RQ3-26", parry)
