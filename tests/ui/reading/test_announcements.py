"""A refusal, a notice or a result is read out once, and a page's standing notes are not."""

from PySide6.QtTest import QTest

from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.ui.pages.wizard_page import REVIEW
from hero_forge.ui.widgets.banner import Banner
from hero_forge.ui.widgets.dialogs import Dialog
from hero_forge.ui.widgets.refusal_box import RefusalBox
from tests.ui import gamemaster
from tests.ui.fight.table import Table, fighter
from tests.ui.player import Key, settle


def refuse():
    raise Refused("Not today.")


def test_a_dialogs_refusal_is_announced_at_each_try(listener, player, window):
    dialog = Dialog(window, "Ask", "", verb="Go", confirm=refuse)
    for tries in 1, 2:
        player.press(dialog.go)
        assert listener.announced == ["Not today."] * tries


def test_the_refusal_box_speaks_once(listener, player, window):
    RefusalBox.of(window).say(window, "Not today.")
    assert listener.announced == ["Not today."]


def test_refused_typing_is_announced_once(listener, player, window):
    window.commands.characters.new_from_paper("harn")
    box = player.view("paper.money").box
    player.type(box, "1,250", enter=True)
    window.resize(window.width() - 20, window.height())
    settle()
    (words,) = listener.announced
    assert "thousands or a fraction" in words


def test_a_notice_is_announced(listener, player, window):
    window.notice.attempt(refuse)
    assert listener.announced == ["Not today."]


def test_a_pages_standing_notes_are_not_announced(listener, player):
    player.open("elric")
    player.wizard.go(REVIEW)
    settle()
    assert any(each.isVisible() for each in player.wizard.page.findChildren(Banner))
    assert listener.announced == []


def test_a_campaigns_fault_is_announced_when_it_arises_and_not_at_a_redraw(listener, player):
    view = gamemaster.start(player)
    pane = gamemaster.table(player, "weapons", "dagger").pane
    for times in 1, 2:
        gamemaster.write(player, pane, damage="lots")
        gamemaster.part(player, "summary")
        assert listener.announced.count(gamemaster.said(view.notice)) == times
        gamemaster.press_in_banner(player, view.notice, "Discard it")
        gamemaster.table(player, "weapons", "dagger")


def test_the_fault_that_a_campaign_opens_with_is_not_announced(listener, player, window):
    dear = {"weapons": TableChanges({"dagger": {"price": "dear"}})}
    window.commands.campaigns.show(Campaign("elric", "ours", "Ours", tables=dear))
    settle()
    assert gamemaster.said(window.screens.campaign.notice)
    assert listener.announced == []


def test_each_members_rest_is_announced(listener, player, window):
    names = "Arlan", "Brenna"
    window.workspace.party.add(fighter("elric", name) for name in names)
    window.commands.characters.show_party()
    player.press(window.screens.party_screen.rail.rest)
    dialog = player.dialog()
    dialog.real_dice.setChecked(False)
    player.press(dialog.go)
    for name, line in zip(names, dialog.lines, strict=True):
        assert " ".join(listener.announced).count(f"{name}: {line.words.text().removesuffix('.')}") == 1


def test_a_fighter_who_is_chosen_is_announced(listener, player, window):
    table = Table(window)
    table.begin()
    listener.announced.clear()
    table.view.add_fighters()
    dialog = player.dialog()
    player.type(dialog.search, "bandit")
    for _ in range(2):
        QTest.keyClick(dialog.list, Key.Key_Right)
    assert listener.announced == ["1 × Bandit", "2 × Bandit"]
