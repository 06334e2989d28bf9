"""A person or a creature in a fight."""

from collections.abc import Sequence
from typing import Self

from hero_forge.engine.belongings.conditions import DEAD, FOE_ATTACK
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import Act, Deed, DeedKind, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.text.words import first_few, listed
from hero_forge.rules.harn.borrowed import COMBAT, INJURIES, PHYSICAL_PENALTY
from hero_forge.rules.harn.fight import blows
from hero_forge.rules.harn.fight.alone import hit_deed, lone_deeds
from hero_forge.rules.harn.fight.arms import Arm
from hero_forge.rules.harn.fight.care import bleed, close_healed_wounds, first_aid
from hero_forge.rules.harn.fight.chances import held
from hero_forge.rules.harn.fight.conditions import BLEEDING, IN_SHOCK, PRONE, UNAWARE, UNCONSCIOUS
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.fight.defences import defences_of
from hero_forge.rules.harn.fight.engagement import break_off, carried_over, engage, engaged_with
from hero_forge.rules.harn.fight.readying import readying
from hero_forge.rules.harn.fight.shock import try_to_wake
from hero_forge.rules.harn.fight.wounds import take_harm
from hero_forge.rules.harn.handling import impact_shown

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
        foes = engaged_with(act, self) + [act.actor] * (not arm.at_range)
        names = listed(first_few([each.name for each in foes], 3)) if len(foes) > 1 else ""
        return defences_of(self, arm.kind, len(foes), act.actor.has(PRONE.id), act.defence_modifier, names)

    def chance_against(self, act: Act[Self], arm: Arm, target: Self) -> Chance:
        chance = blows.aimed_chance(self, arm, act.values, target.has(PRONE.id))
        return held(target.modified(chance, FOE_ATTACK).plus(act.modifier, "modifier"))

    def strike(self, x: Exchange, act: Act[Self], arm: Arm, target: Self, defence: Defence) -> None:
        at_advantage = act.turn is not None and act.turn.why == _ADVANTAGE
        if arm.at_range:
            break_off(x, self)
        else:
            engage(x, act, target)
        level = self.test(x, "attack", "Attack", self.chance_against(act, arm, target))
        target.use_up(x, FOE_ATTACK)
        sides = blows.side_of(self, arm, act.values), blows.defender_with(target, defence)
        outcome = blows.defend(
            x, target, defence, blows.outcomes(self.hero.tables, arm.at_range, level, defence.kind)
        )
        rolled = bool(act.values.get(blows.ROLLED.id))
        blows.settle(x, outcome, *sides, rolled, lambda: target._win_advantage(x, self, at_advantage))
        blows.take_notice(x, target)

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

    def spend_turn(self, x: Exchange, kind: DeedKind) -> None:
        """Nobody casts or tends a wound while pressing a foe."""
        if kind in ("cast", "aid"):
            break_off(x, self)

    def own_deeds(self) -> Sequence[Deed]:
        return [first_aid(self), *readying(self), hit_deed(self), *lone_deeds(self)]

    def round_ends(self, x: Exchange) -> None:
        if self.state.conditions:
            bleed(x, self, 1)
            try_to_wake(x, self)

    def end_round(self, x: Exchange) -> None:
        engaged = carried_over(self)
        super().end_round(x)
        if not self.down:
            x.affect(self, *engaged)

    def end_fight(self, x: Exchange) -> None:
        super().end_fight(x)
        self.take_usual_weapon(x)

    def best_defence(self, defences: Sequence[Defence]) -> Defence:
        def worth(defence: Defence) -> int:
            if defence.barred or not defence.chance:
                return -100 - bool(defence.barred)
            return defence.chance.value - (_WORTH_THE_RISK if defence.kind == "counter" else 0)

        return max(defences, key=lambda each: (worth(each), each.kind != "counter"))
