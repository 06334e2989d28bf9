"""A hero in brief, however far on it is."""

from pathlib import Path

import pytest

from hero_forge.engine.belongings.items import Item
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import fill_step, finish
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.ui.wizard import summary
from tests.rules.harn.playing import copied
from tests.rules.rqaig.aig import build
from tests.support import make

PLAYED = Path(__file__).parents[2] / "fixtures" / "version-1" / "played"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("from_paper", [False, True])
def test_a_draft_shows_only_the_figures_that_are_known(game, from_paper):
    rules = load_game(game)
    evaluation = evaluate(rules, Character(game, 3, from_paper=from_paper))
    drafts = [evaluation]
    for page in evaluation.pages:
        drafts.append(fill_step(rules, drafts[-1].character, page.id))
    for draft in drafts:
        assert list(summary.scores(draft)[0].figures) == list(draft.hero.characteristics.values())
        assert draft.hero.role.casefold() in summary.who(draft).casefold()
        lines = [*summary.in_a_fight(draft, 3).lines, *summary.good_at(draft, 6).lines]
        assert all(line.cells[-1].value > 0 for line in lines)
    assert from_paper or lines


@pytest.mark.parametrize("path", sorted(PLAYED.glob("*.hero")), ids=lambda path: path.stem)
def test_one_who_has_been_played_is_shown_as_they_are_now(path):
    evaluation = open_character(path).evaluation
    lines = summary.good_at(evaluation, 6).lines
    skills = evaluation.hero.scores.skills
    figures = [line.cells[1] for line in lines]
    assert lines and all(
        each in skills.values() or each.parts[0].basis in skills.values() for each in figures
    )


def test_a_load_is_off_the_figures_as_it_is_on_the_sheet():  # HM-55c: 25 lb at END 12 takes off 4
    evaluation = copied(belongings="broadsword,mail_byrnie", sword=60, climbing=48).editor.evaluation
    [tiles] = summary.derived(evaluation)
    assert (tiles.captions[0], tiles.figures[0].value) == ("Initiative", 56)
    assert summary.in_a_fight(evaluation, 1).lines[0].cells[-1].value == 71
    assert ("Climbing", 44) in [
        (name, roll.value) for name, roll in (each.cells for each in summary.good_at(evaluation, 9).lines)
    ]


@pytest.mark.parametrize("game", ["rq3", "rqaig"])
def test_a_sorcerers_spells_are_named_as_spells_and_not_as_skills(game):
    evaluation = finish(load_game(game), Character(game, 1, concept="sorcerer"))
    names = [spell.name for spell in evaluation.hero.spells.values()]
    [spells] = summary.spells(evaluation, 99)
    assert all(name in spells.paragraphs[0] for name in names)
    assert not {line.cells[0] for line in summary.good_at(evaluation, 99).lines} & set(names)


def test_the_skill_of_the_trade_has_a_place():
    evaluation = finish(load_game("rqaig"), Character("rqaig", 1, concept="healer"))
    labels = [line.cells[0] for line in summary.good_at(evaluation, 6).lines]
    assert "Physician" in labels


def test_mounts_are_listed_once_and_a_named_one_says_what_it_is():
    evaluation = make("elric", {"horse_name": "Thistle"})
    evaluation.hero.acquire(Item("mule", "Mule", "mount"))
    assert summary.owns(evaluation).endswith("Mounts: Thistle (riding horse) and Mule")


def test_a_helmet_alone_does_not_pass_for_a_suit():
    warrior = build(choices="more_wealth", purchases="scale_helmet")
    assert summary.in_a_fight(warrior, 3).note == "Armour stops 0 to 6"


def test_boots_do_not_pass_for_a_suit():
    hunter = make("harn", {"occupation": "hunter"}, fill=True)
    assert summary.in_a_fight(hunter, 3).note == "Chest armour: blunt 1, edge 1, point 1"


def test_a_breastplate_counts_on_the_chest_though_the_back_is_in_cloth():
    answers = {"occupation": "hunter", "purchases": "kurbul_breastplate"}
    note = summary.in_a_fight(make("harn", answers, scores={"money": 500}, fill=True), 3).note
    assert note == "Chest: blunt 5, edge 6, point 5; back 1/1/1"  # kurbul's 4/5/4 over cloth


@pytest.mark.parametrize(("armour", "note"), [("half_plate", "Armour stops 1D8+1"), ("none", "No armour")])
def test_armour_that_is_rolled_is_given_as_its_dice(armour, note):
    assert summary.in_a_fight(make("elric", {"armour": armour}, fill=True), 3).note == note


@pytest.mark.parametrize("game", GAMES)
def test_skills_run_from_the_highest_and_say_when_a_higher_one_is_left_out(game):
    evaluation = make(game, fill=True)
    every = [line.cells[1].value for line in summary.good_at(evaluation, 99).lines]
    assert every == sorted(every, reverse=True)
    for most in range(1, 7):
        listing = summary.good_at(evaluation, most)
        values = [line.cells[1].value for line in listing.lines]
        assert values == sorted(values, reverse=True)
        assert listing.note == ("" if values == every[:most] else "Picked for the role")


def test_a_shield_is_named_if_it_is_the_best_of_the_heros_arms():
    answers = {"occupation": "minor_noble", "armour": "none", "shield": "full_shield", "purchases": "dagger"}
    hero = make("elric", answers, scores={"full_shield": 205}, fill=True)
    assert "Full Shield" in [line.cells[0] for line in summary.in_a_fight(hero, 2).lines]


def test_fatigue_in_brief_is_what_the_load_leaves():  # RQ3-56
    [tiles] = summary.derived(make("rq3", scores={"fatigue": 23, "enc": 5}, fill=True))
    assert tiles.figures[tiles.captions.index("Fatigue")].value == 18
