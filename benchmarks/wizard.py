"""Edits, pages and highlights in the wizard."""

from collections.abc import Iterator
from itertools import chain

from benchmarks import in_wizard
from benchmarks.timing import FRAME, WAIT, Line, afresh, middle, percentile_95, ratio
from hero_forge.rules import GAMES

VISITS, STRETCH = 3, 50
AS_QUICK = 1.1  # the last edits against the first: two runs of the same edits differ by this much


def edits(games: list[str]) -> Iterator[Line]:
    """Game | Typical edit | Heaviest pane | Slowest question | Worst 95th percentile"""
    for game in games:
        by_page = afresh(in_wizard.edits, game)
        times = {id: each for page in by_page.values() for id, each in page.items()}
        page_medians = {name: middle(chain(*page.values())) for name, page in by_page.items()}
        heaviest = max(page_medians, key=page_medians.__getitem__)
        medians = {id: middle(each) for id, each in times.items()}
        slowest = max(medians, key=medians.__getitem__)
        worst = max(map(percentile_95, times.values()))
        page, question = f"{heaviest}: {page_medians[heaviest]}", f"`{slowest}`: {medians[slowest]}"
        goals = {f"{FRAME} ms on {name}": each.clock <= FRAME for name, each in page_medians.items()}
        goals["33 ms at the 95th percentile"] = worst.clock <= 33
        yield [GAMES[game].title, middle(medians.values()), page, question, worst], goals


def endurance(games: list[str]) -> Iterator[Line]:
    """Game | Slowest question | First 50 | Last 50 | Times"""
    for game in games:
        pages = afresh(in_wizard.edits, game).values()
        medians = {id: middle(each) for page in pages for id, each in page.items()}
        slowest = max(medians, key=medians.__getitem__)
        run = afresh(in_wizard.long_run, game, slowest)
        first, last = middle(run[:STRETCH]), middle(run[-STRETCH:])
        goals = {"the last edits as quick as the first": last.clock <= AS_QUICK * first.clock}
        yield [GAMES[game].title, f"`{slowest}`", first, last, ratio(last, first)], goals


def pages(games: list[str]) -> Iterator[Line]:
    """Game | Typical page | Slowest page | Its time"""
    for game in games:
        runs = [afresh(in_wizard.page_turns, game) for _ in range(VISITS)]
        turns = {page: middle(run[page] for run in runs) for page in runs[0]}
        slowest = max(turns, key=turns.__getitem__)
        goals = {f"{WAIT} ms for {page}": took.clock <= WAIT for page, took in turns.items()}
        yield [GAMES[game].title, middle(turns.values()), slowest, turns[slowest]], goals


def highlights(games: list[str]) -> Iterator[Line]:
    """Game | Moving the highlight | Slowest choice | Worst 95th percentile | With no pause between keys"""
    for game in games:
        times = afresh(in_wizard.highlights, game, True)
        medians = {label: middle(each) for label, each in times.items()}
        slowest = max(medians, key=medians.__getitem__)
        worst = max(map(percentile_95, times.values()))
        cells = [GAMES[game].title, middle(chain(*times.values())), f"{slowest}: {medians[slowest]}", worst]
        hasty = middle(chain(*afresh(in_wizard.highlights, game, False).values()))
        yield (
            [*cells, hasty],
            {f"{FRAME} ms in {label}": each.clock <= FRAME for label, each in medians.items()},
        )
