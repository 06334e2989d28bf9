"""Rest and experience for a whole party."""

import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.belongings.conditions import UNCONSCIOUS
from hero_forge.engine.play import actions
from hero_forge.engine.roller import NeedsDice
from hero_forge.engine.saved.events import Effect
from hero_forge.gamemaster.party_moves import experience, rests
from hero_forge.rules import GAMES
from tests.editing.test_loot import creature, person, slain, suffer
from tests.support import make


def named(party, label):
    return next(each for each in rests([it.evaluation for it in party]) if each.label == label)


@pytest.mark.parametrize("game", GAMES)
def test_each_rest_is_what_the_member_would_do_alone(game):
    party = [person(game, "Arlan"), person(game, "Brenna", 2)]
    for member in party:
        gauge = member.evaluation.play.gauges()[-1]
        member.record(actions.set_gauge(gauge, gauge.current - 1))
    moves = rests([each.evaluation for each in party])
    assert moves
    for move in moves:
        for at in move.parts:
            alone = Editor(party[at].game, party[at].character)
            own = next(it for it in alone.evaluation.play.moves() if it.label.removesuffix("…") == move.label)
            result = move.tried(at, party[at].evaluation, {}, None)
            if result.after:
                values = {each.id: each.default for each in own.fields}
                alone.act(lambda dice, own=own, values=values: own.run(values, dice), None)
                assert result.after.character == alone.character
            assert result.words
        assert any(move.tried(at, party[at].evaluation, {}, None).after for at in move.parts)


def test_a_rest_says_what_was_regained_or_why_not():
    hurt = suffer(person("torang", "Arlan"), Effect("count", "magic_points", -3))
    party = [hurt, slain(person("torang", "Brenna"))]
    move, full = named(party, "Rest"), hurt.evaluation.hero.scores.numbers["magic_points"]
    assert move.tried(0, hurt.evaluation, {}, None).words == f"{full.label} {full.value - 3} to {full.value}"
    assert move.tried(1, party[1].evaluation, {}, None) == ("Brenna is dead.", "", None)


def test_a_rest_says_plainly_who_comes_round_and_who_is_as_before():
    party = [suffer(person("elric", "Arlan"), UNCONSCIOUS.begins()), person("elric", "Brenna")]
    move = named(party, "Rest for hours")
    told = [move.tried(at, each.evaluation, {}, None)[:2] for at, each in enumerate(party)]
    assert told == [("Comes round", "Rested for 6 hours"), ("No change", "Rested for 6 hours")]


def test_those_without_a_move_are_excused():
    draft = make("harn")
    move = named(
        [person("harn", "Arlan"), creature("harn", "skeleton"), Editor(draft.game, draft.character)], "Sleep"
    )
    assert (list(move.parts), list(move.excused)) == ([0], [1, 2])


@pytest.mark.parametrize("game", GAMES)
def test_every_tick_is_rolled_and_cleared(game):
    party = [person(game, "Arlan"), person(game, "Brenna")]
    scores = party[0].evaluation.play.tickable()[:3]
    party[0].record(*(actions.tick(score, True) for score in scores))
    move = experience([each.evaluation for each in party])
    assert move.excused == {1: "Nothing is ticked."}
    result = move.tried(0, party[0].evaluation, {}, None)
    assert not result.after.state.ticks
    gained = {gain.target for _, gain in result.after.state.gains}
    for score in scores:
        assert score.label in (result.words if score.id in gained else result.detail)


def test_real_dice_are_asked_for_and_decide_the_gain():
    hero = person("rq3", "Arlan")
    boat = hero.evaluation.hero.scores.skills["boat"]
    hero.record(actions.tick(boat, True))
    move = experience([hero.evaluation])
    with pytest.raises(NeedsDice):
        move.tried(0, hero.evaluation, {}, ["99"])
    assert move.tried(0, hero.evaluation, {}, ["99", "4"]).after.state.gains[-1][1].amount == 4
