"""Telling a misspelt name from a rare one, without making hundreds of characters in search of it.

The ids and labels of questions and scores are put together from the text in a game's code, from its tables,
and from what was typed. So a name with a word that is in none of these names nothing.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from types import CodeType
from typing import Any

from hero_forge.engine.game import AnyGame
from hero_forge.engine.saved.campaign import Campaign

_PACKAGES = "hero_forge.engine.", "hero_forge.rules."


def words_in(texts: Iterable[str]) -> set[str]:
    return set(re.findall("[a-z]+", " ".join(texts).casefold()))


def words_in_tables(game: AnyGame, campaign: Campaign | None) -> set[str]:
    tables = game.tables_for(campaign)
    return words_in(cell for file in game.table_files for row in tables.cells(file) for cell in row.values())


def vocabulary(game: AnyGame, campaign: Campaign | None, typed: Iterable[str]) -> set[str]:
    fixed = map(str, campaign.options.values()) if campaign else ()
    words = words_in([*typed, *fixed]) | words_in_tables(game, campaign)
    return words.union(*(_words_in_module(name) for name in list(sys.modules) if name.startswith(_PACKAGES)))


@cache
def _words_in_module(name: str) -> set[str]:
    """From its compiled code, since the bundle holds no source."""
    loader: Any = sys.modules[name].__loader__
    return words_in(_texts(loader.get_code(name)))


def _texts(constant: object) -> Iterator[str]:
    if isinstance(constant, str):
        yield constant
    elif isinstance(constant, CodeType):
        yield from constant.co_names
        yield from _texts(constant.co_consts)
    elif isinstance(constant, tuple | frozenset):
        for each in constant:
            yield from _texts(each)
