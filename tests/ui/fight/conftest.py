import pytest

from tests.ui.fight.table import Table


@pytest.fixture
def table(window):
    return Table(window)
