"""Random fights of heroes, non-player characters and creatures. `brawl.py` checks each step of one."""

from itertools import islice
from math import sqrt

import pytest

from hero_forge.gamemaster.odds import trials
from hero_forge.rules import GAMES
from hero_forge.storage.character_file import character_bytes, open_character
from hero_forge.storage.fight_file import fight_bytes, parse_fight
from tests.stateful.brawl import Brawl, creature, mixed_sides, non_player, states
from tests.stateful.chance import seeds

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize("seed", seeds(4))
def test_a_fight_is_played_to_its_end_and_saved_and_undone_and_redone(game, seed, tmp_path):
    brawl = Brawl(mixed_sides(game, seed), seed)
    editor, path = brawl.editor, tmp_path / "Fighter.hero"
    for step, _ in enumerate(brawl.play()):
        if step % 20 == 19:
            brawl.write_through()
    brawl.write_through()
    assert editor.progress.ended and states(editor.fighters) == brawl.history[-1]

    assert parse_fight(path, fight_bytes(editor.fight, {})) == editor.fight
    for evaluation in editor.evaluations.values():
        path.write_bytes(character_bytes(evaluation))
        opened = open_character(path)
        assert (opened.evaluation.character.log, opened.differences) == (evaluation.character.log, [])
        assert opened.evaluation.finished and opened.evaluation.sheet.pages

    for earlier in reversed(brawl.history[:-1]):
        editor.undo()
        assert states(editor.fighters) == earlier
    assert not any(map(editor.log_of, editor.fighters))
    for later in brawl.history[1:]:
        editor.redo()
        assert states(editor.fighters) == later


@pytest.mark.parametrize("seed", seeds(1))
def test_twins_win_equally_often(game, seed):
    """Within 4 standard deviations, which fair rules would pass once in 15,000 times."""
    side = [non_player(game, seed).play.fighter, creature(game, 5 + seed).play.fighter]
    odds = next(islice(trials([side, side], seed), 299, None))
    first, second = odds.wins
    assert abs(first - second) <= 4 * sqrt(first + second)
    assert first + second > odds.runs / 2 or seed, "only in a hunt may twins be unable to harm each other"
