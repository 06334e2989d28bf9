"""The ways to a party that has nobody in it yet."""

from hero_forge.engine.saved.group import Group
from hero_forge.rules import GAMES
from hero_forge.ui.character.mode import Mode
from tests.ui.fight.table import fighter
from tests.ui.player import CTRL, Key, settle


def save(window, game, *names):
    return [window.folder.save(fighter(game, name).evaluation, None) for name in names]


def names(window):
    return sorted(each.document.name for each in window.workspace.party.members)


def test_an_empty_party_is_chosen_from_its_own_games_characters(player, window):
    save(window, "elric", "Ash", "Birch"), save(window, "rq3", "Odo")
    window.commands.fights.show_of(Group("elric"))
    player.key(Key.Key_5, CTRL)
    dialog = player.dialog()
    player.press(dialog.all)
    player.press(dialog.go)
    assert (names(window), window.screens.mode) == (["Ash", "Birch"], Mode.PLAY)


def test_an_open_hero_starts_the_party(player, window):
    window.open_file(save(window, "elric", "Ash", "Birch")[0])
    player.key(Key.Key_5, CTRL)
    assert (names(window), window.screens.mode) == (["Ash"], Mode.PLAY)


def test_with_nobody_to_choose_the_screen_stays(player, window):
    window.commands.fights.show_of(Group("elric"))
    player.key(Key.Key_5, CTRL)
    assert "no characters of this game" in player.dialog().lead.text()
    assert window.screens.fight.isVisible()


def test_a_fight_from_the_first_screen_makes_its_heroes_the_party(player, window):
    save(window, "elric", "Ash", "Birch")
    player.press(window.home.fight)
    player.choose_in_menu(GAMES["elric"].title)
    window.screens.fight.add_fighters()
    dialog = player.dialog()
    for each in dialog.recruits:
        each.wanted = int(each.name in ("Ash", "Wolf"))
    dialog._go()
    assert names(window) == ["Ash"]
    document = window.screens.document
    (birch,) = document.join([window.folder.path / "Birch.hero"], 1)
    assert names(window) == ["Ash"]
    document.edit(lambda editor: editor.change(birch.id, side=0))
    assert names(window) == ["Ash", "Birch"]


def test_the_first_screens_buttons_fit_the_smallest_window(window):
    window.home.party.show()
    window.resize(660, 400)
    settle()
    last = window.home.blank
    assert last.mapTo(window, last.rect().topRight()).x() < 660
    assert window.home.fight.width() >= window.home.fight.sizeHint().width()
