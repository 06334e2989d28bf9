"""Riders, a round's two actions, and what the log says of blows and rest."""

import pytest

from hero_forge.engine.play.alone import doing
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect
from tests.fighting import Ring
from tests.rules.runequest.fighters import names, person, said
from tests.rules.runequest.test_runequest_fight import anna, bars, both_games, ring_of
from tests.rules.runequest_table import Table
from tests.rules.test_casting import as_it_stands


def give(ring, name, *conditions):
    for each in conditions:
        ring.do(name, "condition", condition=each)


@both_games
@pytest.mark.parametrize("given", [("mounted", "prone"), ("prone", "mounted")])
def test_nobody_is_both_mounted_and_prone(game, given):
    ring = ring_of(game)
    give(ring, "Anna", *given)
    assert names(ring["Anna"]) == [given[-1]]


@both_games
def test_a_rider_who_is_knocked_out_falls_off(game):
    ring = ring_of(game)
    give(ring, "Anna", "mounted")
    ring.do("Anna", "hit", damage=4, location="head")
    assert names(ring["Anna"]) == ["Unconscious", "prone"]


@both_games
def test_a_rider_who_is_killed_outright_falls_off(game):
    ring = ring_of(game)
    give(ring, "Anna", "mounted")
    ring.do("Anna", "hit", damage=30, location="head")
    assert ring["Anna"].dead and set(ring["Anna"].state.conditions) == {"prone"}


@both_games
def test_one_who_cannot_stand_is_offered_no_standing_up_and_cannot_mount(game):  # RQ3-F13
    ring = ring_of(game)
    ring.do("Anna", "hit", damage=4, location="left_leg")
    assert "Stand up" not in [each.label for each in ring.play("Anna").deeds()]
    with pytest.raises(Refused, match="Left leg useless"):
        give(ring, "Anna", "mounted")


@pytest.mark.parametrize(
    ("modifier", "against"),
    [
        (0, "55% (60, +10 mounted, doubled: foe down, held to 55: Ride)"),
        (-100, "40% (60, +10 mounted, doubled: foe down, −100 modifier)"),
    ],
)
def test_ride_holds_a_chance_once_and_last(modifier, against):  # RQ3-F11
    ring = ring_of("rq3")
    give(ring, "Anna", "mounted")
    give(ring, "Foe", "prone")
    assert said(ring.do("Anna", "Dagger", "Foe", dice=[80], modifier=modifier))[0][1] == f"Against {against}"


@both_games
@pytest.mark.parametrize("deed", ["First Aid", "Disruption", "Stand up"])
def test_any_deed_is_one_of_the_rounds_two_actions(game, deed):  # RQ3-F02, AIG-F02
    ring = ring_of(game)
    give(ring, "Anna", "prone")
    ring.do("Foe", "hit", damage=1, location="chest")
    ring.do("Anna", deed, *([] if deed == "Stand up" else ["Foe", "None", [90]]))
    ring.do("Foe", "Dagger", "Anna", "Dagger", [96, 90], modifier=100)
    open_to_her = [each for each in ring.defences("Foe", "Dagger", "Anna").values() if not each.barred]
    assert [each.label for each in open_to_her] == ["None"]


@both_games
def test_two_defences_leave_no_action_for_any_deed(game):  # RQ3-F02, AIG-F02
    ring = ring_of(game)
    give(ring, "Anna", "prone")
    for defence in "Dagger", "Dodge":
        ring.do("Foe", "Dagger", "Anna", defence, [96, 90])
    assert bars(ring) == {"Only defending"}


@both_games
def test_first_aid_after_a_fight_takes_no_action_from_the_next(game):
    ring = ring_of(game)
    ring.do("Foe", "hit", damage=1, location="chest")
    ring.end("fight")
    ring.do("Anna", "First Aid", "Foe", dice=[90])
    assert ring["Anna"].actions_left == 2


def cast_alone(table):
    deed = next(each for each in table.play.spell_deeds() if each.label == "Disruption")
    table.editor.act(lambda dice: doing(table.play.fighter, deed)({}, dice), ["90"])


@both_games
def test_casting_alone_twice_bars_nothing_then_or_in_the_next_fight(game):
    table = Table(anna(game))
    barred = [each.barred for each in table.play.deeds()]
    cast_alone(table)
    cast_alone(table)
    assert [each.barred for each in table.play.deeds()] == barred
    assert table.play.fighter.actions_left == 2


@both_games
def test_casting_alone_takes_an_action_of_a_round_that_is_under_way(game):  # RQ3-F02, AIG-F02
    ring = ring_of(game)
    ring.do("Foe", "Dagger", "Anna", "Dagger", [96, 90], modifier=100)
    table = Table(as_it_stands(ring, "Anna"))
    cast_alone(table)
    assert table.play.fighter.actions_left == 0


def test_the_log_gives_the_damage_dice_in_one_line():
    ring = Ring([anna("rq3")], [person("rq3", "Foe", {"cuirbouilli": {}})])
    gist = ring.do("Anna", "Dagger", "Foe", dice=[50, 3, 12]).gist
    assert gist == ["Attack 50: Success", "Location 12: Chest", "3 (D4) + 2 − 3 armour"]
    assert ring.do("Foe", "Fist", "Anna", dice=[20, 2, 12]).gist[-1] == "Damage 2 (D3)"


@both_games
def test_a_weeks_rest_says_what_it_healed_in_each_place(game):  # RQ3-F21
    table = Table(anna(game))
    table.do("hit", damage=2, location="left_leg")
    table.do("hit", damage=1, location="chest")
    told = "3 points healed · Left leg: 2 healed · Chest: 1 healed (rolled 3)"
    assert table.do("mend", 2, 3).detail == told
    assert table.do("mend").detail == "Nothing to heal"


def test_rest_says_why_shock_has_not_passed():  # AIG-F13
    table = Table(anna("rqaig"))
    full = table.play.fighter.left("left_leg")
    table.do("hit", damage=2 * full, location="left_leg")
    table.do("round", 1)
    assert table.do("mend", 1).detail.endswith("Still in shock (Out of the fight until the limb mends)")


def test_the_log_tells_of_a_struck_ally_whose_name_is_part_of_the_fumblers(monkeypatch):
    ring = Ring([person("rq3", name, {}) for name in ("Guard 12", "Guard 1")], [anna("rq3")])

    def fumble(_, x, act, *__):
        x.affect(act.friends[0], Effect("wound", "chest", 1))

    monkeypatch.setattr(type(ring["Anna"]), "strike", fumble)
    ring.do("Guard 12", "Fist", "Anna")
    assert ring.editor.fight.log[-1].gist[0] == "Guard 1: hurt"
