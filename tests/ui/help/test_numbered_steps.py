"""A game's page numbers the steps as the wizard does."""

import re
from pathlib import Path

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.rules import GAMES, load_game


@pytest.mark.parametrize("game", GAMES)
def test_a_game_s_page_numbers_the_steps_that_a_new_hero_has(game):
    page = (Path(__file__).parents[3] / "docs" / f"{game}.md").read_text("utf-8")
    numbers = [int(each) for each in re.findall(r"^(\d+)\. \*\*", page.split("## Your first")[1], re.M)]
    pages = evaluate(load_game(game), Character(game, 1)).pages
    assert numbers in ([], list(range(1, sum(not each.skipped for each in pages) + 1)))
