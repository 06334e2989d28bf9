"""A click at a crowded table."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.actions import wait_for
from benchmarks.timing import FRAME, WAIT, Line, Took, afresh, middle, scratch_folder, timed
from benchmarks.window import Paints, open_window, painted, repainted, settle
from hero_forge.editing.editor import Editor
from hero_forge.engine.play import actions
from hero_forge.engine.roller import Roller
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.play.roll_view import RollView
from hero_forge.ui.shell.app import open_windows
from hero_forge.ui.shell.window import Window
from hero_forge.ui.widgets.controls import RoundButton

CHARACTERS, EVENTS, CLICKS = 30, 5000, 60


def veteran(editor: Editor) -> Editor:
    """Nine rolls to each change of a gauge, and a gain for every 50 events."""
    play, dice = editor.evaluation.play, Roller(Random(1))
    skills, gauge = cycle(play.tickable() or play.trainable()), play.gauges()[0]
    events = [play.test(skill, 0, dice) for skill in islice(skills, EVENTS)]
    for at in range(0, EVENTS, 10):
        events[at] = actions.set_gauge(gauge, gauge.current + (1 if at % 20 else -1))
    for at in range(1, EVENTS, 50):
        events[at] = actions.gain(next(skills), 1, "Experience")
    editor.record(*events)
    return editor


def clicks(window: Window, click: Callable[[int], object]) -> tuple[Took, Took]:
    """To the end of the repaint, and the save that follows."""
    document, paints = window.screens.character.document, Paints()
    window.installEventFilter(paints)
    repaints, saves = [], []
    for number in range(CLICKS):
        events, before = len(document.editor.character.log), paints.count
        repaints.append(repainted(partial(click, number)))
        assert len(document.editor.character.log) == events + 1 and paints.count > before
        saves.append(timed(QApplication.processEvents))
        assert not document.unsaved
    window.removeEventFilter(paints)
    return middle(repaints), middle(saves)


def press(widget: QWidget, *spot: object) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, *spot)


def table(game_id: str, home: Path) -> Line:
    game, window = load_game(game_id), open_window(home)
    first, *others = (Editor(game, generate(game, seed).character) for seed in range(CHARACTERS))
    turn = middle(
        painted(partial(window.screens.party_screen.show_document, document, Mode.PLAY))
        for document in reversed(window.workspace.party.add([veteran(first), *others]))
    )
    QTest.qWait(100)
    screen = window.screens.character.play_view.main_tab
    skills = max(screen.findChildren(RollView), key=lambda view: len(view.spots))
    roll, save = clicks(window, lambda n: press(skills, skills.spots[n % 4].rect.center()))
    steppers = [button for button in screen.findChildren(RoundButton) if button.isVisible()][:2]
    gauge, _ = clicks(window, lambda n: press(steppers[n % 2]))
    window.close()
    window.deleteLater()
    settle()
    (window,) = open_windows([])
    settle()
    longest, back = wait_for(window, window.commands.characters.show_party)
    goals = {
        f"{FRAME} ms to roll a skill": roll.clock <= FRAME,
        f"{FRAME} ms to change a gauge": gauge.clock <= FRAME,
        f"{WAIT} ms to show another character": turn.clock <= WAIT,
    }
    return [game.about.title, roll, gauge, save, turn, back, longest], goals


def play(games: list[str]) -> Iterator[Line]:
    """Game | Roll a skill | Change a gauge | The save | Show another | Back to the table | Longest step"""
    for game in games:
        with scratch_folder() as home:
            yield afresh(table, game, home)
