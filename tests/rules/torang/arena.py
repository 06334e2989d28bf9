"""The fighters of the worked examples."""

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.game import CREATURE
from hero_forge.engine.saved.answers import Override
from hero_forge.engine.saved.character import Character
from hero_forge.generation.autofill import finish
from hero_forge.rules import load_game
from hero_forge.rules.torang.fight_tables import CREATURES
from tests.rules.torang.building import CHARACTERISTICS, Table
from tests.support import make


def table(name, degrees=False, **totals):
    answers = {"name": name, **{f"paper.{id}": total for id, total in totals.items()}}
    seat = Table(make("torang", answers, paper=True))
    seat.editor.answer("life.degrees", degrees)
    return seat


def person(name, degrees=False, **totals):
    """With 11 in all: 11 in each pool, both thresholds at 3, and no bonus."""
    return table(name, degrees, **totals).editor.evaluation


DARSA = {
    "STR": 14, "SIZ": 12, "CON": 12, "melee_weapon_sword": 65, "melee_weapon_shield": 55, "dodge": 40,
    "spirit_combat": 50, "belongings": "sword, medium_shield, full_linen_armour",
}  # fmt: skip


def darsa(degrees=True, **changes):
    """13 hit points, Major Wound 4, a bonus of 1D3 and 3 of armour."""
    return person("Darsa", degrees, **DARSA | changes)


def archer():
    return person("Archer", ranged_weapon_bow=60, belongings="short_bow, arrows_10, dagger, medium_shield")


def healer():
    return person("Healer", healing=45, belongings="healer_s_kit")


def beast(id, name=""):
    """With average dice, rounded down."""
    game = load_game("torang")
    row = game.tables[CREATURES][id]
    dice = {each: parse_dice(getattr(row, each)) for each in CHARACTERISTICS if getattr(row, each)}
    overrides = {each: Override((it.lowest + it.highest) // 2, "average") for each, it in dice.items()}
    answers = {CREATURE: id, "name": name or row.name}
    character = Character("torang", 1, answers, overrides=overrides, non_player=True, creature=True)
    return finish(game.for_character(character), character)


def hit_points(ring, name):
    return ring.play(name).gauges()[0].current


def conditions(ring, name):
    return [each.id for each in ring[name].conditions]


def chances(defences):
    """Of those that can be chosen."""
    return {label: each.chance.value for label, each in defences.items() if each.chance and not each.barred}
