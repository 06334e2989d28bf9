"""Random characters by the thousand."""

import os
import subprocess
import sys
from collections.abc import Iterator
from time import perf_counter

from benchmarks.timing import MOST_MEGABYTES, Line, Took, afresh, ratio, timed
from hero_forge.cli import relax_collector
from hero_forge.rules import GAMES, load_game

FEW, MANY, MOST_TIMES = 1_000, 10_000, 11
MOST_SECONDS = {"harn": 6, "rqaig": 8}


def generated(game_id: str) -> tuple[Took, int]:
    """In seconds, and how many have an error."""
    from hero_forge.generation.generator import generate  # `rolled` must start from a small process

    relax_collector(window=False)  # as `roll` does
    game, errors = load_game(game_id), []
    took = timed(lambda: errors.extend(bool(generate(game, seed).errors) for seed in range(FEW)))
    return took.in_seconds, sum(errors)


def rolling(games: list[str]) -> Iterator[Line]:
    """Game | 1,000 random characters, seconds | With an error"""
    for game in games:
        took, errors = afresh(generated, game)
        goals = (
            {f"{MOST_SECONDS[game]} seconds": took.clock <= MOST_SECONDS[game]}
            if game in MOST_SECONDS
            else {}
        )
        yield [GAMES[game].title, took, errors], goals | {"no errors": not errors}


def rolled(game: str, count: int) -> tuple[Took, float]:
    """One whole run of `roll --json`, in seconds, and its megabytes: never fewer than this process has."""
    options = f"-m hero_forge roll {game} --seed 1 --count {count} --json".split()
    start = perf_counter()
    process = subprocess.Popen([sys.executable, *options], stdout=subprocess.PIPE)
    lines = sum(1 for _ in process.stdout)
    _, status, usage = os.wait4(process.pid, 0)
    assert not status and lines == count, f"roll printed {lines:,} of {count:,} characters."
    return Took(perf_counter() - start, usage.ru_utime + usage.ru_stime), usage.ru_maxrss * 1024 / 1e6


def batch(games: list[str]) -> Iterator[Line]:
    """Game | 1,000, seconds | 10,000, seconds | Times | Peak memory"""
    game = "elric" if "elric" in games else games[0]
    (few, _), (many, peak) = afresh(rolled, game, FEW), afresh(rolled, game, MANY)
    goals = {
        f"{MOST_TIMES} times as long": many.processor <= MOST_TIMES * few.processor,
        f"{MOST_MEGABYTES} MB": peak < MOST_MEGABYTES,
    }
    yield [GAMES[game].title, few, many, ratio(many, few), f"{peak:.0f} MB"], goals
