"""The non-player characters on show. They are in no file until one is opened, sent to the fight or kept."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.game import AnyGame
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.generation.recipes import read_recipe, recipe_seeds, roll_another
from hero_forge.storage.character_file import open_character
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.widgets.job_bar import Progress

MOST = 200


@dataclass(eq=False)
class Npc:
    recipe: Recipe
    evaluation: Evaluation
    path: Path | None = None


class Batch:
    def __init__(self, folder: Folder, game: AnyGame) -> None:
        self._home = folder
        self.game = game
        self.folder = Folder(folder.npcs)
        self.members: list[Npc] = []
        self.counts: dict[str, int] = {}  # by recipe id
        self.seed: int | None = None

    def roll(
        self, recipes: Sequence[Recipe], seed: int, campaign: Campaign | None, progress: Progress
    ) -> None:
        """If it is refused or cancelled, the earlier batch stays."""
        counts: Mapping[str, int] = dict(self.counts)
        wanted = [recipe for recipe in recipes if counts.get(recipe.id)]
        total = sum(counts[recipe.id] for recipe in wanted)
        if not 0 < total <= MOST:
            raise Refused(f"Ask for 1 to {MOST} characters in all.")
        made: list[Npc] = []

        def report() -> None:
            progress("Rolling", len(made), total)

        for recipe in wanted:
            report()
            order = read_recipe(self.game, recipe, campaign)
            for each in islice(recipe_seeds(seed, recipe), counts[recipe.id]):
                names = {npc.evaluation.name for npc in made}
                try:
                    made.append(Npc(recipe, roll_another(self.game, each, order, campaign, names, report)))
                except Refused as refusal:
                    raise Refused(f"{recipe.name}: {refusal}") from None
                report()
        self.members = made
        self.seed = seed

    def roll_again(self, npc: Npc, campaign: Campaign | None, progress: Progress) -> None:
        """A file that the earlier one had is left as it is."""
        seed = next(recipe_seeds(npc.evaluation.character.seed, npc.recipe))
        order = read_recipe(self.game, npc.recipe, campaign)
        if order.creature:  # it keeps its number
            order = replace(order, answers={"name": npc.evaluation.name})
        names = {each.evaluation.name for each in self.members if each is not npc}
        report = partial(progress, "Rolling", 0, 1)
        npc.evaluation = roll_another(self.game, seed, order, campaign, names, report)
        npc.path = None

    def file_of(self, npc: Npc) -> Path:
        """Raises StorageError."""
        npc.path = npc.path or self.folder.save(npc.evaluation, None)
        return npc.path

    def keep(self, npc: Npc) -> None:
        """A copy among the user's own characters. Raises StorageError."""
        self._home.save(npc.evaluation, None)

    def catch_up(self) -> None:
        """Take in what the wizard or the fight did to them."""
        for npc in self.members:
            path = npc.path
            npc.path = None
            with suppress(Refused):  # It gets a new file when it needs one.
                if path:
                    npc.evaluation = open_character(path).evaluation
                    npc.path = path
