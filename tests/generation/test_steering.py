from collections import Counter
from random import Random

from hero_forge.engine.concepts import Concept
from hero_forge.engine.questions import Assign, Choice, Option, Pick, Pool, Roll, Slot, Spend, Target
from hero_forge.generation.steering import steered_suggestion

SCOUT = Concept(
    "scout", "Scout", settings={"job": "hunter|herder"}, options={"weapon_?": ["sling", "bow"]},
    scores=["DEX"], skills=["track", "lore_*"],
)  # fmt: skip


def options(*ids, barred=""):
    return [Option(id, id, "", id, barred="No." if id == barred else "") for id in ids]


def suggestions(question, stored=None):
    return [steered_suggestion(SCOUT, seed, question, stored, Random(seed)) for seed in range(60)]


def test_a_choice_takes_any_answer_that_the_concept_names_and_the_rules_allow():
    jobs = "scribe", "hunter", "herder"
    assert set(suggestions(Choice("job", "", "", "", options=options(*jobs)))) == {"hunter", "herder"}
    assert set(suggestions(Choice("job", "", "", "", options=options(*jobs, barred="hunter")))) == {"herder"}
    assert set(suggestions(Choice("weapon_2", "", "", "", options=options("axe", "bow")))) == {"bow"}
    assert set(suggestions(Choice("job", "", "", "", options=options("scribe")))) == {"scribe"}


def test_the_players_own_answer_stays():
    assert set(suggestions(Choice("job", "", "", "", options=options("scribe", "hunter")), "scribe")) == {
        None
    }


def test_liked_things_are_picked_unless_the_question_is_not_to_be_steered():
    offered = options("sing", "track", "lore_birds", "swim")
    liked, free = (
        suggestions(Pick("x", "", "", "", options=offered, least=2, most=2, steered=steered))
        for steered in (True, False)
    )
    assert set(map(frozenset, liked)) == {frozenset({"track", "lore_birds"})}
    assert len(set(map(frozenset, free))) == 6


def test_most_points_and_the_best_roll_go_where_the_concept_wants_them():
    targets = [Target(id, id, "") for id in ("sing", "track", "swim")]
    spend = Spend("x", "", "", "", pools=[Pool("p", "", 30, "")], targets=targets)
    spent = sum(map(Counter, suggestions(spend)), Counter())
    assert spent["p/track"] > spent["p/sing"] + spent["p/swim"] > 0
    assign = Assign("x", "", "", "", slots=[Slot(id, id, "") for id in ("STR", "DEX")], values=[8, 16])
    assert {placed["DEX"] for placed in suggestions(assign)} == {16}


def test_the_dice_fall_as_they_would_with_no_concept():
    roll = Roll("DEX", "", "", "", dice="3D6")
    assert suggestions(roll) == [roll.suggestion(None, Random(seed)) for seed in range(60)]


def test_favours_stand_in_for_the_options_own_and_yield_to_the_concept():
    def favours():
        return {"swim": 1}

    choice = Choice("x", "", "", "", options=options("sing", "swim"), favours=favours)
    assert {choice.suggestion(None, Random(seed)) for seed in range(60)} == {"swim"}
    pick = Pick("x", "", "", "", options=options("sing", "track", "swim"), least=2, most=2, favours=favours)
    assert set(map(frozenset, suggestions(pick))) == {frozenset({"track", "swim"})}


def test_favours_are_not_worked_out_to_read_an_answer():
    calls = []
    choice = Choice("x", "", "", "", options=options("sing"), favours=lambda: calls.append(1) or {})
    assert choice.read("sing").value == "sing" and not calls
