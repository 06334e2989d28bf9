"""A rider who falls on their own sheet is out of the saddle in the fight too."""

import pytest

from hero_forge.export.fight_sheet import fight_sheet
from tests.fighting import Ring
from tests.rules.runequest.fighters import names
from tests.rules.runequest.test_runequest_fight import both_games, ring_of


def mounted(game) -> Ring:
    ring = ring_of(game)
    ring.do("Anna", "condition", condition="mounted")
    return ring


def fall(ring):
    ring.in_play("Anna", "condition", condition="prone")


@both_games
@pytest.mark.parametrize("stand_up", [Ring.in_play, Ring.do])
def test_a_rider_who_falls_in_play_is_on_foot_after_standing_up(game, stand_up):
    ring = mounted(game)
    fall(ring)
    assert names(ring["Anna"]) == ["prone"]
    stand_up(ring, "Anna", "Stand up")
    assert names(ring["Anna"]) == []


@both_games
def test_a_rider_who_is_knocked_out_in_play_falls_off(game):
    ring = mounted(game)
    ring.in_play("Anna", "hit", damage=4, location="head")
    assert "mounted" not in names(ring["Anna"])


@both_games
@pytest.mark.parametrize("stands_first", [True, False])
def test_one_who_fell_may_mount_again(game, stands_first):
    ring = mounted(game)
    fall(ring)
    if stands_first:
        ring.in_play("Anna", "Stand up")
    ring.do("Anna", "condition", condition="mounted")
    ring.in_play("Anna", "hit", damage=1, location="chest")
    assert "mounted" in names(ring["Anna"])


def test_the_printed_fight_has_a_fallen_rider_on_foot():
    ring = mounted("rq3")
    fall(ring)
    printed = next(each for each in fight_sheet(ring.editor).order if each.evaluation.name == "Anna")
    assert set(printed.evaluation.state.conditions) == {"prone"}
