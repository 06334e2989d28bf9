"""A person or a creature in a fight."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Self

from hero_forge.engine.belongings.conditions import DEAD, FOE_ATTACK
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.deeds import Act, Deed, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.saved.fight import Reply
from hero_forge.rules.harn.belongings import impact_shown
from hero_forge.rules.harn.borrowed import COMBAT, INJURIES, PHYSICAL_PENALTY
from hero_forge.rules.harn.fight import blows
from hero_forge.rules.harn.fight.alone import hit_deed, lone_deeds
from hero_forge.rules.harn.fight.arms import Arm
from hero_forge.rules.harn.fight.care import bleed, close_healed_wounds, first_aid
from hero_forge.rules.harn.fight.conditions import BLEEDING, IN_SHOCK, PRONE, UNAWARE, UNCONSCIOUS
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.fight.defences import defences_of
from hero_forge.rules.harn.fight.shock import try_to_wake
from hero_forge.rules.harn.fight.wounds import take_harm

_ENGAGES = "engages/"  # with a foe's id, what is in use by one whose last attack was on that foe, in melee
_ADVANTAGE = "Tactical Advantage"
_WORTH_THE_RISK = 20


class HarnFighter(Contender):
    seconds_a_round = 10
    order_heading = "Initiative"
    points_name = "quality"
    known_conditions = PRONE, UNAWARE, BLEEDING, UNCONSCIOUS, IN_SHOCK, DEAD
    tactics = (
        "Blows have the middle aim and the hardest aspect. A defender counterstrikes only if that chance is "
        f"over {_WORTH_THE_RISK} better than any other. A Tactical Advantage is used to attack, or to get up "
        "or re-arm. One who wakes fights on, unless in shock."
    )
    borrowed_rules = COMBAT, INJURIES, PHYSICAL_PENALTY

    @property
    def peril(self) -> str:
        return "bleeding" if self.bleeding and not self.dead else ""

    @property
    def doomed(self) -> bool:
        return self.dead or (self.down and bool(self.bleeding))

    def arm_figures(self, arm: Arm) -> str:
        """Such as "edge 5, blunt 3", or "point 8/7/6/5" by range."""
        if arm.at_range:
            impacts = "/".join(impact_shown(blow.impact) for blow in arm.blows.values())
            return f"{arm.usual_blow.aspect} {impacts}"
        return ", ".join(f"{aspect} {impact_shown(blow.impact)}" for aspect, blow in arm.blows.items())

    def attack_fields(self, arm: Arm, target: Self | None) -> Sequence[Field]:
        fields = [blows.range_field(self, arm) if arm.at_range else blows.aspect_field(arm)]
        if not target or target.hero.is_humanoid:
            fields.append(blows.aim_field(self))
        return [*(field for field in fields if len(field.choices) > 1), blows.ROLLED]

    def defences(self, act: Act[Self], arm: Arm) -> Sequence[Defence]:
        key = _ENGAGES + self.id
        engaged = (each for each in _attackers(act)[key] if each.state.used.get(key))
        others = [each for each in engaged if each is not act.actor and not each.down]
        prone_foe = act.actor.has(PRONE.id)
        return defences_of(self, arm.kind, len(others) + (not arm.at_range), prone_foe, act.defence_modifier)

    def strike(self, x: Exchange, act: Act[Self], arm: Arm, target: Self, defence: Defence) -> None:
        at_advantage = act.turn is not None and act.turn.why == _ADVANTAGE
        self._engage(x, "" if arm.at_range else _ENGAGES + target.id)
        _attackers(act)[_ENGAGES + target.id].add(self)
        chance = blows.aimed_chance(self, arm, act.values, target.has(PRONE.id))
        level = self.test(
            x, "attack", "Attack", target.modified(chance, FOE_ATTACK).plus(act.modifier, "modifier")
        )
        target.use_up(x, FOE_ATTACK)
        sides = blows.side_of(self, arm, act.values), blows.defender_with(target, defence)
        outcome = blows.defend(
            x, target, defence, blows.outcomes(self.hero.tables, arm.at_range, level, defence.kind)
        )
        rolled = bool(act.values.get(blows.ROLLED.id))
        blows.settle(x, outcome, *sides, rolled, lambda: target._win_advantage(x, self, at_advantage))
        blows.take_notice(x, target)

    @property
    def _engagements(self) -> list[str]:
        return [key for key, times in self.state.used.items() if times and key.startswith(_ENGAGES)]

    def _engage(self, x: Exchange, wanted: str) -> None:
        used = self.state.used
        for key in self._engagements:
            if key != wanted:
                x.affect(self, Effect("use", key, -used[key]))
        if wanted and not used.get(wanted):
            x.affect(self, Effect("use", wanted, 1))

    def _win_advantage(self, x: Exchange, foe: Self, second: bool) -> bool:
        """HM-F06."""
        if self.down:
            return False
        if second and x.follows("no_advantage", lambda: Words("No advantage", "A turn has only one")):
            return False
        if not x.follows("advantage", lambda: Words(_ADVANTAGE, f"{self.name} acts at once", "good")):
            return False
        x.reply(Reply(self.id, _ADVANTAGE, foe.id))
        return True

    def harm(self, x: Exchange, points: int) -> None:
        take_harm(x, self, points)

    def heal(self, x: Exchange, points: int, place: str = "", treatment: str = "") -> int:
        """In injury points. A wound's note is its healing rate, so no other is kept."""
        healed = super().heal(x, points, place)
        close_healed_wounds(x, self)
        return healed

    def own_deeds(self) -> Sequence[Deed]:
        return [first_aid(self), hit_deed(self), *lone_deeds(self)]

    def round_ends(self, x: Exchange) -> None:
        if self.state.conditions:
            bleed(x, self, 1)
            try_to_wake(x, self)

    def end_round(self, x: Exchange) -> None:
        """Foes stay engaged from one round to the next."""
        engaged = self._engagements
        super().end_round(x)
        if engaged and not self.down:
            self._engage(x, engaged[0])

    def best_defence(self, defences: Sequence[Defence]) -> Defence:
        def worth(defence: Defence) -> int:
            if defence.barred or not defence.chance:
                return -100 - bool(defence.barred)
            return defence.chance.value - (_WORTH_THE_RISK if defence.kind == "counter" else 0)

        return max(defences, key=lambda each: (worth(each), each.kind != "counter"))


def _attackers(act: Act[Any]) -> defaultdict[str, set[Contender]]:
    """By what is in use, all who have it. Some may since have turned to another foe."""

    def find() -> defaultdict[str, set[Contender]]:
        found = defaultdict(set)
        for fighter in act.everybody:
            for key in fighter.state.used:
                found[key].add(fighter)
        return found

    return act.once(_ENGAGES, find)
