"""The footer, the rail and notices: nothing that is left to do hides."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenuBar, QPlainTextEdit

from hero_forge.engine.steps.page import Status
from hero_forge.ui.pages.wizard_page import START
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.headings import Fold
from hero_forge.ui.widgets.refusal_box import RefusalBox
from tests.ui.player import Key, settle
from tests.ui.wizard.test_editing import HUNTER, button


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def click(widget):
    """By way of the window, as the system sends it."""
    QTest.mouseClick(
        widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=in_window(widget).center()
    )
    settle()


def test_the_count_of_what_is_left_leads_to_the_first_of_it(player):
    player.open("elric", HUNTER, at="occupation")
    footer = player.wizard.footer
    left = player.evaluation.page("occupation").left
    assert footer.left.text() == f"{len(left)} choices left"
    assert not footer.next.isDefault()
    player.press(footer.left)
    assert player.wizard.page.views[left[0].id].isAncestorOf(player.window.focusWidget())
    player.press(footer.fill)
    assert footer.left.isHidden() and footer.next.isDefault()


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


def test_a_refusal_keeps_off_the_table_and_goes_at_the_next_key_or_click_outside(player):
    player.open("elric", HUNTER, fill=True)
    view = player.view("occupation_points")
    box = RefusalBox.of(player.window)
    for go_on in lambda: player.key(Key.Key_Down), lambda: click(player.wizard.rail.progress):
        player.click_cell(view.grid, 0, view.grid.cells.first_pool, across=45)
        shown = view.visibleRegion().boundingRect().translated(in_window(view).topLeft())
        assert not box.geometry().intersects(shown)
        click(box.banner.label)
        assert player.refusal
        go_on()
        assert player.refusal is None


def test_a_refusal_can_be_overruled_from_the_keyboard(player):
    player.open("elric", HUNTER, fill=True)
    view = player.view("occupation_points")
    player.click_cell(view.grid, 0, view.grid.cells.first_pool, across=45)
    player.key(Key.Key_O, Qt.KeyboardModifier.AltModifier)
    QTest.qWait(200)  # Qt shows the button pressed first
    assert player.dialog()


def test_a_choice_never_turns_the_pane(player):
    player.open("elric", at="occupation")
    player.choose("occupation", "hunter")
    assert player.wizard.page.tabs.currentIndex() == 0
    player.press(player.wizard.footer.next)
    assert player.wizard.page.step == "occupation" and player.wizard.page.tabs.currentIndex() == 1


def test_the_rail_numbers_and_ticks_just_the_steps_that_it_counts(player):
    player.open("torang", fill=True)
    rail = player.wizard.rail
    ticks = [entry for entry in rail.entries.values() if entry.status is Status.DONE]
    counted = [page.id for page in player.evaluation.pages if not page.skipped]
    assert rail.progress.text() == f"{len(ticks)} of {len(counted)} steps done"
    assert {entry.number: step for step, entry in rail.entries.items() if entry.number} == dict(
        enumerate(counted, 1)
    )
    assert rail.finish.isHidden()


def test_a_step_of_derived_figures_is_not_done_until_it_has_some(player):
    player.open("elric")
    player.wizard.go("points")
    player.wizard.go("characteristics")
    assert player.wizard.rail.entries["points"].status is Status.OPEN
    player.press(player.wizard.footer.fill)
    assert player.wizard.rail.entries["points"].status is Status.DONE


def test_fill_goes_once_it_would_change_nothing_and_no_other_button_moves(player, qtbot):
    player.open("elric")
    footer = player.wizard.footer
    places = in_window(footer.back), in_window(footer.next)
    player.press(footer.fill)
    qtbot.waitUntil(footer.fill.isHidden)
    assert (in_window(footer.back), in_window(footer.next)) == places
    player.press(footer.back)
    assert player.wizard.page.step == START and in_window(footer.next).right() == places[1].right()


def test_points_to_spend_are_not_called_one_choice_and_review_names_their_step_once(player):
    player.open("rqaig", fill=True)
    [asked] = [each for each in player.evaluation.page("background_choices").asked() if each.question.alone]
    player.view(asked.id).send(())
    assert player.wizard.footer.left.text() == "More to spend"
    player.wizard.go("")
    lines = [each.label.text() for each in player.wizard.page.findChildren(Banner)]
    assert [line.count(":") for line in lines if line.startswith("Background choices")] == [1]


def test_tab_goes_on_from_a_button_or_a_tab_that_was_clicked(player):
    player.open("elric", HUNTER, at="occupation")
    page = player.wizard.page
    player.turn_to_pane(1)
    player.key(Key.Key_Tab)
    assert page.pane.isAncestorOf(player.window.focusWidget())
    click(player.wizard.footer.fill)
    player.key(Key.Key_Tab)
    assert player.wizard.footer.next.hasFocus()


def test_a_forms_footnote_leaves_out_what_a_shut_fold_holds(player):
    player.open("torang")
    pane = player.wizard.page.pane
    assert "magic without a cult" not in pane.footnote.toolTip()
    player.press(pane.findChild(Fold))
    assert "magic without a cult" in pane.footnote.toolTip()


def test_a_question_is_revealed_with_its_heading(player, qtbot):
    player.open("rq3", {"culture": "civilized"}, fill=True)
    player.window.resize(1366, 500)
    section = next(each for each in player.evaluation.page("skills").sections if each.title)
    player.wizard.go("skills")
    settle()
    pane = player.wizard.page.pane
    bar = pane.scroll_area.verticalScrollBar()
    bar.setValue(bar.maximum())
    heading = pane.form.widgets["heading", section.title]
    assert heading.visibleRegion().isEmpty()
    player.wizard.go("skills", section.items[0].id)
    qtbot.waitUntil(lambda: heading.visibleRegion().boundingRect() == heading.rect())


def test_all_that_was_set_aside_can_be_read(player):
    player.open("torang", {"occupation": "soldier"}, fill=True)
    player.choose("occupation", "scribe")
    lost = {piece.words for piece in player.wizard.document.editor.set_aside if not piece.waiting}
    player.press(button(player.wizard.notice, f"See all {len(lost)}…"))
    listed = player.dialog().findChild(QPlainTextEdit).toPlainText()
    assert all(words in listed for words in lost)


def test_the_keyboard_follows_the_sheet_when_it_takes_the_place_of_the_page(player):
    player.window.resize(1000, 640)
    player.open("elric", HUNTER, fill=True, at="occupation")
    wizard = player.wizard
    player.key(Key.Key_F9)
    assert wizard.live_sheet.hasFocus()
    player.key(Key.Key_F9)
    assert wizard.page.isAncestorOf(player.window.focusWidget())


def test_every_menu_is_in_view_in_a_window_a_thousand_pixels_wide(player):
    player.window.resize(1000, 640)
    player.open("elric")
    menus = player.window.findChild(QMenuBar)
    assert menus.width() >= menus.sizeHint().width()


def test_a_step_with_only_a_warning_counts_as_done(player):  # TOR-73
    player.open("torang", {"runes": "life, death, air, truth"}, fill=True)
    rail = player.wizard.rail
    assert player.evaluation.page("runes").status is Status.WARNING
    steps = sum(not page.skipped for page in player.evaluation.pages)
    assert rail.progress.text() == f"{steps} of {steps} steps done"
