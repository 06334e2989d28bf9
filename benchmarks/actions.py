"""What a user does once, each for the first time in a new process."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from benchmarks.marks import Marks, Wait
from benchmarks.memory import saved_hero
from benchmarks.timing import WAIT, Line, afresh, scratch_folder
from benchmarks.window import open_window, settle
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.help.manual import show_manual
from hero_forge.ui.shell.window import Window

Action = tuple[str, Callable[[], object]]
_TURNS_AFTER = 3  # of the event loop, for the repaint and for what a timer starts at once, such as a preview


def wait_for(window: Window, action: Callable[[], object]) -> Wait:
    marks = Marks()
    marks.mark()
    action()
    turns = 0
    while turns < _TURNS_AFTER:  # the first goes with the action, which is not seen until its repaint
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        marks.mark()
        turns = 0 if window.screens.opening.running else turns + 1
    return marks.wait()


def close_dialogs() -> None:
    for each in QApplication.topLevelWidgets():
        if isinstance(each, QDialog):
            each.close()
    settle()


def tour(window: Window, game: str, file: Path) -> Iterator[Action]:
    screens, commands = window.screens, window.commands
    yield "Open a character", partial(window.open_file, file)
    yield "Play", partial(screens.show_mode, Mode.PLAY)
    yield "Print", partial(screens.show_mode, Mode.PRINT)
    assert screens.character.print_view.preview.images, "The preview was not timed."
    yield "Change the theme", partial(window.appearance.set_dark, True)
    yield "A fight", commands.fights.show
    buttons = screens.fight.findChildren(QPushButton)
    yield "Add fighters", next(each for each in buttons if each.text().startswith("Add")).click
    close_dialogs()
    yield "Help", partial(show_manual, window, "wizard.md")
    close_dialogs()
    yield "The first screen", screens.go_home
    yield "Non-player characters", partial(commands.npcs.show, game)
    yield "A new character", partial(commands.characters.new, game)
    yield "Finish the rest", screens.wizard.finish


def waits(game: str, file: Path) -> dict[str, Wait]:
    window = open_window(file.parent)
    return {what: wait_for(window, action) for what, action in tour(window, game, file)}


def actions(games: list[str]) -> Iterator[Line]:
    """First use of | Longest wait | Quickest game, in all | Slowest game, in all"""
    runs = []
    for game in games:
        with scratch_folder() as home:
            runs.append(afresh(waits, game, saved_hero(game, home)))
    for what in runs[0]:
        longest, whole = zip(*(run[what] for run in runs), strict=True)
        yield [what, max(longest), min(whole), max(whole)], {f"{WAIT} ms": max(longest).clock <= WAIT}


def campaign(games: list[str]) -> Iterator[Line]:
    """Action | Longest wait | With progress, in all"""
    from benchmarks.campaign import campaign_waits

    for what, (longest, whole) in campaign_waits(games[-1]).items():
        yield [what, longest, "" if whole == longest else whole], {f"{WAIT} ms": longest.clock <= WAIT}
