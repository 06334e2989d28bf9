"""Times a click at a crowded table. Run it with `.venv/bin/python benchmarks/play.py [GAME...]`."""

import os
import sys
import tempfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

from hero_forge.ui.shell import app

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from hero_forge.cli import relax_collector
from hero_forge.editing.editor import Editor
from hero_forge.engine.play import actions
from hero_forge.engine.roller import Roller
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folders.user_folder import Folder
from hero_forge.ui.character.mode import Mode
from hero_forge.ui.play.roll_view import RollView
from hero_forge.ui.shell.window import Window
from hero_forge.ui.widgets.controls import RoundButton

CHARACTERS, EVENTS, CLICKS = 30, 5000, 60


class Paints(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds by the clock, and of the processor."""
    clock, processor = perf_counter(), process_time()
    work()
    return (perf_counter() - clock) * 1000, (process_time() - processor) * 1000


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


def clicks(window: Window, what: str, click: Callable[[int], object]) -> None:
    document, paints = window.screens.character.document, Paints()
    window.installEventFilter(paints)
    repaints, saves = [], []
    for number in range(CLICKS):
        events, painted = len(document.editor.character.log), paints.count
        # Posted events hold the repaint. The save waits on a timer, which only the event loop runs.
        repaints.append(timed(lambda n=number: (click(n), *(QApplication.sendPostedEvents() for _ in "12"))))
        assert len(document.editor.character.log) == events + 1 and paints.count > painted
        saves.append(timed(QApplication.processEvents))
        assert not document.unsaved
    window.removeEventFilter(paints)
    clock, processor = zip(*repaints, strict=True)
    print(
        f"    {what}: {median(clock):.1f} ms to repaint ({median(processor):.1f} ms of processor, "
        f"{quantiles(clock, n=20)[-1]:.1f} ms at the 95th percentile), "
        f"then {median(save[0] for save in saves):.1f} ms to save"
    )


def press(widget: QWidget, *spot: object) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, *spot)


def table(game_id: str, home: Path) -> None:
    game, window = load_game(game_id), Window(Folder(home), app.open_windows)
    window.resize(1366, 768)
    window.show()
    first, *others = (Editor(game, generate(game, seed).character) for seed in range(CHARACTERS))
    turns = [
        timed(
            lambda it=document: (
                window.screens.party_screen.show_document(it, Mode.PLAY),
                QApplication.processEvents(),
            )
        )[0]
        for document in reversed(window.workspace.party.add([veteran(first), *others]))
    ]
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QTest.qWait(100)
    print(f"{game_id}: {CHARACTERS} characters open, {EVENTS:,} events in the log")
    print(f"    To another character: {median(turns):.0f} ms")
    screen = window.screens.character.play_view.main_tab
    skills = max(screen.findChildren(RollView), key=lambda view: len(view.spots))
    clicks(window, "Roll a skill", lambda n: press(skills, skills.spots[n % 4].rect.center()))
    steppers = [button for button in screen.findChildren(RoundButton) if button.isVisible()][:2]
    clicks(window, "Change a gauge", lambda n: press(steppers[n % 2]))
    print(f"    To a new fight: {timed(window.commands.fights.show)[0]:.0f} ms")
    print(f"    To the first screen: {timed(window.screens.go_home)[0]:.0f} ms")
    close(window)
    window = Window(Folder(home), app.open_windows)
    window.show()
    print(f"    Back to the table after a restart: {timed(window.commands.characters.show_party)[0]:.0f} ms")
    close(window)


def close(window: Window) -> None:
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def main() -> None:
    relax_collector()
    _app = QApplication([])
    for game_id in sys.argv[1:] or GAMES:
        with tempfile.TemporaryDirectory() as home:
            table(game_id, Path(home))


if __name__ == "__main__":
    main()
