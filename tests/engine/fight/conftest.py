import pytest

from tests.fen_fights import fen_ring


@pytest.fixture
def ring(sixth_game):
    return fen_ring()
