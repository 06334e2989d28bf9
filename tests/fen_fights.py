"""Fighters of the sixth game, whose rules are the standard ones."""

from hero_forge.engine.fight.deeds import Deed
from hero_forge.engine.fight.resolving import Choices, entry_for, passing, resolve
from hero_forge.engine.fight.worked import TableDice
from tests.fighting import Ring
from tests.support import make

SPEAR = "Eel spear"


def fenlander(name, dexterity=10):
    """15 hit points, a jerkin of 2 on the trunk, a spear at 25% for 1D8+1D4, and a sling with 2 shots."""
    rolls = {"name": name, "STR_roll": 15, "DEX_roll": dexterity, "POW_roll": 8}
    return make("fenland", rolls | {"purchases": "eel_spear, jerkin, sling, shot:2"}, fill=True)


def fen_ring():
    """They act in this order."""
    return Ring([fenlander("Ede", 15)], [fenlander("Wat", 12), fenlander("Hob", 9)])


def hit_points(ring, name):
    return ring.play(name).gauges()[0].current


def run(ring, name, rule, kind="ruling"):
    """Apply a rule of the test's own."""
    editor = ring.editor
    deed = Deed("test", kind, "Test", rule)
    outcome = resolve(deed, Choices(ring[name].id), editor.fighters, editor.sides, TableDice("1"))
    editor.apply(entry_for(outcome, editor.fight, editor.fighters))


def give(ring, name, condition):
    run(ring, name, lambda x, act: x.affect(act.actor, condition.begins()))


def let_pass(ring, name, waits=False):
    editor = ring.editor
    editor.apply(passing(editor.fight, editor.fighters, ring[name].id, waits))


def to_act(ring):
    fighters = ring.editor.fighters
    return [f"{fighters[each.actor].name} {each.why}".strip() for each in ring.editor.progress.to_act]
