import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from hero_forge.engine.saved.campaign import Campaign, Recipe
from hero_forge.engine.saved.group import Group
from hero_forge.storage.campaign_file import campaigns_in, open_campaign
from hero_forge.ui.npcs.recipe_editor import RecipeEditor
from tests.ui.hands.starting import keep


def names(view):
    return [card.name.text() for card in view.cards]


def roll(view, seed="5", **counts):
    for id, count in counts.items():
        if id not in view.lines:
            view.list.point_at(next(each for each in view.list.recipes if each.id == id))
        view.lines[id].count.step_by(count - view.lines[id].count.value())
    view.seed.setText(seed)
    view.go.click()
    return names(view)


@pytest.fixture
def view(window):
    window.commands.npcs.show("elric")
    return window.screens.npcs


def test_thirteen_are_rolled_printed_and_sent_to_the_fight_outside_the_users_list(window, view, home, qtbot):
    rolled = roll(view, bandit=12, priest=1)
    assert len(set(rolled)) == 13 and not list(home.rglob("*.hero"))
    view.print.click()
    qtbot.waitUntil(window.screens.print_view.save.isEnabled)
    assert window.screens.print_view.preview.pages.count <= 3
    window.screens.print_view.back.click()
    assert names(window.screens.npcs) == rolled
    for _ in range(2):
        window.commands.npcs.show("elric")
        window.screens.npcs.fight.click()
        assert foes(window.screens.document) == rolled
    assert window.folder.listing() == []
    assert not window.workspace.party.members and len(list(home.rglob("Non-player*/*.hero"))) == 13


def foes(fight):
    return [fight.documents[id].name for id, each in fight.editor.members.items() if each.side]


def test_clearing_the_fight_spares_other_games_and_can_be_undone(window, view):
    rolled = roll(view, bandit=2)
    view.fight.click()
    window.commands.npcs.show("rq3")
    assert not window.screens.npcs.dismiss.isEnabled()
    roll(window.screens.npcs, **{next(iter(window.screens.npcs.lines)): 1})
    window.screens.npcs.fight.click()
    window.commands.npcs.show("elric")
    view, fights = window.screens.npcs, window.workspace.fights
    view.dismiss.click()
    assert not foes(fights.document) and len(fights.rolled_foes(Group("rq3"))) == 1
    view.notice.buttons[0].click()
    assert foes(fights.document) == rolled and view.dismiss.isEnabled()


def test_those_who_are_rolled_are_non_players_and_one_to_start_as_is_not(window, player, view):
    roll(view, bandit=1)
    view.cards[0].open.click()
    assert window.screens.character.document.editor.character.non_player
    window.commands.characters.start_as("elric", "bandit")
    keep(player)
    assert not window.screens.character.document.editor.character.non_player


def test_a_seed_repeats_and_one_is_rolled_again_alone(view):
    first = roll(view, bandit=3)
    view.cards[1].again.click()
    assert [old == new for old, new in zip(first, names(view), strict=True)] == [True, False, True]
    assert roll(view, "6") != first
    assert roll(view) == first


def test_one_is_changed_in_the_wizard_and_kept(window, view):
    roll(view, guard=2)
    view.cards[0].open.click()
    window.screens.character.document.edit(lambda editor: editor.answer("name", "<b>Captain"))
    window.screens.party_screen.notice.buttons[0].click()
    assert names(window.screens.npcs)[0] == "<b>Captain" and window.folder.listing() == []
    window.screens.npcs.cards[0].keep.click()
    assert [each.name for each in window.folder.listing()] == ["<b>Captain"]


def test_cancelling_or_asking_for_none_keeps_the_earlier_batch(view):
    first = roll(view, guard=1)
    QTimer.singleShot(0, view.job.cancel.click)
    assert roll(view, "9", guard=100) == first
    assert "Cancelled" in view.notice.label.text() and view.go.isEnabled()
    assert roll(view, guard=0) == first
    assert "1 to 200" in view.notice.label.text() and view.go.isEnabled()


def test_a_new_recipe_is_checked_saved_and_found_again(window, view, home):
    view.new.click()
    editor = window.findChild(RecipeEditor)
    editor.name.setText("Pirate")
    editor.add_answer.click()
    editor.add_range.click()
    (answer,), (strength,) = editor.answers, editor.ranges
    answer.subject.setCurrentIndex(answer.subject.findData("occupation"))
    strength.subject.setCurrentIndex(strength.subject.findData("STR"))
    strength.low.setText("14")
    answer.values.setText("pirate")
    editor.go.click()
    assert "“pirate” is not one of" in editor.refusal.label.text() and not campaigns_in(home)
    answer.values.setText("sailor")
    editor.go.click()
    (path,) = campaigns_in(home)
    wanted = Recipe("pirate", "Pirate", "", {"occupation": "sailor"}, {"STR": (14, 100)})
    assert open_campaign(path).recipes == (wanted,)
    window.commands.npcs.show("elric")
    roll(window.screens.npcs, pirate=2)
    assert [card.role.text() for card in window.screens.npcs.cards] == ["Sailor", "Sailor"]


def test_in_a_campaign_recipes_share_its_undo_and_characters_follow_it(window):
    document = window.workspace.campaigns.document(Campaign("elric", "ours", "Ours"))
    window.commands.campaigns.show(document.campaign, "npcs")
    view = window.screens.campaign.tab
    view.lines["guard"].edit.click()
    editor = window.findChild(RecipeEditor)
    editor.name.setText("Gate guard")
    editor.go.click()
    assert [recipe.name for recipe in open_campaign(document.path).recipes] == ["Gate guard"]
    roll(view, guard=3)
    assert {npc.evaluation.character.campaign.id for npc in view.batch.members} == {"ours"}
    document.undo()
    assert open_campaign(document.path).recipes == ()


def test_a_new_player_starts_as_a_merchant(window, player):
    window.home.games["torang"].concept.click()
    menu = next(menu for menu in window.findChildren(QMenu) if menu.isVisible())
    next(action for action in menu.actions() if action.text().startswith("Merchant.")).trigger()
    menu.close()
    keep(player)
    evaluation = window.screens.character.document.evaluation
    assert evaluation.finished and evaluation.hero.role == "Merchant of Etyries"
    assert [each.name for each in window.folder.listing()] == [evaluation.name]
