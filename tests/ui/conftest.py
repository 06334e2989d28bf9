from random import Random

import pytest

from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def jobs_end_at_once(monkeypatch):
    """However slow the machine. A test of a job's progress sets a slice of its own."""
    monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 3600)


@pytest.fixture(autouse=True)
def same_ids_each_run(monkeypatch):
    """A fight's dice are seeded with its id and its fighters'."""
    chance = Random(1)
    for module in "engine.saved.character", "editing.fight_editor":
        monkeypatch.setattr(f"hero_forge.{module}.token_hex", lambda size: chance.randbytes(size).hex())


@pytest.fixture
def window(qtbot, home, monkeypatch):
    monkeypatch.setattr("hero_forge.engine.saved.character.new_seed", lambda: 7)
    window = Window(Folder(home), app.open_windows)
    qtbot.addWidget(window)
    window.resize(1366, 700)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    return window


@pytest.fixture
def player(window):
    return Player(window)
