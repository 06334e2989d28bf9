"""A campaign's checks refuse an edit to the tables of a fight, or else the fight goes on."""

from dataclasses import replace
from itertools import islice

import pytest

from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.campaign import Campaign
from hero_forge.engine.tables.changes import TableChanges
from hero_forge.engine.tables.revisions import latest_revision, shipped_rows
from hero_forge.gamemaster.campaigns.tables import table_faults
from hero_forge.gamemaster.odds import trials
from hero_forge.generation.creatures import roll_creature
from hero_forge.rules import GAMES, load_game
from tests.stateful.brawl import Brawl, non_player

HIDDEN = None  # but for the last row, as one must stay
RUNEQUESTS = "rq3", "rqaig"
ADVANTAGES = dict.fromkeys(("block", "dodge", "counterstrike"), "TA;TA;TA;TA") | {"ignore": "TA"}
SOUND = [
    *((game, "creature_attacks", HIDDEN) for game in GAMES),
    *((game, "creature_attacks", {"damage": "0", "chance": "999"}) for game in GAMES),
    *((game, "attack_fumbles", {"does": "again", "amount": "2"}) for game in RUNEQUESTS),
    ("rq3", "parry_fumbles", {"does": "strike", "alone": "0"}),
    ("rq3", "treatments", {"points": "0"}),
    ("elric", "melee_fumbles", {"mishap": "again", "amount": "2"}),
    ("elric", "exchanges", {"blow": "none", "riposte": "yes"}),
    ("elric", "shield_cover", HIDDEN),
    ("torang", "fumbles", {"modifies": "* x0", "rounds": "999"}),
    ("torang", "treatments", {"heals": "0"}),
    ("harn", "melee_matrix", ADVANTAGES),
]
UNSOUND = [
    ("torang", "fight_figures", {"amount": "0"}),
    ("torang", "attack_matrix", HIDDEN),
    ("elric", "melee_fumbles", HIDDEN),
    ("rq3", "exchanges", HIDDEN),
    ("rqaig", "body_plans", HIDDEN),
    ("harn", "treatment", HIDDEN),
]


def edited(game, table, cells):
    """In every row. No creature keeps a routine, which would name attacks."""
    ids = shipped_rows(game, table, latest_revision(game))
    tables = {table: TableChanges(dict.fromkeys(ids, cells)) if cells else TableChanges({}, (*ids,)[:-1])}
    beasts = shipped_rows(game, "creatures", latest_revision(game))
    if routines := {id: {"routine": ""} for id, row in beasts.items() if row.get("routine")}:
        tables["creatures"] = TableChanges(routines)
    return Campaign(game, "hostile", "Hostile", tables=tables)


@pytest.mark.parametrize(("game", "table", "cells"), SOUND)
def test_a_fight_goes_on_under_an_edit_that_is_odd_but_sound(game, table, cells):
    rules, campaign = load_game(game), edited(game, table, cells)
    assert not table_faults(rules, campaign)
    person = evaluate(rules, replace(non_player(game, 0).character, campaign=campaign))
    sides = [person], [roll_creature(rules, id, 1, campaign) for id in ("wolf", "skeleton")]
    brawl = Brawl(sides, 1)
    list(brawl.play(rounds=4))
    assert brawl.editor.progress.ended
    odds = next(islice(trials([[each.play.fighter for each in side] for side in sides], 1), 9, None))
    assert sum(odds.wins) + odds.draws == 10


@pytest.mark.parametrize(("game", "table", "cells"), UNSOUND)
def test_an_edit_that_leaves_the_rules_nothing_to_read_is_refused(game, table, cells):
    assert table_faults(load_game(game), edited(game, table, cells))
