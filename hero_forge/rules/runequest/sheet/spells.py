"""The list of spells."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Column, Listing
from hero_forge.engine.sheet.spell_entry import SpellEntry
from hero_forge.rules.runequest.play.rules import RuneQuestPlay
from hero_forge.rules.shared.sheet.spells import spell_listing

_FOR_ANY_CALLING = 8  # lines, until it is known what a character can cast


def spells_block(play: RuneQuestPlay[Any], entries: Sequence[SpellEntry]) -> Listing:
    """A spell of sorcery is a skill, so it has a box to tick."""
    unknown = play.hero.magic_points.get() is None
    listing = spell_listing(entries, blank=_FOR_ANY_CALLING if unknown else max(1, 4 - len(entries)))
    ticks = [
        isinstance(chance := entry.chance, Score)
        and chance.id in play.hero.scores.skills
        and play.learns_by_experience(chance)
        for entry in entries
    ]
    if not any(ticks):
        return listing
    columns = list(listing.columns)
    after = next(place for place, column in enumerate(columns) if column.style == "strong")
    columns.insert(after + 1, Column(style="tick"))
    lines = [replace(line, tick=tick) for line, tick in zip(listing.lines, ticks, strict=True)]
    return replace(listing, columns=columns, lines=lines)
