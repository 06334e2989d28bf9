"""Earlier pages, after a re-roll."""

from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.ui.questions.option_list import common_help
from tests.support import make, value

REROLLED = {
    "sex": "female", "culture": "feudal", "medical": "no", "str_roll": "1 1 1", "str_die": "first",
    "str_die_roll": 4, "reroll_str": "yes", "new_str_roll": "6 6 5", "new_str_die": "keep",
}  # fmt: skip


def test_a_replaced_roll_says_that_it_no_longer_counts(player):
    player.open("harn", REROLLED, fill=True)
    assert player.view("a.str_roll").help.text() == "No longer counts: see Re-rolls."
    assert "No longer" not in player.view("a.end_roll").help.text()


def test_a_preview_counts_the_rerolls_that_are_final():
    made = make("harn", REROLLED | {"candidates": 3, "candidate": "a"}, fill=True)
    gains = ChoiceOutlook(made, made.asked["a.culture"].question).of("feudal")
    [strength] = [each.change for each in gains.figures if each.change.id == "STR"]
    assert (strength.before, strength.after.size) == (None, value(made, "STR"))


def test_three_parents_keep_their_descriptions_though_two_are_alike():
    made = make("harn", REROLLED | {"parent_roll_1": 1, "parent_roll_2": 780, "parent_roll_3": 1}, fill=True)
    assert common_help(made.asked["a.parent"].question.options) == ""
