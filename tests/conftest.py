import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # where Qt finds no fonts off screen, and warns of it
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parent.parent / "resources" / "fonts"))
pytest.register_assert_rewrite("tests.stateful.brawl")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folder."""
    folder = tmp_path / "Hero Forge"
    monkeypatch.setenv("HERO_FORGE_HOME", str(folder))
    return folder


@pytest.fixture
def corrector(tmp_path, monkeypatch):
    """The program reads a copy of its tables, which the test may correct."""
    from tests.correcting import Corrector, forget_tables

    corrector = Corrector(tmp_path / "resources")
    monkeypatch.setattr("hero_forge.engine.tables.revisions.RESOURCES", corrector.resources)
    yield corrector
    forget_tables()


@pytest.fixture
def sixth_game(corrector, monkeypatch):
    """It is added as contributing/adding-a-game.md says: a package, its tables, and a line in GAMES."""
    from hero_forge.rules import GAMES
    from tests.sixth_game import ABOUT, game

    shutil.copytree(Path(game.__file__).with_name("tables"), corrector.resources / "tables" / ABOUT.id)
    monkeypatch.setitem(sys.modules, f"hero_forge.rules.{ABOUT.id}.game", game)
    monkeypatch.setitem(GAMES, ABOUT.id, ABOUT)
    return game.GAME
