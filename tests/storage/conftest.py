from dataclasses import replace
from functools import cache

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folders.user_folder import Folder


@cache
def _finished(game, seed):
    return generate(load_game(game), seed)


@pytest.fixture
def hero():
    """Makes a finished character, with the given answers in place of its own."""

    def make(name="Vasana", game=None, seed=1, **answers):
        base = _finished(game or next(iter(GAMES)), seed)
        character = replace(base.character, answers={**base.character.answers, "name": name, **answers})
        return evaluate(base.game, character)

    return make


@pytest.fixture
def folder(home):
    return Folder(home)
