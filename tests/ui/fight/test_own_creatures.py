"""The gamemaster's own creatures reach the fight of heroes who follow no campaign."""

from dataclasses import replace

import pytest

from hero_forge.engine.saved.campaign import Recipe
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.saved.group import Group
from hero_forge.storage.campaign_file import campaigns_in, open_campaign, save_campaign
from hero_forge.ui.fight.adding import AddFighters
from hero_forge.ui.fight.lineup import FALLEN
from hero_forge.ui.npcs.creature_form import CreatureForm
from tests.creatures import campaign_with, typed
from tests.exchanges import exchange
from tests.fighting import Ring
from tests.ui.fight.table import fighter
from tests.ui.npcs.test_npcs import roll
from tests.ui.party.test_fights import sides
from tests.ui.player import settle

GAME, OURS = Group("rqaig"), Group("rqaig", "ours")


@pytest.fixture
def campaign(window, home):
    campaign = replace(campaign_with("rqaig", "Marsh horror"), recipes=(Recipe("spy", "Spy"),))
    window.workspace.party.add([fighter("rqaig", "Arlan")])
    save_campaign(campaign, home / "Ours.campaign")
    return campaign


def adding(window, group):
    window.commands.fights.show_of(group)
    window.screens.fight.add_fighters()
    settle()
    return window.findChild(AddFighters)


def form_of(dialog):
    dialog.from_book.click()
    settle()
    return dialog.findChild(CreatureForm)


def test_a_fight_with_no_campaign_offers_every_campaigns_own(window, campaign):
    dialog = adding(window, GAME)
    lent = [each for each in dialog.recruits if each.group == "From Ours"]
    assert [each.name for each in lent] == ["Spy", "Marsh horror"]
    for each in lent:
        dialog.list.take(dialog.list.shown.index(each))
    dialog.go.click()
    assert sides(window) == [["Arlan"], ["Spy", "Marsh horror"]]


@pytest.mark.parametrize(("group", "kept_in"), [(GAME, "RuneQuest: AiG recipes"), (OURS, "Ours")])
def test_one_written_in_add_fighters_is_saved_and_chosen(window, home, campaign, group, kept_in):
    dialog = adding(window, group)
    form = form_of(dialog)
    form._fill(typed("rqaig", "Imp"))
    form.go.click()
    assert dialog.chosen.text() == "1 × Imp"
    dialog.go.click()
    assert sides(window)[1] == ["Imp"]
    saved = {each.name: each for each in map(open_campaign, campaigns_in(home))}
    assert "imp" in saved[kept_in].tables["creatures"].rows


def test_the_form_leaves_room_for_its_title_bar_and_says_whose_strike_rank_it_wants(window, campaign):
    window.resize(1366, window.screen().availableGeometry().height())
    form = form_of(adding(window, GAME))
    assert form.width() > 1000 and window.height() - form.height() >= 60
    assert "DEX and SIZ are added" in form.about_attacks.text()
    assert form.attacks[0].boxes.inputs["strike_rank"].box.placeholderText() == "4"


def batch_in(window, campaign):
    view = window.commands.npcs.make_view("rqaig", window.workspace.campaigns.document(campaign), list)
    window.screens.setCurrentIndex(window.screens.addWidget(view))
    roll(view, marsh_horror=1)
    return view


def test_a_campaign_with_no_party_sends_its_batch_to_the_games_own(window, campaign):
    view = batch_in(window, campaign)
    view.fight.click()
    assert sides(window) == [["Arlan"], ["Marsh horror 1"]]
    view._dismiss()
    assert sides(window) == [["Arlan"], []]


def test_with_several_fights_it_asks_and_no_two_share_a_name(player, window, campaign):
    for group in GAME, OURS:
        window.workspace.fights.new(group)
    batch_in(window, campaign).fight.click()
    dialog = player.dialog()
    assert [dialog.fight.itemText(at) for at in (0, 1)] == ["Fight 1 (no campaign)", "Fight 2 (Ours)"]
    dialog.fight.setCurrentIndex(1)
    dialog.go.click()
    assert sides(window) == [[], ["Marsh horror 1"]]


def test_one_who_falls_with_a_shot_to_come_is_listed_by_what_felled_them(table):
    table.begin("rqaig")
    arlan = table.id_of("Arlan")
    table.document.edit(
        lambda editor: exchange(editor, "shot", replies=(Reply(arlan, "Another shot", order=(9,)),))
    )
    ring = Ring.__new__(Ring)
    ring.editor = table.document.editor
    head = ring["Arlan"].left("head")
    table.document.edit(lambda _: ring.do("Arlan", "hit", damage=head, location="head", ignore_armour=True))
    settle()
    assert next(each for each in table.view.order.list.lines if each.id == FALLEN).names == (
        "Arlan, unconscious",
    )
