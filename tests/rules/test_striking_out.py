"""Removing an entry leaves no gauge past its bound, in any game."""

from functools import cache
from random import Random

import pytest

from hero_forge.engine.play import actions
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.rules import GAMES
from tests.rules.table import AtTheTable
from tests.support import make

every_game = pytest.mark.parametrize("game", GAMES)


@cache
def rolled(game):
    return make(game, fill=True)


class Fighter(AtTheTable):
    """Hârn counts injury points up from 0, and the others hit points down."""

    def __init__(self, game):
        super().__init__(rolled(game))
        self.health, self.way = ("injury", -1) if game == "harn" else ("hit_points", 1)
        self.fit = self.gauge(self.health).current

    def gauge(self, id):
        return next(gauge for gauge in self.play.gauges() if gauge.id == id)

    @property
    def lost(self):
        return self.way * (self.fit - self.gauge(self.health).current)

    def record(self, event):
        self.editor.record(event)
        return self.editor.character.log[-1].id

    def wound(self, points):
        return self.record(
            Event("Hit", effects=(Effect("wound", "chest", points, "Chest, edge, Minor (M1)"),))
        )

    def change(self, id, by):
        return self.record(actions.set_gauge(self.gauge(id), self.gauge(id).current + by))

    def give_back(self, points):
        return self.change(self.health, self.way * points)

    def heal(self):
        wound = next(iter(self.play.state.wounds.values()))
        return self.record(actions.heal(self.play, wound, wound.points))


@every_game
def test_points_given_back_go_with_the_wound_and_the_next_wound_counts_in_full(game):
    it = Fighter(game)
    wound = it.wound(4)
    for _ in range(4):
        it.give_back(1)
    before = it.editor.character
    it.editor.strike_out(wound)
    assert it.lost == 0
    it.wound(3)
    assert it.lost == 3
    it.editor.undo()
    it.editor.undo()
    assert it.editor.character == before


@every_game
@pytest.mark.parametrize("struck", range(3))
def test_a_wound_both_given_back_and_healed_leaves_the_character_fit_whichever_entry_goes(game, struck):
    it = Fighter(game)
    it.editor.strike_out([it.wound(4), it.give_back(4), it.heal()][struck])
    assert it.lost == 0


@every_game
def test_a_wound_that_came_after_the_points_were_given_back_stands_in_full(game):
    it = Fighter(game)
    first, *_ = it.wound(4), it.give_back(4), it.wound(3)
    it.editor.strike_out(first)
    assert it.lost == 3


@every_game
def test_points_given_back_for_a_removed_wound_do_not_heal_another_twice(game):
    it = Fighter(game)
    _, second, *_ = it.wound(1), it.wound(7), it.give_back(3), it.heal()
    it.editor.strike_out(second)
    assert it.lost == 0


@every_game
def test_healing_a_removed_wound_heals_nothing_else(game):
    it = Fighter(game)
    wound, *_ = it.wound(4), it.give_back(-3), it.heal()
    it.editor.strike_out(wound)
    assert it.lost == 3


@pytest.mark.parametrize("game", [game for game in GAMES if game != "harn"])
def test_what_the_player_set_above_the_maximum_stays(game):
    it = Fighter(game)
    wound, _ = it.wound(4), it.give_back(6)
    it.editor.strike_out(wound)
    assert it.lost == -2
    it.editor.strike_out(it.wound(5))
    assert it.lost == -2


def test_dodges_do_not_fall_below_none():
    it = Fighter("elric")
    dodges = it.play.gauges()[2].id
    first, *_ = it.change(dodges, 1), it.change(dodges, 1), it.change(dodges, -2)
    it.editor.strike_out(first)
    assert it.gauge(dodges).current == 0


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_no_removal_after_any_evening_leaves_a_gauge_impossible(game, seed):
    it, chance = Fighter(game), Random(seed)

    def possible(gauge, value):
        return value >= 0 if gauge.maximum is None else value <= gauge.maximum

    def gauges():  # piety is a purse, and may be in debt
        return [gauge for gauge in it.play.gauges() if gauge.id != "piety"]

    for _ in range(30):
        gauge, by = chance.choice(gauges()), chance.choice([-3, -1, 1, 3])
        if possible(gauge, gauge.current + by):
            it.change(gauge.id, by)
        move = chance.choice([move for move in it.play.moves() if move.place != "experience"])
        values = {field.id: 9 if field.id in ("damage", "impact") else field.default for field in move.fields}
        try:
            it.editor.act(lambda dice, move=move, values=values: move.run(values, dice), None)
        except Refused:
            if it.play.state.wounds:
                it.heal()
    while log := it.editor.character.log:
        it.editor.strike_out(chance.choice(log).id)
        assert [gauge for gauge in gauges() if not possible(gauge, gauge.current)] == []
