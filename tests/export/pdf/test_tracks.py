"""Tracks."""

import re

import pytest

from hero_forge.engine.sheet.blocks import Band, Track
from tests.export.pdf.paper import alone, printed, score, sheet_of


def track_rows(high, low):
    [page] = printed(sheet_of([Band([[Track("Fatigue", score(high), low=low)], []])]))
    rows = {}
    for run in page.runs:
        if re.fullmatch(r"−?\d+", run.text):
            rows.setdefault(round(run.top / 8.15), []).append(int(run.text.replace("−", "-")))
    return list(rows.values())


def test_a_long_track_runs_in_reading_order_and_zero_starts_a_row():
    assert track_rows(13, -28) == [[*range(-28, -15)], [*range(-15, 0)], [*range(14)]]


@pytest.mark.parametrize(("options", "struck"), [({"now": 7}, 3), ({"now": 4, "low": 1}, 6)])
def test_a_reprint_strikes_out_the_cells_that_are_lost(options, struck):
    (fresh,) = printed(alone(Track("Points", score(10), **options | {"now": None})))
    (used,) = printed(alone(Track("Points", score(10), **options)))
    assert len(used.paths) - len(fresh.paths) == struck
    assert f"now {options['now']}" in used.text


@pytest.mark.parametrize(("high", "low"), [(30, -30), (-4, -25), (0, -40), (3, -3)])
def test_a_track_has_every_number_once(high, low):
    assert sorted(number for row in track_rows(high, low) for number in row) == [*range(low, high + 1)]
