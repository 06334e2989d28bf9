"""The gamemaster's screens, worked through the real widgets."""

from dataclasses import replace

import pypdfium2
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from hero_forge.cli import main
from hero_forge.editing.editor import Editor
from hero_forge.engine.questions import TableRoll
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.campaign_file import campaigns_in, open_campaign, save_campaign
from hero_forge.storage.character_file import open_character
from hero_forge.ui.sheet.popover import Popover
from hero_forge.ui.widgets.controls import Button
from hero_forge.ui.widgets.painting import text_width
from hero_forge.ui.widgets.report_box import ReportBox
from hero_forge.ui.widgets.theme import font
from tests.support import make
from tests.ui.gamemaster import on_disk, part, press_in_dialog, start, table, write
from tests.ui.player import CTRL, Key, settle


def test_a_character_with_a_new_occupation_still_prints_when_its_campaign_is_deleted(player, home, tmp_path):
    window = player.window
    start(player)
    editor = table(player, "occupations")
    player.press(editor.add)
    player.complete_dialog("Lamplighter")
    player.refocus()
    for skill in "climb", "dodge", "listen", "search", "jump", "hide", "@weapon", "@any":
        player.select(editor.pane.form.inputs["skills"].box, skill)
    write(player, editor.pane, bronzes="77")
    assert on_disk(home).tables["occupations"].rows["lamplighter"]["bronzes"] == "77"

    player.press(window.screens.campaign.new)
    assert "Black Sails" in player.wizard.rail.campaign.text()
    while player.wizard.page.step != "occupation":
        player.wizard.fill_step()
        player.wizard.advance(1)
    player.choose("occupation", "lamplighter")
    player.press(player.wizard.rail.finish)
    assert player.evaluation.finished

    window.menus.campaign.own.trigger()
    window.menus.campaign.delete.trigger()
    assert campaigns_in(home) == []
    (path,) = home.glob("*.hero")
    window.open_file(path)
    assert player.evaluation.finished and not window.screens.party_screen.notice.isVisible()
    main(["pdf", str(path), "-o", str(tmp_path / "sheet.pdf")])
    with pypdfium2.PdfDocument(tmp_path / "sheet.pdf") as pdf:
        assert "Lamplighter" in pdf[0].get_textpage().get_text_bounded()


@pytest.mark.parametrize("game", GAMES)
def test_every_table_and_part_of_every_game_can_be_shown(player, game):
    view = start(player, game)
    editor = part(player, "tables")
    for file in view.document.game.table_files:
        editor.go(file.name)
        assert len(editor.grid.ids) == len(view.document.game.tables[file])
        assert editor.pane.id == editor.grid.ids[0]
    for id in view.tabs.ids:
        assert part(player, id).isVisible()
    assert not view.document.undoable


def test_changes_to_a_roll_table_wait_until_the_gap_is_closed(player, home):
    view = start(player)
    editor = table(player, "occupations", "beggar")
    write(player, editor.pane, high="4")
    assert "no row takes 5" in view.notice.label.text() and view.notice.isVisible()
    assert on_disk(home).tables == {}
    player.press(view.notice.buttons[0])
    assert editor.pane.id == "craftsperson"
    write(player, editor.pane, low="5")
    assert not view.notice.isVisible()
    assert on_disk(home).tables["occupations"].rows.keys() == {"beggar", "craftsperson"}


def test_a_fault_is_shown_under_its_box_and_can_be_discarded(player):
    view = start(player)
    editor = table(player, "weapons", "broadsword")
    write(player, editor.pane, price="dear")
    assert "not a whole number" in editor.pane.form.inputs["price"].fault.text()
    player.press(view.notice.buttons[1])
    assert editor.pane.form.inputs["price"].box.text().isdigit()


def test_rows_are_copied_hidden_reset_and_undone(player, home):
    start(player)
    editor = table(player, "weapons", "broadsword")
    player.press(editor.copy)
    player.complete_dialog("<b>Sabre</b>")
    player.refocus()
    assert editor.pane.title.text() == "<b>Sabre</b> †"
    player.press(editor.hide_row)
    assert on_disk(home).tables["weapons"].hidden == (editor.pane.id,)
    player.press(editor.reset)
    assert on_disk(home).tables == {}
    player.key(Key.Key_Z, CTRL)
    assert len(on_disk(home).tables["weapons"].rows) == 1


def test_an_occupation_is_edited_with_the_rows_that_belong_to_it(player, home):
    start(player, "rq3")
    editor = table(player, "occupations")
    owned = next(each for each in editor.pane.owned if each.form)
    player.type(owned.form.inputs["help"].box, "Ours", enter=True)
    ((name, changes),) = on_disk(home).tables.items()
    assert name != "occupations" and [cells["help"] for cells in changes.rows.values()] == ["Ours"]


def test_a_workbook_brings_back_what_was_exported_and_a_bad_one_changes_nothing(player, home, tmp_path):
    start(player)
    editor = table(player, "weapons", "broadsword")
    write(player, editor.pane, price="321")
    player.press(editor.export)
    player.name_file(tmp_path / "ours.xlsx")
    player.press(editor.reset)
    (tmp_path / "bad.xlsx").write_text("no workbook")
    for name, tables in ("bad.xlsx", set()), ("ours.xlsx", {"weapons"}):
        player.press(editor.take)
        player.name_file(tmp_path / name)
        assert editor.notice.isVisible() and on_disk(home).tables.keys() == tables


def test_unticking_bans_only_that_option_and_the_last_one_stays(player, home):
    start(player)
    allowed = part(player, "allowed")

    def tick(id, state):
        allowed.options.item(allowed.options.ids.index(id)).setCheckState(state)

    allowed.questions.choose("homeland")
    for id in "vilmir", "custom", "ilmiora":
        tick(id, Qt.CheckState.Unchecked)
    tick("ilmiora", Qt.CheckState.Checked)
    assert on_disk(home).banned == {"homeland": ("vilmir", "custom")}
    assert allowed.questions.currentItem().text() == "Homeland  ·  21 of 23"
    allowed.options.choose("vilmir")
    player.press(allowed.only)
    tick("vilmir", Qt.CheckState.Unchecked)
    assert allowed.refusal.isVisible() and allowed.options.ticked == ("vilmir",)
    player.press(allowed.all)
    assert on_disk(home).banned == {}


def test_options_and_what_is_allowed_reach_the_wizard(player, home):
    view = start(player)
    player.select(part(player, "options").settings["any_spell"].box, "yes")
    allowed = part(player, "allowed")
    allowed.questions.choose("occupation")
    allowed.options.choose("hunter")
    player.press(allowed.only)
    assert on_disk(home).options == {"any_spell": True}
    assert set(allowed.options.ids) - set(on_disk(home).banned["occupation"]) == {"hunter"}
    player.press(view.new)
    player.wizard.finish()
    assert player.evaluation.asked["occupation"].answer.value.id == "hunter"


def test_a_handed_over_file_is_copied_and_a_newer_one_asks_first(player, home, tmp_path):
    window, path, first = player.window, tmp_path / "mail" / "x.campaign", Campaign("elric", "c1", "Sails")
    save_campaign(first, path)
    window.open_file(path)
    assert path.exists() and on_disk(home) == first
    save_campaign(replace(first, options={"any_spell": True}), path)
    window.open_file(path)
    assert on_disk(home) == first
    press_in_dialog(player)
    assert on_disk(home).options and open_campaign(home / "Bin" / "Sails.campaign") == first


def test_a_deleted_campaign_can_be_brought_back(player, home):
    start(player)
    player.window.menus.campaign.delete.trigger()
    player.press(player.window.home.notice.buttons[0])
    assert on_disk(home).name == player.window.screens.campaign.name.text() == "Black Sails"


def beggar_dagger(player):
    player.open("elric", {"occupation": "beggar"}, fill=True)
    return player.view("occupation").browser.card.detail.check


def test_a_dagger_leads_to_its_row_and_the_character_takes_it_up(player, home):
    player.press(beggar_dagger(player))
    pane = player.dialog().pane
    assert pane.id == "beggar"
    QTest.keyClicks(pane.page, "42")
    pane.form.inputs["bronzes"].box.setFocus()
    player.dialog().activateWindow()
    assert QTest.qWaitForWindowActive(player.dialog())
    pane.form.inputs["bronzes"].box.selectAll()
    QTest.keyClicks(pane.form.inputs["bronzes"].box, "9")
    press_in_dialog(player)
    row = player.evaluation.asked["occupation"].answer.value
    assert (row.bronzes, row.status, row.source) == (9, "book", "p. 42")
    assert player.evaluation.character.campaign == on_disk(home)
    assert not row.borrowed


def test_cancelling_at_a_dagger_leaves_no_campaign(player, home):
    player.press(beggar_dagger(player))
    player.dialog().reject()
    assert campaigns_in(home) == [] and player.evaluation.character.campaign is None


def test_the_keyboard_reaches_the_daggers_of_a_page_with_those_in_use_first(player):
    beggar_dagger(player)
    player.key(Key.Key_D, CTRL)
    assert player.dialog().pane.id == "beggar" and player.dialog().row.count() > 1


def stand_ins(player, game, table, at, answers=None):
    """Open a character in whose campaign every row of one table is a stand-in."""
    rules = load_game(game)
    rows = {
        cells["id"]: {**cells, "status": "stand-in"}
        for cells in rules.tables.shipped(file_named(rules, table))
    }
    campaign = Campaign(game, "c1", "Sails", tables={table: TableChanges(rows)})
    character = replace(make(game, answers, fill=True).character, campaign=campaign)
    player.window.commands.characters.show_unsaved(Editor(rules, character)).go(at)
    settle()


def shown(player, kind):
    return next(each for each in player.wizard.page.findChildren(kind) if each.isVisible())


def click_dagger(view, at, words, left, face):
    cell = view.visualRect(view.model().index(at, 0))
    spot = QPoint(left + text_width(words, face) - 3, cell.top() + 14)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def test_a_dagger_in_a_table_of_points_leads_to_its_row(player):
    stand_ins(player, "torang", "spells", "magic")
    spells = player.view("spirit_magic").grid
    target = spells.cells.targets[0]
    click_dagger(spells, 0, f"{target.label} †", 12, font())
    assert target.id.startswith(player.dialog().pane.id)


@pytest.mark.parametrize(("game", "step"), [("harn", "gear"), ("rqaig", "equipment")])
def test_a_dagger_in_a_shop_leads_to_its_row_and_buys_nothing(player, game, step):
    stand_ins(player, game, "weapons", step)
    outfit = player.view("purchases")
    before = player.evaluation.character
    ware = next(
        each
        for each in outfit.shop.wares.values()
        if each.kind == "weapon" and each.option.provenance.borrowed
    )
    player.highlight_ware(outfit, ware.key)
    player.press(outfit.counter.more)
    player.choose_in_menu("Check against your book…")
    assert player.dialog().pane.id in ware.key and player.evaluation.character is before


def test_a_dagger_on_a_roll_leads_to_the_row_that_it_gave(player):
    stand_ins(player, "harn", "frames", "")
    asked = next(
        each
        for each in player.evaluation.asked.values()
        if isinstance(each.question, TableRoll) and each.answer.value.borrowed
    )
    player.press(player.view(asked.id).dagger)
    assert player.dialog().pane.id == asked.answer.value.id


def test_a_dagger_among_a_number_s_parts_leads_to_its_row(player):
    stand_ins(player, "rqaig", "gaits", "", {"species": "human"})
    score = player.evaluation.hero.scores.get("move")
    popover = Popover(player.wizard.document, score, player.wizard, player.wizard.rect())
    player.press(next(each for each in popover.findChildren(Button) if each.text() == "Check…"))
    assert player.dialog().pane.id == "humanoid"


def test_the_party_s_rows_are_checked_and_its_members_updated_after_the_differences(player, home):
    window = player.window
    seated, resting = (
        window.folder.save(make("elric", {"occupation": job, "name": job}, fill=True), None)
        for job in ("beggar", "hunter")
    )
    (document,) = window.workspace.party.add([seated])
    start(player)
    to_check = part(player, "to_check")
    assert "occupations/beggar" in to_check.list.ids and "occupations/hunter" not in to_check.list.ids
    to_check.list.choose("occupations/beggar")
    player.type(to_check.pane.page, "42", enter=True)
    assert "occupations/beggar" not in to_check.list.ids

    characters = part(player, "characters")
    assert "Made with no campaign" in characters.report.toPlainText()
    characters.list.item(1).setCheckState(Qt.CheckState.Checked)
    player.press(characters.update_them)
    assert "Beggar" in player.dialog().findChild(ReportBox).toPlainText()
    assert document.editor.character.campaign is None
    press_in_dialog(player)
    assert document.editor.character.campaign == on_disk(home)
    assert open_character(resting).evaluation.character.campaign == on_disk(home)
    document.edit(lambda editor: editor.undo())
    assert document.editor.character.campaign is None


def test_checking_a_character_reports_an_override(player):
    player.window.open_file(player.window.folder.save(make("elric", scores={"STR": 17}, fill=True), None))
    player.window.menus.campaign.check.trigger()
    assert "set to 17" in player.dialog().findChild(ReportBox).toPlainText()


def test_an_entrys_figure_is_edited_beside_its_name(player, home):
    start(player, "rq3")
    multipliers = table(player, "occupations", "warrior").pane.form.inputs["multipliers"]
    assert (multipliers.names[0].text(), multipliers.amounts[0].text()) == ("Animal Lore", "2")
    player.type(multipliers.amounts[0], "4", enter=True)
    (cells,) = on_disk(home).tables["occupations"].rows.values()
    assert cells["multipliers"].startswith("animal_lore:4;")
