"""Who is in a fight, and its one log."""

from dataclasses import replace

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from tests.fen_fights import SPEAR, fen_ring, fenlander, hit_points, to_act
from tests.fighting import Ring
from tests.support import make

pytestmark = pytest.mark.usefixtures("sixth_game")


@pytest.fixture
def ring(sixth_game):
    """Ede has shot Wat for 4."""
    ring = fen_ring()
    ring.do("Ede", "Sling", "Wat", dice=[5, 6, 4])
    return ring


def state(ring):
    return hit_points(ring, "Wat"), ring.deed("Ede", "Sling").figures, to_act(ring)[0]


BEFORE, AFTER = (15, "1D6, 2 left", "Ede"), (11, "1D6, 1 left", "Wat")


def write(ring, *names):
    """As if each one's file had been saved with what it is owed."""
    editor = ring.editor
    for id in (ring[name].id for name in names):
        old = editor.evaluations[id]
        editor.seat(id, Editor(old.game, replace(old.character, log=editor.log_of(id))).evaluation)


def reopen(ring):
    old, ring.editor = ring.editor, FightEditor(ring.editor.fight)
    for id, evaluation in old.evaluations.items():
        ring.editor.seat(id, evaluation)


def elsewhere(ring, name, points):
    """Its player sets the hit points in Play."""
    id = ring[name].id
    old = ring.editor.evaluations[id]
    editor = Editor(old.game, old.character)
    editor.record(actions.set_gauge(old.play.gauges()[0], points))
    ring.editor.seat(id, editor.evaluation)


def test_one_undo_takes_an_exchange_back_from_everybody(ring):
    assert state(ring) == AFTER
    ring.editor.undo()
    assert (state(ring), ring.editor.can_redo) == (BEFORE, True)
    ring.editor.redo()
    assert (state(ring), ring.editor.can_redo) == (AFTER, False)


def test_with_nothing_to_undo_or_redo_they_are_refused():
    editor = fen_ring().editor
    for move in editor.undo, editor.redo:
        with pytest.raises(Refused, match="nothing"):
            move()


@pytest.mark.parametrize("written", [(), ("Ede",), ("Wat",), ("Ede", "Wat")])
def test_a_fight_shows_whole_exchanges_whichever_files_were_written(ring, written):
    write(ring, *written)
    reopen(ring)
    assert state(ring) == AFTER
    write(ring, "Ede", "Wat")
    ring.editor.settle()
    ring.editor.undo()
    write(ring, *written)
    reopen(ring)
    assert state(ring) == BEFORE


def test_nothing_is_owed_once_it_is_written(ring):
    write(ring, "Wat")
    editor, id = ring.editor, ring["Wat"].id
    assert editor.log_of(id) is editor.evaluations[id].character.log
    assert [event.exchange for event in editor.log_of(id)] == [editor.fight.log[0].id]


def test_undo_keeps_what_a_player_has_done_since(ring):
    write(ring, "Ede", "Wat")
    ring.editor.settle()
    elsewhere(ring, "Wat", 10)
    ring.editor.undo()
    assert hit_points(ring, "Wat") == 14


def test_redo_is_refused_once_a_fighter_has_done_something_else(ring):
    ring.editor.undo()
    elsewhere(ring, "Wat", 10)
    assert not ring.editor.can_redo
    with pytest.raises(Refused, match="since"):
        ring.editor.redo()


def test_a_new_entry_ends_redo(ring):
    ring.editor.undo()
    ring.do("Ede", SPEAR, "Wat", dice=[90])
    assert not ring.editor.can_redo


def test_undo_is_refused_while_a_fighters_file_is_not_open(ring):
    ring.editor.unseat(ring["Wat"].id)
    with pytest.raises(Refused, match="is not open"):
        ring.editor.undo()
    assert len(ring.editor.fight.log) == 1


def test_undo_reaches_one_who_has_left_and_who_comes_back_as_the_same_member(ring):
    editor, wat = ring.editor, ring["Wat"].id
    member = editor.change(wat, left=True)
    assert to_act(ring) == ["Hob"]
    editor.undo()
    assert editor.join(member.file, 1, editor.evaluations[wat]).id == wat
    assert hit_points(ring, "Wat") == 15


def test_another_games_character_cannot_join(ring):
    with pytest.raises(Refused, match="another game"):
        ring.editor.join("other.hero", 0, make("torang", {"name": "Ilvara"}, paper=True))
    assert len(ring.editor.members) == 3


def test_a_draft_is_a_member_but_does_not_fight(ring):
    member = ring.editor.join("draft.hero", 0, make("fenland"))
    assert (member.id in ring.editor.members, member.id in ring.editor.fighters) == (True, False)


def test_badges_are_letters_and_numbers_and_tell_namesakes_apart():
    ring = Ring([fenlander("Ede"), fenlander("Dell")], [fenlander(name) for name in ("Rat 2", "Eel", "Eel")])
    editor = ring.editor
    assert [each.badge for each in editor.members.values()] == ["E", "L", "2", "1", "3"]  # D dodges
    assert [each.name for each in editor.fighters.values()] == ["Ede", "Dell", "Rat 2", "Eel 1", "Eel 3"]
    assert editor.change(ring["Rat 2"].id, side=0).badge == "R"
