"""Times printing for docs/speed.md. Run it with `.venv/bin/python benchmarks/printing.py [GAME...]`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from time import perf_counter
from typing import NamedTuple

from hero_forge.rules import GAMES

BARE = """
import pydantic, reportlab.pdfgen.canvas
class Model(pydantic.BaseModel):
    number: int
"""
STARTS, SHEETS = 7, 100
MOST_TIMES, MOST_SECONDS = 2.2, 5


class Seconds(NamedTuple):
    clock: float
    processor: float  # steadier than the clock on a busy machine


def timed(*arguments: str) -> Seconds:
    """One whole Python process."""
    before, start = getrusage(RUSAGE_CHILDREN), perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    clock, after = perf_counter() - start, getrusage(RUSAGE_CHILDREN)
    return Seconds(clock, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def middle(times: list[Seconds]) -> Seconds:
    return Seconds(*map(median, zip(*times, strict=True)))


def measure(game: str, pdf: Path) -> bool:
    """Prints a game's figures, and says whether its processor times meet both goals."""
    roll = ("-m", "hero_forge", "roll", game, "--pdf", str(pdf), "--seed")
    _warm_up, *turns = [(timed("-c", BARE), timed(*roll, str(seed))) for seed in range(STARTS + 1)]
    bare, one = (middle(list(times)) for times in zip(*turns, strict=True))
    many = timed(*roll, "1", "--count", str(SHEETS))
    print(game)
    for kind, ours, theirs, batch in zip(Seconds._fields, one, bare, many, strict=True):
        print(
            f"    {kind:9}  one sheet {ours * 1000:.0f} ms, bare {theirs * 1000:.0f} ms: "
            f"{ours / theirs:.2f} times; {SHEETS} sheets {batch:.1f} s"
        )
    return one.processor <= MOST_TIMES * bare.processor and many.processor <= MOST_SECONDS


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # Both sides run from compiled bytecode, as an installed program does.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(PYTHONPYCACHEPREFIX=folder, HERO_FORGE_HOME=folder)
        slow = [game for game in sys.argv[1:] or GAMES if not measure(game, Path(folder, "sheets.pdf"))]
    if slow:
        sys.exit(f"Over {MOST_TIMES} times or {MOST_SECONDS} seconds: {', '.join(slow)}")


if __name__ == "__main__":
    main()
