"""The fighters of the worked examples, and beasts with average dice."""

from dataclasses import replace

from hero_forge.editing.editor import Editor
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.saved.character import Character
from hero_forge.rules.elric.fight_tables import CREATURES
from tests.belongings import Belongings
from tests.fighting import Ring
from tests.rules.elric.support import GAME, SEVEN, Table


def person(name, *things, **totals):
    """A thing is its id, or that and the chance with it."""
    table = type("Named", (Table,), {"name": name})(**totals)
    for thing in things:
        if isinstance(thing, str):
            Belongings(table.editor).add(thing)
        else:
            Belongings(table.editor).add(thing[0], **thing[1])
    return table.editor.evaluation


def at(id, chance):
    return id, {"attack": chance}


def rhan(*more, skill=80, **totals):
    """14 hit points and +1D4."""
    return person("Rhan", at("broadsword", skill), *more, **{"CON": 14, "SIZ": 14, "dodge": 50} | totals)


def guard(name="Guard"):
    """12 hit points, no bonus, and armour of 1D6−1."""
    things = at("short_spear", 60), at("full_shield", 55), "suit_soft_leather"
    return person(name, *things, STR=12, CON=12, SIZ=12, POW=10, DEX=10)


def archer():
    return person("Archer", at("hunting_bow", 70), ("arrow", {"quantity": 10}), physik=40)


def duel(*more, **totals):
    return Ring([rhan(*more, **totals)], [guard()])


def beast(id):
    character = Character("elric", 1, {"creature": id}, creature=True)
    editor, row = Editor(GAME.for_character(character), character), GAME.tables[CREATURES][id]
    for name in SEVEN:
        if (dice := parse_dice(getattr(row, name) or "0")).handfuls:
            editor.type_roll(name, str((dice.lowest + dice.highest) // 2))
    return editor.evaluation


def names(fighter):
    return [condition.name for condition in fighter.conditions]


def saved(ring, name):
    editor, id = ring.editor, ring[name].id
    editor.seat(id, evaluate(GAME, replace(editor.evaluations[id].character, log=editor.log_of(id))))
    return ring[name]
