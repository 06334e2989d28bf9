"""A sum of money that is too wide for the log's badge."""

from hero_forge.engine.saved.events import Event
from hero_forge.ui.play.log import _detail


def test_a_long_amount_is_written_out_beside_its_badge(qapp):
    assert _detail(Event("Money", "From Bandit 1", "+9¼ bronzes")) == "+9¼ bronzes · From Bandit 1"
    assert _detail(Event("Money", "From Bandit 1", "+1d")) == "From Bandit 1"
