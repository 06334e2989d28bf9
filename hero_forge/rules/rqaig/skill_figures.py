"""What a skill on offer would come to in one hero's hands."""

from dataclasses import dataclass
from functools import cache

from hero_forge.engine.tables.table import Tables, table_cache
from hero_forge.engine.text.numbers import Number
from hero_forge.rules.rqaig.hero import Adventurer
from hero_forge.rules.rqaig.skills import Skill, is_foreign, rung
from hero_forge.rules.rqaig.tables import MAGIC_LEVELS, Culture
from hero_forge.rules.shared.option_figures import damage_figure, in_columns, needs_figure, unmet_needs


@dataclass(eq=False)
class Learner:
    """All that a skill's figures rest on. Few edits change it, so what is worked out from it is kept."""

    tables: Tables
    level: int
    culture: Culture
    homeland: str
    strength: Number | None
    dexterity: Number | None
    modifiers: tuple[tuple[str, Number], ...]  # by category; 0 until the characteristics are rolled

    def gain(self, skill: Skill) -> str:
        """From untrained to the game's level."""
        modifier = dict(self.modifiers)[skill.row.category]
        untrained = max(skill.base + modifier, 0) if skill.base else 0
        return f"{untrained}% → {_chance(self.tables, skill, self.level, modifier)}%"

    def caution(self, skill: Skill) -> str:
        if not (weapon := skill.weapon):
            return ""
        unmet = unmet_needs(STR=(weapon.min_str, self.strength), DEX=(weapon.min_dex, self.dexterity))
        foreign = f"Not a weapon of {self.homeland}." if is_foreign(weapon, self.culture) else ""
        return f"{foreign} {unmet}".strip()


_shared_learner = table_cache(most=16)(Learner)


def learner_of(hero: Adventurer) -> Learner:
    """As the hero is now. It is the same object for as long as its figures are."""
    strength, dexterity = hero.characteristics["STR"].get(), hero.characteristics["DEX"].get()
    modifiers = tuple([(id, score.get() or 0) for id, score in hero.modifiers.items()])
    return _shared_learner(
        hero.tables, hero.level, hero.culture.value, hero.homeland, strength, dexterity, modifiers
    )


def _chance(tables: Tables, skill: Skill, level: int, modifier: Number) -> Number:
    """Once learnt at that level, with its category's modifier."""
    return max(max(rung(tables, level)[1], skill.base) + modifier, 0)


def weapon_figures(skill: Skill) -> str:
    if not (weapon := skill.weapon):
        return ""
    hit_points = weapon.hit_points if skill.row.id == "parry" else None
    return _weapon_in_words(hit_points, weapon.damage, weapon.min_str, weapon.min_dex)


@cache
def _weapon_in_words(hit_points: int | None, damage: str, strength: int, dexterity: int) -> str:
    use = damage_figure(damage) if hit_points is None else f"{hit_points} hit points"
    return in_columns(use, needs_figure(STR=strength, DEX=dexterity))


def with_its_modifier(hero: Adventurer, skill: Skill, level: int) -> str:
    modifier = hero.modifiers[skill.row.category]
    if (points := modifier.get()) is None:
        return ""
    return f"{_chance(hero.tables, skill, level, points)}% with your {modifier.label} modifier."


def against_a_slot(hero: Adventurer, skill: Skill, level: int) -> str:
    """Of a sorcery spell that is bought as a skill, and so cannot have a slot's better chance (R25)."""
    words = with_its_modifier(hero, skill, level)
    row = hero.tables[MAGIC_LEVELS][str(hero.level_in("sorcery"))]
    better_by = row.sorcery_skill_percent - rung(hero.tables, level)[1]
    high = bool(skill.spell and skill.spell.high)
    fits = row.sorcery_spell_slots > high and (hero.profession.value.high_magic or not high)
    if not (words and fits and better_by > 0):
        return words
    chance = _chance(hero.tables, skill, level, hero.modifiers[skill.row.category].exact)
    return f"{chance}%, or {chance + better_by}% if left for a spell slot."
