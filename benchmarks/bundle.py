"""The bundle from its start to the first pixels of its window, against a bare one. It needs Xvfb."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from benchmarks.timing import Line, afresh

BUNDLE = Path(__file__).parent.parent / "dist" / "hero-forge" / "hero-forge"
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1320, 820); window.show(); app.exec()
"""
STARTS, PATIENCE, MOST_TIMES = 15, 30, 3
WIDTH, HEIGHT = 1400, 900


def lit(screen: Path) -> bool:
    """Whether anything is drawn across the middle of Xvfb's black screen, whose file ends with its rows."""
    with screen.open("rb") as file:
        file.seek(-4 * WIDTH * HEIGHT // 2, os.SEEK_END)
        return bool(file.read(4 * WIDTH).strip(b"\0"))


def wait_until(done: Callable[[], bool]) -> None:
    deadline = perf_counter() + PATIENCE
    while not done():
        if perf_counter() > deadline:
            raise TimeoutError("The screen did not change.")
        sleep(0.002)


def window_up(command: list[str], screen: Path) -> float:
    wait_until(lambda: not lit(screen))
    start = perf_counter()
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: lit(screen))
            return (perf_counter() - start) * 1000
        finally:
            process.kill()


def starts() -> list[list[float]]:
    """Of the bare window and the bundle, in turns. It changes this process's environment."""
    with tempfile.TemporaryDirectory() as home:
        options = f"-displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -nocursor".split()
        with subprocess.Popen(["Xvfb", *options, "-fbdir", home], stdout=subprocess.PIPE) as server:
            try:
                display, screen = f":{int(server.stdout.readline())}", Path(home, "Xvfb_screen0")
                os.environ.update(
                    DISPLAY=display, QT_QPA_PLATFORM="xcb", HERO_FORGE_HOME=home, XDG_CONFIG_HOME=home
                )
                commands = [sys.executable, "-c", BARE], [str(BUNDLE)]
                return [[window_up(command, screen) for command in commands] for _ in range(STARTS + 1)]
            finally:
                server.terminate()


def bundle(games: list[str]) -> Iterator[Line]:
    """Bundle up | Bare window | Times"""
    _warm_up, *turns = afresh(starts)
    bare, ours = map(median, zip(*turns, strict=True))
    goals = {f"{MOST_TIMES} times a bare window": ours <= MOST_TIMES * bare}
    yield [f"{ours:.0f}", f"{bare:.0f}", f"{ours / bare:.2f}"], goals
