"""Circles for shots, on every game's sheet."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.sheet.texts import Circles
from hero_forge.export.text.stat_block import stat_block
from tests.belongings import Belongings
from tests.support import make

every_game = pytest.mark.parametrize("game", ["torang", "elric", "rq3", "rqaig", "harn"])
BLOWPIPE = {"weapon_kind": "missile", "range": "20 m", "ammunition": "Thorns"}


def with_thorns(game, quantity):
    made = make(game, {"name": "Anna"}, paper=True)
    things = Belongings(Editor(made.game, made.character))
    things.write_in("Thorns", "ammunition", quantity=quantity)
    return things


def circles(things):
    """By the blowpipe that they stand beside."""
    listings = (each for each in things.editor.evaluation.sheet.blocks() if isinstance(each, Listing))
    return {
        next(cell for cell in line.cells if "pipe" in str(cell)): boxes.total
        for listing in listings
        for line in listing.lines
        for boxes in line.cells
        if isinstance(boxes, Circles)
    }


@every_game
def test_shots_left_at_home_are_listed_but_have_no_circles(game):
    things = with_thorns(game, 7)
    things.write_in("Blowpipe", "weapon", **BLOWPIPE)
    things.write_in("Thorns", "ammunition", quantity=30, carried=False)
    evaluation = things.editor.evaluation
    assert circles(things) == {"Blowpipe": 7}
    assert [arm.shots for arm in evaluation.play.arms() if arm.name == "Blowpipe"] == [7]
    assert "Thorns × 30" in " ".join(stat_block(evaluation).split())


@every_game
def test_one_quiver_has_its_circles_once_beside_a_weapon_that_is_carried(game):
    things = with_thorns(game, 7)
    things.write_in("Old pipe", "weapon", **BLOWPIPE, carried=False)
    things.write_in("Long pipe", "weapon", **BLOWPIPE)
    things.write_in("Short pipe", "weapon", **BLOWPIPE | {"ammunition": "thorn"})
    assert circles(things) == {"Long pipe": 7}
