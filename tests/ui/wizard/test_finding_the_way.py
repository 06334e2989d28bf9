"""The footer, the rail and notices: nothing that is left to do hides."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QPlainTextEdit

from tests.ui.player import settle
from tests.ui.wizard.test_editing import HUNTER, button


def test_the_count_of_what_is_left_leads_to_the_first_of_it(player):
    player.open("elric", HUNTER, at="occupation")
    footer = player.wizard.footer
    left = player.evaluation.page("occupation").left
    assert footer.left.text() == f"{len(left)} choices left"
    assert footer.next.property("kind") == "plain"
    player.press(footer.left)
    assert player.wizard.page.views[left[0].id].isAncestorOf(player.window.focusWidget())
    player.press(footer.fill)
    assert footer.left.isHidden() and footer.next.property("kind") == "primary"


def test_review_goes_to_the_very_question_that_is_open(player):
    player.open("elric", HUNTER, fill=True)
    player.type(player.view("name").box, " ")
    player.wizard.go("")
    settle()
    player.press(button(player.wizard.page, "Go there"))
    assert player.wizard.page.views["name"].box.hasFocus()


def test_a_step_with_nothing_to_answer_offers_no_fill(player):
    player.open("elric", HUNTER)
    player.wizard.go("points")
    assert player.wizard.footer.fill.isHidden()


def test_a_blank_character_has_no_step_done(player):
    player.open("torang")
    assert player.wizard.rail.progress.text().startswith("0 of")


def test_the_rail_adds_up_the_points_of_every_pool_and_does_not_count_the_step_done(player):
    player.open("torang", fill=True)
    done = player.wizard.rail.progress.text()
    view = player.view("skill_points")
    player.press(button(view, "Reset"))
    unspent = sum(pool.budget for pool in view.question.pools)
    assert len(view.question.pools) > 1
    assert player.wizard.rail.entries["skills"].remark == f"{unspent} points unspent"
    assert int(player.wizard.rail.progress.text().split()[0]) < int(done.split()[0])


def test_a_refused_edit_says_that_nothing_changed_and_moves_nothing(player):
    player.open("elric", HUNTER, fill=True)
    view = player.view("occupation_points")
    view.grid.setFocus()
    settle()
    place = view.grid.mapTo(player.window, QPoint()), view.size()
    player.click_cell(view.grid, 0, view.grid.cells.first_pool, across=45)
    assert "over the 250" in player.refusal.label.text()
    assert (view.grid.mapTo(player.window, QPoint()), view.size()) == place
    player.click_cell(view.grid, 0, view.grid.cells.first_pool, across=-45)
    assert player.refusal is None


def test_all_that_was_set_aside_can_be_read(player):
    player.open("torang", {"occupation": "soldier"}, fill=True)
    player.choose("occupation", "scribe")
    lost = {piece.words for piece in player.wizard.document.editor.set_aside if not piece.waiting}
    player.press(button(player.wizard.notice, f"See all {len(lost)}…"))
    listed = player.dialog().findChild(QPlainTextEdit).toPlainText()
    assert all(words in listed for words in lost)
