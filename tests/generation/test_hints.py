"""Each check of a sensible hero, in the small game of the tests. There Punt is 30%, and Hide 20%."""

from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.profile import Hint, Profile
from hero_forge.engine.saved.events import Event
from hero_forge.generation.hints import hints
from tests.support import make


@pytest.fixture
def told(sixth_game):
    def messages(purchases, profile=lambda hero: {}, scores=None, **changes):
        character = make("fenland", {"purchases": purchases}, scores=scores, fill=True).character
        character = replace(character, **changes)

        def judged(**more):
            game = replace(
                sixth_game, profile=lambda hero: Profile(gear_step="shop", **profile(hero), **more)
            )
            return evaluate(game, character)

        # A step runs only the checks that it lists, so every hint in this file is looked for on its steps.
        evaluation = judged()
        for hint in (found := hints(evaluation)):
            for step in hint.step, hint.arises:
                assert hint.id in [each.id for each in hints(evaluation, step)]
            mended = judged(questions={hint.id: next(evaluation.page("birth").asked()).id})
            assert hint.id in [each.id for each in hints(mended, "birth")]
        return [hint.message for hint in found]

    return messages


def skills(hero, *ids):
    return [hero.scores.skills[id] for id in ids]


def test_a_missile_weapon_needs_its_ammunition(told):
    assert told("sling") == ["You have nothing to shoot from your Sling."]
    assert told("sling, shot:5") == []


def test_the_best_weapon_must_be_owned_unless_the_hero_has_sworn_off_arms(told):
    def lost(hero, **facts):
        hero.items = {id: item for id, item in hero.items.items() if item.name != "Eel spear"}
        return facts

    arms = "eel_spear, sling, shot"
    assert told(arms, lost) == ["You are best with Eel spear (25%), but own no weapon for it."]
    assert told(arms, lambda hero: lost(hero, peaceful=True)) == []


def test_a_hero_is_good_at_its_trade_and_only_a_fighter_is_best_at_a_weapon(told):
    def ferryman(hero, **facts):
        return {"trade": skills(hero, "punt", "hide"), **facts}

    assert told("", ferryman) == ["Your living rests on Punt, and you have only 30%."]
    assert told("eel_spear", ferryman, {"punt": 40, "eel_spear": 49}) == []
    fierce = {"punt": 40, "eel_spear": 50}
    assert told("eel_spear", ferryman, fierce) == [
        "Your living rests on Punt (40%), but you are better with Eel spear (50%)."
    ]
    assert told("eel_spear", lambda hero: ferryman(hero, fighter=True), fierce) == []


def test_one_defence_must_be_worth_rolling(told):
    assert "Hide, works 20 times in 100" in told("", lambda hero: {"defences": skills(hero, "hide")})[0]
    assert told("", lambda hero: {"defences": skills(hero, "hide", "punt")}) == []


def test_a_rider_has_a_mount_and_can_ride_it(told):
    def rider(skill):
        return lambda hero: {"needs_mount": True, "riding": dict.fromkeys(hero.items, *skills(hero, skill))}

    assert told("pony", rider("hide")) == ["You can hardly ride your mount: 20%."]
    assert told("pony", rider("punt")) == []
    assert "you have no mount" in told("", rider("punt"))[0]


def test_money_is_used(told):
    assert told("", lambda _: {"armour_price": 20}) == ["You have 50 marks, and no armour."]
    assert told("jerkin", lambda _: {"armour_price": 20, "savings": 30}) == []
    assert "You carry 30 marks in coin" in told("jerkin", lambda _: {"savings": 29})[0]
    assert told("", lambda _: {"wasted": 7}) == ["You let 7 marks go unspent, and it is lost."]


def test_a_magician_has_spells_and_a_game_adds_its_own_misfits(told):
    facts = {"needs_spells": True, "misfits": [Hint("faith", "birth", "No eel god for you.")]}
    assert told("", lambda _: facts) == [
        "Your calling is magic, but you know no spell.",
        "No eel god for you.",
    ]


def test_a_look_at_belongings_does_not_end_the_hints(told):
    assert told("sling", seen=("birth", "shop", "life"))


def test_hints_wait_for_their_step_and_stop_in_play(told):
    assert told("sling, pony, jerkin") == []  # overspent
    assert told("sling", log=(Event("A roll", id=1, date="2026-01-01"),)) == []
