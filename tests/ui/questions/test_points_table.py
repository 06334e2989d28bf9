import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractScrollArea

from hero_forge.editing.editor import Editor
from hero_forge.engine.questions import Spend
from hero_forge.engine.report import report
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game
from hero_forge.rules.torang.calling import common_speech
from hero_forge.ui.questions.points.cells import SpendCells, sheet_scores
from hero_forge.ui.questions.points.drawing import INDENT, ROW, row_height
from hero_forge.ui.widgets.painting import wrapped_height
from hero_forge.ui.widgets.theme import font
from tests.rules.harn.adventurers import adventurer
from tests.rules.harn.test_skills import mage
from tests.support import make, value
from tests.ui.player import Key, settle

SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def skills(player):
    """Torang's four pools, with nothing spent."""
    player.open("torang", fill=True)
    view = player.view("skill_points")
    player.press(view._reset)
    return view


@pytest.fixture
def spells(player):
    player.open("rqaig", {"magic_form": "spirit"}, fill=True)
    view = player.view("spirit_magic")
    player.press(view._reset)
    return view


def show(player, evaluation):
    player.window.commands.characters.show_unsaved(Editor(evaluation.game, evaluation.character))


def spent(view):
    """By row and column."""
    lines = view.grid.cells.lines
    return {(r, c): int(lines[r][c].text) for r, c in view.grid.cells.inputs if lines[r][c].text != "0"}


def row_of(view, id):
    return [target.id for target in view.grid.cells.targets].index(id)


@pytest.mark.parametrize("key", [Key.Key_Down, Key.Key_Return, Key.Key_Enter])
def test_down_and_enter_send_the_digits_and_go_to_the_pools_next_box(player, skills, key):
    first, second, third = [place for place in skills.grid.cells.inputs if place[1] == 2][:3]
    player.click_cell(skills.grid, *first)
    player.keys("1", "2", key, "1", "1", key)
    assert spent(skills) == {first: 12, second: 11}
    assert skills.grid.here == third


@pytest.mark.parametrize("key", [Key.Key_Tab, Key.Key_Right])
def test_tab_and_right_send_the_digits_and_pass_over_names(player, skills, key):
    places = skills.grid.cells.inputs[:4]
    assert places[0][0] != places[-1][0]
    player.reach(skills.grid)
    for digit in "1234":
        player.keys("1", digit, key)
    assert spent(skills) == dict(zip(places, (11, 12, 13, 14), strict=True))


def test_shift_tab_and_up_go_back_and_typing_replaces_the_number(player, skills):
    first, second = [place for place in skills.grid.cells.inputs if place[1] == 2][:2]
    player.click_cell(skills.grid, *first)
    player.keys("1", "2", Key.Key_Down, "5", Key.Key_Up, "7")
    player.key(Key.Key_Tab)
    player.keys("3")
    player.key(Key.Key_Backtab, SHIFT)
    assert skills.grid.here == first
    assert spent(skills) == {first: 7, second: 5, skills.grid.cells.across(first, 1): 3}


def test_digits_typed_on_a_name_go_into_its_box(player, skills):
    player.click_cell(skills.grid, 0, 0)
    player.keys("1", "5", Key.Key_Return)
    assert spent(skills) == {skills.grid.cells.inputs[0]: 15}


def test_escape_takes_back_the_typing_and_then_leaves_the_table(player, skills):
    player.reach(skills.grid)
    player.keys("9", Key.Key_Escape)
    assert not spent(skills) and skills.grid.hasFocus()
    player.key(Key.Key_Escape)
    assert not skills.grid.hasFocus()


def test_tab_from_the_last_box_sends_it_and_leaves_the_table(player, skills):
    last = skills.grid.cells.inputs[-1]
    player.click_cell(skills.grid, *last)
    player.keys("4", Key.Key_Tab)
    assert spent(skills) == {last: 4} and not skills.grid.hasFocus()


def test_a_refused_number_moves_neither_the_cursor_nor_the_rows(player, skills):
    grid = skills.grid
    last = grid.cells.inputs[-2]
    player.click_cell(grid, *last)
    spot = grid.mapTo(player.window, grid.visualRect(grid.currentIndex()).topLeft())
    player.keys("9", "9", Key.Key_Down)
    assert player.refusal and not spent(skills)
    assert grid.here == last
    assert grid.mapTo(player.window, grid.visualRect(grid.currentIndex()).topLeft()) == spot


def test_rows_stay_put_when_a_message_beneath_the_table_goes(player, skills):
    player.wizard.tell("Something was set aside.")
    settle()
    bar = skills.grid.verticalScrollBar()
    bar.setValue(bar.maximum())
    top, height = skills.grid.rowViewportPosition(0), skills.grid.height()
    player.wizard.notice.hide()
    for _ in range(4):
        settle()
    assert skills.grid.height() > height and skills.grid.rowViewportPosition(0) == top


def test_a_problem_is_shown_under_the_rows_without_moving_them(player):
    show(player, adventurer("knight", parent="knight", every=18))
    view = player.view("options")
    capped = next(
        target for target in view.question.targets if "cap 70" in target.detail and target.base >= 70
    )
    place = view.grid.mapTo(player.window, QPoint()), view.grid.size()
    player.spend(view, "points", capped.id, 1)
    assert view.foot.banner.isVisible() and "already at its cap of 70" in view.foot.banner.label.text()
    assert (view.grid.mapTo(player.window, QPoint()), view.grid.size()) == place
    player.click_cell(view.grid, row_of(view, capped.id), 0)
    assert view.grid.cells.lines[row_of(view, capped.id)][-1].text == "70"  # HM-50b


def totals_and_sheet(evaluation):
    data = report(evaluation)
    sheet = {**data["scores"], **{skill["id"]: skill for skill in data["skills"]}}
    for asked in evaluation.asked.values():
        spend = asked.question
        if isinstance(spend, Spend) and spend.has_total:
            allocation = asked.answer.value
            cells = SpendCells.of(spend, allocation, spend.targets, sheet_scores(spend, evaluation.hero), ())
            for target, line in zip(spend.targets, cells.lines, strict=True):
                if target.id in sheet or allocation.on(target.id):
                    yield (
                        (asked.id, target.id),
                        line[-1].text.removesuffix("%"),
                        str(sheet[target.id]["value"]),
                    )


@pytest.mark.parametrize("game", GAMES)
def test_every_total_is_what_the_sheet_shows(game):
    heroes = [generate(load_game(game), seed) for seed in range(12)]
    heroes += {
        "harn": lambda: [
            adventurer(job, parent="knight", every=17, fill=True) for job in ("knight", "shek_pvar")
        ],
        "rq3": lambda: [make("rq3", {"culture": "civilized", "occupation": "adept_sorcerer"}, fill=True)],
        "rqaig": lambda: [make("rqaig", {"method": "combined"}, fill=True)],
    }.get(game, list)()
    found = [each for hero in heroes for each in totals_and_sheet(hero)]
    assert found
    assert [each for each in found if each[1] != each[2]] == []


def test_the_search_covers_effects_and_enter_goes_to_the_best_find(player, spells):
    player.reach(spells.grid)
    player.keys(*"blunt")
    assert [target.id for target in spells.grid.cells.targets] == ["bludgeon"]
    player.keys(Key.Key_Return, "2", Key.Key_Return)
    assert spells.allocation.on("bludgeon") == 2


def test_a_search_that_finds_nothing_says_so_under_the_points_left(player, spells):
    player.type(spells.search, "zebra")
    assert spells.no_match.isVisible() and "zebra" in spells.no_match.label.text()
    assert spells.grid.horizontalHeader().isVisible()
    player.press(spells.no_match.show_all)
    assert len(spells.grid.cells.targets) == len(spells.question.targets)


def test_a_fixed_spell_is_a_tick(player, spells):
    place = row_of(spells, "befuddle"), spells.grid.cells.first_pool
    player.click_cell(spells.grid, *place)
    assert spells.allocation.on("befuddle") == 2
    assert spells.grid.currentIndex().data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Checked
    player.key(Key.Key_Space)
    assert spells.allocation.on("befuddle") == 0


def test_a_spells_row_grows_to_hold_its_figures_and_its_whole_effect(player, spells):
    grid = spells.grid
    assert (
        grid.cells.lines[row_of(spells, "befuddle")][0].figures == "2 points · 50 m · 5 minutes · POW vs POW"
    )
    player.window.resize(683, 700)
    for _ in range(3):
        settle()
    for row, target in enumerate(grid.cells.targets):
        effect = wrapped_height(target.barred or target.help, font(13), grid.columnWidth(0) - 2 * INDENT)
        assert grid.rowHeight(row) >= font(14).pixelSize() + effect, target.id


def test_what_suits_the_concept_is_starred_and_on_the_short_list(player, skills):
    assert not any(line[0].starred for line in skills.grid.cells.lines)
    player.wizard.document.edit(lambda editor: editor.set_concept("thief"))
    starred = {line[0].text for line in skills.grid.cells.lines if line[0].starred}
    assert "Stealth" in starred and "Cult Rituals" not in starred


def test_a_table_in_a_form_has_its_full_height_and_one_alone_is_in_no_other_scroller(player, skills):
    assert skills.grid.verticalScrollBar().maximum() > 0
    assert not [a for a in player.wizard.page.findChildren(QAbstractScrollArea) if a.isAncestorOf(skills)]
    runes = player.view("rune_points")
    assert runes.grid.verticalScrollBar().maximum() == 0
    rune = runes.grid.cells.targets[0].id
    player.click_cell(runes.grid, 0, 1)
    player.keys("1", Key.Key_Return)
    assert value(player.evaluation, f"{rune}_rune") == 1


def test_no_hint_comes_while_points_are_left(player, skills):
    player.reach(skills.grid)
    player.keys("1", Key.Key_Return)
    assert spent(skills) and not player.wizard.hint.isVisible()


def test_the_table_holds_still_when_its_last_point_brings_a_hint(player):
    speech = common_speech(make("torang", fill=True).hero).score.id
    show(player, make("torang", scores={speech: 5}, fill=True))
    view = player.view("skill_points")
    grid = view.grid
    (row, column), points = max(spent(view).items())
    player.click_cell(grid, row, column)
    player.keys("0", Key.Key_Return)
    assert not player.wizard.hint.isVisible()
    grid.verticalScrollBar().setValue(0)
    player.click_cell(grid, row, column)
    top = grid.rowViewportPosition(0)
    player.keys(*str(points), Key.Key_Return)
    assert player.wizard.hint.isVisible() and grid.rowViewportPosition(0) == top


def test_a_refusal_names_the_nearest_limit_as_what_would_happen(player, spells):
    budget = spells.question.pools[0].budget
    player.click_cell(spells.grid, row_of(spells, "heal"), 1)
    player.keys(*"99", Key.Key_Return)
    assert player.refusal.label.text().startswith("Heal takes 1 to ")
    player.press(player.wizard.footer.fill)
    empty = next(row for row, line in enumerate(spells.grid.cells.lines) if line[1][:2] == ("box", "0"))
    player.click_cell(spells.grid, empty, 1)
    player.keys("1", Key.Key_Return)
    assert player.refusal.label.text() == f"That would be 1 point over the {budget} allowed."


def test_the_concepts_spells_come_first(player):
    player.open("rqaig", {"magic_form": "spirit"}, fill=True)
    player.wizard.document.edit(lambda editor: editor.set_concept("healer"))
    lines = player.view("spirit_magic").grid.cells.lines
    assert {"Heal", "Befuddle"} <= {line[0].text for line in lines[:3]}


def test_the_foot_does_not_repeat_the_help_that_a_row_shows(player):
    player.open("torang", fill=True)
    view = player.view("rune_points")
    player.reach(view.grid)
    help = view.grid.cells.lines[view.grid.here[0]][0].help
    assert help and help not in view.foot.about.text()


def test_going_to_points_that_are_added_on_cards_reaches_a_stepper_that_the_arrows_work(player):
    player.open("rq3", {"method": "combined"}, fill=True)
    view = player.view("added_points")
    player.press(view._reset)
    player.wizard.go("")
    player.wizard.go("characteristics", "added_points")
    settle()
    player.keys(Key.Key_Up, Key.Key_Up, Key.Key_Down)
    assert view.allocation.on("STR") == 1


def test_a_mages_table_shows_the_mastery_level_that_is_bought(player):
    show(player, mage("human", "hlandor_s_flash:2"))
    view = player.view("options")
    total = view.grid.cells.lines[row_of(view, "hlandor_s_flash")][-1]
    assert (total.kind, total.text) == ("total", str(value(player.evaluation, "hlandor_s_flash")))


def test_a_skill_among_spells_grows_to_show_all_its_help(player):
    show(player, mage("human", "hlandor_s_flash:2"))
    name = next(line[0] for line in player.view("options").grid.cells.lines if not line[0].figures)
    assert row_height(name, 2000) == ROW < row_height(name, 250)


def test_what_else_goes_into_a_total_has_a_heading_and_shares_no_column_with_meters(player):
    answers = {"culture": "civilized", "parent": "adept_sorcerer"}
    player.open("rq3", answers, fill=True)
    study = next(
        each for each in player.evaluation.asked.values() if each.question.label == "Points of study"
    )
    cells = player.view(study.id).grid.cells
    assert cells.headings[-1].figures == "Other"
    assert any(line[-1].aside for line in cells.lines)
    assert all(line[-1].share is None for line in cells.lines)
