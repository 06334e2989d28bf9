"""Stopwatches that read the clock and the processor's time together."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple


class Took(NamedTuple):
    """In milliseconds."""

    clock: float
    processor: float  # steadier than the clock on a busy machine

    def __str__(self) -> str:
        return f"{self.clock:.1f} ({self.processor:.1f})"


def timed(work: Callable[[], object]) -> Took:
    clock, processor = perf_counter(), process_time()
    work()
    return Took((perf_counter() - clock) * 1000, (process_time() - processor) * 1000)


def timed_python(*arguments: str, **environment: str) -> Took:
    """One whole process."""
    before, start = getrusage(RUSAGE_CHILDREN), perf_counter()
    command = [sys.executable, *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | environment)
    clock, after = perf_counter() - start, getrusage(RUSAGE_CHILDREN)
    return Took(clock * 1000, (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000)


def middle(times: Iterable[Took]) -> Took:
    return Took(*map(median, zip(*times, strict=True)))


def percentile_95(times: Iterable[Took]) -> Took:
    return Took(*(quantiles(each, n=20, method="inclusive")[-1] for each in zip(*times, strict=True)))


@contextmanager
def scratch_home() -> Iterator[Path]:
    """Processes started within get a home of their own, and compiled bytecode as an installed program has."""
    with TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", f"{folder}/bytecode")
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.update(HERO_FORGE_HOME=f"{folder}/home", XDG_CONFIG_HOME=f"{folder}/settings")
        yield Path(folder)
