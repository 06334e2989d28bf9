"""`hero-forge roll GAME --pdf`, as a whole process."""

from collections.abc import Iterator

from benchmarks.timing import Line, Took, middle, ratio, scratch_folder, timed_python
from hero_forge.rules import GAMES

BARE = """
import pydantic, reportlab.pdfgen.canvas
class Model(pydantic.BaseModel):
    number: int
"""
STARTS, SHEETS = 7, 100
MOST_TIMES, MOST_SECONDS = 2.2, 5


def printed(game: str, seed: int, count: int = 1) -> Took:
    with scratch_folder() as folder:
        options = "--pdf", folder / "sheets.pdf", "--seed", seed, "--count", count
        return timed_python("-m", "hero_forge", "roll", game, *map(str, options))


def printing(games: list[str]) -> Iterator[Line]:
    """Game | One sheet | Bare process | Times"""
    for game in games:
        _warm_up, *turns = [(timed_python("-c", BARE), printed(game, seed)) for seed in range(STARTS + 1)]
        bare, one = map(middle, zip(*turns, strict=True))
        goals = {f"{MOST_TIMES} times a bare process": one.clock <= MOST_TIMES * bare.clock}
        yield [GAMES[game].title, one, bare, ratio(one, bare)], goals


def sheets(games: list[str]) -> Iterator[Line]:
    """Game | 100 sheets, seconds"""
    for game in games:
        took = printed(game, 1, SHEETS).in_seconds
        yield [GAMES[game].title, took], {f"{MOST_SECONDS} seconds": took.clock <= MOST_SECONDS}
