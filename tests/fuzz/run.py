"""Fuzz one reader for a while: `nice python -m tests.fuzz.run characters --seconds 120`. Needs Linux."""

import resource
import signal
import sys
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fuzz.readers import READERS, accepts

MOST_BYTES = 1_000_000_000
MOST_SECONDS = 10  # of processor time, for one trial


class TooSlow(BaseException):
    """Not an Exception, which a reader would turn into a refusal."""


def _give_up(*_):
    raise TooSlow


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0, help="of the first trial")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, _give_up)
    outcomes, told, end = Counter(), set(), time.monotonic() + options.seconds
    with TemporaryDirectory() as folder:
        for seed in count(options.seed):
            signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
            try:
                outcomes["read" if accepts(options.reader, seed, Path(folder)) else "refused"] += 1
            except (Exception, TooSlow) as fault:
                outcomes["faults"] += 1
                if (place := str(traceback.extract_tb(fault.__traceback__)[-1])) not in told:
                    told.add(place)
                    print(f"Seed {seed}:", traceback.format_exc(-4), flush=True)
            if time.monotonic() > end:
                break
    signal.setitimer(signal.ITIMER_PROF, 0)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
    print(f"{options.reader}: {dict(outcomes)}, {megabytes} MB at most")
    return bool(outcomes["faults"])


if __name__ == "__main__":
    sys.exit(main())
