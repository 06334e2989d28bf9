"""What is this game's own in a fight: two free actions, a flat damage bonus, and a later death."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, Self

from hero_forge.engine.belongings.conditions import (
    ATTACK,
    DEAD,
    PRONE,
    UNCONSCIOUS,
    Condition,
    scaled,
    shifted,
)
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.deeds import Act
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.text.numbers import round_half_up
from hero_forge.rules.rqaig.hero import BONUS_SHARES, damage_bonus, success_levels
from hero_forge.rules.rqaig.skills import UNARMED
from hero_forge.rules.rqaig.tables import CREATURES, SKILLS, WEAPON_USES
from hero_forge.rules.runequest.creature import RuneQuestCreature
from hero_forge.rules.runequest.fight.combatant import RankedArm
from hero_forge.rules.runequest.fight.conditions import (
    ACTIONS,
    BLEEDING,
    FATAL,
    STRIKE_RANK,
    Injury,
    Part,
    disabled,
    maimed,
)
from hero_forge.rules.runequest.fight.fighter import RuneQuestFighter
from hero_forge.rules.runequest.hero import RankedWeapon

# The details of a wound: what one blow came to, beside the points of its location
_DOUBLE, _TRIPLE = "double", "triple"
_IN_SHOCK = Condition(
    "in_shock", "in shock", down=True, lasting=True, about="Out of the fight until the limb mends."
)
_OVERCOME = Condition(
    "overcome", "Unconscious", down=True, lasting=True, about="Drained by a spirit. Wakes with a magic point."
)
_TWICE = Field("twice", "Attack twice, with no defence", False)
_MOVES = (  # AIG-F02
    Condition("drawing", "drawing a weapon", modifies=shifted(3, STRIKE_RANK), rounds=1,
              about="Strikes 3 ranks later."),
    Condition("double_move", "moving twice", modifies=shifted(3, STRIKE_RANK) + shifted(-1, ACTIONS),
              rounds=1, about="Has one action, 3 ranks later."),
    Condition("triple_move", "moving three times", modifies=scaled(0, ATTACK) + shifted(-2, ACTIONS),
              rounds=1, about="Has no action."),
)  # fmt: skip
_bands = cache(success_levels)


class AigFighter(RuneQuestFighter):
    seconds_a_round = 5
    points_name = "HP"
    most_of_a_kind = 2
    known_conditions = (*RuneQuestFighter.known_conditions, *_MOVES)
    WEAPON_USES = WEAPON_USES
    CREATURES = CREATURES

    def bands(self, chance: int) -> tuple[int, int, int]:
        return _bands(chance)

    def untrained_ride(self) -> int:
        ride = self.hero.tables[SKILLS].get("ride")
        return max(ride.base + self.hero.scores.numbers[f"{ride.category}_modifier"].value, 0) if ride else 0

    def roles(self, score: str) -> tuple[str, ...]:
        """A grapple is an attack, though it has no damage."""
        return (score, ATTACK) if score in UNARMED else super().roles(score)

    # The damage bonus: AIG-F08

    def damage_bonus_at(self, build: int) -> Dice:
        return Dice().plus(damage_bonus(build))

    @cached_property
    def _damage_bonus(self) -> int:
        return self.hero.scores.numbers["damage_bonus"].value

    def _share(self, item: str, kind: str) -> Fraction:
        if isinstance(self.hero, RuneQuestCreature):
            return BONUS_SHARES[self.hero.attacks[item].bonus]
        return BONUS_SHARES[{"missile": "none", "thrown": "half"}.get(kind, "full")]

    def own_figures(self, weapon: RankedWeapon) -> Mapping[str, Any]:
        """The sheet adds the bonus into the weapon's own number, and an impale needs them apart."""
        bonus = round_half_up(self._damage_bonus * self._share(weapon.item.id, weapon.figures.kind))
        own = weapon.damage.dice.plus(-bonus) if weapon.damage else Dice()
        use = self.hero.tables[WEAPON_USES].get(weapon.item.listed_as)
        return {"damage": own, "bonus": Dice().plus(bonus), "rate": use.rate if use else ""}

    def _arm(self, weapon: RankedWeapon) -> RankedArm:
        """One that only parries has a word in place of its dice."""
        return super()._arm(weapon if weapon.figures.damage else replace(weapon, damage=None))

    def bonus_with(self, arm: RankedArm) -> Dice:
        if not self.has(PRONE):
            return arm.bonus
        return Dice().plus(round_half_up(self._damage_bonus * self._share(arm.item, arm.kind) / 2))

    # Two attacks: AIG-F04

    def attack_fields(self, arm: RankedArm, target: Self | None) -> Sequence[Field]:
        may_repeat = not arm.at_range and arm.item not in self.routine and self.actions_left == 2
        return [*self.ways_to_strike(arm), *([_TWICE] if may_repeat else [])]

    def further_attack(self, act: Act[Self], arm: RankedArm, target: Self) -> Reply | None:
        if act.values.get(_TWICE.id):
            return Reply(self.id, "Second attack", target.id, arm.id)
        return super().further_attack(act, arm, target)

    # Wounds: AIG-F11 to F14

    def gravity(self, part: Part, points: int) -> tuple[str, ...]:
        return (_DOUBLE, _TRIPLE)[: max(points // max(part.full, 1) - 1, 0)]

    def _details(self, part: Part) -> set[str]:
        """Of the wounds that would still disable it by themselves."""
        wounds = (each for each in self.state.wounds.values() if each.location == part.id)
        return {detail for wound in wounds if wound.points >= part.full for detail in wound.details}

    def _is_grave(self, part: Part) -> bool:
        return _DOUBLE in self._details(part) if part.is_limb else self.left(part.id) <= -part.full

    def injury(self, part: Part, left: int) -> Injury:
        injury = disabled(part, self.faints)
        if _TRIPLE in self._details(part):
            if not part.is_limb:
                return FATAL
            injury = maimed(part)
        if not (self.faints and self._is_grave(part)):
            return injury
        out = _IN_SHOCK if part.is_limb else UNCONSCIOUS
        conditions = tuple(dict.fromkeys((*injury.conditions, out)))
        return injury._replace(conditions=conditions, bleeds_besides=not injury.bleeds)

    @cached_property
    def _deadly(self) -> int:
        return self.hero.scores.numbers["death_at"].value

    def general_ailments(self) -> Sequence[Condition]:
        left = self.hit_points
        if self.full_hit_points - left >= self._deadly and not self.is_spared:
            return [DEAD]
        return [UNCONSCIOUS] if left <= 0 and self.faints else []

    def bleed(self, x: Exchange) -> None:
        if self.has(BLEEDING.id):
            grave = any(self._is_grave(self.parts[id]) for id in self.bleeding_parts())
            chance = self.hardiness(5).times(0.5 if grave else 1, "a grave wound")
            if self.passes(x, "bleeding", "Bleeding", chance):
                self.staunch(x)
            else:
                self.lose_blood(x)

    # Spirits: RQ3-64, though here only a spirit's attack fells one who has no magic points

    def ailments(self) -> Sequence[Condition]:
        overcome = self.state.marks.get(_OVERCOME.id) and self.is_drained and self.faints
        return [*super().ailments(), _OVERCOME] if overcome else super().ailments()

    def lose_to_spirit(self, x: Exchange, points: int) -> None:
        """The mark tells a last point that was taken from one that was spent."""
        marks = [Effect("mark", _OVERCOME.id, text="yes")] if points >= self.magic_points else []
        self.hurt(x, Effect("count", "magic_points", -points), *marks)

    def hurt(self, x: Exchange, *effects: Effect) -> list[Condition]:
        if self.state.marks.get(_OVERCOME.id) and not self.is_drained:
            self.mark(x, _OVERCOME.id)
        return super().hurt(x, *effects)

    def pass_hours(self, x: Exchange, hours: int) -> None:
        super().pass_hours(x, hours)
        self.mark(x, _OVERCOME.id)
