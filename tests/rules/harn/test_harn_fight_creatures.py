"""Beasts and monsters."""

from random import Random

import pytest

from hero_forge.engine.roller import Roller
from hero_forge.rules.harn.creature_tables import CREATURES
from tests.fighting import Ring
from tests.rules.harn.adventurers import GAME
from tests.rules.harn.fighters import aldo, average, chances, heads, injuries
from tests.rules.harn.playing import copied

RATINGS = {
    "horse": (65, 50, 110), "warhorse": (67, 50, 110), "pony": (62, 50, 95), "mule": (65, 50, 80),
    "ox": (47, 35, 50), "dog": (61, 65, 90), "wolf": (65, 65, 95), "bear": (65, 65, 70),
    "great_bear": (59, 50, 70), "wolverine": (80, 80, 55), "big_cat": (81, 95, 100), "boar": (62, 50, 70),
    "stag": (71, 80, 110), "venomous_snake": (36, 50, 25), "hawk": (78, 95, 140), "skeleton": (50, 50, 50),
    "zombie": (44, 35, 25), "ghost": (66, 0, 50), "gargu_arak": (50, 50, 60), "gargu_kyani": (50, 50, 50),
    "gargu_hyeka": (50, 50, 50), "gargu_viasal": (51, 50, 50), "gargu_khanu": (54, 50, 50),
}  # fmt: skip
"""Initiative, Dodge and Mobility, as the bestiary's source has them."""


@pytest.mark.parametrize("id", [row.id for row in GAME.tables[CREATURES]])
def test_average_dice_give_the_stated_ratings_and_every_move_runs(id):
    evaluation = average(id)
    hero, play = evaluation.hero, evaluation.play
    assert (hero.initiative.value, hero.dodge.value, hero.mobility.value) == RATINGS[id]
    assert evaluation.sheet.make_pages() and play.targets() and play.protection().words and play.gauges()
    for move in play.moves():
        if move.id != "money":
            assert move.run({field.id: field.default for field in move.fields}, Roller(Random(1))).title


def test_a_wolf_has_its_own_body_and_a_hide_for_each_aspect():
    ring = Ring([aldo()], [average("wolf")])  # blunt 4, edge 2, point 1
    assert chances(ring.defences("Aldo", "Broadsword", "Wolf")) == {"Counterstrike": 65, "Dodge": 65}
    ring.do("Aldo", "Broadsword", "Wolf", "Ignore", [91, 1, 27], aspect="blunt")
    ring.do("Aldo", "Broadsword", "Wolf", "Ignore", [91, 1, 27, 13])
    assert (injuries(ring["Wolf"]), ring["Wolf"].has("prone")) == ([("Left foreleg", "M1", 5)], True)
    assert ring.deed("Wolf", "Bite").chance.value == 60


def test_a_beasts_skills_have_no_per_cent_sign_as_peoples_have_none():
    wolf = average("wolf").hero
    assert (wolf.dodge.shown, wolf.weapons()[0].attack.shown) == ("65", "65")


def test_blows_pass_through_a_ghost():
    ring = Ring([aldo()], [average("ghost")])
    assert (
        ring.do("Aldo", "Broadsword", "Ghost", "Ignore", [10, 24]).conclusion.working == "It passes through"
    )


def test_a_zombie_ignores_blows_and_neither_bleeds_nor_faints():
    ring = Ring([aldo()], [average("zombie")])
    assert list(ring.defences("Aldo", "Broadsword", "Zombie")) == ["Ignore"]
    assert heads(ring.do("Zombie", "hit", impact=14, location="fa")) == []


def test_a_grievous_injury_breaks_part_of_a_skeleton():
    ring = Ring([aldo()], [average("skeleton")])
    worked = ring.do("Skeleton", "hit", impact=13, aspect="blunt", location="left_ha")
    assert heads(worked) == ["Left hand broken", "Drops the round shield"]
    ring.do("Skeleton", "hit", impact=13, aspect="blunt", location="txf")
    assert ring["Skeleton"].dead


def test_a_bite_that_injures_may_poison():
    ring = Ring([aldo()], [average("venomous_snake")])
    assert heads(ring.do("Venomous snake", "Bite", "Aldo", "Ignore", [91, 1, 50])) == ["Poisoned", "No shock"]


def test_animals_that_are_owned_name_their_creatures():
    mounts = copied(belongings="horse_reksyni, donkey, dog_ratter, backpack").hero.mounts()
    assert [mount.creature for mount in mounts] == ["warhorse", "mule", "dog"]
