import pytest

from tests.ui.reading.listener import Listener


@pytest.fixture
def listener(monkeypatch):
    return Listener(monkeypatch)
