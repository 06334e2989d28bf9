"""What holds for every kind of question."""

from random import Random

import pytest

from hero_forge.engine.questions import Count
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game


def test_a_problem_is_of_the_answer_given_whatever_was_read_last():
    age = Count("age", "Age", "", "X-1", default=20, least=15, most=60)
    too_old, fine = age.read(70).value, age.read(30).value
    assert [each.message for each in age.problems(70, too_old)] == ["Age must be from 15 to 60, not 70."]
    assert list(age.problems(30, fine)) == []


@pytest.mark.parametrize("game", GAMES)
def test_reading_a_question_changes_nothing(game):
    for asked in generate(load_game(game), 1).asked.values():
        question, before = asked.question, dict(vars(asked.question))
        question.read(None)
        question.suggestion(None, Random(1))
        assert vars(question) == before, asked.id
