"""Fill wastes nothing, changes nothing that the player has been shown, and the page explains the result."""

from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.sheet.blocks import Listing
from hero_forge.engine.steps.page import Note
from hero_forge.generation.autofill import fill_step
from tests.rules.rq3.support import adventurer
from tests.support import make, value


def shown(evaluation, step, kind):
    items = (item for section in evaluation.page(step).sections for item in section.items)
    return [item for item in items if isinstance(item, kind)]


def weak_sorcerer(seed=1):
    scores = {"INT": 10, "POW": 6, "DEX": 6}
    career = {"occupation": "adept_sorcerer", "earlier_occupations": "apprentice_sorcerer:6"}
    return adventurer("civilized", "adept_sorcerer", 27, scores, fill=True, seed=seed, **career)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_study_is_swallowed_by_a_negative_magic_modifier(seed):  # RQ3-35
    hero = weak_sorcerer(seed).hero
    studied = [each.score.value for each in hero.abilities.values() if each.study]
    assert hero.modifiers["magic"].value == -6
    assert studied and min(studied) > 0


def test_the_summary_gives_each_spells_chance_and_marks_those_not_in_mind():  # RQ3-48
    made = weak_sorcerer()
    lines = shown(made, "magic", Listing)[-1].lines
    spells = made.hero.known_spells()
    assert {spell.in_mind for spell in spells} == {True, False}
    for spell, line in zip(spells, lines, strict=True):
        assert ("not in mind" in line.cells[0]) != spell.in_mind
        assert line.cells[1].value == value(made, spell.skill_id)


@pytest.mark.parametrize(("power", "flagged"), [(6, True), (12, False)])
def test_dice_that_fall_short_of_the_concept_are_pointed_out(power, flagged):
    made = adventurer(scores={"INT": 15, "POW": power}, fill=True, method="random")
    made = evaluate(made.game, replace(made.character, concept="sorcerer"))
    notes = " ".join(note.text for note in shown(made, "characteristics", Note))
    assert ("Low for Sorcerer: POW 6 (aim for 12)." in notes) == flagged


@pytest.mark.parametrize("seed", [1, 2])
def test_filling_a_step_keeps_the_horses_usual_name(seed):  # ELR-45
    made = make("elric", fill=True, seed=seed)
    unnamed = made.character.with_answers({"horse_name": None})
    assert fill_step(made.game, unnamed, made.asked["horse_name"].step).hero.horse_name == "Sorrel"
