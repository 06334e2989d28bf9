from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.editing.editor import Editor
from hero_forge.engine.composites.career import Career, suffix
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from tests.support import make, rules, value
from tests.ui.player import CTRL, Key

FARMER = {"age_method": "choose", "chosen_age": 25, "culture": "barbarian", "parent": "farmer"}
THREE = {"occupation": "hunter", "earlier_occupations": "farmer:2, warrior:3", "initiate": "no"}


def begin(player, fill=True, **answers):
    player.open("rq3", FARMER | answers, fill=fill)
    return player.view("occupation")


def career(player):
    return [(period.name, period.years) for period in player.evaluation.hero.career.value]


def gains(view):
    return view.browser.forecasts.outlook.of(view.browser.current.id)


def beside(view, name):
    """The words that follow a skill's name in the detail."""
    words = view.browser.card.detail.words
    return words[words.index(name) + 1 :]


def test_a_new_occupation_takes_over_from_an_age_and_leaves_the_years_before(player):  # RQ3-31
    view = begin(player, occupation="farmer", earlier_occupations="", initiate="no")
    weapon = player.evaluation.asked["weapon"].stored
    player.highlight(view, "hunter")
    assert career(player) == [("Farmer", 10)]
    player.type(view.from_age.age, "18")
    player.press(view.browser.card.choose)
    assert career(player) == [("Farmer", 3), ("Hunter", 7)]
    assert player.evaluation.asked["weapon_1"].stored == weapon
    player.key(Key.Key_Z, CTRL)
    assert career(player) == [("Farmer", 10)] and not player.wizard.document.editor.undoable


def test_an_occupation_can_take_all_of_a_period(player):
    view = begin(player, **THREE)
    player.press(view.timeline.periods[1])
    player.highlight(view, "fisher")
    player.press(view.from_age.whole)
    player.press(view.browser.card.choose)
    assert career(player) == [("Farmer", 2), ("Fisher", 3), ("Hunter", 5)]


def test_what_an_occupation_would_give_is_shown_first_and_comes_true(player):  # RQ3-35
    view = begin(player, occupation="farmer", earlier_occupations="")
    before = player.evaluation
    player.highlight(view, "hunter")
    assert player.evaluation is before
    shown = beside(view, "Track")[:4]
    hunter = next(each.value for each in before.asked["occupation"].question.options if each.id == "hunter")
    yearly = dict(hunter.multipliers)["track"]
    player.key(Key.Key_Return)
    was, now = value(before, "track"), value(player.evaluation, "track")
    assert shown == [f"+{yearly} a year", f"+{5 * yearly} in all", f"{was}% →", f"{now}%"]


def test_what_is_given_up_is_shown_and_follows_the_age(player):  # RQ3-35
    view = begin(player, occupation="farmer", earlier_occupations="")
    was = value(player.evaluation, "plant_lore")
    player.highlight(view, "warrior")
    player.type(view.from_age.age, "18", enter=True)
    assert {"Your skills, over 7 years", "What you give up"} <= {*view.browser.card.detail.words}
    shown = beside(view, "Plant Lore")[:2]
    player.press(view.browser.card.choose)
    now = value(player.evaluation, "plant_lore")
    assert now < was and shown == [f"{was}% →", f"{now}%"]


def test_the_live_sheet_previews_an_occupation_until_it_is_taken(player):
    view = begin(player, occupation="farmer", earlier_occupations="")
    notice = player.wizard.live_sheet.notice
    player.highlight(view, "hunter")
    assert notice.isVisible() and notice.words == "Preview: Hunter"
    player.press(view.browser.card.choose)
    assert not notice.isVisible()


def test_two_periods_of_one_occupation_each_show_their_own_weapon(player, qtbot):  # RQ3-41
    view = begin(
        player,
        occupation="warrior",
        earlier_occupations="warrior:3",
        weapon_1="broadsword",
        weapon="light_mace",
    )
    qtbot.waitUntil(lambda: view.browser.forecasts.idle, timeout=30_000)
    assert beside(view, "Light mace attack")[:2] == ["+4 a year", "+28 in all"]
    assert "Broadsword attack" not in [gain.change.label for gain in gains(view).skills]


def test_a_craft_that_is_still_to_be_named_has_its_figures_too(player):
    view = begin(player, fill=False)
    player.highlight(view, "crafter")
    assert any(gain.change.label.startswith("Craft (") and gain.yearly for gain in gains(view).examples)


def test_the_search_finds_an_occupation_by_what_it_teaches_and_the_concepts_comes_first(player):
    view = begin(player, **THREE)
    player.wizard.document.edit(lambda editor: editor.set_concept("champion"))
    listing = view.browser.listing
    assert [each.id for each in listing.options.rows if each.starred] == [listing.options.rows[0].id]
    player.type(listing.search, "boat")
    assert {each.id: each.line for each in listing.options.rows}["fisher"].startswith("Skill: Boat")
    player.type(listing.search, "zebra")
    assert listing.no_match.isVisible() and not view.browser.card.isVisible()


def test_taking_what_a_search_found_clears_the_search(player):
    view = begin(player, **THREE)
    player.type(view.browser.listing.search, "fisher", enter=True)
    assert career(player)[-1][0] == "Fisher" and not view.browser.listing.search.text()


def test_dragging_a_boundary_is_one_undo_and_leaves_each_period_a_year(player):  # RQ3-31
    view = begin(player, **THREE)
    grip = view.timeline.boundaries[1]
    player.drag(grip, grip.rect().center(), QPoint(80, 20), QPoint(200, 20), QPoint(500, 20))
    assert career(player) == [("Farmer", 2), ("Warrior", 7), ("Hunter", 1)]
    player.key(Key.Key_Z, CTRL)
    assert career(player) == [("Farmer", 2), ("Warrior", 3), ("Hunter", 5)]
    assert not player.wizard.document.editor.undoable


def test_the_arrow_keys_step_a_boundary(player):
    view = begin(player, **THREE)
    player.by_keyboard = True
    player.reach(view.timeline.boundaries[0])
    player.keys(Key.Key_Right, Key.Key_Right, Key.Key_Right)
    assert career(player) == [("Farmer", 4), ("Warrior", 1), ("Hunter", 5)]
    player.key(Key.Key_Left)
    assert career(player) == [("Farmer", 3), ("Warrior", 2), ("Hunter", 5)]


def test_a_period_is_dragged_to_a_new_place_and_its_weapons_go_with_it(player):
    view = begin(player, **THREE, weapon_2="broadsword")
    swords = value(player.evaluation, "broadsword_attack")
    period = view.timeline.periods[1]
    player.drag(period, QPoint(20, 20), QPoint(60, 20), QPoint(period.width() + 120, 20))
    assert career(player) == [("Farmer", 2), ("Hunter", 5), ("Warrior", 3)]
    assert player.evaluation.asked["weapon"].stored == "broadsword"
    assert value(player.evaluation, "broadsword_attack") == swords
    assert len(player.wizard.document.editor.undoable) == 1


@pytest.mark.parametrize("delete", [Key.Key_Delete, Key.Key_Backspace])
def test_keys_move_and_remove_a_period(player, delete):
    view = begin(player, **THREE)
    player.reach(view.timeline.periods[2])
    player.key(Key.Key_Left, CTRL)
    player.key(Key.Key_Left, CTRL)
    assert career(player) == [("Hunter", 5), ("Farmer", 2), ("Warrior", 3)]
    player.keys(Key.Key_Right, delete)
    assert career(player) == [("Hunter", 7), ("Warrior", 3)]


def test_an_added_period_changes_no_skill_until_it_is_given_an_occupation_or_a_vow(player):  # RQ3-34
    view = begin(player, **THREE)
    skills = {id: score.value for id, score in player.evaluation.hero.scores.skills.items()}
    player.press(view.add)
    assert {id: score.value for id, score in player.evaluation.hero.scores.skills.items()} == skills
    QTest.mouseClick(view.flag, Qt.MouseButton.LeftButton, pos=QPoint(8, view.flag.height() // 2))
    assert career(player)[2:] == [("Hunter", 3), ("Hunter and initiate", 2)]
    player.press(view.earlier)
    assert career(player)[2:] == [("Hunter and initiate", 2), ("Hunter", 3)]


def test_years_that_no_longer_fit_can_be_kept_as_shown(player):  # RQ3-31
    view = begin(player, **THREE)
    player.wizard.document.edit(lambda editor: editor.answer("chosen_age", 19))
    assert rules(player.evaluation, step="career") == ["RQ3-31"]
    player.press(view.banner.buttons[0])
    assert career(player) == [("Farmer", 2), ("Warrior", 1), ("Hunter", 1)]
    assert not rules(player.evaluation, step="career")


def test_at_15_another_occupation_is_refused_with_the_reason(player):  # RQ3-33
    view = begin(player, chosen_age=15)
    player.highlight(view, "hunter")
    player.press(view.browser.card.choose)
    assert "At 15 you are still in your first trade" in player.refusal.label.text()
    assert career(player)[0][1] == 0 and not view.add.isEnabled()


def join(player, **limits):
    evaluation = make("rq3", FARMER)
    character = replace(evaluation.character, campaign=Campaign("rq3", "c", "Hills", **limits))
    player.window.commands.characters.show_unsaved(Editor(evaluation.game, character))
    return player.view("occupation")


def test_where_a_campaign_bans_the_first_trade_another_takes_all_the_years(player):
    view = join(player, banned={"occupation": ("farmer",)})
    assert player.evaluation.asked["occupation"].open
    player.highlight(view, "hunter")
    player.press(view.browser.card.choose)
    assert career(player) == [("Hunter", 10)]


def test_where_a_campaign_fixes_the_occupation_only_earlier_years_can_change(player):
    view = join(player, options={"occupation": "warrior"})
    player.press(view.add)
    player.press(view.timeline.periods[0])
    player.highlight(view, "hunter")
    player.press(view.from_age.whole)
    player.press(view.browser.card.choose)
    player.press(view.later)
    assert player.refusal and career(player) == [("Hunter", 5), ("Warrior", 5)]
    assert view.timeline.periods[0].isChecked()


def test_a_short_window_shows_the_years_and_the_occupations_in_turn(player):
    player.window.resize(960, 500)
    view = begin(player, **THREE)
    assert view.timeline.isVisible() and not view.browser.isVisible()
    player.press(view.parts.buttons[1])
    assert view.browser.listing.isVisible() and not view.timeline.isVisible()


@pytest.mark.parametrize("seed", range(12))
def test_the_career_knows_every_choice_that_the_next_step_asks_of_a_period(seed):
    evaluation = generate(load_game("rq3"), seed)
    items = [item for section in evaluation.page("career").sections for item in section.items]
    (shown,) = [item for item in items if isinstance(item, Career)]
    known = {choice + suffix(span.id) for choice in shown.choices for span in shown.spans}
    assert {asked.id for asked in evaluation.page("skills").asked()} <= known


def test_adding_a_period_takes_the_occupation_that_is_previewed(player):  # RQ3-31
    view = begin(player, occupation="farmer", earlier_occupations="", initiate="no")
    player.highlight(view, "hunter")
    player.type(view.from_age.age, "18")
    player.press(view.add)
    assert career(player) == [("Farmer", 3), ("Hunter", 7)]
