"""The corrections of revision 2 reach an older adventurer only when its player takes them."""

from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.gamemaster.update import corrected
from hero_forge.storage.character_file import open_character
from tests.fixtures import RECORDED, VERSION_1, short_name
from tests.rules.elric.support import GAME, Table, offered

HUNTER = VERSION_1 / "played" / "elric.hero"


@pytest.mark.parametrize("path", [path for path in RECORDED if path.stem == "elric"], ids=short_name)
def test_taking_them_changes_no_number_and_reopens_nothing(path):
    before = open_character(path).evaluation
    after = corrected(before).evaluation
    assert after.finished == before.finished
    assert [(each.id, each.shown) for each in after.hero.scores] == [
        (each.id, each.shown) for each in before.hero.scores
    ]


def test_the_goods_come_with_them():
    before = open_character(HUNTER).evaluation
    assert "torch" not in offered(before, "purchases")
    assert {"torch", "travellers_pack"} <= set(offered(corrected(before).evaluation, "purchases"))


def test_a_nameless_horse_keeps_a_draft_open_until_they_are_taken():
    old = open_character(VERSION_1 / "elric.hero").evaluation.character
    answers = {id: answer for id, answer in old.answers.items() if id != "horse_name"}
    before = evaluate(GAME, replace(old, answers=answers))
    after = corrected(before).evaluation
    assert (before.finished, before.hero.horse_name) == (False, "")
    assert (after.finished, after.hero.horse_name) == (True, "Sorrel")


def test_a_master_learns_only_once_they_are_taken():
    before = open_character(HUNTER).evaluation
    old, new = Table(before), Table(corrected(before).evaluation)
    assert old["track"].value == 100
    assert (old.improve("track", 100).badge, new.improve("track", 100, 4).badge) == ("+0", "+4")
