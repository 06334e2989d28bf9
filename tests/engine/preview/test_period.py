import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.preview.period import PeriodOutlook
from hero_forge.engine.steps.panes import panes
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
