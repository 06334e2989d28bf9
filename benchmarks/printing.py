"""Times printing for docs/speed.md. Run it with `.venv/bin/python benchmarks/printing.py [GAME...]`."""

import sys
from pathlib import Path

from timing import Took, middle, scratch_home, timed_python

from hero_forge.rules import GAMES

BARE = """
import pydantic, reportlab.pdfgen.canvas
class Model(pydantic.BaseModel):
    number: int
"""
STARTS, SHEETS = 7, 100
MOST_TIMES, MOST_SECONDS = 2.2, 5


def measure(game: str, pdf: Path) -> bool:
    """Prints a game's figures, and says whether its processor times meet both goals."""
    roll = ("-m", "hero_forge", "roll", game, "--pdf", str(pdf), "--seed")
    _warm_up, *turns = [
        (timed_python("-c", BARE), timed_python(*roll, str(seed))) for seed in range(STARTS + 1)
    ]
    bare, one = (middle(times) for times in zip(*turns, strict=True))
    many = timed_python(*roll, "1", "--count", str(SHEETS))
    print(game)
    for kind, ours, theirs, batch in zip(Took._fields, one, bare, many, strict=True):
        print(
            f"    {kind:9}  one sheet {ours:.0f} ms, bare {theirs:.0f} ms: "
            f"{ours / theirs:.2f} times; {SHEETS} sheets {batch / 1000:.1f} s"
        )
    return one.processor <= MOST_TIMES * bare.processor and many.processor <= MOST_SECONDS * 1000


def main() -> None:
    with scratch_home() as folder:
        slow = [game for game in sys.argv[1:] or GAMES if not measure(game, folder / "sheets.pdf")]
    if slow:
        sys.exit(f"Over {MOST_TIMES} times or {MOST_SECONDS} seconds: {', '.join(slow)}")


if __name__ == "__main__":
    main()
