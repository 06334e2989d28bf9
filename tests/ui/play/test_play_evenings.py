"""A short evening in each game, with real dice: roll, wound, rest, loot, experience, restart, reprint."""

import re

import pytest

from tests.support import make
from tests.ui.play_seat import EXPERIENCE, Seat

pytestmark = pytest.mark.play
LOOT = "Jade idol"


def sit(window, game, **scores):
    """From paper, so that no armour or load comes into the sums."""
    return Seat(window).sit(make(game, {"name": "Brenna Vey"}, scores=scores, paper=True))


def improve(seat, *dice, **choices):
    seat.turn_to(EXPERIENCE)
    seat.fill(seat.play.experience.rolls.form, **choices)
    seat.press(seat.play.experience.rolls.go)
    seat.throw(*dice)
    assert not seat.evaluation.state.ticks


def comes_back(seat, qtbot, printed):
    before = seat.evaluation.character
    seat.restart(qtbot)
    assert seat.evaluation.character.log == before.log
    sheet = seat.reprint()
    assert LOOT in sheet
    assert re.search(printed, sheet)
    seat.press(seat.window.bar.modes.buttons[1])
    seat.turn_to(0)


def test_an_evening_of_runequest_3(window, qtbot):
    seat = sit(window, "rq3", CON=12, SIZ=12, POW=12, scan=58, perception_modifier=6)
    # RQ3-57: at 58%, critical on 3, special on 12, fumble on 99.
    levels = [seat.roll("scan", roll) for roll in (3, 12, 58, 59, 99)]
    assert levels == ["Critical success", "Special success", "Success", "Failure", "Fumble"]
    seat.move(seat.play.dice.moves.buttons["resist"], 65, active=13, passive=10)  # RQ3-59: 65%
    assert seat.log[-1].title == "Success"

    # RQ3-60 and RQ3-61: with 12 hit points an arm has 3, and 17 is the left arm.
    seat.move("hit", 17, damage=3)
    assert seat.health.body.locations["left_arm"].face[1:3] == ("0/3", "useless")
    assert seat.gauge("hit_points") == 9

    seat.type(seat.health.gauges.rows["magic_points"].value, "4", enter=True)
    seat.rest("Let hours pass", hours=6)  # RQ3-64: 6 × 12/24
    assert seat.gauge("magic_points") == 7

    seat.loot(LOOT)
    improve(seat, 53, 4)  # RQ3-65: 53 + 6 beats 58
    seat.train("CON", 2)  # RQ3-67
    assert (seat.changes()["scan"], seat.changes()["hit_points"]) == (("58%", "62%"), ("12", "13"))

    comes_back(seat, qtbot, r"Scan\D+(\d+\D+)?62")
    assert (seat.gauge("hit_points"), seat.gauge("magic_points")) == (10, 7)


def test_an_evening_of_adventures_in_glorantha(window, qtbot):
    seat = sit(window, "rqaig", hit_points=12, POW=12, scan=60, perception_modifier=5)
    levels = [seat.roll("scan", roll) for roll in (3, 12, 60, 98, 99)]
    assert levels == ["Critical success", "Special success", "Success", "Failure", "Fumble"]

    seat.move(seat.health.body.locations["chest"], damage=12)
    assert "nconscious" in seat.health.condition.text()  # at the hit points; death is at twice as many
    seat.type(next(iter(seat.health.wounds.rows.values())).points, "2", enter=True)
    assert seat.gauge("hit_points") == 10

    seat.type(seat.health.gauges.rows["magic_points"].value, "4", enter=True)
    for left in 4, 5:  # AIG-29: half a point an hour, and no fraction is lost
        seat.rest("Let hours pass", hours=1)
        assert seat.gauge("magic_points") == left

    seat.loot(LOOT)
    improve(seat, 56, 6)  # AIG-39: 56 + 5 beats 60
    assert seat.changes()["scan"] == ("60%", "66%")

    comes_back(seat, qtbot, r"Scan\D+(\d+\D+)?66")
    assert (seat.gauge("hit_points"), seat.gauge("magic_points")) == (10, 5)


def test_an_evening_of_elric(window, qtbot):
    seat = sit(window, "elric", CON=14, SIZ=14, POW=17, listen=61, chaos=3)
    # A critical is a fifth of the skill, rounded up.
    levels = [seat.roll("listen", roll) for roll in (13, 14, 62, 99)]
    assert [level.split()[0] for level in levels] == ["Critical", "Success", "Failure", "Fumble"]

    seat.move("hit", damage=6)  # one short of a major wound
    assert seat.log[-1].detail.startswith("A wound of 6") and seat.gauge("hit_points") == 8
    seat.move("physik", 40, 2, physik=50)
    assert seat.gauge("hit_points") == 10

    seat.type(seat.health.gauges.rows["magic_points"].value, "2", enter=True)
    seat.rest("Rest for hours", hours=12)  # twice 17 ÷ 4, rounded down
    assert seat.gauge("magic_points") == 10
    seat.rest("Rest for weeks", 3, weeks=1)
    assert seat.gauge("hit_points") == 13

    seat.loot(LOOT)
    seat.turn_to(EXPERIENCE)
    seat.click(seat.play.experience.ticks.scores, "chaos")
    improve(seat, 4, 8, 62, 10)  # Chaos gains 1D8, and a skill 1D10
    assert (seat.changes()["chaos"], seat.changes()["listen"]) == (("3", "11"), ("61%", "71%"))

    comes_back(seat, qtbot, r"Listen\D+(\d+\D+)?71")
    assert seat.gauge("hit_points") == 13


def test_an_evening_of_harnmaster(window, qtbot):
    seat = sit(window, "harn", climbing=62, climbing_base=12, fatigue_rate=3, fatigue_recovery=2)
    levels = [seat.roll("climbing", roll) for roll in (55, 56, 57, 60)]  # HM-55c: 6 encumbrance
    assert levels == ["Critical success", "Marginal success", "Marginal failure", "Critical failure"]
    assert [seat.roll("honest", roll) for roll in (10, 11)] == ["Acts honest", "Acts deceitful"]  # HM-42f

    seat.move("hit", 2, impact=5, aspect="blunt", location="sk")
    assert seat.health.body.locations["head"].face.condition == "serious"
    seat.rest("Tend an injury", points=8)
    seat.move("effort", minutes=4)
    seat.rest("Rest a while", rounds=3)
    assert (seat.gauge("fatigue"), seat.gauge("penalty")) == (4 * 3 - 3 * 2, 8 + 6 + 6)
    assert [seat.roll("climbing", roll) for roll in (42, 43)] == ["Marginal success", "Marginal failure"]

    seat.loot(LOOT)
    seat.turn_to(EXPERIENCE)
    seat.click(seat.play.experience.ticks.scores, "climbing", box=True)
    improve(seat, 51, 51, rolls=2)  # 51 + 12 beats 62, but not 63
    seat.move(seat.play.experience.rolls.moves.buttons["trait"], trait="honest", change=2)  # HM-42d
    assert (seat.changes()["climbing"], seat.changes()["deceitful"]) == (("62", "63"), ("10", "8"))

    comes_back(seat, qtbot, r"Climbing\D+(\d+\D+)?63")
    assert (seat.gauge("injury"), seat.gauge("fatigue")) == (8, 6)


def test_an_evening_of_the_torang_engine(window, qtbot):
    seat = sit(window, "torang", hit_points=12, major_wound=4, determination_points=12, athletics=55)
    assert [seat.roll("athletics", roll) for roll in (54, 56)] == ["Success", "Failure"]

    # One injury at the threshold is major. The penalty starts below the threshold, not at it.
    seat.move("hit", 1, damage=8)
    assert (seat.gauge("hit_points"), seat.health.condition.text()) == (4, "Major Wound")
    seat.press(seat.health.gauges.rows["hit_points"].fewer)
    assert seat.health.condition.text() == "Major Wound, badly hurt"
    seat.move("harm", damage=12)
    assert seat.health.condition.text() == "Given up"

    seat.rest("Recover…", hit_points=5, determination_points=7)
    assert (seat.gauge("hit_points"), seat.gauge("determination_points")) == (8, 7)

    seat.loot(LOOT)
    seat.turn_to(EXPERIENCE)
    seat.click(seat.play.experience.ticks.scores, "athletics")
    improve(seat, points=30)  # creation's cap of 80 no longer applies
    assert seat.changes()["athletics"] == ("55%", "85%")

    comes_back(seat, qtbot, r"Athletics\D+(\d+\D+)?85")
    assert (seat.gauge("hit_points"), seat.gauge("determination_points")) == (8, 7)
