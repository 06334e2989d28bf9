"""Missiles and wear, creatures' locations, and where spells' text stands."""

from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.report import report
from hero_forge.engine.saved.events import Event
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.sheet.retold import on_paper
from hero_forge.engine.sheet.texts import Circles
from hero_forge.rules import GAMES
from tests.rules.harn.fighters import average as harn_average
from tests.rules.runequest.fighters import average
from tests.support import make
from tests.ui.play_seat import BELONGINGS, Seat


def rolled_with(game, wanted):
    heroes = (make(game, fill=True, seed=seed) for seed in range(1, 40))
    return next((hero, arm) for hero in heroes for arm in hero.play.fighter.arms if wanted(arm))


def after(hero, *effects):
    return evaluate(
        hero.game, replace(hero.character, log=(Event("Used", effects=effects, id=1, date="2026-01-01"),))
    )


def printed(hero):
    listings = (each for each in map(on_paper, hero.sheet.blocks()) if isinstance(each, Listing))
    return [cell for each in listings for line in each.lines for cell in line.cells]


@pytest.mark.parametrize("game", GAMES)
def test_spent_missiles_are_the_same_everywhere(window, game):
    hero, bow = rolled_with(game, lambda arm: arm.kind == "missile" and (arm.shots or 0) > 3)
    hero = after(hero, *[bow.shoots()] * 3)
    assert (
        next(each["ammunition"] for each in report(hero)["weapons"] if each["name"] == bow.name)
        == bow.shots - 3
    )
    assert (bow.shots, 3) in [(each.total, each.spent) for each in printed(hero) if isinstance(each, Circles)]
    seat = Seat(window).sit(hero)
    (row,) = seat.play.main_tab.weapons.gauges.rows.values()
    assert (row.value.value(), row.gauge.note) == (bow.shots - 3, "3 spent")
    seat.turn_to(BELONGINGS)
    spent = seat.play.belongings.spent
    (row,) = spent.gauges.rows.values()
    seat.type(row.value, str(bow.shots), enter=True)
    assert not spent.isVisible() and not seat.evaluation.play.arm_gauges()


@pytest.mark.parametrize("game", ["elric", "rq3", "rqaig", "harn"])
def test_a_reprint_has_what_a_worn_weapon_has_left(game):
    hero, arm = rolled_with(game, lambda arm: arm.kind == "melee" and arm.points > 2)
    assert f"{arm.points - 2}/{arm.points}" in printed(after(hero, arm.wears(2)))


@pytest.mark.parametrize("game", ["rq3", "rqaig", "harn"])
def test_a_click_on_a_beasts_location_wounds_it_there(window, game):
    wolf = harn_average("wolf") if game == "harn" else average(game, "wolf")
    seat = Seat(window).sit(wolf, real_dice=False)
    id, box = list(seat.health.boxes.locations.items())[2]
    seat.move(box, **{"impact" if game == "harn" else "damage": 9})
    assert [each.location for each in seat.evaluation.state.wounds.values()] == [id]
    assert box.face.tone != "accent"


@pytest.mark.parametrize("game", ["torang", "elric"])
def test_spells_text_stands_under_the_health_and_not_over_the_skills(window, game):
    heroes = (make(game, fill=True, seed=seed) for seed in range(1, 40))
    tab = Seat(window).sit(next(each for each in heroes if each.hero.spells)).play.main_tab
    assert tab.spells.isVisible() and tab.spells.parentWidget() is tab.health.parentWidget()
    assert "Spells" not in [each.text for each in tab.weapons.scores._layout.words]
