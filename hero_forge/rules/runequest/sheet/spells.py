"""The list of spells."""

from collections.abc import Sequence
from typing import Any

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Listing
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.rules.runequest.play.rules import RuneQuestPlay
from hero_forge.rules.shared.sheet.spells import (
    CAST,
    COST,
    EFFECT,
    KIND,
    LASTS,
    NAME,
    RANGE,
    USES,
    SpellColumn,
    spell_listing,
)

_FOR_ANY_CALLING = 8  # lines, until it is known what a character can cast


def spells_block(play: RuneQuestPlay[Any], entries: Sequence[SpellEntry]) -> Listing:
    """A spell of sorcery is a skill, so it has a box to tick."""

    def learns(entry: SpellEntry) -> bool:
        chance = entry.chance
        return (
            isinstance(chance, Score)
            and chance.id in play.hero.scores.skills
            and play.learns_by_experience(chance)
        )

    tick = [SpellColumn(Column(style="tick"))] if any(map(learns, entries)) else []
    columns = NAME, KIND, CAST, *tick, COST, RANGE, LASTS, EFFECT, USES
    listing = spell_listing(entries, columns=columns, blank=max(1, 4 - len(entries)), has_box=learns)
    if entries or play.hero.magic_points.get() is not None:
        return listing
    return listing.with_empty_lines(_FOR_ANY_CALLING)
