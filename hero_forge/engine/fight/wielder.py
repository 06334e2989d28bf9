"""A fighter's weapons, and what its conditions do to a roll or a blow."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from hero_forge.engine.belongings.conditions import (
    ATTACK,
    EVERY_ROLL,
    Condition,
    Modifier,
)
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fight.afflicted import Afflicted, H
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.wielded import DROPPED, IN_HAND, SHOTS, WEAR, WITH, Wielded
from hero_forge.engine.saved.events import Effect

W = TypeVar("W", bound=Wielded)


class Wielder(Afflicted[H], Generic[H, W]):
    points_name: ClassVar[str] = "points"  # what a weapon loses as it wears

    @abstractmethod
    def wielded(self) -> Sequence[W]:
        """Every way to attack or parry with what is carried. Use `arms`, which keeps them."""

    @cached_property
    def arms(self) -> Sequence[W]:
        """The best for a melee first."""
        return sorted(self.wielded(), key=self._worth, reverse=True)

    def _worth(self, arm: W) -> tuple[bool, bool, int]:
        damage = arm.damage + arm.bonus
        armed = arm.kind == "melee" or (arm.kind == "natural" and self.hero.is_creature)
        return armed, not arm.at_range, arm.attack * max(damage.lowest + damage.highest, 1)

    def points_left(self, arm: W) -> int:
        return arm.points + self.state.counts.get(WEAR + arm.item, 0)

    def shots_left(self, arm: W) -> int | None:
        return None if arm.shots is None else max(arm.shots + self.state.counts.get(SHOTS + arm.supply, 0), 0)

    def is_broken(self, arm: W) -> bool:
        return bool(arm.points) and self.points_left(arm) <= 0

    @property
    def broken_arms(self) -> list[W]:
        worn = any(id.startswith(WEAR) for id in self.state.counts)
        return list(filter(self.is_broken, self.arms)) if worn else []

    def why_lost(self, arm: W) -> str:
        """That it is broken, or has been dropped."""
        if self.is_broken(arm):
            return f"{arm.name} broken"
        dropped = (self._known or self._status).conditions.get(DROPPED + arm.item)
        return dropped.name if dropped else ""

    def why_unheld(self, arm: W) -> str:
        """That wounds leave no hand for it."""
        return ""

    def why_unready(self, arm: W) -> str:
        spent = arm.shots is not None and not self.shots_left(arm)
        return self.why_unheld(arm) or self.why_lost(arm) or ("None left" if spent else "")

    def delay_with(self, arm: W) -> str:
        """In words, what it costs to attack with one that is not in hand."""
        return ""

    def wear(self, x: Exchange, arm: W, points: int, why: str = "") -> None:
        """As a consequence. One with no points of its own, such as a fist, takes no harm."""
        left = self.points_left(arm)
        if lost := min(points, left) if arm.points else 0:
            fate = "breaks" if lost == left else f"wears to {left - lost} {self.points_name}"
            if x.follows("wear", lambda: Words(f"{self.name}’s {arm.name.lower()} {fate}", why)):
                x.affect(self, arm.wears(lost))

    @property
    def in_hand(self) -> W | None:
        """What was last attacked with, if it is ready, or else the best that is."""
        last, best = self.state.marks.get(IN_HAND), None
        for arm in self.arms:
            if (arm.id == last or best is None) and not self.why_unready(arm):
                if not last or arm.id == last:
                    return arm
                best = arm
        return best

    def wield(self, x: Exchange, arm: W) -> None:
        """Take it in hand for an attack, and use up any missile."""
        if arm.shots is not None:
            left = self.shots_left(arm) or 0
            if x.follows("shot", lambda: Words("One missile used", f"{max(left - 1, 0)} left")) and left:
                x.affect(self, arm.shoots())
        self.take_in_hand(x, arm)

    def take_in_hand(self, x: Exchange, arm: W) -> None:
        self.mark(x, IN_HAND, arm.id)

    # Chances and damage

    def roles(self, score: str) -> tuple[str, ...]:
        """What a condition may name to change a roll against this score."""
        if any(arm.attack_skill == score for arm in self.arms):
            return score, ATTACK
        return (score, "parry") if any(arm.parry_skill == score for arm in self.arms) else (score,)

    def bearing_on(self, *targets: str) -> list[tuple[Modifier, Condition]]:
        """The modifiers of a roll. A spell on one weapon counts only for a roll with that."""
        modifiers = (self._known or self._status).modifiers
        found = (each for target in targets for each in modifiers.get(target, ()))
        return [each for each in found if not each[1].weapon or self._is_with(each[1].weapon, targets)]

    def _is_with(self, item: str, targets: Sequence[str]) -> bool:
        """A roll that names no weapon goes by its skill."""
        if any(each.startswith(WITH) for each in targets):
            return WITH + item in targets
        own = (arm for arm in self.arms if arm.item == item)
        return any(arm.attack_skill in targets or arm.parry_skill in targets for arm in own)

    def chance(self, base: int, *targets: str) -> Chance:
        """With all that conditions do to those targets, and to every roll."""
        return self.modified(Chance(base), EVERY_ROLL, *targets)

    def modified(self, chance: Chance, *targets: str) -> Chance:
        if (self._known or self._status).modifiers:
            with_modifiers(chance, self.bearing_on(*targets))
        return chance

    def attack_chance(self, arm: W) -> Chance:
        return self.chance(arm.attack, ATTACK, arm.attack_skill, arm.role)

    def damage_dice(self, arm: W) -> Dice:
        """The weapon's own, as any spell has changed them."""
        dice = arm.damage
        if not self.modifiers("damage"):
            return dice
        found = self.bearing_on("damage", arm.role)
        for modifier, _ in sorted(found, key=lambda each: (each[0].dice[:1] != "=", each[0].times != 2)):
            if modifier.dice.startswith("="):
                dice = parse_dice(modifier.dice[1:])
            elif modifier.times == 2:
                dice += dice
            else:
                dice += parse_dice(modifier.dice) if modifier.dice else Dice().plus(modifier.amount)
        return dice

    def bonus_with(self, arm: W) -> Dice:
        return arm.bonus

    def whole_damage(self, arm: W) -> Dice:
        """To be read. The working of a roll keeps the parts apart."""
        return (self.damage_dice(arm) + self.bonus_with(arm)).added_up()

    def arm_figures(self, arm: W) -> str:
        return self.whole_damage(arm).shown

    def use_up(self, x: Exchange, *targets: str, among: Mapping[str, Effect] | None = None) -> None:
        """End the conditions that last for one such roll. `among` spares any that the roll itself gave."""
        given = self.state.conditions
        for target in targets:
            for _, condition in self.modifiers(target):
                fresh = among is not None and among.get(condition.id) is not given.get(condition.id)
                if condition.once and self.has(condition.id) and not fresh and self._holds(condition):
                    x.affect(self, condition.ends())

    def _holds(self, condition: Condition) -> bool:
        """Whether any weapon that it is on was the last to be used."""
        last = self.state.marks.get(IN_HAND)
        return not condition.weapon or any(
            arm.item == condition.weapon for arm in self.arms if arm.id == last
        )


def with_modifiers(chance: Chance, found: Sequence[tuple[Modifier, Condition]]) -> Chance:
    """What is added comes before what multiplies."""
    for modifier, condition in found:
        chance.plus(modifier.amount, condition.name)
    for modifier, condition in found:
        chance.times(modifier.times, condition.name)
    return chance
