"""Measures the window against its goals, and prints the tables of docs/speed.md."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import chain, cycle, islice
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from timing import Took, middle, percentile_95, scratch_home, timed, timed_python

from hero_forge.cli import relax_collector
from hero_forge.generation.generator import generate
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.folders.user_folder import Folder

# Each process ends as soon as its window is painted.
BARE = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.show(); app.processEvents(); os._exit(0)
"""
OURS = """
import os
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda *_: (QApplication.processEvents(), os._exit(0))
from hero_forge.cli import main
main([])
"""
STARTS, VISITS, CHARACTERS, STRETCH = 21, 3, 1000, 50
AS_QUICK = 1.1  # the last edits against the first: two runs of the same edits differ by this much

Line = tuple[bool, list[object]]
"""Whether the clock meets the goal, and the cells of a table's line."""


def _in_window(name: str, *arguments: object) -> Any:
    in_window = import_module("in_window")
    return getattr(in_window, name)(*arguments)


def afresh(name: str, *arguments: object) -> Any:
    """Run one of in_window's measurements in a new process, so that none warms another's caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_in_window, name, *arguments).result()


def ratio(one: Took, other: Took) -> str:
    return f"{one.clock / other.clock:.2f} ({one.processor / other.processor:.2f})"


def start(games: list[str], scratch: Path) -> Iterator[Line]:
    """Folder | Window up | Bare window | Times | Goal"""
    full = Folder(scratch / "full")
    cast = [generate(load_game(game), seed) for game in games for seed in range(20)]
    for character in islice(cycle(cast), CHARACTERS):
        full.save(character, None)
    turns = [
        (
            timed_python("-c", BARE),
            timed_python("-c", OURS),
            timed_python("-c", OURS, HERO_FORGE_HOME=str(full.path)),
        )
        for _ in range(1 + STARTS)
    ]
    bare, empty, crowded = map(middle, zip(*turns[1:], strict=True))
    for folder, ours, goal in ("Empty", empty, 2.5), (f"{CHARACTERS:,} characters", crowded, 3):
        yield ours.clock <= goal * bare.clock, [folder, ours, bare, ratio(ours, bare), goal]


def edits(games: list[str], scratch: Path) -> Iterator[Line]:
    """Game | Typical edit | Heaviest pane | Slowest question | Worst 95th percentile | Last 50 ÷ first 50"""
    for game in games:
        by_page = afresh("edits", game)
        times = {id: each for page in by_page.values() for id, each in page.items()}
        page_medians = {name: middle(chain(*page.values())) for name, page in by_page.items()}
        heaviest = max(page_medians, key=page_medians.__getitem__)
        medians = {id: middle(each) for id, each in times.items()}
        slowest = max(medians, key=medians.__getitem__)
        worst = max(map(percentile_95, times.values()))
        run = afresh("long_run", game, slowest)
        first, last = middle(run[:STRETCH]), middle(run[-STRETCH:])
        quick = page_medians[heaviest].clock <= 16 and worst.clock <= 33
        page, question = f"{heaviest}: {page_medians[heaviest]}", f"`{slowest}`: {medians[slowest]}"
        cells = [GAMES[game].title, middle(medians.values()), page, question, worst, ratio(last, first)]
        yield quick and last.clock <= AS_QUICK * first.clock, cells


def pages(games: list[str], scratch: Path) -> Iterator[Line]:
    """Game | Typical page | Slowest page | Its time"""
    for game in games:
        runs = [afresh("page_turns", game) for _ in range(VISITS)]
        turns = {page: middle(run[page] for run in runs) for page in runs[0]}
        slowest = max(turns, key=turns.__getitem__)
        yield (
            turns[slowest].clock <= 100,
            [GAMES[game].title, middle(turns.values()), slowest, turns[slowest]],
        )


def highlights(games: list[str], scratch: Path) -> Iterator[Line]:
    """Game | Moving the highlight | Slowest choice | Worst 95th percentile | With no pause between keys"""
    for game in games:
        times = afresh("highlights", game, True)
        medians = {label: middle(each) for label, each in times.items()}
        slowest = max(medians, key=medians.__getitem__)
        worst = max(map(percentile_95, times.values()))
        cells = [GAMES[game].title, middle(chain(*times.values())), f"{slowest}: {medians[slowest]}", worst]
        hasty = middle(chain(*afresh("highlights", game, False).values()))
        yield medians[slowest].clock <= 16, [*cells, hasty]


def memory(games: list[str], scratch: Path) -> Iterator[Line]:
    """Game | Peak memory"""
    for game in games:
        peak = afresh("peak_megabytes", Folder(scratch / "home").save(generate(load_game(game), 1), None))
        yield peak <= 150, [GAMES[game].title, f"{peak:.0f} MB"]


def rolling(games: list[str], scratch: Path) -> Iterator[Line]:
    """Game | 1,000 random characters, seconds | With an error"""
    relax_collector()  # as the program does
    for game in map(load_game, games):
        errors: list[bool] = []
        rolled = (bool(generate(game, seed).errors) for seed in range(CHARACTERS))
        took = timed(lambda errors=errors, rolled=rolled: errors.extend(rolled))
        yield not any(errors), [game.about.title, Took(*(each / 1000 for each in took)), sum(errors)]


PARTS: dict[str, Callable[[list[str], Path], Iterator[Line]]] = {
    part.__name__: part for part in (start, edits, pages, highlights, memory, rolling)
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="without it, all but rolling")
    parser.add_argument("--game", action="append", choices=GAMES, help="without it, every game")
    options, missed = parser.parse_args(), []
    print("Milliseconds by the clock, with the processor's in brackets.")
    with scratch_home() as scratch:
        afresh("page_turns", next(iter(GAMES)))  # compiles the bytecode
        for name in options.part or [name for name in PARTS if name != "rolling"]:
            heading = str(PARTS[name].__doc__)
            print(f"\n| {heading} |\n{'|---' * (heading.count('|') + 1)}|")
            for met, cells in PARTS[name](options.game or list(GAMES), scratch):
                print("|", " | ".join(map(str, cells)), "|", flush=True)
                missed += [] if met else [f"{name} ({cells[0]})"]
    if missed:
        sys.exit(f"\nGoals missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
