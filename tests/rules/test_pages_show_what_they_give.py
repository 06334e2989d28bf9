"""A page with little or nothing to answer shows what the hero has from it, and why."""

import pytest

from hero_forge.engine.preview.outlook import ChoiceOutlook
from hero_forge.engine.sheet.blocks import Listing, Prose, cell_text
from hero_forge.engine.steps.page import Note
from hero_forge.engine.steps.panes import panes
from tests.support import make


def items(made, step):
    return [item for section in made.page(step).sections for item in section.items]


def table(made, step, title):
    listing = next(item for item in items(made, step) if isinstance(item, Listing) and item.title == title)
    return {line.cells[0]: [*map(cell_text, line.cells[1:])] for line in listing.lines}


def test_elrics_rolls_are_explained_at_the_figures_that_later_steps_leave():  # ELR-06, ELR-41
    rolls = {f"{id}_roll": 14 for id in ("str", "con", "siz", "dex", "app", "pow")} | {"int_roll": 8}
    made = make(
        "elric", rolls | {"occupation": "hunter", "allegiance": "balance", "balance_points": 3}, fill=True
    )
    assert table(made, "points", "What they mean")["Idea"][:2] == ["55%", "INT 11 × 5"]


def test_the_horses_pane_has_its_attacks():  # ELR-47
    made = make("elric", {}, fill=True)
    assert table(made, "equipment", "Its attacks")["Bite"] == ["10%", "1D8"]


def test_rolling_by_population_leaves_the_occupations_previews_as_they_are():
    def premise(**answers):
        made = make("elric", answers)
        return ChoiceOutlook(made, made.asked["occupation"].question).premise

    assert premise(weighted_occupations="yes") == premise()
    assert premise(any_spell="yes") != premise()


@pytest.mark.parametrize(
    ("game", "answers", "step", "question"),
    [
        ("rq3", {}, "culture", "religion"),
        (
            "rqaig",
            {"culture": "lunar_empire", "occupation": "sorcerer"},
            "magical_background",
            "school",
        ),
    ],
)
def test_a_small_question_shares_the_pane_of_the_choice_that_opens_it(game, answers, step, question):
    (pane,) = panes(make(game, answers, fill=True).page(step))
    assert question in [asked.id for asked in pane.asked]


def test_a_priest_is_told_of_option_points_before_their_pane():  # HM-48d
    made = make("harn", {"species": "human", "occupation": "priest"}, fill=True)
    temple = panes(made.page("calling"))[0]
    assert any("3 option points" in item.text for item in temple.items if isinstance(item, Note))


def test_harnmasters_live_sheet_says_what_the_load_takes_off():  # HM-55c
    made = make("harn", {"occupation": "priest"}, fill=True)
    words = [each for block in made.sheet.glance if isinstance(block, Prose) for each in block.paragraphs]
    assert any(f"take {made.hero.encumbrance.value} off" in each for each in words)
