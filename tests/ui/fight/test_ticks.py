"""Only what can be overruled has a tick box."""

from hero_forge.ui.working.view import Working
from tests.fighting import Ring
from tests.rules.harn.fighters import aldo


def test_a_shock_roll_that_cannot_fail_is_told_without_a_tick_box(qapp):  # HM-F14
    view = Working()
    view.draw(Ring([aldo(END=15)]).do("Aldo", "hit", impact=1, location="txf"))
    assert view.ticks and "shock" not in view.ticks
    assert "No shock" in str(view.sketch.read())
