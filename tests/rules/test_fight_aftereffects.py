"""What lingers in a fight, what an overruling uncovers, and what the working tells the gamemaster."""

from dataclasses import replace

import pytest

from hero_forge.engine.belongings.spells import Spell
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.fight.spell_wording import takes_over_a_round
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.elric.fight.casting import Sorcerer
from hero_forge.rules.torang.fight.casting import TorangCaster
from hero_forge.rules.torang.tables import SPELLS
from tests.fighting import Ring
from tests.rules.elric import arena as elric
from tests.rules.harn import fighters as harn
from tests.rules.runequest.fighters import names, person
from tests.rules.test_casting import after, arlan, cast_own
from tests.rules.torang import arena as torang
from tests.support import make


def told(worked):
    return " ".join(worked.workings)


def test_a_befuddled_foe_neither_attacks_nor_curses_but_still_defends():
    foe = person("rq3", "Foe", {"dagger": {"attack": 40, "parry": 40}}, INT=15, spells="disruption, heal:1")
    ring = Ring([arlan()], [foe])
    ring.do("Arlan", "Befuddle", "Foe", dice=[10, 10])
    assert [ring.deed("Foe", each).barred for each in ("Dagger", "Disruption", "Heal 1")] == [
        "Befuddle",
        "Befuddle",
        "",
    ]
    assert not ring.defences("Arlan", "Broadsword", "Foe")["Dagger"].barred
    ring.do("Foe", "lift")
    assert not ring.deed("Foe", "Dagger").barred


def test_a_sleeper_is_out_of_the_fight():
    ring = Ring([torang.darsa()], [torang.beast("wolf")])
    hero = ring["Darsa"].hero
    sleep = hero.tables[SPELLS]["sleep"].describing(Spell(id="sleep", name="Sleep"))
    cast_own(ring, TorangCaster(hero, ring["Darsa"]), sleep, "Wolf", dice=[2])
    assert ring["Wolf"].down and ring.deed("Wolf", "Bite").barred == "Sleep"


def test_flames_burn_at_the_end_of_each_round():
    ring = Ring([elric.rhan(POW=16, spells="flames_of_kakatal")], [elric.guard()])
    ring.do("Rhan", "Flames of Kakatal", "Guard")
    assert (names(ring["Guard"]), ring["Guard"].hit_points) == (["Flames of Kakatal"], 12)
    ring.end(dice=[1])
    ring.end(dice=[2, 1])  # and a roll to stay awake
    assert ring["Guard"].hit_points == 12 - 3 - 4


@pytest.mark.parametrize(
    ("time", "slow"),
    [
        ("", False),
        ("1 round", False),
        ("10 seconds", False),
        ("11 seconds", True),
        ("1D8 rounds", True),
        ("a ritual", True),
    ],
)
def test_a_casting_time_is_measured_against_the_round(time, slow):
    assert takes_over_a_round(time, 10) == slow


def test_a_slow_spell_says_so_with_nothing_to_untick():
    ring = Ring([elric.rhan(POW=16)], [elric.guard()])
    spell = Spell(id="slow", name="Slow", casting_time="10 minutes", duration="instant")
    worked = cast_own(ring, Sorcerer(ring["Rhan"].hero, ring["Rhan"]), spell, "Guard")
    assert "10 minutes. More than a round" in told(worked) and not worked.consequences


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
@pytest.mark.parametrize("location", ["head", "poison"])
def test_one_who_is_spared_death_is_offered_unconsciousness(game, location):
    ring = Ring([person(game, "Bandit", {})])
    worked = ring.do("Bandit", "hit", damage=40, location=location, untick={"dead"})
    assert "Unconscious" in harn.heads(worked)
    assert ring["Bandit"].down and not ring["Bandit"].dead


def test_one_who_cannot_stand_is_still_prone_after_the_fight():  # RQ3-F13
    ring = Ring([person("rq3", "Lame", {})])
    ring.do("Lame", "hit", damage=5, location="left_leg")
    ring.end("fight")
    assert ring["Lame"].has("prone")


def test_a_second_shot_is_counted_from_the_rank_of_the_first():  # RQ3-F16
    things = {"broadsword": {"attack": 90}, "self_bow": {"attack": 50}, "arrow": {"quantity": 5}}
    ring = Ring([person("rq3", "Archer", things)], [person("rq3", "Foe", {})])
    assert ring["Archer"].turn().order[0] + 3 + 3 > 10
    assert not ring.do("Archer", "Self bow", "Foe", dice=[80]).replies


def test_elric_a_critical_against_a_lone_player_is_doubled_unasked():
    ring = Ring([elric.rhan()])
    ring.do("Rhan", "defend_alone", defence="None", dice=[90], grade="critical", damage=3)
    assert ring["Rhan"].hit_points == 14 - 6


def test_elric_a_beast_with_no_dodge_says_why():
    ring = Ring([elric.rhan()], [elric.beast("bear")])
    assert ring.defences("Rhan", "Broadsword", "Bear")["Dodge"].barred == "It has no Dodge skill"


def test_torang_a_lone_player_is_asked_for_a_criticals_damage():
    with pytest.raises(Refused, match="highest damage"):
        Ring([torang.darsa()]).do("Darsa", "defend_alone", attack="critical", damage=3)


def test_torang_a_campaigns_criticals_hold_for_creatures_and_for_people_alike():
    campaign = Campaign("torang", "ours", "Ours", options={"life.degrees": True})
    for made in torang.beast("wolf"), make("torang", fill=True):
        assert not made.hero.uses_degrees
        assert evaluate(made.game, replace(made.character, campaign=campaign)).hero.uses_degrees


@pytest.mark.parametrize(("roll", "says"), [(88, True), (100, True), (87, False)])
def test_torang_doubles_say_that_criticals_are_off(roll, says):
    ring = Ring([torang.darsa(degrees=False)], [torang.beast("wolf")])
    assert ("fumbles are off" in told(ring.do("Darsa", "Sword", "Wolf", dice=[roll]))) == says


def test_torang_the_kit_is_ticked_only_for_one_who_carries_it():
    ring = Ring([torang.healer(), torang.darsa()])
    assert [ring.deed(name, "first_aid").fields(None)[-1].default for name in ("Healer", "Darsa")] == [
        True,
        False,
    ]


def test_torang_a_major_wound_is_a_condition_until_it_is_treated():
    ring = Ring([after(torang.darsa(), Effect("wound", "major_wound", 5)), torang.healer()])
    assert torang.conditions(ring, "Darsa") == ["major_wound"]
    ring.do("Healer", "first_aid", "Darsa", dice=[30, 1])
    assert torang.conditions(ring, "Darsa") == []


def test_harn_when_both_strike_the_code_is_explained_and_each_roll_is_named():
    ring = Ring([harn.aldo("armour +20")], [harn.bren("armour +20")])
    worked = ring.do("Aldo", "Broadsword", "Bren", "Counterstrike", [32, 41, 1, 58, 1, 58])
    assert "B1 (both strike with 1D6)" in told(worked)
    labels = [each.label for each in worked.throws[2:]]
    assert labels == ["Aldo’s impact", "Location on Bren", "Bren’s impact", "Location on Aldo"]


def test_harn_dodging_a_prone_archer_gains_20():  # HM-F05
    ring = Ring([harn.archer()], [harn.bren()])
    ring.do("Aldo", "condition", condition="prone")
    assert ring.defences("Aldo", "Longbow", "Bren")["Dodge"].chance.value == 38  # half of 55 + 20


def bleeding_fight():
    """Nobody has acted yet. The bandit has 10 hit points, less 4 to the abdomen."""
    ring = Ring([arlan()], [person("rq3", "Bandit", {})])
    ring.do("Bandit", "hit", damage=4, location="abdomen")
    return ring


def test_ending_a_fight_ends_the_round_that_is_under_way():  # RQ3-F15, RQ3-62
    ring = bleeding_fight()
    ring.do("Arlan", "Broadsword", "Bandit", dice=[96])
    fresh = ring["Arlan"].fatigue
    ring.end("fight", dice=[90])
    assert (ring["Bandit"].hit_points, ring["Arlan"].fatigue) == (5, fresh - 1)
    ring.do("Bandit", "hit", damage=1, location="left_arm")  # which opens the fight again
    assert not ring.end("fight").throws


def test_a_round_in_which_nobody_acted_costs_nothing_when_the_fight_ends():
    ring = bleeding_fight()
    ring.do("Arlan", "Broadsword", "Bandit", dice=[96])
    ring.end(dice=[90])
    tired = ring["Arlan"].fatigue
    ring.end("fight")
    assert (ring["Bandit"].hit_points, ring["Arlan"].fatigue) == (5, tired)


def test_the_log_says_once_who_burns_and_dies_and_why():
    ring = Ring([elric.rhan(POW=16, spells="flames_of_kakatal")], [elric.guard()])
    ring.do("Rhan", "Flames of Kakatal", "Guard")
    ring.do("Guard", "hit", dice=[5, 1], damage=10, impale=True)
    ring.end(dice=[1])
    assert ring.editor.fight.log[-1].gist == ("Guard: 3 wound from Flames of Kakatal", "Guard: Dying")
    ring.end(dice=[1])
    assert ring.editor.fight.log[-1].gist[1:] == ("Guard: Dead",)
    assert "Flames" in ring.editor.fight.log[-1].gist[0]


@pytest.mark.parametrize("untick", [(), ("revives",)])
def test_healing_that_wakes_a_friend_says_so_and_may_be_overruled(untick):
    ring = Ring([elric.archer(), elric.guard()])
    ring.do("Guard", "hit", dice=[5, 1], damage=11, impale=True)
    ring.do("Archer", "first_aid", "Guard", dice=[30, 3], untick=untick)
    assert ring.editor.fight.log[-1].gist[-1].endswith("Guard can act again")
    assert ring["Guard"].down == bool(untick)


def test_a_major_wound_still_bars_the_shield_of_one_who_is_unconscious():
    ring = Ring([elric.guard()])
    ring.do("Guard", "hit", dice=[24, 1], damage=11, impale=True)
    play = ring.play("Guard")
    assert play.condition().startswith("Unconscious, major wound")
    assert play.chance(play.hero.scores.skills["full_shield"]) == 0


def test_a_torang_hero_is_no_less_hindered_for_being_senseless():
    play = make("torang", fill=True).play
    body, chances = play.gauges()[0], []
    for left in 1, 0:
        state = play.state.copy()
        state.take(Effect("count", body.id, left - body.current))
        chances.append(play.after(state).fighter.attack_chance(play.fighter.arms[0]).value)
    assert chances[0] == chances[1] < play.fighter.arms[0].attack
