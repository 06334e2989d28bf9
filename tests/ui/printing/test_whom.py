"""Choosing whom to print, and as what."""

from dataclasses import replace

import pypdfium2
import pytest

from hero_forge.editing.editor import Editor
from hero_forge.engine.play import actions
from hero_forge.rules import load_game
from tests.support import make
from tests.ui.player import CTRL, Key, settle

NAMES = "Ashlin", "Birchel", "Cedrun", "Dorvane"
DEATH = (replace(actions.archive("Died"), id=1, date="2026-03-14"),)


def member(name, **stored):
    return Editor(
        load_game("elric"), replace(make("elric", {"name": name}, fill=True).character, id=name, **stored)
    )


def print_party(window, *members):
    window.workspace.party.add(members)
    window.commands.printing.print_party()
    settle()
    return window.screens.print_view


@pytest.fixture
def view(window):
    return print_party(
        window,
        member("Ashlin"),
        member("Birchel", log=DEATH),
        member("Cedrun", non_player=True),
        member("Dorvane"),
    )


def pages(view):
    settle()
    with pypdfium2.PdfDocument(view.preview.pages.data) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def printed(view):
    whole = "".join(pages(view))
    return [name for name in NAMES if name in whole]


def test_the_dead_and_the_foes_start_unticked(view):
    assert printed(view) == ["Ashlin", "Dorvane"]
    assert "Died" in view.whom.ticks.item(1).text() and view.whom.count.text() == "2 of 4"


def test_foes_are_ticked_when_there_is_no_one_else(window):
    view = print_party(window, member("Ashlin", non_player=True), member("Cedrun", non_player=True))
    assert printed(view) == ["Ashlin", "Cedrun"]


def test_the_keyboard_ticks_and_the_ticks_outlast_another_choice(player, view):
    player.reach(view.whom.ticks)
    for key in Key.Key_Space, Key.Key_Down, Key.Key_Space:
        player.key(key)
    assert printed(view) == ["Birchel", "Dorvane"] and view.whom.ticks.hasFocus()
    player.press(view.options.layouts.segments.buttons[1])
    assert printed(view) == ["Birchel", "Dorvane"] and "Squad sheet" in pages(view)[0]


def test_nobody_ticked_says_so_and_nothing_can_be_printed(player, view):
    player.press(view.whom.all)
    assert printed(view) == list(NAMES)
    player.press(view.whom.all)
    settle()
    assert "Nobody is ticked" in view.warning.label.text() and view.preview.pages is None
    assert not any(button.isEnabled() for button in (view.print, view.save, view.copy_text))
    player.press(view.whom.all)
    assert printed(view) == list(NAMES) and view.warning.isHidden() and view.save.isEnabled()


def test_the_summary_prints_alone_or_not_at_all(player, view):
    player.press(view.options.summary.toggle)
    assert not any("Gamemaster’s summary" in page for page in pages(view))
    player.press(view.options.layouts.segments.buttons[2])
    assert ["Gamemaster’s summary" in page for page in pages(view)] == [True]


def test_one_character_has_no_list_and_prints_though_dead(window):
    view = print_party(window, member("Birchel", log=DEATH))
    assert view.whom.isHidden() and printed(view) == ["Birchel"]


def test_an_open_character_is_offered_no_summary(player):
    player.open("elric", fill=True)
    player.key(Key.Key_P, CTRL)
    view = player.print_view
    assert all(each.isHidden() for each in (view.whom, view.options.layouts, view.options.summary))
