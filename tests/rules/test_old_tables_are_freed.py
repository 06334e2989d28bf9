"""Each edit of a campaign's tables makes a new set, and the old ones must not pile up."""

import gc
import weakref
from dataclasses import replace

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.game import MOST_TABLES
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.export.text.stat_block import stat_block
from hero_forge.gamemaster.campaigns.tables import table_faults
from hero_forge.generation.autofill import finish
from hero_forge.generation.hints import hints
from hero_forge.rules import GAMES
from tests.support import make


def reworded(game, help):
    """Every table changes, so that each has rows of its own."""
    firsts = {file.name: next(iter(game.tables[file])).id for file in game.main_tables if game.tables[file]}
    changes = {name: TableChanges({id: {"help": help}}) for name, id in firsts.items()}
    return Campaign(game.about.id, "ours", "Ours", tables=changes)


def used(made, campaign):
    """Weak references to the campaign's tables and their rows, once a character has been through them."""
    game = made.game
    evaluation = finish(game, replace(made.character, answers={}, campaign=campaign))
    stat_block(evaluation), hints(evaluation), game.settings_for(campaign), table_faults(game, campaign)
    tables = evaluation.hero.tables
    each = [tables[file] for file in game.main_tables if file.name in campaign.tables]
    return [weakref.ref(held) for held in (tables, *each, *(row for table in each for row in table))]


@pytest.mark.parametrize("id", GAMES)
def test_old_tables_and_their_rows_are_freed_after_many_edits(id):
    made = make(id, fill=True, life=True)
    game, shipped = made.game, made.game.tables
    old = used(made, reworded(game, "At first."))
    for edit in range(MOST_TABLES):
        game.tables_for(reworded(game, f"Edit {edit}."))
    gc.collect()
    assert {type(held()).__name__ for held in old if held() is not None} == set()
    assert game.tables is shipped
    assert stat_block(evaluate(game, made.character)) == stat_block(made)
