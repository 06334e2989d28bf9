"""A little of what `run.py` and `kills.py` do at length."""

from random import Random

import pytest

from tests.fuzz.kills import kill_once
from tests.fuzz.readers import accepts


@pytest.mark.parametrize(
    ("reader", "trials"),
    [("dice", 5000), ("characters", 120), ("campaigns", 12), ("fights", 150), ("workbooks", 15)],
)
def test_damaged_input_is_either_fit_to_use_or_clearly_refused(reader, trials, tmp_path):
    assert {accepts(reader, seed, tmp_path) for seed in range(trials)} == {True, False}


@pytest.mark.parametrize("suffix", [".hero", ".campaign"])
def test_every_file_opens_after_the_window_is_killed_while_it_saves(home, suffix):
    chance = Random(1)
    for _ in range(2):
        kill_once(home, "elric", suffix, chance)
    assert len(list(home.glob(f"*{suffix}"))) == 1
