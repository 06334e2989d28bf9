"""A player can tell a page's questions apart."""

from collections import Counter

import pytest

from hero_forge.engine.steps.page import Asked
from hero_forge.rules import GAMES, load_game
from hero_forge.rules.torang.tables import CULTS, OCCUPATIONS
from tests.support import make

_NO_MILITIA = "militia", "soldier"


def shared_labels(evaluation):
    """A roll's caption is part of its label, and a question on a roll's card goes by that roll."""
    shared = []
    for page in evaluation.pages:
        for section in page.sections:
            questions = [item.question for item in section.items if isinstance(item, Asked)]
            labels = Counter((each.label, getattr(each, "caption", ""), each.on) for each in questions)
            shared += [(page.id, label) for label, count in labels.items() if count > 1]
    return shared


@pytest.mark.parametrize("game", GAMES)
def test_no_two_questions_in_a_section_have_one_label(game):
    assert not [label for seed in range(30) for label in shared_labels(make(game, fill=True, seed=seed))]


def test_nor_do_they_in_any_of_torang_s_lists_of_skills():
    tables = load_game("torang").tables
    orders = [{"cult": row.id, "gender": "Female"} for row in tables[CULTS]]
    orders += [
        {"occupation": row.id, "militia": "yes"} for row in tables[OCCUPATIONS] if row.id not in _NO_MILITIA
    ]
    assert not [label for order in orders for label in shared_labels(make("torang", order))]
