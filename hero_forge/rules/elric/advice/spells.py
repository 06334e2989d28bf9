"""Which of the spells on offer to take, and how many."""

from collections.abc import Sequence

from hero_forge.rules.elric.hero import Adventurer
from hero_forge.rules.elric.tables import SpellRow


def useful_spells(hero: Adventurer, offered: Sequence[SpellRow], most: int) -> list[str]:
    """Those whose effect is known, and that have the weapon or the other spell to work with."""
    sure_to_take = {row.id for row in offered} if _is_sorcerer(hero) and len(offered) <= most else set()
    return [
        row.id
        for row in offered
        if row.range
        and (not row.usual_weapons or any(id in hero.trained for id in row.usual_weapons))
        and (not row.needs or sure_to_take.intersection(row.needs))
    ]


def spell_count(hero: Adventurer, useful: Sequence[str], most: int) -> tuple[int, int]:
    """The least and the most. Whoever traded for Power did so to use it."""
    most = min(most, len(useful))
    if _is_sorcerer(hero):
        return most, most
    if hero.concept.id:
        wanted = min(len(hero.concept.liked(useful)), most)
        return wanted, wanted
    return min(2, most) if hero.trades else 0, most


def _is_sorcerer(hero: Adventurer) -> bool:
    return hero.occupation is not None and hero.occupation.usual_sorcerer
