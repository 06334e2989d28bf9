"""The words that a game's questions, scores and options are named with. Any other is a slip of the pen."""

import re
from collections.abc import Iterable

from hero_forge.engine.game import AnyGame
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.revisions import RESOURCES


def words_in(texts: Iterable[str]) -> set[str]:
    return set(re.findall("[a-z]+", " ".join(texts).casefold()))


def table_words(game: AnyGame, campaign: Campaign | None) -> set[str]:
    tables = game.tables_for(campaign)
    return words_in(cell for file in game.table_files for row in tables.cells(file) for cell in row.values())


def step_words(game: AnyGame) -> set[str]:
    """Those that the steps' own code names questions and scores with. A test keeps the list whole."""
    path = RESOURCES / "words" / f"{game.about.id}.txt"
    return words_in([path.read_text("utf-8")]) if path.is_file() else set()
