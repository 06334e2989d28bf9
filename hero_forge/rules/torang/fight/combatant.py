"""A fighter's figures, what its wounds come to, and its chances. The rules of an exchange are given one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from hero_forge.engine.belongings.conditions import ATTACK, DODGE, PARRY, Condition
from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import Fighter
from hero_forge.engine.saved.events import Wound
from hero_forge.engine.scores import Score
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.being import Being
from hero_forge.rules.torang.fight import conditions
from hero_forge.rules.torang.fight.arms import OF_THE_WILL, Arm, arms_of, skills_like
from hero_forge.rules.torang.fight.conditions import PHYSICAL, ROUNDS_A_MINUTE, Hindrances
from hero_forge.rules.torang.fight_tables import Figures, fight_figures
from hero_forge.rules.torang.tables import FIGHTING, SKILLS
from hero_forge.rules.torang.wounds import MAJOR, injury_name, is_hindered

HAMPERS = "hampers"
"""The detail of an injury whose roll of CON failed."""
BLED, STABILISED = "bled", "stabilised"
"""The marks of a mortal wound: the rounds for which it has bled, and whether it has stopped."""
_SWITCHED_OFF = ". Criticals and fumbles are off: see the campaign’s rules, or Belongings and journal"


class Pool(NamedTuple):
    id: str
    full: int
    threshold: int


class Skill(NamedTuple):
    id: str
    label: str
    value: int


def level_of(roll: int, chance: int, degrees: bool) -> Level:
    """TOR-F03."""
    if degrees and roll == 100:
        return Level.FUMBLE
    doubles = degrees and roll % 11 == 0
    if roll <= chance:
        return Level.CRITICAL if doubles else Level.SUCCESS
    return Level.FUMBLE if doubles else Level.FAILURE


def tested(x: Exchange, key: str, label: str, chance: Chance, degrees: bool) -> Level:
    roll = x.die(key, label)
    level = level_of(roll, chance.value, degrees)

    def words() -> Words:
        plain = level == level_of(roll, chance.value, True)
        return Words(level.words, f"Against {chance}" + ("" if plain else _SWITCHED_OFF), level.tone)

    x.say(key, words)
    return level


def _pool(score: Score, threshold: Score | None = None) -> Pool | None:
    """A threshold of 0 counts as 1 (TOR-F14)."""
    return None if score.missing else Pool(score.id, score.value, max(threshold.value, 1) if threshold else 0)


class Combatant(Fighter[Being, Arm]):
    @cached_property
    def body(self) -> Pool | None:
        return _pool(self.hero.hit_points, self.hero.major_wound)

    @cached_property
    def will(self) -> Pool | None:
        return _pool(self.hero.determination, self.hero.major_doubt)

    @cached_property
    def magic(self) -> Pool | None:
        return _pool(self.hero.magic_points)

    def left(self, pool: Pool) -> int:
        return (
            pool.full + self.state.counts.get(pool.id, 0) - (self.state.damage() if pool is self.body else 0)
        )

    @cached_property
    def figures(self) -> Figures:
        return fight_figures(self.hero.tables)

    @cached_property
    def hindrances(self) -> Hindrances:
        return conditions.hindrances(self.figures.hindrance)

    @cached_property
    def armour(self) -> Dice:
        return self.hero.stops

    @cached_property
    def resistances(self) -> dict[str, int]:
        """CON × 5 and POW × 5, if it has them."""
        scores = self.hero.abilities
        return {id: scores[id].value for id in ("CON", "POW") if not scores[id].missing}

    @cached_property
    def feels(self) -> bool:
        """Whether it can bleed, faint and be poisoned."""
        return not self.unfeeling and not self.hero.characteristics["CON"].missing

    @cached_property
    def _overloaded(self) -> bool:
        return self.hero.overloaded

    @cached_property
    def skills(self) -> dict[str, Skill]:
        """The best in each of those that a fight asks for, if it has any."""
        best = {id: skills_like(self.hero, id)[:1] for id in (DODGE, "insight", "healing")}
        return {id: Skill(each.id, each.label, each.value) for id, found in best.items() for each in found}

    # Wounds

    def ailments(self) -> Sequence[Condition]:
        body, will, magic, hindrances = self.body, self.will, self.magic, self.hindrances
        ended, found = [], []
        if body:
            left = self.left(body)
            ended += [conditions.SENSELESS] if left <= 0 else []
            ended += [self._mortal_wound] if left < 0 else []
            wounds = self.state.wounds.values()
            if major := [each for each in wounds if each.location == MAJOR and not each.treatment]:
                found.append(conditions.MAJOR_WOUND)
            if any(HAMPERS in each.details for each in major):
                found.append(hindrances.hampered)
            found += [hindrances.badly_hurt] if is_hindered(left, body.threshold) else []
        if will:
            ended += [conditions.GIVEN_UP] if self.left(will) <= 0 else []
            found += [hindrances.in_doubt] if is_hindered(self.left(will), will.threshold) else []
        ended += [conditions.COLLAPSED] if magic and self.left(magic) <= 0 else []
        found += [conditions.OVERLOADED] if self._overloaded else []
        if worst := next((each for each in ended if each.id not in self.state.overruled), None):
            # The hindrances go unnamed, but no chance may rise for being worse off.
            modifies = tuple(each for condition in (worst, *found) for each in condition.modifies)
            return [replace(each, modifies=modifies) if each is worst else each for each in ended]
        return found

    @property
    def bled(self) -> int:
        rounds = self.state.marks.get(BLED, "")
        return int(rounds[:6]) if rounds.isdecimal() else 0

    @property
    def _mortal_wound(self) -> Condition:
        """TOR-F16."""
        if self.state.marks.get(STABILISED) or not self.feels:
            return conditions.STABLE
        return replace(
            conditions.DYING, rounds=max(self.characteristic("CON") * ROUNDS_A_MINUTE - self.bled, 1)
        )

    def wound_words(self, wound: Wound) -> str:
        words = f"{injury_name(wound.location)}: {counted(wound.points, 'point')}"
        return f"{words} ({wound.text})" if wound.text else words

    # Rolls

    def level(self, roll: int, chance: Chance) -> Level:
        return level_of(roll, chance.value, self.hero.uses_degrees)

    def resists(self, x: Exchange, key: str, id: str, passed: str, failed: str) -> bool:
        """By CON × 5 or POW × 5. It is no action, so nothing hinders it."""
        chance = self.resistances.get(id)
        if chance is None:
            return True
        resisted = x.die(key, f"{id} × 5") <= chance
        x.say(
            key,
            lambda: Words(
                passed if resisted else failed, f"Against {chance}%", "good" if resisted else "bad"
            ),
        )
        return resisted

    @cached_property
    def _roles(self) -> dict[str, tuple[str, ...]]:
        hero = self.hero
        rows = [row for row in hero.tables[SKILLS] if row.group in ("Body", FIGHTING)]
        physical = [hero.abilities["STR"], hero.abilities["DEX"]]
        physical += [each for row in rows for each in skills_like(hero, row.key)]
        roles: dict[str, tuple[str, ...]] = {each.id: (PHYSICAL,) for each in physical}
        for arm in self.arms:
            if arm.way not in OF_THE_WILL:
                roles[arm.attack_skill] = PARRY if arm.kind == "shield" else ATTACK, PHYSICAL
        return roles

    def roles(self, score: str) -> tuple[str, ...]:
        return score, *self._roles.get(score, ())

    # Weapons

    def wielded(self) -> Sequence[Arm]:
        return list(arms_of(self.hero))

    @cached_property
    def arms(self) -> Sequence[Arm]:
        """The spirit and the tongue come last."""
        return sorted(super().arms, key=lambda arm: (arm.way in OF_THE_WILL, arm.way == "social"))

    def attack_chance(self, arm: Arm) -> Chance:
        if arm.way not in OF_THE_WILL:
            return self.chance(arm.attack, ATTACK, arm.attack_skill, arm.role, PHYSICAL)
        # What guides a blade does not sharpen a word, but an attack that is lost is lost.
        chance = self.chance(arm.attack, arm.attack_skill)
        for modifier, condition in self.modifiers(ATTACK):
            if not modifier.times:
                chance.times(0, condition.name)
        return chance

    def damage_dice(self, arm: Arm) -> Dice:
        return arm.damage if arm.way in OF_THE_WILL else super().damage_dice(arm)
