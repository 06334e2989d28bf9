"""A campaign, in its own file or as a character's copy."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, Strict, Tag, model_validator

from hero_forge.engine.problems import Refused
from hero_forge.engine.questions.options import MAX_NAME
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import FIRST
from hero_forge.storage.schema.base import ONLY_IF_ANY, Mirror
from hero_forge.storage.schema.values import NOT_TOO_MANY, Ids, Number, Points, Revision, Switch, Text, one_of

MAX_RECIPES = 1_000


def _name(text: str) -> str:
    if not text.strip() or len(text) > MAX_NAME:
        raise ValueError(f"it should be 1 to {MAX_NAME} characters, and not all spaces")
    return text


def _not_empty(lists: dict[str, list[str]]) -> dict[str, list[str]]:
    return {id: ids for id, ids in lists.items() if ids}


_Name = Annotated[str, AfterValidator(_name)]
_Setting = Annotated[
    Switch | Number | Text | Annotated[list[Text], NOT_TOO_MANY, Tag("<list>")],
    one_of("text, a whole number, true, false or a list"),
]


class TableChangesModel(Mirror):
    mirrors = TableChanges

    rows: Annotated[dict[str, dict[str, Text]], NOT_TOO_MANY] = {}
    hidden: Ids = []

    @model_validator(mode="after")
    def _under_their_ids(self) -> Self:
        """A row may repeat the id that it stands under, which is then dropped."""
        for id, cells in self.rows.items():
            if cells.pop("id", id) != id:
                raise ValueError(f"the row under {id[:60]!r} should have that as its id")
        return self


class RecipeModel(Mirror):
    mirrors = Recipe

    id: _Name
    name: _Name
    help: Text = ""
    settings: Annotated[dict[str, Text], NOT_TOO_MANY] = {}
    ranges: Annotated[dict[str, Annotated[tuple[Points, Points], Strict(False)]], NOT_TOO_MANY] = {}


class CampaignModel(Mirror):
    mirrors = Campaign

    game: str
    revision: Revision = FIRST
    id: _Name
    name: _Name
    options: Annotated[dict[str, _Setting], NOT_TOO_MANY] = {}
    banned: Annotated[dict[str, Ids], NOT_TOO_MANY, AfterValidator(_not_empty)] = {}
    allowed: Annotated[dict[str, Ids], NOT_TOO_MANY, ONLY_IF_ANY] = {}  # version 1's, in place of `banned`
    tables: Annotated[dict[str, TableChangesModel], NOT_TOO_MANY] = {}
    recipes: Annotated[list[RecipeModel], Field(max_length=MAX_RECIPES)] = []
    draft: Annotated[dict[str, TableChangesModel], NOT_TOO_MANY, ONLY_IF_ANY] = {}

    @model_validator(mode="after")
    def _distinct_recipes(self) -> Self:
        if len({recipe.id for recipe in self.recipes}) < len(self.recipes):
            raise ValueError("two recipes have the same id")
        return self

    def refuse_keys_not_of(self, version: int) -> None:
        stray, meant = ("banned", "allowed") if version == 1 else ("allowed", "banned")
        if stray in self.model_fields_set:
            raise Refused(f"{stray!r} is no part of a campaign of version {version}, which has {meant!r}")


class CampaignFile(CampaignModel):
    format: str
    version: int

    def campaign(self) -> Campaign:
        self.refuse_keys_not_of(self.version)
        campaign: Campaign = self.frozen()
        return campaign
