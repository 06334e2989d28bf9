"""The levels at which background choices can buy a skill, and what each costs."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number, written
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import HIGHEST_RUNG, Skill, buying_cost, raising_cost, rung, specialty
from hero_forge.rules.rqaig.tables import Profession, listed_value
from hero_forge.rules.rqaig.wares import Changing, Learning

_DIFFICULTIES: dict[str, Number] = {"easy": Fraction(1, 2), "medium": 1, "hard": 2}
_DIFFICULTY = Field(
    "difficulty",
    "Difficulty",
    "medium",
    choices=[("easy", "Easy: half price"), ("medium", "Medium"), ("hard", "Hard: double price")],
)
_SUBSKILL = Field("subskill", "Subskill, at half price", "")
_NAME = Field("name", "Name", "")


def learnt(ware: Learning | Changing, values: Values, game: int) -> tuple[Skill, int]:
    """The skill that a row comes to, and its level."""
    skill = ware.skill
    if name := str(values.get(_NAME.id, "")).strip():
        skill = specialty(skill.row, name)
    if subskill := subskill_in(values):
        skill = skill.narrowed(subskill)
    lowered = isinstance(ware, Changing) and ware.lower
    return skill, int(values.get("level", game - 1 if lowered else game))


def subskill_in(values: Values) -> str:
    return str(values.get(_SUBSKILL.id, "")).strip()


def listed_cost(teacher: Profession | None, skill: Skill) -> Number:
    costs = teacher.costs if teacher else ()
    own = costs and (listed_value(costs, skill.id) or listed_value(costs, skill.row.id))
    return Fraction(own) if own else skill.cost


class SkillPrices(NamedTuple):
    """At one game's level, and with its optional rules."""

    tables: Tables
    game: int
    cheaper: bool
    higher: bool
    subskills: bool

    @staticmethod
    def of(hero: Adventurer) -> "SkillPrices":
        allowed = (id in hero.options for id in ("cheaper_skills", "raise_skills", "subskills"))
        return SkillPrices(hero.tables, hero.level, *allowed)

    def to_learn(self, ware: Learning, values: Values) -> Number:
        cost = ware.cost
        if _DIFFICULTY.id in values:
            cost *= _DIFFICULTIES[str(values[_DIFFICULTY.id])]
        if subskill_in(values):
            cost = Fraction(cost, 2)
        return buying_cost(cost, self.game, int(values.get("level", self.game)))

    def to_raise(self, ware: Changing, values: Values) -> Number:
        return raising_cost(ware.cost, self.game, int(values["level"]))

    def within(self, ware: Learning, left: Number) -> Values:
        """The highest level below the game's that the balance covers, if there is one."""
        for level in reversed(range(self._lowest(ware.skill.base), self.game)):
            if buying_cost(ware.cost, self.game, level) <= left:
                return {"level": str(level)}
        return {}

    def learning_fields(self, skill: Skill, cost: Number, unnamed: bool) -> list[Field]:
        repricing = [_DIFFICULTY] if skill.row.varies else []
        if skill.row.subskills and self.subskills:
            repricing.append(_SUBSKILL)
        game, lowest = self.game, self._lowest(skill.base)
        highest = HIGHEST_RUNG if self.higher else game
        fields = []
        if lowest < highest:
            priced = None if repricing else cost
            fields.append(_level_field(self.tables, lowest, highest, game, buying_cost, priced, game))
        if unnamed:
            fields.append(_NAME)
        return fields + repricing

    def raising_field(self, cost: Number) -> Field:
        game = self.game
        return _level_field(self.tables, game + 1, HIGHEST_RUNG, game + 1, raising_cost, cost, game)

    def _lowest(self, base: int) -> int:
        return _lowest_above(self.tables, self.game, base) if self.cheaper else self.game


@table_cache()
def _lowest_above(tables: Tables, level: int, base: int) -> int:
    """From `level` down, the last that is no worse than a base chance."""
    while level and rung(tables, level - 1)[1] >= base:
        level -= 1
    return level


@table_cache()
def _level_field(
    tables: Tables,
    lowest: int,
    highest: int,
    default: int,
    pricing: Callable[[Number, int, int], Number],
    cost: Number | None,
    game: int,
) -> Field:
    """Each level has its price, unless there is no `cost` because another field changes it."""
    choices = []
    for level in range(lowest, highest + 1):
        name, percent = rung(tables, level)
        price = "" if cost is None else f", costs {written(pricing(cost, game, level))}"
        choices.append((str(level), f"{name}, {percent}%{price}"))
    return Field("level", "Level", str(default), choices=choices)
