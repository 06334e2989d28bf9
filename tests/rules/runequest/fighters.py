"""The people of the worked examples, and average creatures."""

from functools import cache

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.game import CREATURE
from hero_forge.engine.saved.character import Character, Override
from hero_forge.gamemaster.tables.columns import file_named
from hero_forge.generation.autofill import finish
from hero_forge.rules import load_game
from tests.belongings import Belongings
from tests.rules.runequest_table import Table
from tests.support import make


def person(game, name, things, **answers):
    """From paper. `things` are ids, each with what is typed for it. Any other characteristic is 10."""
    given = {f"paper.{id}": answer for id, answer in answers.items()}
    table = Table(make(game, {"name": name, **given}, paper=True))
    for id, values in things.items():
        Belongings(table.editor, "paper").add(id, **values)
    return table.editor.evaluation


@cache
def average(game_id, id):
    """Each of its dice at the average, rounded down."""
    game = load_game(game_id)
    row = game.tables_for(None)[file_named(game, "creatures")][id]
    scores = {}
    for each in "STR", "CON", "SIZ", "INT", "POW", "DEX", "APP":
        if (dice := parse_dice(getattr(row, each) or "0")).handfuls:
            scores[each] = Override((dice.lowest + dice.highest) // 2, "test")
    character = Character(game_id, 1, {CREATURE: id}, overrides=scores, non_player=True, creature=True)
    return finish(game.for_character(character), character)


def names(fighter):
    return [each.name for each in fighter.conditions]


def said(worked):
    """The head and working of each roll and consequence."""
    return [line.words[:2] for line in worked.lines if hasattr(line, "words")]
