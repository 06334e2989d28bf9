"""The bestiary."""

import pytest

from hero_forge.engine.hero import Mount
from hero_forge.gamemaster.odds import trials
from tests.fighting import Ring
from tests.rules.torang.arena import beast, conditions, darsa, hit_points, person


@pytest.mark.parametrize(
    ("id", "points", "threshold", "bonus", "initiative"),
    [
        ("horse", 25, 8, "+2D6", 7), ("pony", 19, 6, "+1D6", 7), ("mule", 22, 7, "+2D6", 7),
        ("cattle", 18, 6, "+1D6", 5), ("dog", 8, 2, "0", 9), ("wolf", 10, 3, "0", 9),
        ("bear", 25, 8, "+2D6", 7), ("big_cat", 20, 6, "+2D6", 10), ("boar", 19, 6, "+1D6", 3),
        ("viper", 10, 3, "0", 15), ("giant_python", 22, 7, "+2D6", 8), ("hawk", 1, 0, "-1D6", 16),
        ("skeleton", 11, 3, "0", 5), ("zombie", 16, 5, "+1D3", 4), ("ghoul", 13, 4, "+1D3", 10),
        ("beastling", 14, 4, "+1D3", 11), ("goblin", 8, 2, "0", 13), ("troll", 26, 8, "+2D6", 6),
        ("duck", 9, 3, "0", 13), ("minotaur", 22, 7, "+2D6", 8), ("griffin", 28, 9, "+2D6", 14),
        ("wyvern", 26, 8, "+2D6", 10),
    ],
)  # fmt: skip
def test_average_dice_give_the_stated_figures(id, points, threshold, bonus, initiative):  # TOR-41 to TOR-51
    made = beast(id)
    hero = made.hero
    assert (hero.hit_points.value, hero.major_wound.value, hero.damage_bonus.value) == (
        points,
        threshold,
        bonus,
    )
    assert (made.play.turn().words, made.play.condition()) == (f"Combat {initiative}", "")


@pytest.mark.parametrize(("id", "initiative"), [("ghost", 10), ("disease_spirit", 13)])
def test_a_spirit_acts_on_its_spirit_initiative_and_has_no_hit_points(id, initiative):
    play = beast(id).play
    assert (play.turn().words, play.condition()) == (f"Spirit {initiative}", "")
    assert [each.id for each in play.gauges()] == ["determination_points", "magic_points"]


def test_a_hawks_blow_loses_1d6():
    ring = Ring([person("Bare")], [beast("hawk")])
    ring.do("Hawk", "Claw", "Bare", dice=[10, 6, 4])
    ring.do("Hawk", "Claw", "Bare", dice=[10, 1, 6])
    assert hit_points(ring, "Bare") == 9


def test_a_troll_mends_each_round_unless_that_is_unticked():
    ring = Ring([beast("troll")])
    ring.do("Troll", "hit", damage=10)
    ring.end(untick=[f"{ring['Troll'].id}/mends"])
    assert hit_points(ring, "Troll") == 19
    ring.end(dice=[4])
    assert hit_points(ring, "Troll") == 23


def test_a_skeleton_never_faints_and_is_destroyed_at_0():
    ring = Ring([beast("skeleton")])
    ring.do("Skeleton", "hit", dice=[99], damage=12)  # less 2 for its leather
    assert (hit_points(ring, "Skeleton"), ring["Skeleton"].down) == (1, False)
    ring.do("Skeleton", "hit", damage=3)
    assert conditions(ring, "Skeleton") == ["dead"]


def test_a_mount_names_its_creature():
    assert person("Rider", belongings="war_horse, ox").hero.mounts() == [
        Mount("War horse", "horse"),
        Mount("Ox", "cattle"),
    ]


def test_twins_win_about_equally():
    fighter = darsa().play.fighter
    odds = next(each for each in trials([[fighter], [fighter]], 1) if each.runs == 200)
    assert 75 < odds.wins[0] < 125
