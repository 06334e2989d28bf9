"""The lists and the prompt for real dice give the chance that is really rolled."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.engine.scores import Score
from hero_forge.rules import GAMES
from hero_forge.ui.sheet.popover import Popover
from tests.support import make
from tests.ui.play_seat import EXPERIENCE, Seat
from tests.ui.player import Key


def listed(scores, id):
    spot = next(each for each in scores.spots if each.score.id == id)
    return [each.text for each in scores._layout.words if spot.rect.contains(each.rect.center())][-1]


def number(words):
    return int(re.findall(r"\d+", words)[-1])


def prompted(seat, scores, id):
    """The chance in the heading, and in the prompt."""
    seat.click(scores, id)
    dialog = seat.dialog()
    said = number(dialog.windowTitle()), number(dialog.dice.accessibleName().partition(": roll")[0])
    QTest.keyClick(dialog, Key.Key_Escape)
    seat.refocus()
    return said


@pytest.mark.parametrize("game", GAMES)
def test_a_penalty_shows_in_the_lists_and_the_prompt(window, game):
    seat = Seat(window).sit(make(game, fill=True))
    tab, before = seat.play.main_tab, {}
    for scores in tab.weapons.scores, tab.skills.scores:
        rolled = (each.score for each in scores.spots if isinstance(each.score, Score))
        id = next(
            each.id
            for each in rolled
            if 30 <= number(listed(scores, each.id)) < 95 and seat.evaluation.play.can_roll(each)
        )
        before[scores, id] = number(listed(scores, id))
    seat.give(name="Dazzled", change=-15)
    for (scores, id), chance in before.items():
        assert listed(scores, id).rstrip("%") == f"↓{chance - 15}"
        assert prompted(seat, scores, id) == (chance - 15, chance - 15)
        seat.click(scores, id, button=Qt.MouseButton.RightButton)
        (popover,) = [each for each in window.findChildren(Popover) if each.isVisible()]
        assert "−15 Dazzled" in popover.remark.text()
        seat.key(Key.Key_Escape)


def test_rq3s_dodge_is_less_the_load_but_experience_goes_by_the_skill(window):
    seat = Seat(window).sit(make("rq3", fill=True, scores={"dodge": 60}))
    skills = seat.play.main_tab.skills.scores
    chance = 60 - sum(seat.evaluation.hero.hindrances("dodge").values())
    assert chance < 60 and listed(skills, "dodge") == f"↓{chance}%"
    assert prompted(seat, skills, "dodge") == (chance, chance)
    seat.turn_to(EXPERIENCE)
    assert listed(seat.play.experience.ticks.scores, "dodge") == "60%"


def test_a_harnmaster_weapon_is_less_the_penalty_and_never_under_5(window):
    seat = Seat(window).sit(make("harn", fill=True))
    weapons = seat.play.main_tab.weapons.scores
    attack = weapons.spots[0].score
    penalty = next(iter(seat.health.gauges.rows.values()))
    seat.type(penalty.value, "39", enter=True)
    assert number(listed(weapons, attack.id)) == attack.value - 39
    seat.type(seat.play.dice.modifier, "-200")
    assert prompted(seat, weapons, attack.id) == (5, 5)
