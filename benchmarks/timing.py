"""What the parts share: stopwatches that read the clock and the processor together, and new processes."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple, TypeVar

FRAME, WAIT = 16, 100  # milliseconds: for what is done over and over, and for anything else
MOST_MEGABYTES = 150

T = TypeVar("T")
Line = tuple[list[object], dict[str, bool]]
"""The cells of a table's line, and whether each of its goals is met."""
Part = Callable[[list[str]], Iterator[Line]]
"""It is given the games. Its docstring is its table's heading."""


class Took(NamedTuple):
    """In milliseconds."""

    clock: float
    processor: float  # steadier than the clock on a busy machine

    @property
    def in_seconds(self) -> "Took":
        return Took(self.clock / 1000, self.processor / 1000)

    @staticmethod
    def now() -> "Took":
        return Took(perf_counter() * 1000, process_time() * 1000)

    def since(self, start: "Took") -> "Took":
        return Took(self.clock - start.clock, self.processor - start.processor)

    def __str__(self) -> str:
        return f"{self.clock:.1f} ({self.processor:.1f})"


def timed(work: Callable[[], object]) -> Took:
    start = Took.now()
    work()
    return Took.now().since(start)


def timed_python(*arguments: str, **environment: str) -> Took:
    """One whole process."""
    before, start = getrusage(RUSAGE_CHILDREN), perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | environment)
    clock, after = perf_counter() - start, getrusage(RUSAGE_CHILDREN)
    return Took(clock * 1000, (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000)


def afresh(measure: Callable[..., T], *arguments: object) -> T:
    """In a new process, which imports only the function's module, so that nothing is warm."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def ratio(one: Took, other: Took) -> str:
    return f"{one.clock / other.clock:.2f} ({one.processor / other.processor:.2f})"


def middle(times: Iterable[Took]) -> Took:
    return Took(*map(median, zip(*times, strict=True)))


def percentile_95(times: Iterable[Took]) -> Took:
    return Took(*(quantiles(each, n=20, method="inclusive")[-1] for each in zip(*times, strict=True)))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def scratch_home() -> Iterator[Path]:
    """Processes started within get a home of their own, and compiled bytecode as an installed program has."""
    with scratch_folder() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", f"{folder}/bytecode")
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.update(HERO_FORGE_HOME=f"{folder}/home", XDG_CONFIG_HOME=f"{folder}/settings")
        yield folder
