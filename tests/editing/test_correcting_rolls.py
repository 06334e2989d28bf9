"""A slip in a typed roll is the player's to correct. The program's final rolls are not."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.editing.roll_log import roll_log
from hero_forge.editing.sheet_record import sheet_record
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules import load_game

HARN = load_game("harn")


@pytest.fixture
def editor():
    editor = Editor(HARN, Character("harn", 5))
    editor.type_roll("a.wil_roll", "6 5 1")
    editor.answer("a.wil_die", "third")
    return editor


def test_a_typed_final_roll_is_corrected_with_no_override(editor):
    editor.type_roll("a.wil_die_roll", "2")
    editor.type_roll("a.wil_die_roll", "5")
    editor.type_roll("a.wil_roll", "6 4 1")
    assert editor.evaluation.hero.candidates[0].rolled("WIL") == 15
    assert not editor.character.waivers
    remarks = [each.remark for each in roll_log(editor.evaluation)]
    assert remarks == ["typed in; corrected from 12", "typed in; corrected from 2"]


def test_a_typed_final_roll_cannot_be_traded_for_the_programs_dice(editor):
    editor.type_roll("a.wil_die_roll", "2")
    with pytest.raises(Refused, match="final"):
        editor.roll("a.wil_die_roll")


@pytest.mark.parametrize(("id", "dice"), [("a.wil_die_roll", "6"), ("a.wil_roll", "6 6 1")])
def test_typing_replaces_neither_the_programs_final_roll_nor_what_it_rests_on(editor, id, dice):
    editor.roll("a.wil_die_roll")
    with pytest.raises(Refused, match="gamemaster"):
        editor.type_roll(id, dice)


def test_a_correction_cannot_set_the_programs_final_roll_aside():
    editor = Editor(HARN, finish(HARN, Character("harn", 5)).character)
    editor.answer("reroll_psyche", True)
    editor.type_roll("new_psyche_roll", "1")
    editor.roll("new_acrophobia_severity")
    with pytest.raises(Refused, match="gamemaster"):
        editor.type_roll("new_psyche_roll", "1000")


def test_the_candidate_in_view_is_no_part_of_the_saved_sheet():
    editor = Editor(HARN, Character("harn", 5, {"candidates": 3}))
    editor.type_roll("a.birth_day", "3")
    editor.type_roll("a.birth_month", "3")
    first = sheet_record(editor.evaluation)
    editor.tab = "b"
    assert sheet_record(editor.evaluation) == first
