"""What a broken weapon and a fresh wound look like at the table."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from hero_forge.engine.saved.events import Effect, Event
from hero_forge.ui.fight.lineup import glance_at
from hero_forge.ui.play.conditions import what_it_does
from tests.rules.runequest.test_runequest_fight import anna
from tests.rules.test_casting import rq3
from tests.support import make
from tests.ui.play.test_chances import listed
from tests.ui.play_seat import Seat
from tests.ui.player import settle


def befall(seat, *effects):
    seat.play.document.edit(lambda editor: editor.record(Event("A mishap", effects=effects)))
    settle()


@pytest.mark.parametrize("game", ["elric", "rq3", "rqaig", "harn"])  # no rule of Torang breaks a weapon
def test_a_broken_weapon_says_so_and_is_not_rolled(window, game):
    seat = Seat(window).sit(make(game, fill=True), real_dice=False)
    arms, weapons = seat.evaluation.play.fighter.arms, seat.play.main_tab.weapons.scores
    arm = next(arm for arm in arms if arm.kind == "melee")
    attack = next(each.attack.id for each in seat.evaluation.play.at_hand() if each.item.id == arm.item)
    befall(seat, arm.wears(arm.points))
    assert listed(weapons, attack) == "Broken"
    assert f"{arm.name} broken" in [chip.words for chip in glance_at(seat.evaluation.play).chips]
    seat.click(weapons, attack)
    assert (len(seat.log), seat.evaluation.state.ticks) == (1, set())
    assert any(f"{arm.name} broken" in each.text() for each in seat.dialog().findChildren(QLabel))


def test_a_spell_on_a_blade_shows_in_its_damage_and_is_told_once(window):
    ring = rq3()
    ring.do("Arlan", "Bladesharp 2", "Arlan", dice=[40])
    (spell,) = ring["Arlan"].conditions
    seat = Seat(window).sit(anna("rq3"), real_dice=False)
    dagger = next(each for each in seat.evaluation.play.at_hand() if each.item.name == "Dagger")
    befall(seat, replace(spell, weapon=dagger.item.id).begins())
    assert listed(seat.play.main_tab.weapons.scores, dagger.damage.id) == "↑1D4+4"  # from 1D4+2
    assert what_it_does(spell, seat.evaluation.hero.scores).lower().count("damage +2") == 1


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
def test_a_useless_arm_draws_no_bow(window, game):  # RQ3-F13
    seat = Seat(window).sit(anna(game), real_dice=False)
    attacks = {each.item.name: each.attack.id for each in seat.evaluation.play.at_hand()}
    bow = next(id for name, id in attacks.items() if "bow" in name.lower())
    befall(seat, Effect("wound", "left_arm", 4))
    weapons = seat.play.main_tab.weapons.scores
    assert (listed(weapons, bow), listed(weapons, attacks["Dagger"])) == ("No arm", "60%")
    seat.click(weapons, bow)
    assert len(seat.log) == 1


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
def test_a_fresh_wound_is_wholly_in_view_beside_the_body(window, game):
    seat = Seat(window).sit(make(game, fill=True))
    befall(seat, Effect("wound", "abdomen", 6))
    (wound,) = seat.health.wounds.rows.values()
    assert wound.visibleRegion().boundingRect() == wound.rect()
