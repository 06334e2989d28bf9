"""Which weapons and which defence to train in."""

from dataclasses import dataclass
from functools import cached_property

from hero_forge.engine.dice import parse_dice
from hero_forge.rules.rq3.formulas import PENALTY_PER_MISSING_POINT
from hero_forge.rules.rq3.hero import Adventurer
from hero_forge.rules.rq3.standards import FAIR_DEFENCE, TRADE_MULTIPLIER, dodgers_load
from hero_forge.rules.rq3.tables import KITS, SKILLS, Weapon
from hero_forge.rules.rq3.weapons import cultural_bases

_LAST_RESORT = 1e-6
_SELDOM = 0.05
_WISHED_FOR = 5000
_PER_POINT_OF_BASE = 1.3
_SMALL_CHANGE = 10


@dataclass
class ArmsAdvice:
    """Each method gives a weight. It looks at the whole career, as one period's choice carries on."""

    hero: Adventurer

    def attack(self, weapon: Weapon | None) -> float:
        """Those who live by it take what hits hard, and others what people of their means would have."""
        if not (weapon and (weight := self._handiness(weapon))):
            return 0
        if self._taught_now.get(f"{weapon.slot}_attack", 0) >= TRADE_MULTIPLIER:
            damage = parse_dice(weapon.damage)
            weight *= (max(damage.lowest + damage.highest, 1) / 10) ** 4
        else:
            weight /= 1 + (weapon.pennies / max(self._goods, 1)) ** 2
        if weapon.thrown:
            weight /= 3  # the kit has only one
        return weight * self._worth_keeping(weapon)

    def defence(self, main: Weapon | None, weapon: Weapon | None) -> float:
        """A `weapon` of None is Dodge."""
        has_a_free_hand = not (main and main.slot == "weapon_2h")
        shield_drill = self._taught_now.get("shield_parry", 0) if has_a_free_hand else 0
        if weapon is None:
            return self._wished_for("dodge") if self._could_dodge and shield_drill <= 1 else 0
        if weapon is main:
            return _SELDOM if shield_drill > 1 else 1
        if not main and weapon.usual and weapon.slot == "dagger":
            return _LAST_RESORT
        if weapon.slot != "shield" or (main and not shield_drill):
            return 0
        if shield_drill >= TRADE_MULTIPLIER:
            return self._handiness(weapon) * weapon.armour_points
        return self._handiness(weapon) / float(1 + weapon.enc) ** 2

    def _handiness(self, weapon: Weapon) -> float:
        """For one of the culture's own, with a high base, that is neither too much to wield nor to carry."""
        weight = self._wished_for(weapon.id)
        if weight == 1 and not weapon.usual:
            return 0
        bases = cultural_bases(self.hero.tables, self.hero.culture.value.id)
        missing = self.hero.missing_points(weapon)
        base = bases.get(weapon.id, weapon.base) - PENALTY_PER_MISSING_POINT * missing
        weight *= _PER_POINT_OF_BASE ** (base - 25)
        if missing or weapon.id not in bases:
            weight *= _LAST_RESORT
        if not weapon.missile and base + self._parry_gain < FAIR_DEFENCE:
            weight *= _LAST_RESORT
        if 5 * weapon.enc > self._fatigue:
            weight *= _SELDOM
        return weight

    def _worth_keeping(self, weapon: Weapon) -> float:
        """RQ3-52: one that the present occupation does not teach must be bought again, or is wasted."""
        multiplier = self._taught_now.get(f"{weapon.slot}_attack", 0)
        if weapon.slot == "weapon_2h" and multiplier < self._taught_now.get("weapon_1h_attack", 0):
            return _SELDOM if multiplier else 0
        return 1 if multiplier or weapon.pennies + _SMALL_CHANGE <= self._goods else _LAST_RESORT**3

    def _wished_for(self, id: str) -> float:
        return _WISHED_FOR if self.hero.concept.liked([id]) else 1

    @cached_property
    def _taught_now(self) -> dict[str, int]:
        return dict(self.hero.occupation.multipliers)

    @cached_property
    def _goods(self) -> int:
        kit = self.hero.tables[KITS].get(self.hero.occupation.id)
        return kit.pennies if kit else 0

    @cached_property
    def _fatigue(self) -> int:
        return int(self.hero.fatigue.get() or 0)

    @cached_property
    def _parry_gain(self) -> int:
        return self._points_in("shield_parry", "dodge") + int(self.hero.parry_modifier.get() or 0)

    @cached_property
    def _could_dodge(self) -> bool:
        """RQ3-56: it starts 20 below a parry, and the load comes off it too."""
        skill = self.hero.tables[SKILLS]["dodge"]
        modifier = self.hero.modifiers[skill.category].get() or 0
        chance = skill.base + self._points_in("dodge", "shield_parry") + modifier
        return chance - dodgers_load(self.hero.occupation) >= FAIR_DEFENCE

    def _points_in(self, defence: str, otherwise: str) -> int:
        """RQ3-43: where only the other is listed, its years may go to this one."""
        periods = [(period.years, dict(period.occupation.multipliers)) for period in self.hero.career.value]
        return sum(years * taught.get(defence, taught.get(otherwise, 0)) for years, taught in periods)
