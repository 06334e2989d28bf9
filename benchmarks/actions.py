"""What a user does once, each for the first time in a new process."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from benchmarks.memory import saved_hero
from benchmarks.timing import WAIT, Line, Took, afresh, scratch_folder
from benchmarks.window import open_window, painted, settle, wait_until_open
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.help.manual import show_manual
from hero_forge.ui.shell.window import Window

Action = tuple[str, Callable[[], object]]
Wait = tuple[float, Took]
"""Milliseconds until the window showed the result or that it was working, and the time in all."""


class Signs(QObject):
    first: float | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.first = self.first or perf_counter()
        return False


def wait_for(window: Window, action: Callable[[], object]) -> Wait:
    signs = Signs()
    window.busy_sign.installEventFilter(signs)
    window.screens.opening.installEventFilter(signs)
    start = perf_counter()
    took = painted(lambda: (action(), wait_until_open(window)))
    return (signs.first - start) * 1000 if signs.first else took.clock, took


def close_dialogs() -> None:
    for each in QApplication.topLevelWidgets():
        if isinstance(each, QDialog):
            each.close()
    settle()


def tour(window: Window, game: str, file: Path) -> Iterator[Action]:
    screens, commands = window.screens, window.commands

    def preview() -> None:
        screens.show_mode(Mode.PRINT)
        while not screens.character.print_view.preview.images:
            settle()

    yield "Open a character", partial(window.open_file, file)
    yield "Play", partial(screens.show_mode, Mode.PLAY)
    yield "Print", preview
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
    """First use of | Something shows after | Quickest game, in all | Slowest game, in all"""
    runs = []
    for game in games:
        with scratch_folder() as home:
            runs.append(afresh(waits, game, saved_hero(game, home)))
    for what in runs[0]:
        shown, whole = zip(*(run[what] for run in runs), strict=True)
        goals = {f"{WAIT} ms, or a sign of work": max(shown) <= WAIT}
        yield [what, f"{max(shown):.1f}", min(whole), max(whole)], goals


def campaign(games: list[str]) -> Iterator[Line]:
    """Action | Longest wait | With progress, in all"""
    from benchmarks.campaign import campaign_waits

    for what, (longest, whole) in campaign_waits(games[-1]).items():
        yield [what, longest, "" if whole == longest else whole], {f"{WAIT} ms": longest.clock <= WAIT}
