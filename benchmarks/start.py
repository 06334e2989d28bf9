"""From starting Python to the first paint, against a bare window."""

from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.timing import Line, middle, ratio, scratch_folder, timed_python
from hero_forge.generation.generator import generate
from hero_forge.rules import load_game
from hero_forge.storage.folders.user_folder import Folder

# Each process ends as soon as its window is painted.
BARE = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.show(); app.processEvents(); os._exit(0)
"""
OURS = """
import os
from hero_forge.cli import main
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda *_: (QApplication.processEvents(), os._exit(0))
main([])
"""
STARTS, CHARACTERS = 21, 1000


def start(games: list[str]) -> Iterator[Line]:
    """Folder | Window up | Bare window | Times | Goal"""
    with scratch_folder() as full:
        cast = [generate(load_game(game), seed) for game in games for seed in range(20)]
        folder = Folder(full)
        for character in islice(cycle(cast), CHARACTERS):
            folder.save(character, None)
        _warm_up, *turns = [
            (
                timed_python("-c", BARE),
                timed_python("-c", OURS),
                timed_python("-c", OURS, HERO_FORGE_HOME=str(full)),
            )
            for _ in range(1 + STARTS)
        ]
    bare, empty, crowded = map(middle, zip(*turns, strict=True))
    for name, ours, goal in ("Empty", empty, 2.5), (f"{CHARACTERS:,} characters", crowded, 3):
        met = ours.clock <= goal * bare.clock
        yield [name, ours, bare, ratio(ours, bare), goal], {f"{goal} times a bare window": met}
