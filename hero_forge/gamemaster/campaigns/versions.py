"""Two versions of one campaign: how they differ, and what the one that stays inherits."""

from collections.abc import Iterator
from dataclasses import replace

from hero_forge.engine.game import AnyGame
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.campaigns.creatures import with_creatures_of
from hero_forge.gamemaster.campaigns.differences import Difference, campaign_differences
from hero_forge.gamemaster.campaigns.tables import waiting_rows


def version_differences(game: AnyGame, one: Campaign, other: Campaign) -> Iterator[Difference]:
    if one.name != other.name:
        yield "Name", one.name, other.name
    yield from campaign_differences(game, one, other)
    mine, theirs = ({recipe.id: recipe for recipe in each.recipes} for each in (one, other))
    for id, recipe in (theirs | mine).items():
        if mine.get(id) != theirs.get(id):
            yield f"Recipe, {recipe.name}", _recipe_in_words(mine.get(id)), _recipe_in_words(theirs.get(id))
    if one.draft != other.draft:
        waiting, others = (listed(id for _, id in waiting_rows(each)) or "none" for each in (one, other))
        yield "Rows that wait for a fault to be mended", waiting, others


def recipes_lacking(kept: Campaign, dropped: Campaign) -> tuple[Recipe, ...]:
    """Those that only `dropped` has. A copy for players lacks them all."""
    ids = {recipe.id for recipe in kept.recipes}
    return tuple(recipe for recipe in dropped.recipes if recipe.id not in ids)


def would_lose(kept: Campaign, dropped: Campaign) -> bool:
    """Whether only `dropped` has some recipe or creature."""
    return bool(recipes_lacking(kept, dropped)) or with_creatures_of(kept, dropped) != kept


def inheriting(kept: Campaign, dropped: Campaign, recipes: bool) -> Campaign:
    """With what a copy for players leaves out. Rows that wait make sense only over the same tables."""
    if recipes:
        kept = replace(
            with_creatures_of(kept, dropped), recipes=kept.recipes + recipes_lacking(kept, dropped)
        )
    if not kept.draft and (kept.tables, kept.revision) == (dropped.tables, dropped.revision):
        kept = replace(kept, draft=dropped.draft)
    return kept


def _recipe_in_words(recipe: Recipe | None) -> str:
    if not recipe:
        return "absent"
    settings = (f"{id}: {value}" for id, value in recipe.settings.items())
    ranges = (f"{id}: {low} to {high}" for id, (low, high) in recipe.ranges.items())
    return "; ".join(filter(None, [recipe.name, *settings, *ranges, recipe.help]))
