"""On every screen, whatever takes the focus has a name, and whatever is painted is also said."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.saved.group import Group
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.rules import GAMES
from hero_forge.storage.campaign_file import save_campaign
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.fight import odds_dialog
from hero_forge.ui.pages.page_view import PageView
from hero_forge.ui.pages.wizard_page import REVIEW, START
from hero_forge.ui.party.which_fight import WhichFight
from hero_forge.ui.widgets.headings import Fold
from tests.support import make
from tests.ui import desk, gamemaster
from tests.ui.fight.table import Table, fighter
from tests.ui.fight.test_aftermath import win
from tests.ui.play_seat import BELONGINGS, EXPERIENCE, TABLE, Seat
from tests.ui.player import CTRL, Key, settle


@pytest.fixture
def hear(listener, player, window):
    """Checks the screen, or else the dialog over it, which it then closes. `kind` names its class."""
    faults = set()

    def check(kind=""):
        settle()
        dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
        assert not kind or [type(each).__name__ for each in dialogs] == [kind]
        for each in dialogs or [window]:
            faults.update(listener.faults(each))
        for each in dialogs:
            each.reject()
            player.refocus()

    yield check
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("from_paper", [False, True])
def test_each_kind_of_wizard_page(hear, player, window, game, from_paper):
    if from_paper:
        window.commands.characters.new_from_paper(game)
    else:
        player.open(game, fill=True)
    seen = set()
    for step in [*([] if from_paper else [START]), *(page.id for page in player.evaluation.pages), REVIEW]:
        player.wizard.go(step)
        page = player.wizard.page
        if not isinstance(page, PageView):
            hear()
            continue
        for index in range(page.tabs.count()):
            page.tabs.setCurrentIndex(index)
            for fold in page.findChildren(Fold):
                fold.isChecked() or fold.click()
            if kinds := {type(view) for view in page.views.values()} - seen:
                seen |= kinds
                hear()


@pytest.mark.parametrize("game", GAMES)
def test_the_tabs_of_play(hear, window, game):
    seat = Seat(window).sit(make(game, fill=True), real_dice=False)
    seat.roll(seat.play.main_tab.skills.scores.spots[0].score.id)
    for tab in TABLE, EXPERIENCE, BELONGINGS:
        seat.turn_to(tab)
        hear()


def test_the_dialogs_of_play_and_the_print_view(hear, window):
    seat = Seat(window).sit(make("rq3", fill=True))
    seat.click(seat.play.main_tab.skills.scores, seat.play.main_tab.skills.scores.spots[0].score.id)
    hear()
    for id in [id for id in seat.health.moves.buttons if id != "more"]:
        seat.begin(id)
        hear()
    seat.press(seat.play.rest)
    hear()
    seat.press(window.bar.modes.buttons[Mode.PRINT])
    hear()


def test_home_the_party_and_help(hear, player, window):
    hear()
    window.workspace.party.add(fighter("elric", name) for name in ("Arlan", "Brenna"))
    window.commands.characters.show_party()
    hear()
    rail = window.screens.party_screen.rail
    for button in rail.rest, rail.experience, rail.add:
        player.press(button)
        hear()
    for words in "Earlier versions…", "All characters", "Manual", "About Hero Forge":
        desk.choose(player, words)
        hear()


def test_a_fight_and_its_odds(hear, window, monkeypatch, qtbot):
    monkeypatch.setattr(odds_dialog, "RUNS", 3)
    table = Table(window)
    table.begin()
    hear()
    table.attack("Arlan", "1")
    table.land_a_blow()
    hear()
    table.enter()
    hear()
    table.key(Key.Key_D, CTRL | Qt.KeyboardModifier.ShiftModifier)
    qtbot.waitUntil(lambda: not table.dialog().job.running)
    hear()


def test_npcs(hear, window):
    window.commands.npcs.show("elric")
    hear()
    view = window.screens.npcs
    next(iter(view.lines.values())).count.step_by(1)
    view.go.click()
    hear()


def test_each_page_of_a_campaign(hear, player):
    tabs = gamemaster.start(player).tabs
    for row in range(tabs.model().rowCount()):
        tabs.setCurrentIndex(tabs.model().index(row, 0))
        hear()


def test_the_dialogs_of_belongings(hear, window):
    seat = Seat(window).sit(make("elric", fill=True))
    seat.turn_to(BELONGINGS)
    inventory = seat.play.belongings.page.views["life.belongings"]
    seat.press(inventory.listed)
    hear("GoodsDialog")
    seat.press(inventory.listed)
    goods = seat.dialog()
    seat.type(goods.search, "rope")
    seat.press(goods.go)
    hear("ItemDialog")


def test_the_dialogs_of_a_fight(hear, window):
    table = Table(window)
    win(table)
    hear("LootDialog")
    table.view.add_fighters()
    hear("AddFighters")
    groups = [Group("rq3"), Group("rq3", "ours")]
    WhichFight(window, groups, window.workspace.fights, window.workspace.campaigns, lambda group: None)
    hear("WhichFight")


@pytest.mark.parametrize("game", GAMES)
def test_the_forms_of_npcs(hear, player, window, game):
    window.commands.npcs.show(game)
    player.press(window.screens.npcs.new)
    hear("RecipeEditor")
    player.press(window.screens.npcs.from_book)
    hear("CreatureForm")


def test_a_paste(hear, player):
    gamemaster.start(player)
    editor = gamemaster.table(player, "weapons")
    QGuiApplication.clipboard().setText("Name\tPrice\nDagger\t12\nKopis\tdear")
    player.press(editor.paste)
    hear("PasteDialog")


def test_a_dagger(hear, player):
    player.open("harn", at="occupation", fill=True)
    player.press(player.wizard.live_sheet.footnote)
    hear("DaggerDialog")


def test_the_dialogs_of_campaign_files(hear, player, window, home, tmp_path_factory):
    ours = Campaign("elric", "ours", "Ours")
    other = replace(ours, tables={"weapons": TableChanges({"cutlass": {"price": "5"}})})
    campaigns, elsewhere = window.workspace.campaigns, tmp_path_factory.mktemp("sent") / "Ours.campaign"
    save_campaign(ours, home / "Ours.campaign")
    save_campaign(other, elsewhere)
    player.open("elric", fill=True)
    player.wizard.document.edit(lambda editor: editor.answer("name", "Arlan"))
    player.wizard.document.save()
    gamemaster.choose(player, "Take it into a campaign…")
    hear("TakeInDialog")
    campaigns.with_file(elsewhere, lambda campaign: None)
    hear("ReplaceDialog")
    save_campaign(other, home / "Copy.campaign")
    campaigns.with_latest(ours, lambda campaign: None)
    hear("ConflictDialog")
