import re

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.preview.period import PeriodOutlook
from hero_forge.engine.steps.panes import panes
from hero_forge.generation.autofill import Autofill
from tests.support import make

FARMER = {"age_method": "choose", "culture": "barbarian", "parent": "farmer"}
THREE = {"chosen_age": 25, "occupation": "hunter", "earlier_occupations": "farmer:2, warrior:3"}


@pytest.mark.parametrize(
    ("answers", "index", "kept"), [(THREE, 0, 0), (THREE, 1, 1), (THREE, 2, 3), ({"chosen_age": 16}, 0, 0)]
)
def test_every_occupation_gives_and_takes_what_was_shown(answers, index, kept):
    now = make("rq3", FARMER | answers, fill=True)
    career = panes(now.page("career"))[0].main
    outlook = PeriodOutlook(now, career, index, kept)
    for option in outlook.options:
        gains = outlook.of(option.id)
        editor = Editor(now.game, now.character)
        spans, _ = outlook.career_with(option.id)
        editor.answer_all(career.answers(spans, now.asked, now.character.answers), "Occupation")
        assert gains.skills
        for gain in (*gains.skills, *gains.lost):
            assert gain.change.result == editor.evaluation.hero.scores.skills[gain.change.id].shown


def a_hunter_turns_warrior_at_20():
    now = make("rq3", FARMER | {"parent": "hunter", "chosen_age": 24})
    now = Autofill(now.character, ["identity", "characteristics"]).run(now.game)
    return PeriodOutlook(now, panes(now.page("career"))[0].main, 0, 5).of("warrior")


def test_a_pick_has_a_range_while_the_other_years_may_go_to_it_too():  # RQ3-41
    changes = [gain.change for gain in a_hunter_turns_warrior_at_20().examples if gain.yearly == 2]
    [missile] = [change.after for change in changes if change.id.endswith("_attack")]
    least, most = map(int, re.findall(r"\d+", missile.shown))
    assert most - least == 5 * 4  # five years as a hunter, at 4 a year


def test_a_skill_that_the_new_trade_teaches_more_slowly_is_given_up_too():
    lost = {gain.change.id: gain.change.growth for gain in a_hunter_turns_warrior_at_20().lost}
    assert (lost["sneak"], lost["hide"], lost["search"], lost["track"]) == (-8, -4, -4, -12)


def sorcerer_turns(trade, kept):
    answers = {"culture": "civilized", "parent": "apprentice_sorcerer", "chosen_age": 22}
    now = make("rq3", FARMER | answers)
    now = Autofill(now.character, ["identity", "characteristics"]).run(now.game)
    gains = PeriodOutlook(now, panes(now.page("career"))[0].main, 0, kept).of(trade)
    return {change.id: (change.was, change.result) for change in gains.budgets}


def test_points_of_study_are_previewed_with_the_spells():  # RQ3-51: 12 a year, and 10 as an adept
    assert sorcerer_turns("adept_sorcerer", 4)["study"] == ("84 →", "78")


def test_a_budget_that_would_be_lost_is_shown_as_lost():
    assert sorcerer_turns("farmer", 0)["study"] == ("84 →", "none")
