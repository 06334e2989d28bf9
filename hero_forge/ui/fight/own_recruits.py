"""The gamemaster's own creatures and recipes, for a fight that they were not written for."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.group import Group
from hero_forge.generation.creatures import OWN, CreatureRecipe
from hero_forge.generation.recipes import recipes_for
from hero_forge.ui.documents.open_campaigns import OpenCampaigns

Written = Callable[[Recipe, Campaign], object]


def lent_recipes(campaigns: OpenCampaigns, group: Group) -> Iterator[tuple[Recipe, Campaign]]:
    """A fight with no campaign in the folder borrows from all those of its game."""
    every = {each.id: each for each in campaigns.files.of_game(group.game)}
    for campaign in () if group.campaign in every else every.values():
        for recipe in recipes_for(group.game, campaign):
            if recipe.group == OWN if isinstance(recipe, CreatureRecipe) else recipe in campaign.recipes:
                yield recipe, campaign


def write_creature(campaigns: OpenCampaigns, group: Group, parent: QWidget, then: Written) -> None:
    """In the fight's campaign, or else with the game's recipes."""
    from hero_forge.gamemaster.campaigns.creatures import Typed
    from hero_forge.ui.npcs.creature_form import CreatureForm
    from hero_forge.ui.npcs.recipe_book import RecipeBook, recipes_name

    def ask(campaign: Campaign | None) -> None:
        book = RecipeBook(campaigns, group.game, campaigns.document(campaign) if campaign else None)

        def save(typed: Typed) -> None:
            if recipe := book.save_creature(typed):
                then(recipe, book.campaign)

        CreatureForm(parent, book.campaign, book.where, Typed({}), save, None)

    if own := next((each for each in campaigns.files.of_game(group.game) if each.id == group.campaign), None):
        campaigns.with_latest(own, ask)
    else:
        campaigns.with_all_of(group.game, lambda _: ask(None), recipes_name(group.game))
