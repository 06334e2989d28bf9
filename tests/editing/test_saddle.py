"""A rider who falls on their own sheet is out of the saddle in the fight too."""

import pytest

from hero_forge.export.fight_sheet import fight_sheet
from tests.fighting import Ring
from tests.rules.runequest.fighters import names
from tests.rules.runequest.test_runequest_fight import both_games, ring_of


def mounted(game, begun=True) -> Ring:
    ring = ring_of(game)
    ring.do("Anna", "condition", condition="mounted")
    if begun:
        ring.passes("Foe")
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


@pytest.mark.parametrize("begun", [True, False])
def test_a_fall_in_another_fight_leaves_the_rider_mounted_in_this(begun):
    ring = mounted("rq3", begun)
    other = Ring([ring.sheet("Anna").evaluation])
    other.do("Anna", "condition", condition="prone")
    other.in_play("Anna", "hit", damage=1, location="chest")
    other.do("Anna", "Stand up")
    ring.editor.seat(ring["Anna"].id, other.sheet("Anna").evaluation)
    assert "mounted" in names(ring["Anna"])


def test_a_fall_that_is_over_before_the_fight_begins_does_not_count():
    ring = mounted("rq3", begun=False)
    fall(ring)
    assert names(ring["Anna"]) == ["prone"]
    ring.in_play("Anna", "Stand up")
    assert names(ring["Anna"]) == ["mounted"]
    ring.passes("Foe")
    assert names(ring["Anna"]) == ["mounted"]


@pytest.mark.parametrize(("begun", "stand_up"), [(False, Ring.do), (True, Ring.do), (True, Ring.in_play)])
def test_a_fall_counts_though_an_earlier_event_was_taken_back(begun, stand_up):
    ring = ring_of("rq3")
    if begun:
        ring.passes("Foe")
    ring.in_play("Anna", "hit", damage=1, location="chest")
    ring.do("Anna", "condition", condition="mounted")
    ring.take_back_in_play("Anna")
    fall(ring)
    stand_up(ring, "Anna", "Stand up")
    assert names(ring["Anna"]) == []
