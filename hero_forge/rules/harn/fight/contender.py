"""A fighter's figures and chances as they stand. The rules of an exchange are written against this."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from hero_forge.engine.belongings.conditions import ATTACK, DEAD, EVERY_ROLL, PARRY, Condition
from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import Fighter, Turn
from hero_forge.engine.fight.wielded import DROPPED, IN_HAND
from hero_forge.engine.saved.events import Effect, Wound
from hero_forge.engine.text.numbers import written
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.borrowed import PHYSICAL_PENALTY
from hero_forge.rules.harn.combatant import Combatant
from hero_forge.rules.harn.fight.arms import Arm, arms_of
from hero_forge.rules.harn.fight.chances import LEVEL_WORDS, held, level_of
from hero_forge.rules.harn.fight.conditions import BLEEDING
from hero_forge.rules.harn.fight_tables import COMBAT_MODIFIERS
from hero_forge.rules.harn.hero import Adventurer
from hero_forge.rules.harn.injuries import BLOOD, FATIGUE, INJURY, penalties, worst

COMBAT, PHYSICAL = "combat", "physical"
"""The groups of skills that take the physical penalty, as a condition names them."""
_RIGHT_HAND = "right_hand"  # the mark that holds the item last readied, but for shields and limbs


class Contender(Fighter[Combatant, Arm]):
    @cached_property
    def attributes(self) -> Mapping[str, int]:
        """Those that it has. A beast's Agility serves for Dexterity."""
        own = self._characteristics
        return {"DEX": own["AGL"], **own} if self.hero.is_creature and "AGL" in own else own

    @cached_property
    def protection(self) -> Mapping[str, Mapping[str, Dice]]:
        return self.hero.protection()

    @cached_property
    def situations(self) -> Mapping[str, int]:
        """What aim, range and the like add to a chance."""
        return {row.id: row.amount for row in self.hero.tables[COMBAT_MODIFIERS]}

    @cached_property
    def dodge(self) -> int | None:
        return None if self.hero.dodge.missing else self.hero.dodge.value

    @cached_property
    def _initiative(self) -> int:
        return self.hero.initiative.value

    @cached_property
    def encumbrance(self) -> int:
        return self.hero.encumbrance.value

    @cached_property
    def fatigue_rates(self) -> str:
        """They weigh all that is carried, which is too slow to do at every redraw."""
        hero = self.hero
        if not isinstance(hero, Adventurer):
            return ""
        return f"rate {hero.fatigue_rate.shown}, recovery {hero.recovery.shown}"

    # Injury

    @property
    def penalties(self) -> dict[str, int]:
        return penalties(self.state, self.encumbrance)

    @property
    def penalty(self) -> int:
        return sum(self.penalties.values())

    @property
    def strain(self) -> int:
        """The points of injury and fatigue."""
        parts = self.penalties
        return parts.get(INJURY, 0) + parts.get(FATIGUE, 0)

    @property
    def feels(self) -> bool:
        """Whether it can faint and bleed."""
        return "END" in self.attributes and not self.unfeeling

    @property
    def blood_lost(self) -> int:
        return max(-self.state.counts[BLOOD], 0)

    @property
    def bleeding(self) -> list[str]:
        """The ids of the conditions."""
        return [id for id in self.state.conditions if id.startswith(BLEEDING.id)]

    def ailments(self) -> Sequence[Condition]:
        """Shock and a killing blow are rolled for, so injuries alone take nobody out of a fight."""
        if (lost := self.blood_lost) and self.feels and lost > self.attributes["END"]:
            return [DEAD]
        if not (wounds := self.state.wounds.values()):
            return []
        severity = f"worst {worst(wounds)}" if len(wounds) > 1 else worst(wounds)
        name = f"{counted(len(wounds), 'injury', 'injuries')}, {severity}"
        return [Condition("injured", name, about="Injury points come off physical and combat rolls.")]

    def healed_by_hand(self, points: int) -> tuple[Effect, ...]:
        """Injury points count upwards, so what was taken off by hand goes back on as the injury heals."""
        surplus = points - max(self.state.damage() + self.state.counts[INJURY], 0)
        return (Effect("count", INJURY, surplus),) if surplus > 0 else ()

    def wound_words(self, wound: Wound) -> str:
        return f"{wound.text}: {counted(wound.points, 'point')}"

    # Chances

    @cached_property
    def _roles(self) -> Mapping[str, tuple[str, ...]]:
        hero = self.hero
        roles: dict[str, tuple[str, ...]] = {
            each.id: (each.id, COMBAT) for each in (hero.initiative, hero.dodge)
        }
        roles[hero.mobility.id] = hero.mobility.id, PHYSICAL
        for weapon in hero.weapons():
            if weapon.parry:
                roles[weapon.parry.id] = weapon.skill.id, PARRY, COMBAT
            roles[weapon.attack.id] = weapon.skill.id, ATTACK, COMBAT
        return roles

    def roles(self, score: str) -> tuple[str, ...]:
        return self._roles.get(score) or (score, self.hero.group_of(score).lower())

    def chance(self, base: int, *targets: str) -> Chance:
        """It is not held within 5 to 95 yet, as more may be added."""
        chance = Chance(base)
        if COMBAT in targets or PHYSICAL in targets:
            for name, points in self.penalties.items():
                chance.plus(-points, name)
        return self.modified(chance, EVERY_ROLL, *targets)

    def chance_to_strike(self, arm: Arm) -> Chance:
        return self.chance(arm.attack, ATTACK, arm.attack_skill, arm.role, COMBAT)

    def attack_chance(self, arm: Arm) -> Chance:
        return held(self.chance_to_strike(arm))

    def level(self, roll: int, chance: Chance) -> Level:
        return level_of(roll, chance)

    def level_words(self, level: Level, chance: Chance) -> Words:
        return Words(LEVEL_WORDS[level], f"Against {chance}", level.tone)

    def test(self, x: Exchange, key: str, label: str, chance: Chance) -> Level:
        return super().test(x, key, label, held(chance))

    def turn(self) -> Turn:
        """HM-F01."""
        skill = self.hero.initiative
        initiative = self._initiative - self.penalty + self.bonus(skill.id) + self.bonus(COMBAT)
        return Turn((-initiative,), f"Initiative {written(initiative)}", (skill, PHYSICAL_PENALTY), skill)

    # Weapons

    def wielded(self) -> Sequence[Arm]:
        return list(arms_of(self.hero))

    def why_unready(self, arm: Arm) -> str:
        thrown = arm.in_flight and not self.shots_left(arm.in_flight)
        return super().why_unready(arm) or (f"{arm.name} thrown" if thrown else "")

    def quality(self, arm: Arm) -> int:
        """0 for what cannot break."""
        breaks = arm.points and arm.kind != "natural"
        tempered = sum([each.amount for each, _ in self.bearing_on("weapon_quality", arm.role)])
        return max(self.points_left(arm) + tempered, 1) if breaks else 0

    def take_in_hand(self, x: Exchange, arm: Arm) -> None:
        super().take_in_hand(x, arm)
        if arm.fills_right_hand:
            self.mark(x, _RIGHT_HAND, arm.item)

    def take_usual_weapon(self, x: Exchange) -> None:
        """The best for a melee."""
        self.mark(x, IN_HAND)
        self.mark(x, _RIGHT_HAND)

    @property
    def in_hand(self) -> Arm | None:
        """Never a spare that has yet to be readied."""
        arm, held = super().in_hand, self.right_hand
        stowed = arm and arm.fills_right_hand and not (held and held.item == arm.item)
        return held if stowed else arm

    @property
    def right_hand(self) -> Arm | None:
        """The last weapon used, or the best if that is broken or spent. A dropped one leaves it empty."""
        last = self.state.marks.get(_RIGHT_HAND)
        for arm in sorted(self._weapons, key=lambda each: each.item != last):
            if self.has(DROPPED + arm.item):
                break
            if not self.why_unready(arm):
                return arm
        return None

    @cached_property
    def _weapons(self) -> Sequence[Arm]:
        return [arm for arm in self.arms if arm.fills_right_hand]

    @property
    def weapon(self) -> Arm | None:
        """What it would strike back with, in a melee."""
        if (arm := self.right_hand) and arm.kind == "melee":
            return arm
        return next((arm for arm in self.arms if not (arm.fills_right_hand or self.why_unready(arm))), None)

    @cached_property
    def shields(self) -> Sequence[Arm]:
        """The best first."""
        return sorted((arm for arm in self.arms if arm.kind == "shield"), key=lambda arm: -(arm.parry or 0))

    @property
    def shield(self) -> Arm | None:
        return next((arm for arm in self.shields if not self.why_unready(arm)), None)
