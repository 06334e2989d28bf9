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


def test_rare_options_go_below_the_main_work():
    def form(ask, alone=False):
        with ask.section("Rare", folded=True):
            ask(text("rare"))
        ask(text("main", alone))

    assert divided(form) == [("Main", ["main", "rare"], False)]
    assert divided(lambda ask: form(ask, True)) == [("Main", ["main", "rare"], False)]


def test_a_folded_main_task_has_the_last_pane_and_takes_no_other_fold():
    def step(ask):
        ask(text("cult", alone=True))
        with ask.section("Rare", folded=True):
            ask(text("skills", alone=True))
        with ask.section("Initiation", folded=True):
            ask(text("initiate"))
        ask(text("god", alone=True))

    assert divided(step) == [
        ("Cult", ["cult", "initiate"], False),
        ("God", ["god"], False),
        ("Skills", ["skills"], True),
    ]


def test_folds_beside_a_main_task_keep_out_of_the_form_that_follows_it():
    def step(ask):
        for id in "odds", "bans":
            with ask.section(id, folded=True):
                ask(text(id))
        ask(text("outfit", alone=True))
        ask(text("horse"))

    assert divided(step) == [("Outfit", ["outfit", "odds", "bans"], False), ("Horse", ["horse"], False)]


def test_a_fold_within_a_section_stays_there():
    def step(ask):
        for period in "farmer", "soldier":
            with ask.section(period):
                ask(text(period))
                with ask.section(f"{period}: dagger", folded=True):
                    ask(text(f"{period}_dagger"))

    assert divided(step)[0][1] == ["farmer", "farmer_dagger", "soldier", "soldier_dagger"]


def test_a_form_with_one_section_takes_its_title():
    def step(ask):
        with ask.section("Teaching"):
            ask(text("lore"))

    assert divided(step) == [("Teaching", ["lore"], False)]


def test_a_composite_takes_its_questions_wherever_they_are_asked():
    def step(ask):
        ask(text("carry_rope"))
        ask.show(Composite(title="Outfit", questions=["carry_*", "purchases"]))
        ask(text("purchases"))
        ask(text("horse"))

    assert divided(step) == [("Outfit", ["carry_rope", "purchases"], False), ("Horse", ["horse"], False)]


def test_an_empty_step_has_one_pane():
    assert len(divided(lambda ask: None)) == 1


def test_questions_asked_beneath_a_main_task_share_its_pane_and_come_before_its_folds():
    def step(ask):
        with ask.section("Rare", folded=True):
            ask(text("rare"))
        ask(text("culture", alone=True))
        with ask.beneath():
            ask(text("home"))
        ask(text("horse"))

    assert divided(step) == [("Culture", ["culture", "home", "rare"], False), ("Horse", ["horse"], False)]
