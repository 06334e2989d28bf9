"""Times long batches for docs/speed.md. Run it with `.venv/bin/python benchmarks/batch.py [GAME]`."""

import os
import subprocess
import sys
from time import perf_counter
from typing import NamedTuple

FEW, MANY = 1_000, 10_000
MOST_TIMES, MOST_MEGABYTES = 11, 150


class Cost(NamedTuple):
    clock: float
    processor: float  # steadier than the clock on a busy machine
    megabytes: float


def rolled(game: str, count: int) -> Cost:
    """One whole run of `roll --json`."""
    command = [
        sys.executable,
        "-m",
        "hero_forge",
        "roll",
        game,
        "--seed",
        "1",
        "--count",
        str(count),
        "--json",
    ]
    start = perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE)
    assert process.stdout
    lines = sum(1 for _ in process.stdout)
    _, status, usage = os.wait4(process.pid, 0)
    if status or lines != count:
        sys.exit(f"roll printed {lines:,} of {count:,} characters.")
    return Cost(perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def main(game: str = "elric") -> int:
    few, many = rolled(game, FEW), rolled(game, MANY)
    for count, cost in (FEW, few), (MANY, many):
        print(
            f"{count:>6,}: {cost.clock:.1f} s, {cost.processor:.1f} s of processor, {cost.megabytes:.0f} MB"
        )
    times = many.processor / few.processor
    print(
        f"{times:.1f} times as long (at most {MOST_TIMES}), {many.megabytes:.0f} MB (under {MOST_MEGABYTES})"
    )
    return times > MOST_TIMES or many.megabytes >= MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
