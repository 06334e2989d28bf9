import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.storage.campaign_file import campaigns_in, open_campaign
from hero_forge.ui.campaign.tables.tab import TablesTab
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.npcs.creature_form import CreatureForm
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.focus import tab_stops
from hero_forge.ui.widgets.sliced_job import FloatingJob
from tests.creatures import campaign_with, every_bestiary
from tests.ui.npcs.test_npcs import names, roll

pytestmark = every_bestiary


@pytest.fixture
def view(window, game):
    window.commands.npcs.show(game)
    return window.screens.npcs


def in_view(view):
    return [id for id, line in view.lines.items() if line.isVisible()]


def fill(player, boxes, **cells):
    for name, text in cells.items():
        player.type(boxes.inputs[name].box, text)


def form_from(player, button):
    player.press(button)
    form = player.dialog()
    assert isinstance(form, CreatureForm)
    return form


def test_lines_that_come_into_view_later_stand_and_take_the_tab_key_in_the_lists_order(player, view):
    player.type(view.list.search, "wolf")
    player.key(Qt.Key.Key_Escape)
    for group in reversed(view.list.folds):
        if not view.list.folds[group].isChecked():
            player.press(view.list.folds[group])
    boxes = {line.count: id for id, line in view.lines.items()}
    by_tab = [boxes[each] for each in tab_stops(view.list) if each in boxes]
    by_place = sorted(view.lines, key=lambda id: view.lines[id].y())
    groups = {each.id: getattr(each, "group", "People") for each in view.list.recipes}
    assert by_tab == by_place == [id for fold in view.list.folds for id in groups if groups[id] == fold]


def test_creatures_are_folded_away_until_sought_and_stay_in_view_once_counted(player, view):
    people = in_view(view)
    assert "bandit" in people and "wolf" not in people
    player.type(view.list.search, "wolf", enter=True)
    assert "bandit" not in in_view(view) and view.lines["wolf"].count.hasFocus()
    player.type(view.lines["wolf"].count, "2", enter=True)
    player.type(view.list.search, "mounts")
    assert {"wolf", "horse"} <= set(in_view(view))
    player.key(Qt.Key.Key_Escape)
    assert in_view(view) == [*people, "wolf"]
    player.press(view.list.folds["Mounts"])
    assert "horse" in in_view(view)


def test_they_are_rolled_beside_people_and_keep_their_numbers(view):
    assert roll(view, bandit=1, wolf=3)[1:] == ["Wolf 1", "Wolf 2", "Wolf 3"]
    assert view.title.text() == "1 non-player character and 3 creatures"
    seed = view.batch.members[1].evaluation.character.seed
    view.cards[1].again.click()
    assert names(view)[1] == "Wolf 1" and view.batch.members[1].evaluation.character.seed != seed


def test_a_kept_creature_is_listed_and_opens_in_every_mode(window, player, view, qtbot):
    roll(view, wolf=1)
    view.cards[0].keep.click()
    [listed] = window.folder.listing()
    assert (listed.name, listed.role) == ("Wolf 1", "Wolf")
    view.cards[0].open.click()
    character = window.screens.character
    assert [each.title for each in player.wizard.rail.entries.values()] == ["Creature", "Review"]
    player.wizard.go("creature")
    character.document.edit(lambda editor: editor.answer("creature", "horse"))
    character.show_mode(Mode.PLAY)
    character.show_mode(Mode.CREATE)
    player.wizard.finish()
    assert player.evaluation.finished and player.evaluation.hero.role == "Horse"
    character.show_mode(Mode.PLAY)
    character.show_mode(Mode.PRINT)
    qtbot.waitUntil(character.print_view.save.isEnabled)
    assert character.print_view.preview.pages.count == 1


def test_a_fault_stands_under_its_box_and_the_mended_creature_is_saved(player, view, home):
    form = form_from(player, view.from_book)
    player.select(form.start_from, "wolf")
    form.activateWindow()
    assert QTest.qWaitForWindowActive(form)
    fill(player, form.boxes, name="Marsh horror", STR="3D", skills="Dodge 40%, Swim 90%")
    fill(player, form.attacks[0].boxes, name="Tentacle", chance="66%")
    player.press(form.go)
    complaint = form.boxes.complaints["STR"]
    assert complaint.isVisible() and complaint.text().startswith("STR: “3D” is not dice")
    assert form.boxes.inputs["STR"].box.text() == "3D" and not campaigns_in(home)
    fill(player, form.boxes, STR="31")
    player.press(form.go)
    [path] = campaigns_in(home)
    assert open_campaign(path).tables["creatures"].rows["marsh_horror"]["status"] == "own"
    assert "marsh_horror" in in_view(view) and roll(view, marsh_horror=1) == ["Marsh horror 1"]
    hero = view.batch.members[0].evaluation.hero
    chances = {each.label: each.value for each in hero.scores.skills.values()}
    assert chances.items() >= {"Swim": 90, "Tentacle": 66}.items()


def test_one_is_typed_into_the_empty_form_by_keyboard_and_shows_in_the_table_editor(window, player, view):
    form = form_from(player, view.from_book)
    dice = {name: "3d6" for name in form.boxes.inputs if name.isupper()}
    for name, text in {"name": "Imp", **dice}.items():
        while not form.boxes.inputs[name].box.hasFocus():
            QTest.keyClick(form.focusWidget(), Qt.Key.Key_Tab)
            assert form.focusWidget() is not form.go, f"Tab passed {name}"
        QTest.keyClicks(form.focusWidget(), text)
    QTest.keyClick(form.focusWidget(), Qt.Key.Key_Return)
    assert roll(view, imp=1) == ["Imp 1"]
    tab = TablesTab(view.document, FloatingJob(view))
    tab.go("creatures", "imp")
    assert "Your own" in tab.pane.source.text()


def test_leaving_the_form_asks_before_typing_is_lost(player, view):
    form = form_from(player, view.from_book)
    player.type(form.boxes.inputs["name"].box, "Marsh horror")
    form.reject()
    question = form.findChild(Dialog)
    assert question.windowTitle() == "Not saved"
    question.reject()
    assert form.isVisible() and form.typed.cells == {"name": "Marsh horror"}


def test_one_of_the_campaigns_own_is_edited_deleted_and_brought_back(window, player, view, game):
    view._book.document = window.workspace.campaigns.document(campaign_with(game, "Marsh horror"))
    view.refresh()
    form = form_from(player, view.lines["marsh_horror"].edit)
    fill(player, form.boxes, STR="40")
    player.press(form.go)
    player.refocus()
    edited = open_campaign(view.document.path)
    assert edited.tables["creatures"].rows["marsh_horror"]["STR"] == "40"
    player.press(form_from(player, view.lines["marsh_horror"].edit).remove)
    assert open_campaign(view.document.path).tables == {} and "marsh_horror" not in view.lines
    view.notice.buttons[0].click()
    assert open_campaign(view.document.path) == edited


def test_enter_in_the_empty_search_box_goes_to_a_line_that_is_in_view(player, view):
    player.press(view.list.folds["People"])
    view.list.write(view.list.recipes[:-1])  # as when a recipe is saved or removed
    view.list.point_at(next(each for each in view.list.recipes if each.id == "wolf"))
    player.type(view.list.search, "", enter=True)
    assert [id for id in in_view(view) if view.lines[id].count.hasFocus()] == in_view(view)[:1]
