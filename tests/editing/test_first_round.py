"""What was spent in Play before a fight does not count in its first round (RQ3-F02, AIG-F02)."""

import pytest

from hero_forge.engine.saved.events import replay
from tests.fighting import Ring
from tests.rules.runequest.test_runequest_fight import anna, both_games, ring_of
from tests.rules.torang import arena as torang

MISS = 90


def swung(ring):
    ring.in_play("Anna", "attack_alone", dice=[MISS])
    return ring


def on_the_sheet(ring, name):
    return replay(ring.editor.log_of(ring[name].id)).used


@both_games
def test_an_attack_before_the_fight_leaves_both_actions(game):
    ring = swung(ring_of(game))
    assert ring["Anna"].actions_left == 2
    ring.do("Foe", "Dagger", "Anna", "Dagger", [96, MISS], modifier=100)
    assert ring["Anna"].actions_left == 1


@both_games
def test_the_first_turn_clears_the_sheet_and_undo_puts_it_back(game):
    ring = swung(ring_of(game))
    editor, spent = ring.editor, on_the_sheet(ring, "Anna")
    ring.passes("Foe")
    assert spent and not on_the_sheet(ring, "Anna")
    editor.undo()
    assert (on_the_sheet(ring, "Anna"), ring["Anna"].actions_left) == (spent, 2)
    editor.redo()
    assert not on_the_sheet(ring, "Anna")


@both_games
def test_an_attack_in_play_counts_once_the_fight_has_begun(game):
    ring = ring_of(game)
    ring.passes("Foe")
    assert swung(ring)["Anna"].actions_left == 1


def test_one_who_joins_late_comes_fresh():
    ring, before = ring_of("rq3"), swung(Ring([anna("rq3")]))
    ring.passes("Foe")
    late = ring.editor.join("late.hero", 0, before.editor.evaluations[before["Anna"].id])
    assert ring.editor.fighters[late.id].actions_left == 2


def test_a_defence_before_the_fight_does_not_lower_the_first_in_it():
    ring = Ring([torang.darsa()], [torang.beast("wolf")])
    fresh = ring.defences("Wolf", "Bite", "Darsa")["Dodge"].chance.value
    ring.in_play("Darsa", "Defend", dice=[2])
    assert ring.defences("Wolf", "Bite", "Darsa")["Dodge"].chance.value == fresh


def actions_now_and_reopened(ring):
    return ring["Anna"].actions_left, ring.reopened().fighters[ring["Anna"].id].actions_left


def test_undoing_the_first_turn_gives_the_whole_round_back():
    ring = ring_of("rq3")
    ring.passes("Foe")
    swung(ring).editor.undo()
    assert actions_now_and_reopened(ring) == (2, 2)


def test_redoing_the_first_turn_starts_a_whole_round():
    ring = ring_of("rq3")
    ring.passes("Foe")
    ring.editor.undo()
    swung(ring).editor.redo()
    assert actions_now_and_reopened(ring) == (2, 2)


@pytest.mark.parametrize("what", ["round", "fight"])
def test_an_end_before_anybody_takes_a_turn_clears_the_sheet(what):
    ring = swung(ring_of("rq3"))
    ring.end(what)
    assert not on_the_sheet(ring, "Anna")
    ring.editor.undo()
    assert on_the_sheet(ring, "Anna")
