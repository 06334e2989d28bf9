"""What a skill on offer would come to in one hero's hands."""

from functools import cache

from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import Skill, rung
from hero_forge.rules.rqaig.tables import MAGIC_LEVELS
from hero_forge.rules.shared.option_figures import damage_figure, in_columns, needs_figure, unmet_needs


class SkillFigures:
    """For one pass through a list: it reads the hero's scores once."""

    def __init__(self, hero: Adventurer) -> None:
        self._hero = hero
        self._modifiers: dict[str, Number] = {}
        self._has: dict[str, Number | None] = {}

    def chance(self, skill: Skill, level: int) -> Number:
        """Once learnt at that level, with its category's modifier."""
        return max(max(rung(self._hero.tables, level)[1], skill.base) + self._modifier(skill), 0)

    def gain(self, skill: Skill) -> str:
        """From untrained to the game's level."""
        untrained = max(skill.base + self._modifier(skill), 0) if skill.base else 0
        return f"{untrained}% → {self.chance(skill, self._hero.level)}%"

    @staticmethod
    def weapon(skill: Skill) -> str:
        if not (weapon := skill.weapon):
            return ""
        hit_points = weapon.hit_points if skill.row.id == "parry" else None
        return _weapon_in_words(hit_points, weapon.damage, weapon.min_str, weapon.min_dex)

    def caution(self, skill: Skill) -> str:
        if not (weapon := skill.weapon):
            return ""
        self._has = self._has or {id: self._hero.characteristics[id].get() for id in ("STR", "DEX")}
        unmet = unmet_needs(STR=(weapon.min_str, self._has["STR"]), DEX=(weapon.min_dex, self._has["DEX"]))
        foreign = f"Not a weapon of {self._hero.homeland}." if self._hero.is_foreign(weapon) else ""
        return f"{foreign} {unmet}".strip()

    def _modifier(self, skill: Skill) -> Number:
        """It counts as 0 until the characteristics are rolled."""
        category = skill.row.category
        if category not in self._modifiers:
            self._modifiers[category] = self._hero.modifiers[category].get() or 0
        return self._modifiers[category]


@cache
def _weapon_in_words(hit_points: int | None, damage: str, strength: int, dexterity: int) -> str:
    use = damage_figure(damage) if hit_points is None else f"{hit_points} hit points"
    return in_columns(use, needs_figure(STR=strength, DEX=dexterity))


def with_its_modifier(hero: Adventurer, skill: Skill, level: int) -> str:
    modifier = hero.modifiers[skill.row.category]
    if modifier.get() is None:
        return ""
    return f"{SkillFigures(hero).chance(skill, level)}% with your {modifier.label} modifier."


def against_a_slot(hero: Adventurer, skill: Skill, level: int) -> str:
    """Of a sorcery spell that is bought as a skill, and so cannot have a slot's better chance (R25)."""
    words = with_its_modifier(hero, skill, level)
    row = hero.tables[MAGIC_LEVELS][str(hero.level_in("sorcery"))]
    better_by = row.sorcery_skill_percent - rung(hero.tables, level)[1]
    high = bool(skill.spell and skill.spell.high)
    fits = row.sorcery_spell_slots > high and (hero.profession.value.high_magic or not high)
    if not (words and fits and better_by > 0):
        return words
    chance = SkillFigures(hero).chance(skill, level)
    return f"{chance}%, or {chance + better_by}% if left for a spell slot."
