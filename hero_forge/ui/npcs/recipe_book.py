"""Where the gamemaster's own recipes and creatures are saved."""

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.gamemaster.campaigns.creatures import Typed, with_creature
from hero_forge.generation.creatures import CreatureRecipe
from hero_forge.generation.recipes import recipes_for, with_recipe
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folders.campaign_folder import new_campaign
from hero_forge.ui.documents.campaign_document import CampaignDocument
from hero_forge.ui.documents.open_campaigns import OpenCampaigns


def recipes_name(game: str) -> str:
    """Of the campaign that holds the recipes which are saved outside any other."""
    return f"{GAMES[game].title} recipes"


class RecipeBook:
    """With no `document`, the game's own campaign for them, made at the first save. Failures are Refused."""

    def __init__(self, campaigns: OpenCampaigns, game: str, document: CampaignDocument | None) -> None:
        self._campaigns, self._game = campaigns, game
        self.document = document or self._own()

    def _own(self) -> CampaignDocument | None:
        every = self._campaigns.files.of_game(self._game)
        own = (each for each in every if each.name == recipes_name(self._game))
        return next(map(self._campaigns.document, own), None)

    @property
    def campaign(self) -> Campaign:
        return self.document.campaign if self.document else new_campaign(self._game, recipes_name(self._game))

    @property
    def where(self) -> str:
        return f"It is saved in {self.campaign.name if self.document else 'a new campaign'}."

    def save_recipe(self, recipe: Recipe) -> None:
        self.document = self.document or self._campaigns.document(self.campaign)
        self.change(f"Recipe {recipe.name}", with_recipe(self.campaign, recipe))

    def save_creature(self, typed: Typed) -> CreatureRecipe | None:
        """Gives its recipe, unless the campaign hides its row."""
        before = self.campaign
        campaign, id = with_creature(load_game(self._game), before, typed)
        self.document = self.document or self._campaigns.document(before)
        try:
            self.change(f"Creature {typed.cells['name']}", campaign)
        except Refused:
            if self.document.campaign != before:  # or a second try would find its name taken
                self.document.undo()
            raise
        every = recipes_for(self._game, campaign)
        return next(
            (each for each in every if isinstance(each, CreatureRecipe) and each.creature == id), None
        )

    def change(self, label: str, campaign: Campaign) -> None:
        assert self.document
        self.document.edit(label, campaign)
        if self.document.save_error:  # the same edit, tried again, is no edit
            self.document.save()
        if self.document.save_error:
            raise Refused(self.document.save_error)
