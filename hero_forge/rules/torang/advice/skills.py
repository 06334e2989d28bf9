"""How autofill spends skill points: on what the adventurer cannot do without, and then on strengths."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from hero_forge.engine.fields import Values
from hero_forge.engine.questions import Allocation, Pool, Spend, Target
from hero_forge.engine.questions.options import CUSTOM
from hero_forge.engine.questions.spend import cell_key
from hero_forge.engine.saved.answers import Stored
from hero_forge.rules.torang.advice.arms import Arm, chosen_arms
from hero_forge.rules.torang.advice.choices import taught_specialties
from hero_forge.rules.torang.calling import (
    CULT_RITUALS,
    FAIR_DEFENCE,
    FAIR_RIDING,
    RIDE,
    common_speech,
    is_fighter,
    is_peaceful,
    lives_by_arms,
    parries,
    skill_of,
    taught_skills,
    trade_skills,
)
from hero_forge.rules.torang.hero import Adventurer, Skill
from hero_forge.rules.torang.money import CLACKS_PER_LUNAR
from hero_forge.rules.torang.tables import COMMON_LANGUAGE, MOUNTS

_RIDERS_PURSE = 250 * CLACKS_PER_LUNAR  # enough for a weapon and armour, and a horse besides
_CONCEPT_GOALS = (70, 60, 55, 50, 45, 40)
_SPARE_CEILING = 65  # so that spare points never outshine the trade


@dataclass(kw_only=True)
class SkillPoints(Spend):
    """A Spend's own `suggest` fills one pool. This plans across all of them, around the player's points."""

    advise: Callable[[Allocation, Random], None]

    def suggestion(self, stored: Stored | None, chance: Random) -> Stored | None:
        allocation = self.read(stored).value
        self.advise(allocation, chance)
        planned = self.changed(stored, {cell_key(pool, id): points for pool, id, points in allocation})
        return super().suggestion(planned, chance)


def skills_to_add(hero: Adventurer) -> list[tuple[str, Values]]:
    """The rich learn to ride, unless a weapon and New Pelorian will take all their free points."""
    rich = (hero.money.get() or 0) >= _RIDERS_PURSE
    if not (rich and hero.occupation.known and hero.language.known):
        return []
    speaks = COMMON_LANGUAGE in (hero.language.value.id, *taught_specialties(hero))
    spare = speaks or is_fighter(hero) or not hero.cult.get(None)
    horses = any(mount.ridden and mount.price for mount in hero.tables[MOUNTS])
    return [(CUSTOM + RIDE.title(), {})] if spare and horses else []


def skill_favour(skill: Skill, added: bool) -> float:
    """Its weight for the points that are left when every goal is met."""
    if skill.score.needs_weapon:
        return 0
    if skill.row.id == "speak" and skill.taught_by:
        return 0.05
    return 1 if skill.taught_by or added else skill.row.favour


def spend_skill_points(hero: Adventurer, allocation: Allocation, chance: Random) -> None:
    spender = _Spender(allocation)
    arms = chosen_arms(hero, {id for _, id, _ in allocation}, chance)
    for skill, goal in _needs(hero, arms, spender):
        spender.bring(skill, goal, with_free_points=True)
    for skill, goal in _concept_goals(hero, arms, spender):
        spender.bring(skill, goal, with_free_points=True)
    for skill, goal in _strengths(hero, arms, spender, chance):
        spender.bring(skill, goal, with_free_points=False)
    spare = [each for each in allocation.targets.values() if not hero.skills[each.id].score.needs_weapon]
    spender.spread(spare, chance)


class _Spender:
    """The last pool is the free one."""

    def __init__(self, allocation: Allocation) -> None:
        self._allocation = allocation
        self._left = {pool.id: int(allocation.left(pool)) for pool in allocation.pools}

    def total(self, skill: Skill) -> int:
        target = self._allocation.targets.get(skill.score.id)
        return self._allocation.total(target) if target else 0

    def bring(self, skill: Skill | None, goal: int, with_free_points: bool) -> None:
        """As near to the goal as the pools that teach it allow. The fullest pays first."""
        *lists, free = self._allocation.pools
        lists.sort(key=lambda pool: -self._left[pool.id])
        if skill and (target := self._allocation.targets.get(skill.score.id)):
            for pool in [*lists, free] if with_free_points else lists:
                if target.takes(pool):
                    self._pay(pool, target, goal)

    def spread(self, targets: Sequence[Target], chance: Random) -> None:
        """In lumps that show. Free points go mostly on what no list teaches."""
        for pool in self._allocation.pools:
            if self._left[pool.id] <= 0:
                continue
            open_to = [target for target in targets if target.favour and target.takes(pool)]
            free = pool is self._allocation.pools[-1]
            weights = [each.favour * (0.1 if free and each.featured else 1) for each in open_to]
            while open_to and self._left[pool.id] > 0:
                [index] = chance.choices(range(len(open_to)), weights)
                total = self._allocation.total(open_to[index])
                goal = min(total - total % 5 + chance.choice((15, 20)), _SPARE_CEILING)
                self._pay(pool, open_to[index], goal)
                weights[index] /= 2
                if goal == _SPARE_CEILING:
                    del open_to[index], weights[index]

    def _pay(self, pool: Pool, target: Target, goal: int) -> None:
        goal = min(goal, target.cap.value) if target.cap else goal
        points = min(goal - self._allocation.total(target), self._left[pool.id])
        if points > 0:
            self._allocation.put(pool.id, target.id, self._allocation.amount(pool.id, target.id) + points)
            self._left[pool.id] -= points


def _cult_skills(hero: Adventurer) -> list[Skill]:
    cult = hero.cult.value
    return taught_skills(hero, "cult", cult.key_skills if cult else ())


def _needs(hero: Adventurer, arms: Sequence[Arm], spender: _Spender) -> Iterator[tuple[Skill | None, int]]:
    """The least that each skill should be, most pressing first."""
    trade = trade_skills(hero)
    by_arms = lives_by_arms(hero) and bool(arms)
    if trade and not by_arms:
        yield trade.pop(0), 60
    if arms:
        main = arms[0].skill
        rivals = [each for each in hero.skills.values() if each.score.needs_weapon and each is not main]
        yield main, max([60 if by_arms else 40, *(spender.total(each) + 1 for each in rivals)])
    guards = [arm.skill for arm in arms if parries(arm.weapon)]
    yield guards[0] if guards else skill_of(hero, "dodge"), FAIR_DEFENCE
    yield common_speech(hero), 30
    yield skill_of(hero, RIDE), FAIR_RIDING
    for skill in taught_skills(hero, "cult", [CULT_RITUALS]):
        yield skill, 40
    if is_peaceful(hero):  # What the cult teaches instead of arms is all that they bring to a fight.
        for skill in _cult_skills(hero)[:1]:
            yield skill, 55
    for skill in trade[:2]:
        yield skill, 40
    for arm in arms[1:]:
        yield arm.skill, 45 if by_arms and arm.weapon.kind == "shield" else 35
    yield skill_of(hero, "speak", "tradetalk"), 20


def _concept_goals(hero: Adventurer, arms: Sequence[Arm], spender: _Spender) -> Iterator[tuple[Skill, int]]:
    """No other weapon may pass the main one, which is the first that the shop provides for."""
    for id, goal in zip(hero.concept.liked(hero.skills), _CONCEPT_GOALS, strict=False):
        skill = hero.skills[id]
        if not skill.score.needs_weapon or (arms and skill is arms[0].skill):
            yield skill, goal
        elif any(skill is arm.skill for arm in arms):
            yield skill, min(goal, spender.total(arms[0].skill) - 5)


def _strengths(
    hero: Adventurer, arms: Sequence[Arm], spender: _Spender, chance: Random
) -> Iterator[tuple[Skill, int]]:
    """What the lists' own points should reach, if they last."""
    trade = trade_skills(hero)
    if lives_by_arms(hero) and arms:
        yield arms[0].skill, chance.randrange(65, 81, 5)
    elif trade:
        yield trade.pop(0), chance.randrange(65, 81, 5)
    if arms:
        yield arms[0].skill, chance.randrange(45, 61, 5)
    for arm in arms[1:]:
        yield arm.skill, min(chance.randrange(40, 56, 5), spender.total(arms[0].skill) - 5)
    for place, skill in enumerate(_cult_skills(hero)):
        yield skill, chance.randrange(35, 46, 5) if place else chance.randrange(50, 66, 5)
    for skill in trade:
        yield skill, chance.randrange(45, 56, 5)
