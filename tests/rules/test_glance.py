from dataclasses import replace

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.sheet.blocks import cell_text
from hero_forge.rules.shared.glance import spells_in_brief
from tests.support import make


def test_a_fifth_spell_is_named_and_a_cut_says_how_many_it_leaves_out():
    assert spells_in_brief("Spells", "ABCDE", None).paragraphs == ["A, B, C, D, E"]
    assert spells_in_brief("Spells", "ABCDEFGHI", None).paragraphs == ["A, B, C, D, E, F and 3 more"]


def test_spells_and_kit_come_before_the_modifiers():
    titles = [block.title for block in make("rq3", fill=True).sheet.glance if block.title]
    assert titles == ["Main skills", "Spells", "Kit", "Modifiers"]


def block(evaluation, title):
    return next(each for each in evaluation.sheet.glance if each.title == title)


def test_the_main_skills_keep_a_place_for_the_concepts_own():
    plain = make("harn", {"occupation": "hunter"}, fill=True, scores={"bow": 20})
    scout = evaluate(plain.game, replace(plain.character, concept="scout"))
    listed = [
        [cell_text(line.cells[0]) for line in block(each, "Main skills").lines] for each in (plain, scout)
    ]
    assert "Bow" not in listed[0] and "Bow" in listed[1] and len(listed[1]) == 6


def test_a_horse_with_a_name_is_said_to_be_a_horse():
    rider = make("elric", {"horse_name": "Thistle"}, fill=True)
    assert "Thistle (riding horse)" in block(rider, "Kit").paragraphs[0]
