"""What the wizard's pages say, and in what order."""

from dataclasses import replace

import pytest

from hero_forge.engine.composites.comparison import Comparison
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.preview.sheet import preview_sheet
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.page import Note, Shortcut
from hero_forge.engine.steps.panes import panes
from hero_forge.generation.autofill import Autofill, finish
from tests.rules.harn.adventurers import GAME, adventurer, levels
from tests.support import make


def on_the_way(evaluation, step):
    return [pane.title for pane in panes(evaluation.page(step)) if not pane.rare]


def options(evaluation, id):
    return {option.id: option for option in evaluation.asked[id].question.options}


def test_a_weapon_pick_quotes_the_level_that_it_gives():  # HM-48a
    hunter = adventurer("hunter", parent="hunter", hunter_weapons="bow,club,sling")
    offered = options(hunter, "hunter_weapons")
    assert offered["bow"].detail.startswith("Skill 36 · 1D6+")
    assert offered["bow"].detail.endswith("from 3 pts")
    quoted = [int(offered[id].detail.split()[1]) for id in ("bow", "club", "sling")]
    assert quoted == levels(hunter, "bow", "club", "sling") == [36, 60, 24]


def test_no_button_offers_to_roll_a_candidate_who_is_kept():
    sections = evaluate(GAME, adventurer().character).page("birth").sections
    assert not any(isinstance(item, Shortcut) for section in sections for item in section.items)


def test_every_bar_fits_its_row():
    reasons = [option.barred for option in options(adventurer(every=9), "occupation").values()]
    assert 0 < max(map(len, reasons)) <= 42


@pytest.mark.parametrize("seed", range(8))
def test_finishing_keeps_the_candidate_who_is_marked_best(seed):
    made = finish(GAME, Character("harn", seed, concept="scout", answers={"candidates": 3}))
    items = [item for section in made.page("worksheet").sections for item in section.items]
    [comparison] = [item for item in items if isinstance(item, Comparison)]
    assert made.hero.chosen.value.tab in [each.id for each in comparison.entrants() if each.badge]


@pytest.mark.parametrize(("new", "working"), [(3, "3 + 4 + 5; no change"), (6, "6 + 4 + 5; was 12")])
def test_a_new_die_leaves_a_sum_and_the_old_score(new, working):  # HM-20a
    fixed = {"end_roll": "3 4 5", "end_die": "first", "end_die_roll": str(new)}
    made = Autofill(Character("harn", 1), [step.id for step in GAME.steps], fixed=fixed).run(GAME)
    roll = next(each for each in made.asked.values() if each.question.common_id == "end_roll")
    assert roll.question.result(roll.answer.value).working == working


@pytest.mark.parametrize(
    ("job", "titles"),
    [
        ("priest", ["Temple", "Option points", "What you know"]),
        ("shek_pvar", ["Convocation", "Studies", "Spells", "What you know"]),
    ],
)
def test_the_panes_of_a_calling(job, titles):
    made = adventurer(job, every=14, deity="siem", fill=True)
    assert on_the_way(made, "calling") == titles
    assert on_the_way(made, "occupation") == ["Occupation"]
    assert on_the_way(made, "gear") == ["Outfit"]


def test_only_an_acolyte_among_laymen_stops_at_the_temple():
    assert adventurer("herdsman", parent="herdsman").page("calling").skipped
    assert not adventurer("herdsman", parent="herdsman", acolyte="yes", fill=True).page("calling").skipped


def test_the_outfit_names_size_and_fatigue_rate():  # HM-54b, HM-55b
    made = adventurer("herdsman", parent="herdsman", fill=True)
    notes = {meter.label: meter.note for meter in panes(made.page("gear"))[0].main.meters()}
    assert f"size, {made.hero.size.value}" in notes["Load"]
    assert f"fatigue rate of {made.hero.fatigue_rate.value}" in notes["Penalty"]


def test_the_odds_of_a_new_parent_count_a_serf_as_worse_than_a_free_one():
    free = adventurer(**{f"parent_roll_{n}": 780 for n in (1, 2, 3)})
    assert free.asked["reroll_parent"].question.odds_now().chance_of(-1) > 0.551**3  # three serf farmhands


def test_only_a_rerolled_key_attribute_offers_one_die_more():  # HM-36
    made = adventurer(reroll_str="yes", new_str_die="keep", reroll_eye="yes")
    offers = ["one die" in made.asked[f"new_{id}_roll"].question.help for id in ("str", "eye")]
    assert offers == [True, False]


def test_the_mark_of_best_gives_its_reason():
    made = finish(GAME, Character("harn", 1, concept="healer", answers={"candidates": 3}))
    [comparison] = made.page("worksheet").sections[0].items[:1]
    starred = made.hero.concept.liked(made.hero.attributes)
    totals = [sum(each.figures.attributes[id].value for id in starred) for each in made.hero.candidates]
    best, second, _ = sorted(totals, reverse=True)
    [why] = [each.why for each in comparison.entrants() if each.badge]
    assert f"is {best}, against {second} for the next" in why


def test_a_priest_is_told_why_a_higher_circle_is_known():
    sections = adventurer("priest", deity="peoni", fill=True).page("calling").sections
    notes = [item.text for section in sections for item in section.items if isinstance(item, Note)]
    assert any("one circle higher" in note for note in notes)


def test_a_weapon_skill_says_what_its_first_point_buys():
    targets = adventurer("priest", deity="peoni", fill=True).asked["options"].question.by_id
    assert targets["dagger"].detail == "SB 12, 36 untrained"
    assert "only lets it grow" in targets["dagger"].help
    assert "opens at" in targets["swimming"].detail


@pytest.mark.parametrize(
    ("answers", "better", "worse"),
    [
        ({"psyche_roll": 1000}, 0, 0.695),  # all but None, and None twice
        ({"psyche_roll": 593, "theophobia_severity": 61}, 0.706, 0.086),  # 0.65 × 0.6 mild, 0.65 × 0.1 severe
    ],
)
def test_the_odds_of_a_new_psyche_count_severity_and_further_disorders(answers, better, worse):  # HM-33
    odds = adventurer(**answers).asked["reroll_psyche"].question.odds_now()
    assert float(odds.chance_of(1)) == pytest.approx(better, abs=0.01)
    assert float(odds.chance_of(-1)) == pytest.approx(worse, abs=0.01)


def test_a_point_on_ritual_says_how_many_invocations_it_brings():
    made = adventurer("priest", deity="peoni", every=13, fill=True).answered({"options": None})
    raised = made.answered({"options": {"points/ritual": 1}})
    more = len(raised.hero.invocations()) - len(made.hero.invocations())
    said = made.asked["options"].question.by_id["ritual"].figures
    assert more and said == f"1 point brings {more} more invocations"


def test_a_preview_is_of_the_candidate_in_view():
    made = make("harn", {"candidates": 3, "a.age_roll": 20, "a.sex": "female"})
    now = evaluate(GAME, made.character, tab="a")
    assert now.hero.age.get()
    assert not preview_sheet(now, now.answered({"a.culture": "feudal"}).character, "Feudal").changes


def peonis_miracles(concept=""):
    now = evaluate(GAME, replace(adventurer().character, concept=concept))
    _, known, greater = ChoiceOutlook(now, now.asked["deity"].question).of("peoni").offers
    return known.things, greater.things


def test_a_gods_miracles_are_parted_by_the_ritual_that_they_need():  # Ritual 50 is circle 2
    known, greater = peonis_miracles()
    assert {thing.figures for thing in known} == {"Circle 2", "Circle 3"}
    needs = {thing.name: thing.figures for thing in greater}
    assert (needs["Healing of Gorlan"], needs["Descent from Valon"]) == ("From Ritual 61", "From Ritual 76")


def test_a_healer_is_shown_the_cure_first():
    known, greater = peonis_miracles("healer")
    assert (known[0].name, greater[0].name) == ("Tirrala's Cure", "Healing of Gorlan")
