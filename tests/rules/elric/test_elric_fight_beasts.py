"""The bestiary, and whole fights."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from hero_forge.engine.fight.resolving import Choices, act_of, entry_for, resolve, resolve_end
from hero_forge.engine.problems import Refused
from hero_forge.gamemaster.odds import trials
from hero_forge.rules.elric.fight_tables import CREATURES
from tests.fighting import Ring
from tests.rules.elric.arena import archer, beast, guard, names, person, rhan
from tests.rules.elric.support import GAME
from tests.support import make

STATED = {
    "horse": (20, 10, "2D6"), "warhorse": (22, 11, "3D6"), "pony": (17, 9, "1D6"), "mule": (19, 10, "2D6"),
    "dog": (7, 4, "-1D6"), "wolf": (9, 5, "0"), "bear": (17, 9, "1D6"), "lion": (13, 7, "1D6"),
    "tiger": (13, 7, "1D6"), "boar": (16, 8, "1D6"), "venomous_snake": (6, 3, "-1D6"),
    "constrictor": (15, 8, "1D6"), "hawk": (3, 2, "-1D6"), "crocodile": (21, 11, "2D6"),
    "gorilla": (18, 9, "2D6"), "shark": (19, 10, "2D6"), "skeleton": (13, 7, "0"), "zombie": (14, 7, "1D4"),
    "ghoul": (12, 6, "1D4"), "lesser_demon": (10, 5, "0"), "griffin": (29, 15, "3D6"),
    "dragon": (53, 27, "8D6"),
}  # fmt: skip


@pytest.mark.parametrize("id", STATED)
def test_average_dice_give_the_stated_figures(id):
    scores = beast(id).hero.scores
    figures = scores.get("hit_points").value, scores.get("major_wound").value
    assert (*figures, str(scores.get("damage_bonus").dice)) == STATED[id]


def test_every_creature_fights_and_has_its_moves():
    hero = rhan().play.fighter
    for row in GAME.tables[CREATURES]:
        play = beast(row.id).play
        *_, odds = islice(trials([[hero], [play.fighter]], 1), 10)
        assert odds.draws < 10, row.id
        assert "hit" in [move.id for move in play.moves()] and play.deeds() and play.gauges()


def test_twins_win_about_equally_and_the_dying_count_as_dead():
    twin = guard().play.fighter
    *_, odds = islice(trials([[twin], [twin]], 1), 400)
    assert abs(odds.wins[0] - odds.wins[1]) < 60
    assert all(0 < fate.dead < fate.down for fate in odds.fighters)


def test_a_beast_only_dodges_and_goes_through_its_routine():
    ring = Ring([rhan()], [beast("tiger")])
    assert list(ring.defences("Rhan", "Broadsword", "Tiger")) == ["Dodge", "None"]
    assert ring["Tiger"].in_hand.name == "Claw"
    replies = [ring.do("Tiger", name, "Rhan", dice=[90]).replies for name in ("Claw", "Claw", "Bite")]
    assert [[each.deed.split("/")[0] for each in some] for some in replies] == [
        ["tiger_claw"],
        ["tiger_bite"],
        [],
    ]


@pytest.mark.parametrize(("dice", "harm"), [([15, 10], 7), ([16], 4)])
def test_venom_takes_hold_after_three_rounds(dice, harm):
    ring = Ring([rhan()], [beast("venomous_snake")])  # potency 7 against CON 14
    ring.do("Venomous snake", "Bite", "Rhan", dice=[50, 2, 1])
    for _ in range(3):
        ring.end()
    assert ring["Rhan"].hit_points == 13
    ring.end(dice=dice)
    assert (ring["Rhan"].hit_points, names(ring["Rhan"])) == (13 - harm, [])


def test_a_skeleton_shatters_and_lets_arrows_through():
    ring = Ring([rhan(), archer()], [beast("skeleton")])
    assert ring.do("Archer", "Hunting Bow", "Skeleton", dice=[50]).conclusion.working == "It passes through"
    ring.do("Rhan", "Broadsword", "Skeleton", dice=[50, 1, 1, 13])
    assert not ring["Skeleton"].down
    ring.do("Rhan", "Broadsword", "Skeleton", dice=[50, 1, 1, 12])
    assert ring["Skeleton"].dead


def test_a_zombie_never_defends_and_takes_half():
    ring = Ring([rhan()], [beast("zombie")])
    assert list(ring.defences("Rhan", "Broadsword", "Zombie")) == ["None"]
    ring.do("Rhan", "Broadsword", "Zombie", dice=[50, 8, 4])
    assert (ring["Zombie"].hit_points, names(ring["Zombie"])) == (7, [])


def test_a_ghost_cannot_be_struck_and_the_loser_is_drained():
    ring = Ring([rhan()], [beast("ghost")])  # POW 14 against 13
    ring.do("Rhan", "Broadsword", "Ghost", dice=[50])
    ring.do("Ghost", "Haunt", "Rhan", dice=[55, 3])
    ring.do("Ghost", "Haunt", "Rhan", dice=[56, 2])
    assert (ring["Rhan"].magic_points, ring["Ghost"].magic_points, ring["Ghost"].down) == (10, 12, False)


def test_mounts_name_their_creatures():
    (horse,) = [each for each in make("elric", fill=True).hero.mounts() if each.characteristics]
    assert (horse.creature, horse.characteristics["INT"]) == ("horse", 4)
    assert person("Ysa", "warhorse").hero.mounts()[-1].creature == "warhorse"


def _clumsy(chance):
    """Dice that fumble often."""

    def throw(box, label):
        number, sides = box.dice
        fumbles = label in ("Attack", "Parry", "Dodge") and chance.random() < 0.3
        box.total = 100 if fumbles else chance.randint(number, number * sides)

    return throw


@pytest.mark.parametrize("foes", [("ghoul", "skeleton"), ("dragon", "ghost"), ("hawk", "venomous_snake")])
def test_any_deed_with_any_choices_is_worked_out_or_refused(foes):
    chance = Random(1)
    editor = Ring(
        [rhan("dagger", "net", "javelin", skill=120), archer(), guard()], [*map(beast, foes)]
    ).editor
    done = 0
    for _ in range(1200):
        actor, target = chance.sample(sorted(editor.fighters), 2)
        deed = chance.choice(editor.plays[actor].deeds())
        fields = [field for field in deed.fields(editor.fighters[target]) if field.choices]
        choices = Choices(actor, target, values={each.id: chance.choice(each.choices)[0] for each in fields})
        if defences := deed.defences(act_of(deed, choices, editor.fighters, editor.sides)):
            choices = replace(choices, defence=chance.choice(defences).id)
        with suppress(Refused):
            outcome = resolve(deed, choices, editor.fighters, editor.sides, _clumsy(chance))
            done += 1
            if done % 40 == 0:
                outcome = resolve_end("round", editor.fighters, _clumsy(chance))
            if done % 10 == 0:
                editor.apply(entry_for(outcome, editor.fight, editor.fighters))
    after = resolve_end("fight", editor.fighters, _clumsy(chance)).after.values()
    assert done > 400 and not any(each.has("dying") or each.has("fading") for each in after)
