"""Trial fights: their tactics, their sums, and the words for them."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from hero_forge.engine.belongings.conditions import DEAD
from hero_forge.engine.problems import Refused
from hero_forge.export.text.odds_report import length, percent, trust, verdict
from hero_forge.gamemaster.odds import Match, Odds, trials
from hero_forge.gamemaster.trial import Habits, Trial
from hero_forge.generation.recipes import all_recipes, read_recipe, recipe_named, roll_another
from hero_forge.rules import GAMES, load_game

every_game = pytest.mark.parametrize("game", GAMES)


@cache
def _rolled(game, recipe):
    order = read_recipe(load_game(game), recipe_named(recipe, all_recipes(game, None)), None)
    return roll_another(load_game(game), 1, order, None, ()).play.fighter


def one(game, recipe, id=""):
    fighter = _rolled(game, recipe).copy()
    fighter.id = id
    return fighter


def played(*sides, runs=20, seed=1):
    return next(each for each in trials(sides, seed) if each.runs == runs)


@every_game
def test_the_same_seed_gives_the_same_odds_and_nobody_changes(game):
    bandit, wolf = one(game, "bandit"), one(game, "wolf")
    before = bandit.state.copy(), wolf.state.copy()
    odds = played([bandit], [wolf, wolf], [bandit])
    assert (
        odds == played([bandit], [wolf, wolf], [bandit]) != played([bandit], [wolf, wolf], [bandit], seed=2)
    )
    assert (bandit.state, wolf.state) == before
    assert sum(odds.wins) + odds.draws == odds.lengths.total() == 20
    assert all(fate.dead <= fate.down for fate in odds.fighters)


@every_game
def test_five_beat_one_of_their_own_kind(game):
    bandit = one(game, "bandit")
    assert played([bandit], [bandit] * 5).wins[1] >= 18


def test_it_is_a_draw_at_once_when_nobody_can_harm_a_foe():
    odds = played([one("harn", "bandit")], [one("harn", "ghost")])
    assert (odds.draws, odds.rounds) == (20, 1)


def test_nobody_wastes_blows_on_a_ghost_while_another_foe_stands():
    odds = played([one("harn", "bandit")] * 4, [one("harn", "ghost"), one("harn", "dog")])
    assert odds.fighters[-1].down == odds.draws == 20


@pytest.mark.parametrize("game", ["torang", "elric", "rq3", "rqaig"])
def test_a_ghost_that_has_an_attack_uses_it(game):
    assert played([one(game, "bandit")], [one(game, "ghost")]).draws == 0


def test_attackers_spread_over_their_foes(monkeypatch):
    sides = [[one("rq3", "bandit", f"{side}{n}") for n in range(many)] for side, many in (("a", 6), ("b", 3))]
    struck = Counter()
    monkeypatch.setattr(type(sides[0][0]), "attack", lambda *given: struck.update([given[4].id]))
    Trial(sides, Random(1), Habits()).play_round()
    assert [struck[f"b{n}"] for n in range(3)] == [2, 2, 2]
    assert max(struck[f"a{n}"] for n in range(6)) == 1


def test_a_second_weapon_is_picked_up_once_the_first_has_broken():
    scout = one("harn", "scout", "scout")
    first, second = scout.arms[:2]
    scout.take(first.wears(first.points))
    scout.take(second.dropped().begins())
    helpless = one("harn", "bandit", "bandit")
    helpless.threatens = frozenset()
    Trial([[scout], [helpless]], Random(1), Habits()).play_round()
    assert not scout.why_unready(second)


def test_one_who_was_dead_already_is_no_cost_of_the_fight():
    corpse = one("harn", "bandit")
    corpse.take(DEAD.begins())
    odds = played([corpse, one("harn", "bandit")], [one("harn", "ghost")])
    assert odds.fighters[0].dead == 20 and odds.bereaved == [0, 0]
    with pytest.raises(Refused, match="everyone in “Us” is out of the fight"):
        Match(["Us", "Them"], [[corpse], [one("harn", "wolf")]], 1).refuse_if_over()


@pytest.mark.parametrize(
    ("won", "lost", "deaths", "words"),
    [
        (99, 1, 0, "An easy win"),
        (99, 1, 30, "A likely win, at a price"),
        (50, 50, 40, "An even fight"),
        (1, 99, 90, "A massacre"),
        (1, 99, 5, "An almost certain defeat"),
        (10, 10, 5, "A stalemate"),
    ],
)
def test_the_verdict_weighs_deaths_as_well_as_wins(won, lost, deaths, words):
    match = Match(["Us", "Them"], [[one("harn", "wolf")]] * 2, 1)
    assert verdict(match, Odds([won, lost], [deaths, 0], [], 100, 100 - won - lost)) == words


def test_figures_claim_no_more_than_is_known():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert "about 3 points" in trust(1_000) and "about 10 points" in trust(100)
    odds = Odds([], [], [], 20, lengths=Counter({1: 1, 3: 9, 5: 9, 27: 1}))
    assert length(odds) == "It takes 5.0 rounds on average, and usually 3 to 5."
