"""On every screen, whatever takes the focus has a name, and whatever is painted is also said."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from hero_forge.rules import GAMES
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.fight import odds_dialog
from hero_forge.ui.pages.page_view import PageView
from hero_forge.ui.pages.wizard_page import REVIEW, START
from hero_forge.ui.widgets.headings import Fold
from tests.support import make
from tests.ui import desk, gamemaster
from tests.ui.fight.table import Table, fighter
from tests.ui.play_seat import BELONGINGS, EXPERIENCE, TABLE, Seat
from tests.ui.player import CTRL, Key, settle


@pytest.fixture
def hear(listener, player, window):
    """Checks the screen, or else the dialog over it, which it then closes."""
    faults = set()

    def check():
        settle()
        dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
        for each in dialogs or [window]:
            faults.update(listener.faults(each))
        for each in dialogs:
            each.reject()
            player.refocus()

    yield check
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_wizard_page(hear, player, game):
    player.open(game, fill=True)
    seen = set()
    for step in [START, *(page.id for page in player.evaluation.pages), REVIEW]:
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
