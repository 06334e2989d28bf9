"""Aldo and Bren of the worked examples, and creatures to set against them."""

from dataclasses import replace

from hero_forge.engine.belongings.conditions import Condition, modifier
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.evaluation import evaluate
from hero_forge.engine.play import actions
from hero_forge.engine.saved.events import Event
from tests.fighting import Ring
from tests.rules.harn.adventurers import GAME
from tests.rules.harn.playing import Table, copied
from tests.support import make


def fighter(name, *modifies, **given):
    """With no penalty for the load. `modifies` are those of a spell, such as "armour +5"."""
    table = copied(**given)
    table.editor.answer("name", name)
    table.editor.record(actions.set_gauge(table.play.gauges()[0], 0))
    if modifies:
        spell = Condition("spell", "Spell", modifies=tuple(map(modifier, modifies)), spell=True)
        table.editor.record(Event("Spell", effects=(spell.begins(),)))
    return table.editor.evaluation


def aldo(*modifies, name="Aldo", **given):
    """Broadsword 70, END 13."""
    return fighter(name, *modifies, **{"sword": 55, "END": 13, "belongings": "broadsword"} | given)


def bren(*modifies, **given):
    """Block 66, spear 60, Dodge 55, END 12, DEX 12."""
    figures = {"shield": 46, "spear": 40, "AGL": 11, "belongings": "round_shield, spear"}
    return fighter("Bren", *modifies, **figures | given)


def archer():
    """Longbow 75."""
    return aldo(bow=70, belongings="longbow, arrows_dozen")


def duel(*modifies):
    """`modifies` are Bren's."""
    return Ring([aldo()], [bren(*modifies)])


def creature(id):
    blank = make("harn").character
    return evaluate(GAME, replace(blank, creature=True, answers={}).with_answers({"creature": id}))


def average(id):
    """Its dice show their average, rounded down."""
    table = Table(creature(id))
    for attribute in table.hero.characteristics:
        if asked := table.editor.evaluation.asked.get(attribute):
            dice = parse_dice(getattr(table.hero.row, attribute))
            table.editor.answer(attribute, asked.question.parse(str((dice.lowest + dice.highest) // 2)))
    return table.editor.evaluation


def heads(worked):
    return [each.words.head for each in worked.consequences if each.ticked]


def injuries(fighter):
    return [(wound.details[0], wound.details[2], wound.points) for wound in fighter.state.wounds.values()]


def chances(defences):
    return {label: each.chance.value for label, each in defences.items() if each.chance and not each.barred}
