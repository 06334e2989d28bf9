"""Characters and parties open under a bar, and the window takes input meanwhile."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hero_forge.engine.saved.group import Group
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.shell import app
from hero_forge.ui.shell.window import Window
from tests.ui.desk import saved
from tests.ui.gamemaster import start
from tests.ui.player import settle


@pytest.fixture
def slow_down(monkeypatch):
    return lambda: monkeypatch.setattr("hero_forge.ui.widgets.sliced_job.SLICE_SECONDS", 0)


def progress(window):
    """What the bar says at each turn of the event loop, until it is done."""
    job, said = window.screens.opening, []
    job.paused.connect(lambda: said.append((job.words.text(), job.bar.value())))
    while job.running:
        settle()
    return said


def test_a_character_opens_under_a_bar_that_advances(window, home, slow_down):
    slow_down()
    window.open_file(saved(home))
    assert window.screens.opening.isVisible() and window.screens.at_home
    loading = [done for words, done in progress(window) if words.startswith("Loading the rules")]
    assert loading == list(range(len(loading))) and len(loading) > 3
    assert window.windowTitle() == "Sarath – Hero Forge" and window.screens.opening.isHidden()


def test_a_second_choice_during_the_wait_is_the_only_one_that_opens(window, home, slow_down):
    slow_down()
    window.open_file(saved(home))
    settle()
    window.open_file(saved(home, "Ilvara", seed=2))
    progress(window)
    assert [each.name for each in window.workspace.documents] == ["Ilvara"]


def test_nothing_opens_under_a_dialog_that_is_asked_for_during_the_wait(player, window, slow_down):
    slow_down()
    window.commands.characters.new("elric")
    window.menus.campaign.new.actions()[0].trigger()
    progress(window)
    assert window.screens.at_home and player.dialog().windowTitle() == "New campaign"


def test_a_change_of_mode_ends_the_wait(window, home, slow_down):
    window.open_file(saved(home))
    slow_down()
    window.commands.characters.new("elric")
    window.bar.modes.chosen.emit(Mode.PLAY)
    progress(window)
    assert (window.screens.document.name, window.screens.mode) == ("Sarath", Mode.PLAY)


def test_choosing_another_of_the_party_ends_the_wait(window, home, slow_down):
    window.workspace.party.add([saved(home), saved(home, "Ilvara", seed=2)])
    window.commands.characters.show_party(window.workspace.party.group)
    slow_down()
    window.commands.characters.new("elric")
    QTest.keyClick(window.screens.party_screen.rail.list, Qt.Key.Key_Down)
    progress(window)
    assert window.screens.document.name == "Ilvara"


def test_turning_to_another_page_of_the_campaign_ends_the_wait(player, window, slow_down):
    view = start(player)
    slow_down()
    view.new.click()
    QTest.keyClick(view.tabs, Qt.Key.Key_Down)
    progress(window)
    assert window.screens.campaign is view


def test_nothing_opens_in_a_window_that_is_closed_during_the_wait(window, home, slow_down):
    slow_down()
    window.open_file(saved(home))
    window.close()
    progress(window)
    assert not window.workspace.documents


def test_a_file_that_is_gone_by_the_end_of_the_wait_is_not_opened(window, home, slow_down):
    slow_down()
    path, job = saved(home), window.screens.opening
    job.paused.connect(lambda: job.words.text().startswith("Opening") and path.unlink(missing_ok=True))
    window.open_file(path)
    progress(window)
    assert window.screens.at_home and not window.workspace.documents


def test_the_bar_counts_the_party_as_it_comes_back(window, home, qtbot, slow_down):
    window.workspace.party.add([saved(home), saved(home, "Ilvara", seed=2)])
    window.close()
    later = Window(Folder(home), app.open_windows)
    qtbot.addWidget(later)
    later.show()
    slow_down()
    later.commands.fights.resume()
    counts = [words for words, _ in progress(later) if "party" in words]
    assert counts == [f"Opening the party: {done} of 2" for done in range(3)]
    assert later.screens.mode is Mode.PLAY and len(later.workspace.party.members) == 2


@pytest.mark.parametrize(
    ("ask", "screen"),
    [
        (lambda commands, _: commands.fights.show_of(Group("elric")), "fight"),
        (lambda commands, _: commands.npcs.show("elric"), "npcs"),
        (lambda commands, _: commands.printing.print_blank("elric"), "print_view"),
        (lambda commands, _: commands.printing.print_reference("elric"), "print_view"),
        (lambda commands, path: commands.printing.print_saved([path]), "print_view"),
    ],
)
def test_every_way_from_the_first_screen_loads_its_game_under_the_bar(window, home, slow_down, ask, screen):
    slow_down()
    ask(window.commands, saved(home))
    assert window.screens.opening.isVisible() and window.screens.at_home
    assert len(progress(window)) > 3 and getattr(window.screens, screen).isVisible()
