"""The rules of a fight on one page, as both RuneQuests lay it out."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from hero_forge.engine.belongings.body import HitLocation
from hero_forge.engine.sheet.blocks import Band, Column, Line, Listing, Prose
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import Basis
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.numbers import span
from hero_forge.rules.runequest.borrowed import FIGHTING
from hero_forge.rules.runequest.fight.fighter import RuneQuestFighter
from hero_forge.rules.runequest.fight.mending import VENOM_ROUNDS
from hero_forge.rules.runequest.sheet.reference import (
    exchange_table,
    fumble_table,
    good_blows,
    healing,
    knockback,
)
from hero_forge.rules.runequest.tables import BODY_PLANS, TREATMENTS
from hero_forge.rules.shared.sheet.fight_reference import (
    an_exchange,
    conditions,
    other_bodies,
    rules,
    the_round,
)

_STEPS = {
    "Declare": "Choose the target, who chooses a parry, a dodge or neither.",
    "Roll": "Both roll D100, and look it up below. 96–00 always fails; 01–05 works, given any skill.",
    "Damage": "Roll the weapon, and add the bonus.",
    "Locate": "Roll D20. A rider who strikes down at a person rolls D10+10.",
    "Wound": "Take off any parry, and then that location’s armour.",
}
_MISSILES = Phrase(
    "*Missiles* have half the chance at long range. Only a throw can be parried, with a shield. To dodge "
    "them takes the whole round."
)
_STUCK = Phrase("*An impale* that wounds sticks fast. Roll half your attack to pull it out at once.")
_VENOM = Phrase(
    "*Venom* acts in {} rounds. Its potency comes off the total on 50 + 5 × (potency − CON), or else half.",
    VENOM_ROUNDS,
)


class Part(NamedTuple):
    """Of a person."""

    location: HitLocation
    share: Fraction  # of the hit points
    basis: Basis


def fight_bands(
    tables: Tables,
    fighter: type[RuneQuestFighter],
    *,
    a_round: Sequence[str],
    levels: Listing,
    parts: Sequence[Part],
    wounds: Sequence[str],
) -> list[Band]:
    blows = good_blows(), _STUCK, knockback("SIZ", "DEX × 5")
    basis = fighter.borrowed_rules, tables[TREATMENTS]
    healing_rules = rules("Wounds and healing", (*wounds, _VENOM, healing(tables)), basis, split=2)
    common = RuneQuestFighter.known_conditions
    states = conditions(common, FIGHTING, split=2)
    moves = conditions((each for each in fighter.known_conditions if each not in common), FIGHTING)
    return [
        Band(
            [
                [the_round(fighter.seconds_a_round, [*a_round, *moves.paragraphs, _MISSILES], FIGHTING)],
                [an_exchange(_STEPS, FIGHTING)],
                [rules("Hard blows", blows, FIGHTING)],
            ],
            (1, 1, 1.15),
        ),
        Band([[levels]]),
        Band([[exchange_table(tables, fighter.points_name)]]),
        Band([[_locations(parts)], [healing_rules, states]], (1, 2.5)),
        Band([[fumble_table(tables)]]),
        Band([[_beasts(tables, parts)]], spare=1),
    ]


def _locations(parts: Sequence[Part]) -> Listing:
    columns = (
        Column("D20", 1.7),
        Column("Melee", 1.1, "centre", "strong"),
        Column("Missile", 1.1, "centre", "strong"),
        Column("HP", 0.7, "right", "quiet"),
    )
    lines = [
        Line((at.name, at.rolls_shown("melee"), at.rolls_shown("missile"), str(share)), basis=basis)
        for at, share, basis in sorted(parts, key=lambda each: each.location.rolls["melee"].start)
    ]
    return Listing("Hit locations", columns, lines, tight=True, reference=True)


def _beasts(tables: Tables, person: Sequence[Part]) -> Prose:
    """A plan that is rolled just as a person's is left out."""
    plans: dict[str, list[tuple[str, str]]] = {}
    for row in sorted(tables[BODY_PLANS], key=lambda row: row.melee_low):
        melee, missile = (
            range(row.melee_low, row.melee_high + 1),
            range(row.missile_low, row.missile_high + 1),
        )
        plans.setdefault(row.plan, []).append(_part(row.name, melee, missile))
    human = {_part(at.name, at.rolls["melee"], at.rolls["missile"]) for at, _, _ in person}
    others = {id: parts for id, parts in plans.items() if set(parts) != human}
    hint = "D20 · R is right, L is left"
    if any(words.endswith(")") for parts in others.values() for _, words in parts):
        hint += " · missile rolls in brackets, where they differ"
    return other_bodies(others, tables[BODY_PLANS], hint)


def _part(name: str, melee: range, missile: range) -> tuple[str, str]:
    short = re.sub(r"^(right|left) ", lambda side: f"{side[1][0].upper()} ", name.lower())
    return span(melee), short + ("" if missile == melee else f" ({span(missile)})")
