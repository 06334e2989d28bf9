"""A hero in brief, however far on it is."""

from pathlib import Path

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import fill_step
from hero_forge.rules import GAMES, load_game
from hero_forge.storage.character_file import open_character
from hero_forge.ui.wizard import summary

PLAYED = Path(__file__).parents[2] / "fixtures" / "version-1" / "played"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("from_paper", [False, True])
def test_a_draft_shows_only_the_figures_that_are_known(game, from_paper):
    rules = load_game(game)
    evaluation = evaluate(rules, Character(game, 3, from_paper=from_paper))
    drafts = [evaluation]
    for page in evaluation.pages:
        drafts.append(fill_step(rules, drafts[-1].character, page.id))
    for draft in drafts:
        assert list(summary.scores(draft)[0].figures) == list(draft.hero.characteristics.values())
        assert draft.hero.role.casefold() in summary.who(draft).casefold()
        lines = [*summary.in_a_fight(draft, 3).lines, *summary.good_at(draft, 6).lines]
        assert all(line.cells[-1].value > 0 for line in lines)
    assert from_paper or lines


@pytest.mark.parametrize("path", sorted(PLAYED.glob("*.hero")), ids=lambda path: path.stem)
def test_one_who_has_been_played_is_shown_as_they_are_now(path):
    evaluation = open_character(path).evaluation
    lines = summary.good_at(evaluation, 6).lines
    assert lines and all(line.cells[1] in evaluation.hero.scores.skills.values() for line in lines)
