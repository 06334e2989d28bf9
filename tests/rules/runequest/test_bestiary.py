"""Creatures in both RuneQuests, and whole fights."""

from itertools import islice

import pytest

from hero_forge.gamemaster.odds import trials
from tests.fighting import Ring
from tests.rules.runequest.fighters import average, names, person
from tests.support import make, value

AVERAGES = {
    "horse": (20, "2D6", 6, 6, 12),
    "pony": (17, "1D6", 6, 3, 10),
    "mule": (19, "2D6", 6, 5, 11),
    "dog": (7, "-1D4", 9, -2, 6),
    "wolf": (10, "0", 7, 0, 9),
    "bear": (17, "1D6", 6, 3, 10),
    "lion": (13, "1D6", 6, 2, 12),
    "boar": (16, "1D6", 8, 3, 8),
    "venomous_snake": (6, "-1D4", 9, -3, 3),
    "constrictor": (15, "1D6", 7, 3, 6),
    "hawk": (3, "-1D4", 7, -4, 6),
    "crocodile": (21, "2D6", 7, 6, 11),
    "skeleton": (13, "0", 7, 0, 5),
    "zombie": (14, "1D4", 8, 1, 4),
    "ghoul": (12, "1D4", 8, 1, 5),
    "griffin": (29, "3D6", 4, 9, 19),
    "bison": (22, "3D6", 7, 9, 14),
    "broo": (15, "1D4", 7, 1, 5),
    "dark_troll": (14, "1D6", 6, 2, 6),
    "trollkin": (10, "0", 8, -1, 5),
    "cave_troll": (20, "2D6", 4, 5, 8),
    "scorpion_man": (15, "1D6", 6, 3, 7),
    "rock_lizard": (14, "1D4", 8, 1, 9),
}
"""Hit points, RuneQuest III's modifier and first strike rank; Adventures in Glorantha's bonus and Move."""
both_games = pytest.mark.parametrize("game", ["rq3", "rqaig"])


@pytest.mark.parametrize("id", AVERAGES)
def test_average_dice_give_the_stated_figures(id):
    third, aig = average("rq3", id), average("rqaig", id)
    rank = third.hero.ready_weapons()[0].strike_rank.value
    found = value(third, "hit_points"), str(third.hero.damage_bonus.dice), rank
    assert (*found, value(aig, "damage_bonus"), value(aig, "move")) == AVERAGES[id]
    assert value(aig, "hit_points") == AVERAGES[id][0]


@pytest.mark.parametrize(("game", "points"), [("rq3", [6, 9, 7]), ("rqaig", [5, 8, 7])])
def test_a_horse_has_its_own_body(game, points):
    ring = Ring([average(game, "horse")])
    assert [ring["Horse"].left(id) for id in ("left_foreleg", "hindquarters", "head")] == points
    ring.do("Horse", "hit", dice=[14], damage=points[0] + 1)
    assert names(ring["Horse"]) == ["left foreleg useless", "prone"]


def test_worn_armour_differs_by_location():
    parts = average("rq3", "dark_troll").hero.body().parts
    assert [parts[id].armour.highest for id in ("head", "chest", "left_arm", "left_leg")] == [5, 5, 4, 4]


def test_a_beast_only_dodges_and_follows_its_routine():
    ring = Ring([average("rq3", "ghoul")], [average("rq3", "wolf")])
    assert list(ring.defences("Ghoul", "Claw", "Wolf")) == ["Dodge", "None"]
    replies = [ring.do("Ghoul", attack, "Wolf", dice=[80]).replies for attack in ("Claw", "Claw", "Bite")]
    assert [[each.deed.partition("/")[0] for each in some] for some in replies] == [
        ["ghoul_claw"],
        ["ghoul_bite"],
        [],
    ]
    assert not ring.defences("Wolf", "Bite", "Ghoul")["Dodge"].barred


def test_the_undead_and_trolls_take_wounds_in_their_own_ways():
    ring = Ring([average("rq3", id) for id in ("zombie", "skeleton", "cave_troll")])
    ring.do("Zombie", "hit", damage=12, location="abdomen")
    assert (ring["Zombie"].state.damage(), ring["Zombie"].has("bleeding")) == (6, False)
    ring.do("Skeleton", "hit", dice=[8], damage=2, location="chest")
    assert ring["Skeleton"].dead
    ring.do("Cave troll", "hit", damage=6, location="chest")
    ring.end()
    assert (ring["Cave troll"].state.damage(), ring["Zombie"].state.counts["fatigue"]) == (2, 0)


@both_games
def test_no_blow_touches_a_ghost_but_it_drains_magic_points(game):
    ring = Ring([average(game, "ghost")], [person(game, "Victim", {}), average(game, "wolf")])
    ring.do("Ghost", "spirit_attack", "Victim", dice=[70, 3])
    assert ring["Victim"].magic_points == 7
    ring.do("Wolf", "Bite", "Ghost", dice=[20, 8])
    assert not ring["Ghost"].state.wounds


@both_games
def test_every_creature_prints_and_can_fight(game):
    creatures = [average(game, id) for id in (*AVERAGES, "ghost")]
    for each in creatures:
        assert each.sheet.blocks() and each.play.gauges() and each.play.moves() and each.play.deeds()
    fighters = [each.play.fighter for each in creatures[:-1]]
    assert next(islice(trials([fighters[::2], fighters[1::2]], 1), 9, None)).runs == 10


@both_games
def test_like_sides_win_about_equally(game):
    side = [make(game, fill=True, seed=seed).play.fighter for seed in (1, 2)]
    odds = next(islice(trials([side, side], 1), 199, None))
    assert min(odds.wins) > 70
