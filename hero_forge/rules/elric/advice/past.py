"""A name, a homeland and an heirloom."""

from random import Random

from hero_forge.engine.text.words import uncapitalised
from hero_forge.rules.elric.advice import LAST_RESORT
from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import HEIRLOOMS, HOMELANDS, NAMES
from hero_forge.rules.shared.names import peoples_named

_KIN = (
    "Mother", "Father", "Grandmother", "Grandfather", "My sister", "My brother",
    "My aunt", "My uncle", "My twin", "My foster mother",
)  # fmt: skip


def name(hero: Adventurer, chance: Random) -> str:
    lands = [row for row in hero.tables[HOMELANDS] if not row.needs_permission]
    homeland = hero.homeland or chance.choice(lands)
    return hero.tables[NAMES][homeland.names].invent(chance, hero.gender)


def homelands(hero: Adventurer) -> dict[str, float]:
    """Weights by id: as often as the dice give it, but never one whose language was learnt as a foreign one.

    A name that was suggested first says where the adventurer is from.
    """
    usual = hero.occupation.usual_homelands if hero.occupation else ()
    named = peoples_named(hero.name, hero.tables[NAMES])
    return {
        row.id: (row.high - row.low + 1)
        * (LAST_RESORT if usual and row.id not in usual else 1)
        * (LAST_RESORT**2 if named and row.names not in named else 1)
        for row in hero.tables[HOMELANDS]
        if not (row.needs_permission or row.language in hero.specialties.values())
    }


def heirloom(hero: Adventurer, chance: Random) -> str:
    row = chance.choice(list(hero.tables[HEIRLOOMS]))
    if not row.handed_down:
        return row.name
    return f"{chance.choice(_KIN)}’s {uncapitalised(row.name)}"
