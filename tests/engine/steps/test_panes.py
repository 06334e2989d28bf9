from hero_forge.engine.questions import Text
from hero_forge.engine.saved.character import Character
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.steps.page import Composite, Page
from hero_forge.engine.steps.panes import panes


def text(id, alone=False):
    return Text(id, id.title(), "", "", alone=alone)


def divided(step):
    page = Page("step", "Step", "Step", "")
    step(Interview(page, Character("elric", 1), None, None))
    return [(pane.title, [asked.id for asked in pane.asked], pane.rare) for pane in panes(page)]


def test_a_main_task_has_a_pane_to_itself_and_a_note_is_too_slight_for_one():
    def step(ask):
        ask.note("Read me.")
        ask(text("cult", alone=True))
        ask.note("And me.")
        ask.pane("Your people")
        ask(text("home"))
        ask(text("tongue"))

    assert divided(step) == [("Cult", ["cult"], False), ("Your people", ["home", "tongue"], False)]


def test_rare_options_go_below_the_main_work_or_to_a_pane_that_next_passes_by():
    def form(ask, alone=False):
        with ask.section("Rare", folded=True):
            ask(text("rare"))
        ask(text("main", alone))

    assert divided(form) == [("Main", ["main", "rare"], False)]
    alone = divided(lambda ask: form(ask, True))
    assert alone == [
        ("Main", ["main"], False),
        ("More options", ["rare"], True),
    ]


def test_a_composite_takes_its_questions_wherever_they_are_asked():
    def step(ask):
        ask(text("carry_rope"))
        ask.show(Composite(title="Outfit", questions=["carry_*", "purchases"]))
        ask(text("purchases"))
        ask(text("horse"))

    assert divided(step) == [("Outfit", ["carry_rope", "purchases"], False), ("Horse", ["horse"], False)]


def test_an_empty_step_has_one_pane():
    assert len(divided(lambda ask: None)) == 1
