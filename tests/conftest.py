import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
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
