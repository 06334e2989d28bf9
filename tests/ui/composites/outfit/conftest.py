import pytest

from hero_forge.editing.editor import Editor
from tests.rules.elric.support import MERCENARY, build
from tests.rules.harn.adventurers import adventurer as harn_adventurer
from tests.rules.rq3.support import adventurer as rq3_adventurer
from tests.ui.player import settle


@pytest.fixture
def outfit_of(player):
    def open_outfit(evaluation):
        player.window.commands.characters.show_unsaved(Editor(evaluation.game, evaluation.character))
        view = player.view("purchases")
        settle()
        return view

    return open_outfit


@pytest.fixture
def trapper(outfit_of):
    """Of HarnMaster, with 3 weapon points, 57½d, and nothing bought."""

    def make(**answers):
        nothing = {"weapons": "", "issued": "", "purchases": "", "weapon_roll": 3}
        return outfit_of(harn_adventurer("trapper", every=14, fill=True, **nothing | answers))

    return make


@pytest.fixture
def mercenary(outfit_of):
    """Of Elric!, with 230 bronzes, who has yet to choose anything."""
    return lambda **answers: outfit_of(build(**MERCENARY, age_roll=1, **answers))


@pytest.fixture
def warrior(outfit_of):
    """Of RuneQuest III, with 2,000 p and a suit of cuirbouilli."""
    return lambda **answers: outfit_of(rq3_adventurer(scores={"goods": 2000}, **answers))
