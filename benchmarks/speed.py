"""Measures what docs/speed.md reports. Run it with `.venv/bin/python benchmarks/speed.py [GAME...]`."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from statistics import median, quantiles
from time import perf_counter

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from hero_forge.cli import relax_collector
from hero_forge.engine.editor import Editor
from hero_forge.engine.generator import generate
from hero_forge.engine.page import Asked
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import Choice, Rows, Spend, Switch, Text
from hero_forge.engine.questions.spend import cell_key
from hero_forge.rules import GAMES, load_game
from hero_forge.ui.app import open_windows
from hero_forge.ui.window import Window

BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.show(); app.processEvents()
"""
OURS = """
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda app: app.processEvents() or 0
from hero_forge.cli import main
main([])
"""
STARTS, EDITS, ROLLED = 11, 40, 1000


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def start_up() -> None:
    times: dict[str, list[float]] = {BARE: [], OURS: []}
    for _ in range(STARTS + 1):
        for code, taken in times.items():
            taken.append(
                milliseconds(lambda code=code: subprocess.run([sys.executable, "-c", code], check=True))
            )
    bare, ours = (median(taken[1:]) for taken in times.values())
    print(f"Window up: {ours:.0f} ms, against {bare:.0f} ms for a bare QMainWindow: {ours / bare:.2f} times")


def to_and_fro(asked: Asked) -> Iterator[tuple[object, object]]:
    """Two answers to go back and forth between."""
    question, stored = asked.question, asked.stored
    if isinstance(question, Spend):
        for pool, target, amount in list(asked.answer.value)[:1]:
            yield question.changed(stored, {cell_key(pool, target): amount - 1}), stored
    elif isinstance(question, Rows) and stored:
        yield question.entries(stored)[:-1], stored
    elif isinstance(question, Choice) and (chosen := question.chosen(stored)):
        for other in [option for option in question.options if not option.barred and option is not chosen][
            :1
        ]:
            yield other.id, chosen.id
    elif isinstance(question, Switch):
        yield not asked.answer.value, asked.answer.value
    elif isinstance(question, Text):
        yield "a", stored or ""


def edits(window: Window, game_id: str) -> None:
    """On every page, times the first question of each kind, and reports the slowest."""
    game, app = load_game(game_id), QApplication.instance()
    wizard = window.show_character(Editor(game, generate(game, 1).character), None)
    wizard.document.save = lambda: True  # a save comes after the repaint, and is not part of it
    results, turns = [], []

    def painted(work: Callable[[], object]) -> float:
        return milliseconds(lambda: (work(), app.processEvents(), app.processEvents()))

    for page in wizard.document.evaluation.pages:
        turns.append(painted(lambda page=page: wizard.go(page.id)))
        kinds = set()
        for asked in page.asked():
            if asked.id not in wizard.page.views or type(asked.question) in kinds:
                continue
            for pair in to_and_fro(asked):
                view = wizard.page.views[asked.id]
                try:
                    Editor(game, wizard.document.editor.character).answer(asked.id, pair[0])
                except Refused:
                    continue
                times = [painted(lambda v=view, a=pair[n % 2]: v.send(a)) for n in range(EDITS)]
                results.append((median(times), quantiles(times, n=20)[-1], f"{page.short}: {asked.id}"))
                kinds.add(type(asked.question))
    typical = median(result[0] for result in results)
    print(f"{game_id}: edit to repaint {typical:.1f} ms, new page {median(turns):.0f} ms. Slowest edits:")
    for middle, worst, where in sorted(results, reverse=True)[:3]:
        print(f"    {middle:.1f} ms median, {worst:.1f} ms at the 95th percentile ({where})")
    window.go_home()


def rolling(game_id: str) -> None:
    game, errors = load_game(game_id), []
    taken = milliseconds(lambda: errors.extend(generate(game, seed).errors for seed in range(ROLLED)))
    print(f"{game_id}: {ROLLED:,} characters in {taken / 1000:.1f} s, {sum(map(bool, errors))} with an error")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HERO_FORGE_HOME"] = home
        start_up()
        relax_collector()
        _app = QApplication([])
        (window,) = open_windows([])
        window.resize(1366, 768)
        for game_id in sys.argv[1:] or GAMES:
            edits(window, game_id)
            rolling(game_id)


if __name__ == "__main__":
    main()
