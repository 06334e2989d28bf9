"""Shopping repaints only what it changes, and leaves nothing stale."""

import pytest
from PySide6.QtTest import QTest

from tests.ui.player import settle
from tests.ui.widgets.test_still import assert_fresh


def key_of(outfit, name):
    return next(key for key, ware in outfit.shop.wares.items() if ware.name == name)


@pytest.mark.parametrize("scrolled", [False, True], ids=["at the top", "at the end"])
def test_nothing_is_left_behind_as_things_come_and_go(player, trapper, scrolled):
    outfit = trapper()
    bar = outfit.owned.verticalScrollBar()
    player.highlight_ware(outfit, key_of(outfit, "Dagger"))
    for act in (
        lambda: player.take_ware(outfit, key_of(outfit, "Dagger")),
        lambda: player.work_owned(outfit, "Dagger", "carry"),
        lambda: player.work_owned(outfit, "Dagger", "sell"),
        player.wizard.undo,
        lambda: outfit.counter.show_only(location="sk"),
        lambda: player.highlight_ware(outfit, outfit.counter.list.rows[1].key),
    ):
        bar.setValue(bar.maximum() if scrolled else 0)
        settle()
        act()
        assert_fresh(player.window)


def test_a_purchase_does_not_repaint_the_rows_above_it(player, trapper, monkeypatch):
    outfit = trapper()
    painted = []
    monkeypatch.setattr(outfit.owned, "paint_thing", lambda _, __, thing, *___: painted.append(thing))
    outfit.counter.list.open(outfit.shop.wares[key_of(outfit, "Dagger")])
    settle()
    assert "Dagger" in [thing.name for thing in painted]
    assert outfit.owned.groups["Worn"] and "Worn" not in [thing.heading for thing in painted]


def test_the_row_under_the_pointer_stands_out_until_it_leaves(player, trapper):
    owned = trapper().owned
    row = owned.visualRect(owned.model().index(1, 0))
    at_rest = owned.viewport().grab(row).toImage()
    for number, lit in (1, True), (2, False), (1, True), (-2, False):
        at = row.translated(0, (number - 1) * row.height()).center()
        QTest.mouseMove(player.window.windowHandle(), owned.viewport().mapTo(player.window, at))
        assert_fresh(player.window)
        assert (owned.viewport().grab(row).toImage() != at_rest) == lit
