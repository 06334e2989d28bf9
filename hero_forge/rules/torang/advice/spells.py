"""Which spells autofill learns: a few that suit, at levels that tell."""

from collections.abc import Container, Mapping, Sequence
from random import Random

from hero_forge.engine.questions import Target
from hero_forge.rules.torang.advice.choices import UNLIKELY
from hero_forge.rules.torang.hero import Adventurer
from hero_forge.rules.torang.spell_forms import SpellForm

_TELLING_LEVELS = {"spirit": (2, 2, 3), "rune": (1, 1, 2)}


def spell_favour(hero: Adventurer, spell: SpellForm, weapons: Container[str]) -> float:
    """`weapons` are the ids of the weapon groups that the adventurer has learnt."""
    row = spell.row
    job = hero.occupation.get(None)
    if group := spell.weapon_group:
        return 4 if group in weapons else 0
    if spell.specialty.id in UNLIKELY:
        return 0
    favour: float = 1 if hero.cult.get(None) else 0.3
    if job and row.id in job.spells:
        favour = 6
    elif any(term.startswith("heal ") for term in row.modifies):
        favour = 5 if row.kind == "spirit" else 2
    elif not row.effect:
        favour = 0.1  # It could not be cast without the book.
    return favour / len(row.specialties) if spell.specialty and row.specialties else favour


def spell_levels(
    hero: Adventurer, spells: Mapping[str, SpellForm], targets: Sequence[Target], points: int, chance: Random
) -> dict[str, int]:
    """The concept's spells come first. Any points that fit nowhere are left for the usual topping up."""
    useful = [target for target in targets if target.favour and not target.barred]
    drawn = [target.id for target in sorted(useful, key=lambda target: chance.expovariate(target.favour))]
    levels = {}
    for id in dict.fromkeys([*hero.concept.liked(drawn), *drawn]):
        row = spells[id].row
        if row.level <= points:
            grows = row.variable and row.modifies
            wanted = chance.choice(_TELLING_LEVELS[row.kind]) if grows else row.level
            levels[id] = min(max(wanted, row.level), points)
            points -= levels[id]
    return levels
