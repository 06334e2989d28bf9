"""Building adventurers for tests."""

from hero_forge.editing.editor import Editor
from hero_forge.engine.saved.character import Character
from hero_forge.rules import load_game
from tests.rules.table import AtTheTable
from tests.support import make, value

GAME = load_game("elric")
SEVEN = ("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP")
MERCENARY = {
    "package": "fighter",
    "package_weapon_1": "broadsword",
    "package_weapon_2": "full_shield",
    "occupation": "mercenary",
    "occupation_weapon_1": "broadsword",
    "occupation_weapon_2": "dagger",
    "occupation_weapon_3": "hunting_bow",
    "occupation_skill_1": "listen",
}


class Table(AtTheTable):
    """By default from paper, with 13 in all: 13 hit points, a major wound at 7 and a bonus of +1D4."""

    game, name = "elric", "Ysa"

    def improve(self, id, *dice, **given):
        values = {field.id: field.default for field in self.play.experience_fields()} | given
        return self.act(lambda roller: self.play.improve(self[id], values, roller), dice)

    def gauge(self, id="hit_points"):
        return next(gauge for gauge in self.play.gauges() if gauge.id == id)


def build(scores=None, **answers):
    """`STR=15` is that characteristic's roll. The others roll 13."""
    rolls = {f"{id.lower()}_roll": answers.pop(id, 13) for id in SEVEN}
    return make("elric", rolls | answers, scores=scores)


def values(evaluation, *ids):
    return tuple(value(evaluation, id) for id in ids)


def aged(*dice):
    """The answers for these extra age rolls."""
    return {"extra_age_rolls": len(dice)} | {f"extra_age_roll_{n}": die for n, die in enumerate(dice, 1)}


def editing(evaluation=None):
    return Editor(GAME, evaluation.character if evaluation else Character("elric", 1))


def block(evaluation, title):
    return next(block for block in evaluation.sheet.blocks() if block.title == title)


def notes(evaluation, step):
    items = [item for section in evaluation.page(step).sections for item in section.items]
    return " ".join(item.text for item in items if hasattr(item, "text"))


def offered(evaluation, id):
    return [option.id for option in evaluation.asked[id].question.options if not option.barred]
