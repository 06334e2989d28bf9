"""A fault of the program's own on the fight screen."""

import pytest

from hero_forge.ui.fight.lineup import Lineup


def test_a_bad_index_while_the_screen_is_shown_is_an_error_and_not_a_segfault(table, monkeypatch):
    view = table.begin()
    view.hide()
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(Lineup, "lines", lambda *_: [][0])
        view.show()
