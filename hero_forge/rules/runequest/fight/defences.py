"""Parrying and dodging: which are open to a fighter, what they cost, and what they make of a blow."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, Self

from hero_forge.engine.belongings.conditions import ATTACK, DODGE, PARRY, Condition, scaled
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.fight.deeds import NO_DEFENCE, UNSKILLED_DODGE, Act, DeedKind, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.tables.table import Tables
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.runequest.fight.combatant import RankedArm, reason
from hero_forge.rules.runequest.fight.conditions import ACTIONS, DEFENDING
from hero_forge.rules.runequest.fight.fumbles import Fumbling
from hero_forge.rules.runequest.fight.mending import Mending
from hero_forge.rules.runequest.tables import EXCHANGES, PARRY_FUMBLES, Outcome
from hero_forge.rules.shared.creatures.tables import BODILESS, NEVER_DEFENDS
from hero_forge.rules.shared.fumbles import FUMBLED

_ACTIONS_A_ROUND = 2
# What a round's `used` counts, besides ATTACK, PARRY, and each dodge by its id
_DEFENCES = "defences"
_HALF_DODGES = "half_dodges"
_HALF = "half_dodge/"
_MISSILES = "dodge/missiles"
_MOST_PARRIES_LISTED = 2
_LOST_ROUND = frozenset(scaled(0, ATTACK, PARRY, DODGE))


class Defender(Mending):
    most_of_a_kind: ClassVar[int]
    """How many of a round's two actions may be attacks, or parries."""

    @cached_property
    def _dodge(self) -> int | None:
        skill = self.hero.scores.skills.get(DODGE)
        return skill.value if skill else None

    @cached_property
    def _parrying_arms(self) -> Sequence[RankedArm]:
        """The best first, and bare hands last."""

        def worth(arm: RankedArm) -> tuple[bool, int]:
            hindered = sum(self.hero.hindrances(arm.parry_skill).values())
            return arm.kind != "natural", ((arm.parry or 0) - hindered) * arm.stops

        return sorted((arm for arm in self.arms if arm.parry is not None and arm.stops), key=worth)[::-1]

    def guards(self, kind: str) -> list[Defence]:
        """Against that kind of weapon, whatever has been spent in this round."""
        guards = [self.parry_with(arm, kind) for arm in self._worth_listing(kind)]
        if self._dodge is not None:
            chance = self.chance(self._dodge, DODGE)
            guards.append(Defence(DODGE, "dodge", "Dodge", chance, reason(chance)))
        if not self.hero.nature.isdisjoint((NEVER_DEFENDS, BODILESS)):
            return [each._replace(barred="It never defends") for each in guards]
        return guards

    def _worth_listing(self, kind: str) -> Sequence[RankedArm]:
        """The best that are ready. With none, the best of all, to say why not, and a bare hand."""
        arms = self._parrying_arms
        ready = [arm for arm in arms if arm.kind != "natural" and not self.why_unready(arm)]
        if kind == "thrown":
            ready.sort(key=lambda arm: arm.kind != "shield")
        spare = [arm for arm in arms[1:] if arm.kind == "natural"]
        return (ready or [*arms[:1], *spare])[:_MOST_PARRIES_LISTED]

    def parry_with(self, arm: RankedArm, kind: str) -> Defence:
        """RQ3-F16."""
        chance = self.chance(arm.parry or 0, PARRY, arm.parry_skill)
        barred = self.why_unready(arm) or reason(chance)
        if kind == "missile":
            barred = "Nothing parries a shot"
        elif kind == "thrown" and arm.kind != "shield":
            barred = "Only a shield parries what is thrown"
        figures = f"{self.stops(arm)} {self.points_name}"
        return Defence(f"parry/{arm.id}", "parry", arm.name, chance, barred, arm, figures)

    def defences(self, act: Act[Self], arm: RankedArm) -> Sequence[Defence]:
        found = []
        for guard in self.guards(arm.kind):
            assert guard.chance
            if not arm.at_range:
                self.against(act.actor, guard.chance)
            self.within_ride(guard.chance.plus(act.defence_modifier, "modifier"))
            found += [guard] if guard.arm else self._dodges(guard, act, arm)
        found += [UNSKILLED_DODGE] if self._dodge is None else []
        return [*map(self._priced, found), NO_DEFENCE]

    def _dodges(self, dodge: Defence, act: Act[Self], arm: RankedArm) -> list[Defence]:
        """RQ3-F02 and F17. Each has the id under which the round's `used` has it."""
        if arm.at_range:
            return [dodge._replace(id=_MISSILES)]
        whole, used = dodge._replace(id=f"dodge/{act.actor.id}"), self.state.used
        if (self._dodge or 0) <= 100 or whole.id in used:
            return [whole]
        chance = self.against(act.actor, self.chance(self._dodge or 0, DODGE)).times(0.5, "two foes")
        self.within_ride(chance.plus(act.defence_modifier, "modifier"))
        half = dodge._replace(id=_HALF + act.actor.id, label="Half a dodge", chance=chance)
        return [half] if half.id in used else [whole, half]

    # A round's actions: RQ3-F02 and AIG-F04

    @property
    def actions_left(self) -> int:
        used = self.state.used
        attacks = min(used.get(ATTACK, 0), self.most_of_a_kind)
        return _ACTIONS_A_ROUND + self.bonus(ACTIONS) - attacks - used.get(_DEFENCES, 0)

    @property
    def why_idle(self) -> str:
        """RQ3-F17 to F19, and AIG-F02."""
        if self.down:
            return super().why_idle
        if _MISSILES in self.state.used:
            return "Dodging missiles"
        return next((capitalised(each.name) for each in self.conditions if _takes_the_round(each)), "")

    def spend_turn(self, x: Exchange, kind: DeedKind) -> None:
        """It takes the place of the attack."""
        x.affect(self, Effect("use", ATTACK, 1))

    def _cost(self, defence: Defence) -> int:
        """In actions."""
        used = self.state.used
        if defence.id in used or (defence.id.startswith(_HALF) and used.get(_HALF_DODGES, 0) % 2):
            return 0
        return _ACTIONS_A_ROUND if defence.id == _MISSILES else 1

    def _costs_the_attack(self, defence: Defence) -> bool:
        return ATTACK not in self.state.used and self._cost(defence) >= max(self.actions_left, 1)

    def _priced(self, defence: Defence) -> Defence:
        if defence.barred:
            return defence
        if defence.arm and self.state.used.get(PARRY, 0) >= self.most_of_a_kind:
            return defence._replace(barred="No parry is left this round")
        if (cost := self._cost(defence)) and cost > self.actions_left:
            why = "It takes the whole round" if defence.id == _MISSILES else "No action is left this round"
            return defence._replace(barred=why)
        if self._costs_the_attack(defence):
            return defence._replace(figures=", ".join(filter(None, [defence.figures, "no attack"])))
        return defence

    def spend(self, x: Exchange, defence: Defence) -> None:
        if defence.kind == "none" or defence.id in self.state.used:
            return
        if self._costs_the_attack(defence) and not self.suffer(x, DEFENDING):
            return
        kinds = [PARRY if defence.arm else defence.id]
        if defence.id.startswith(_HALF):
            kinds.append(_HALF_DODGES)
        x.affect(self, Effect("use", _DEFENCES, self._cost(defence)), *(Effect("use", id, 1) for id in kinds))

    def best_defence(self, defences: Sequence[Defence]) -> Defence:
        """Never one that costs the attack."""
        cheap = [each for each in defences[:-1] if not (each.barred or self._costs_the_attack(each))]
        return super().best_defence([*cheap, defences[-1]])

    # The roll

    def defend(self, x: Exchange, defence: Defence, attack: Level) -> tuple[Level, Outcome]:
        """Gives the level at which the blow comes, and what becomes of it."""
        arm, chance, level = defence.arm, defence.chance, Level.FAILURE
        kind = PARRY if arm else DODGE
        if chance and (arm or attack != Level.FUMBLE):
            level = self.use_skill(x, "defence", kind.capitalize(), chance, arm.parry_skill if arm else DODGE)
            self.use_up(x, kind)
            x.say("defence", lambda: self._defence_words(defence, level, attack))
        if isinstance(arm, RankedArm) and level == Level.FUMBLE:
            attack = max(attack, Fumbling(x, self, arm, self.hero.tables[PARRY_FUMBLES]).roll().exposed)
        outcome = outcome_of(self.hero.tables, attack, kind, level)
        return attack if outcome == "nothing" else max(attack, Level.SUCCESS), outcome

    def _defence_words(self, defence: Defence, level: Level, attack: Level) -> Words:
        assert defence.chance
        outcome = outcome_of(self.hero.tables, attack, defence.kind, level)
        words = self.level_words(level, defence.chance)
        if guard := blunted_by(defence, outcome):
            result = f"stops up to {self.stops(guard)}"
        elif outcome == "nothing" and attack >= Level.SUCCESS:
            result = "stops it whole" if defence.arm else "avoids the blow"
        elif outcome == "lands" and attack < Level.SUCCESS:
            result = "turns a miss into a hit"
        elif outcome == "lands" and level >= Level.SUCCESS:
            result = f"no match for a {attack.id}"
        else:
            return words
        return words._replace(working=f"Against {defence.chance}: {result}")


def _takes_the_round(condition: Condition) -> bool:
    lost = condition.id.startswith(FUMBLED) and _LOST_ROUND.issubset(condition.modifies)
    moving = any(each.target == ACTIONS and each.amount <= -_ACTIONS_A_ROUND for each in condition.modifies)
    return lost or moving or condition.id == DEFENDING.id


def blunted_by(defence: Defence, outcome: Outcome) -> RankedArm | None:
    """The weapon or shield whose points come off the blow."""
    return defence.arm if outcome == "blunted" and isinstance(defence.arm, RankedArm) else None


def outcome_of(tables: Tables, attack: Level, defence: str, level: Level) -> Outcome:
    return "nothing" if attack == Level.FUMBLE else tables[EXCHANGES][attack.id].against(defence, level)
