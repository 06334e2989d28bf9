"""An adventurer or a creature in a fight, and the whole of an exchange."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

from hero_forge.engine.belongings.conditions import ATTACK, DAMAGE, FOE_ATTACK, PRONE, UNCONSCIOUS, Condition
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import NO_DEFENCE, Act, Deed, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import blow_title
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.text.words import capitalised, slug
from hero_forge.rules.elric import borrowed
from hero_forge.rules.elric.fight import powers
from hero_forge.rules.elric.fight.aid import aid_deeds
from hero_forge.rules.elric.fight.alone import lone_deeds
from hero_forge.rules.elric.fight.arms import RANKS, SHOT_AT
from hero_forge.rules.elric.fight.attacks import ATTACKS, DRAWS, SPLIT, Attacker
from hero_forge.rules.elric.fight.blows import (
    FUMBLE,
    answer_of,
    blow_of,
    clash_of,
    riposte_arm,
    roll_damage,
    roll_defence,
    verb_of,
)
from hero_forge.rules.elric.fight.conditions import FALLEN, STUNNED, UNAWARE
from hero_forge.rules.elric.fight.fumbles import LOST, NEAR, Fumbling
from hero_forge.rules.elric.fight.hands import Arm
from hero_forge.rules.elric.fight.wounds import Blow
from hero_forge.rules.elric.fight_tables import GRADES, SUCCESS
from hero_forge.rules.elric.health import DODGES

_RIPOSTE, _LATER = "Riposte", f"{RANKS} ranks later"


class ElricFighter(Attacker):
    seconds_a_round = 12
    order_heading = "DEX"
    points_name = "HP"
    known_conditions = FALLEN, UNAWARE, STUNNED, UNCONSCIOUS
    tactics = "No skill is split, every riposte is taken, and a beast makes all of its usual attacks."
    borrowed_rules = borrowed.DEFENCES, borrowed.COLLAPSE, borrowed.MAJOR_WOUND_SHOCK, borrowed.MISSILE_FIRE

    def arm_figures(self, arm: Arm) -> str:
        if arm.beastly and arm.beastly.power:
            return "resistance roll"
        damage = super().arm_figures(arm) if arm.damage else arm.special
        return ", ".join(filter(None, [damage, "impales" if arm.impales else ""]))

    def attack_fields(self, arm: Arm, target: Self | None) -> Sequence[Field]:
        fields = [self.range_field(arm)] if arm.at_range else []
        if target and target.beast and target.beast.shatters and arm.impales:
            fields.append(Field("thrust", "A thrust", arm.at_range))
        return [*fields, *self.split_field(arm)]

    def defences(self, act: Act[Self], arm: Arm) -> Sequence[Defence]:
        if arm.beastly and arm.beastly.power:
            return [NO_DEFENCE]
        return self.defences_against(arm.kind, act.defence_modifier)

    def best_arm(self, target: Self) -> Arm | None:
        return self.best_usable

    # An exchange

    def chance_against(self, act: Act[Self], arm: Arm, target: Self) -> Chance | None:
        """A power is a resistance roll. A skill stays split as it was at the round's first attack."""
        if arm.beastly and arm.beastly.power:
            return None
        parts = self.state.used.get(SPLIT) or int(act.values.get(SPLIT, 1))
        chance = self.aimed(arm, act.values, 1 if _is_riposte(act, arm) else parts)
        return target.modified(chance, FOE_ATTACK).plus(act.modifier, "modifier")

    def attack(self, x: Exchange, act: Act[Self], arm: Arm, target: Self, defence: Defence) -> None:
        """A riposte is at full skill, and is not one of the round's attacks."""
        parts = int(act.values.get(SPLIT, 1))
        riposte = _is_riposte(act, arm)
        if not riposte and self.draws_first(x, arm):
            x.reply(Reply(self.id, _LATER, target.id, arm.id, self.next_turn(arm).order))
            x.conclude(lambda: Words(f"{self.name} draws the {arm.name.lower()}"))
            return
        if not riposte:
            self.wield(x, arm)
        if parts > 1:
            x.affect(self, Effect("use", SPLIT, parts))
        self.strike(x, act, arm, target, defence)
        self.use_up(x, DAMAGE)
        if not riposte:
            self.follow_up(x, arm, "" if target.down else target.id)

    def strike(self, x: Exchange, act: Act[Self], arm: Arm, target: Self, defence: Defence) -> None:
        if arm.beastly and arm.beastly.power == "howl":
            return powers.howl(x, self, target, act.modifier)
        if not (chance := self.chance_against(act, arm, target)):
            return powers.drain(x, self, arm, target, act.modifier)
        grade = self.swing(x, arm, chance, act.friends, target.name)
        if arm.kind == "missile" and grade != FUMBLE:  # no fumble sends a shot at the target
            x.affect(target, Effect("use", SHOT_AT, 1))
        if grade in GRADES:
            self._meet(x, act, arm, target, defence, grade)
        return None

    def _meet(
        self, x: Exchange, act: Act[Self], arm: Arm, target: Self, defence: Defence, grade: str
    ) -> None:
        level = roll_defence(x, target, defence, grade)
        clash = clash_of(self, grade, answer_of(defence, level))
        held = defence.arm if isinstance(defence.arm, Arm) else None
        thrust = grade == SUCCESS and act.values.get("thrust", arm.at_range and arm.impales)
        if clash.blow == "none":
            title, outcome = f"{target.name} {verb_of(defence)} {self.name}", ""
        elif target.bodiless or (thrust and target.beast and target.beast.shatters):
            title, outcome = f"{self.name} hits {target.name}", "It passes through"
        else:
            damage = roll_damage(x, self, arm, clash.doubles) if arm.damage else 0
            outcome = self._land(x, arm, target, blow_of(damage, clash, target, defence, level))
            title = blow_title(self, target)
        if held:
            target.wear(x, held, clash.parrier_wear, "It took the blow")
        if not arm.at_range:
            self.wear(x, arm, clash.attacker_wear, "A critical parry")
            if held and clash.riposte and (other := riposte_arm(x, target, held.id, self.name)):
                x.reply(Reply(target.id, _RIPOSTE, self.id, other.id))
        if level == Level.FUMBLE and not target.down:
            friends = [each for each in act.foes if each is not target]
            outcome += f"; fumble: {Fumbling(x, target, held, friends).roll()}"
        x.conclude(lambda: Words(title, capitalised(outcome), "" if clash.blow == "none" else "bad"))

    def _land(self, x: Exchange, arm: Arm, target: Self, blow: Blow) -> str:
        if not arm.damage:
            caught = Condition(
                f"caught/{slug(arm.name)}", f"Caught: {arm.name}", about="The gamemaster rules."
            )
            return caught.name if target.suffer(x, caught) else "No wound"
        before = target.hit_points
        outcome = target.take_blow(x, blow._replace(fiery=True) if arm.special == "fire" else blow)
        if arm.beastly and arm.beastly.venomous and target.hit_points < before:
            target.envenom(x, max(self.characteristic("CON"), 1), arm.beastly.paralyses)
        return outcome

    # Other deeds

    def own_deeds(self) -> Sequence[Deed]:
        deeds = [*aid_deeds(self), *lone_deeds(self)]
        if spare := [arm for arm in self.ready_weapons if self.must_draw(arm) or arm.at_range]:
            weapon = Field("arm", "Weapon", spare[0].id, choices=[(arm.id, arm.name) for arm in spare])
            about = f"The attack comes {RANKS} DEX ranks later."
            deed = partial(Deed, about=about, barred=self.why_idle, fields=lambda _: [weapon])
            deeds.append(deed("draw", "other", "Draw or reload", _draw))
        return deeds

    def act_later(self, x: Exchange, arm: Arm | None) -> None:
        x.affect(self, Effect("use", DRAWS, 1))
        turn = self.next_turn(arm)
        if x.follows("later", lambda: Words(f"{self.name} can still act", f"At {turn.words}")):
            x.reply(Reply(self.id, _LATER, deed=arm.id if arm else "", order=turn.order))

    def recover(self, x: Exchange, condition: Condition) -> bool:
        lost = "" if condition.id == PRONE else self.state.marks.get(LOST + condition.id, NEAR)
        if lost.isdecimal():
            chance = self.chance(int(lost) * self.characteristic("STR"))
            return self.passes(x, "pull", f"STR × {lost}", chance)
        if lost == NEAR:
            self.act_later(x, None)
        return True

    # Time

    def round_ends(self, x: Exchange) -> None:
        super().round_ends(x)
        self._freshen(x)
        if not self.state.used.get(ATTACKS):  # an attack that was forfeit has now been gone without
            for modifier, condition in self.modifiers(ATTACK):
                if condition.once and not modifier.times:
                    x.affect(self, condition.ends())

    def end_fight(self, x: Exchange) -> None:
        self.run_their_course(x)
        self._freshen(x)
        super().end_fight(x)
        if (weapons := self.ready_weapons) and self.must_draw(weapons[0]):
            self.take_in_hand(x, weapons[0])

    def _freshen(self, x: Exchange) -> None:
        if defended := self.state.counts.get(DODGES):
            x.affect(self, Effect("count", DODGES, -defended))


def _is_riposte(act: Act[Any], arm: Arm) -> bool:
    offered = act.turn is not None and (act.turn.why, act.turn.deed) == (_RIPOSTE, arm.id)
    return offered and int(act.values.get(SPLIT, 1)) == 1


def _draw(x: Exchange, act: Act[ElricFighter]) -> None:
    fighter = act.actor
    arm = next(arm for arm in fighter.arms if arm.id == act.values["arm"])
    fighter.take_in_hand(x, arm)
    fighter.act_later(x, arm)
    x.conclude(lambda: Words(f"{fighter.name} readies the {arm.name.lower()}"))
