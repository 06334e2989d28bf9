import pytest

from tests.ui.player import settle
from tests.ui.reading.listener import Listener


@pytest.fixture
def listener(monkeypatch):
    yield Listener(monkeypatch)
    settle()  # deletes the closed window, which the next test would otherwise restyle
