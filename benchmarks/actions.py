"""What a user does once, each for the first time in a new process."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from benchmarks.memory import saved_hero
from benchmarks.timing import WAIT, Line, Took, afresh, scratch_folder
from benchmarks.window import open_window, settle
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.help.manual import show_manual
from hero_forge.ui.shell.window import Window
from hero_forge.ui.widgets.busy import BusySign

Action = tuple[str, Callable[[], object]]
Wait = tuple[Took, Took]
"""The longest time in which the window neither took input nor advanced a bar, and the time in all."""
_TURNS_AFTER = 3  # of the event loop, for the repaint and for what a timer starts at once, such as a preview


class Marks(QObject):
    """Each moment at which the window took input, or painted more of the bar on its sign."""

    def __init__(self, sign: BusySign) -> None:
        super().__init__()
        self.times: list[Took] = []
        self._sign = sign
        self._painted = 0
        sign.installEventFilter(self)

    def mark(self) -> None:
        self.times.append(Took.now())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            if self._sign.done > self._painted:
                self.mark()
            self._painted = self._sign.done
        return False


def wait_for(window: Window, action: Callable[[], object]) -> Wait:
    marks = Marks(window.busy_sign)
    marks.mark()
    action()
    turns = 0
    while turns < _TURNS_AFTER:  # the first goes with the action, which is not seen until its repaint
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        marks.mark()
        turns = 0 if window.screens.opening.running else turns + 1
    gaps = [end.since(start) for start, end in pairwise(marks.times)]
    return Took(*map(max, zip(*gaps, strict=True))), marks.times[-1].since(marks.times[0])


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
