"""How a listing's words are set, and what its empty lines hold."""

import pytest

from hero_forge.engine.saved.events import Effect
from hero_forge.engine.sheet.blocks import Column, Facts, Line, Listing
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import borrowed_rule
from hero_forge.export.blank import blank_character
from hero_forge.export.pdf import render
from hero_forge.export.pdf.text import BODY, fit, voiced
from hero_forge.rules import load_game
from tests.export.pdf.paper import alone, fields, for_every_game, on, printed, words
from tests.export.test_fighter import after
from tests.rules.harn.adventurers import adventurer
from tests.support import make


def test_a_column_of_sentences_has_one_size_and_its_neighbours_stand_apart():
    columns = [*map(Column, ("Spell", "Cost", "Range", "Lasts")), Column("Effect", 6)]
    lines = [Line(("Ward", "1 MP", "touch", "a year", " ".join(words(count)))) for count in range(4, 20)]
    (page,) = printed(alone(Listing("Spells", columns, lines)))
    assert len({run.size for run in page.runs if run.text.startswith("word")}) == 1
    assert page.find("touch").left - page.find("1 MP").right >= 9


def test_a_name_that_wraps_does_so_before_its_bracket():
    line = Line((Phrase("{} ~({})~", "Area Knowledge", "First Blessed Lands"), "45"))
    (page,) = printed(alone(Listing("Skills", [Column(width=5), Column()], [line], split=4)))
    assert "(First Blessed Lands)" in page.texts


def test_a_sign_stays_with_its_amount():
    sum = voiced(Phrase("= *5* (Base) *{}* (Sailor) *{}* (Load)", "+ 30", "− 7"))
    for width in range(40, 130, 3):
        for line in fit(sum, BODY, width).lines:
            assert "".join(text for text, _ in BODY.voices(line)).strip()[-1] not in "+−"


def test_a_block_under_a_marked_heading_has_no_dagger_of_its_own():
    def daggers(heading):
        blocks = Facts([("Name", "Ash")], "Horse", basis=heading), Facts([("Move", "12")], basis=rule)
        return printed(alone(*blocks))[0].texts.count("†")

    rule = borrowed_rule("horses")
    assert (daggers(rule), daggers(None)) == (0, 1)


def tablet_fields(evaluation, **options):
    return [
        each
        for page in fields(render([evaluation], on("a4", fillable=True, **options)).data)
        for each in page
    ]


@for_every_game
def test_an_open_wounds_points_are_printed_and_on_a_tablet_are_a_field(game_id):
    hurt = after(make(game_id, fill=True), Effect("wound", "head", 137, "A blow"))
    assert "137" in [text for page in printed(hurt) for text in page.texts]
    assert [each for each in tablet_fields(hurt) if each.value == "137"]


def test_the_workings_have_no_fields():
    for seed in 1, 2, 3:
        hero = make("rq3", fill=True, seed=seed)
        assert len(tablet_fields(hero, workings=True)) == len(tablet_fields(hero))


def test_a_blank_sheet_has_circles_for_shots_and_uses():
    tips = [each.tooltip for each in tablet_fields(blank_character(load_game("rq3")), blank=True)]
    assert any("Shots, 20 of 20" in tip for tip in tips) and any("Uses, 3 of 3" in tip for tip in tips)


def test_no_vertical_rule_runs_through_the_name_of_a_group():
    columns = [Column(width=9), *(Column(each, ruled=True, group="Less armour") for each in "BE")]
    (page,) = printed(alone(Listing("Strikes", columns, [Line(("Skull", "1", "2"))], note="Odd is left")))
    assert not any(path.overlaps(page.find("Less armour")) for path in page.paths)


def test_harnmasters_lists_of_skills_start_level_on_a_tablet():
    priest = adventurer("priest", deity="peoni", fill=True)
    front = printed(priest, fillable=True)[0]
    assert front.find("Awareness").bottom == pytest.approx(front.find("Unarmed").bottom, abs=1)
