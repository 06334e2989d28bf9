"""The attack, from its roll to its conclusion."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import ClassVar, Self

from hero_forge.engine.belongings.conditions import Condition
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.fight.deeds import Act, Deed, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import BODY, SPIRIT, blow_title
from hero_forge.engine.saved.events import Tone
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.tables.provenance import Basis
from hero_forge.rules.runequest.borrowed import FIGHTING
from hero_forge.rules.runequest.fight.aid import first_aid
from hero_forge.rules.runequest.fight.alone import attack_alone, defend_alone, take_a_hit
from hero_forge.rules.runequest.fight.attacks import BLOWS, Attacker
from hero_forge.rules.runequest.fight.combatant import LAST_RANK, RankedArm
from hero_forge.rules.runequest.fight.conditions import BLEEDING, MOUNTED, ON_THE_GROUND, UNAWARE
from hero_forge.rules.runequest.fight.defences import blunted_by
from hero_forge.rules.runequest.fight.fumbles import Fumbling
from hero_forge.rules.runequest.fight.spirits import spirit_attack
from hero_forge.rules.runequest.fight.wounds import Result, yes_or_no
from hero_forge.rules.runequest.tables import ATTACK_FUMBLES

RANKS_TO_RELOAD = 3


class RuneQuestFighter(Attacker):
    known_conditions: ClassVar[Sequence[Condition]] = ON_THE_GROUND, UNAWARE, MOUNTED
    mounted = MOUNTED
    tactics = (
        "Nobody gives up an attack to defend, thrusts with a sword, or charges. A ghost attacks with its POW."
    )
    borrowed_rules: Basis = FIGHTING

    @property
    def peril(self) -> str:
        return "bleeding" if self.has(BLEEDING.id) else super().peril

    def own_deeds(self) -> Sequence[Deed]:
        if self.bodiless:
            return [spirit_attack(self)]
        return [take_a_hit(self), *first_aid(self), *attack_alone(self), defend_alone(self)]

    @cached_property
    def open_to(self) -> frozenset[str]:
        has = {BODY: not self.bodiless, SPIRIT: self.characteristic("POW")}
        return frozenset(filter(has.get, has))

    @cached_property
    def threatens(self) -> frozenset[str]:
        return frozenset([SPIRIT] if self.bodiless else [BODY] if self.arms else ())

    def attack_unarmed(self, x: Exchange, act: Act[Self]) -> None:
        if SPIRIT in self.threatens:
            spirit_attack(self).run(x, act)

    def attack_fields(self, arm: RankedArm, target: Self | None) -> Sequence[Field]:
        return self.ways_to_strike(arm)

    def strike(self, x: Exchange, act: Act[Self], arm: RankedArm, target: Self, defence: Defence) -> None:
        rolled = self.swing(x, arm, self.chance_against(act, arm, target))
        target.spend(x, defence)
        level, outcome = target.defend(x, defence, rolled)
        if outcome != "nothing":
            guard = blunted_by(defence, outcome)
            result = self._land(x, act, arm, target, level, guard)
            x.conclude(lambda: self._hit_words(target, result, bool(guard)))
        elif level < Level.SUCCESS:
            x.conclude(lambda: Words(f"{self.name} misses {target.name}"))
        else:
            x.conclude(lambda: Words(f"{target.name} {'parries' if defence.arm else 'dodges'} {self.name}"))
        if rolled == Level.FUMBLE:
            self._fumble(x, act, arm, concludes=outcome == "nothing")
        self._go_on(x, act, arm, target)

    def _hit_words(self, target: Self, result: Result, parried: bool) -> Words:
        if parried and not result.points:
            return Words(f"{target.name} parries {self.name}", str(result))
        tone: Tone = "awful" if target.down else "bad"
        return Words(blow_title(self, target), str(result), tone if result.points else "")

    # What it comes to

    def _land(
        self, x: Exchange, act: Act[Self], arm: RankedArm, target: Self, level: Level, guard: RankedArm | None
    ) -> Result:
        blow = self.roll_damage(x, act, arm, level)._replace(stray=target is not act.target)
        if not arm.at_range and self.rides_above(target):
            blow = blow._replace(from_above=True)
        result = target.take_blow(x, blow, guard)
        target.knock_back(x, blow)
        if result.points and arm.venomous:
            target.envenom(x, self.characteristic("CON"))
        if result.points and blow.impales:
            self.pull_free(x, arm)
        return result

    def pull_free(self, x: Exchange, arm: RankedArm) -> None:
        """RQ3-F08."""
        if arm.kind == "melee" and x.follows("stuck", lambda: Words(f"{arm.name} stuck")):
            chance = self.attack_chance(arm).times(0.5, "at once")
            free = self.passes(x, "stuck.free", "Pull free", chance)
            working = f"{chance.shown} to pull it free: {yes_or_no(free)}"
            x.say("stuck", lambda: Words(f"{arm.name} stuck", working))
            if not free:
                self.let_go(x, arm, stuck=True)

    def _fumble(self, x: Exchange, act: Act[Self], arm: RankedArm, concludes: bool) -> None:
        allies = [each for each in act.friends if not each.down]
        strike = partial(self._strike_ally, x, act, arm, allies) if allies else None
        fumbling = Fumbling(x, self, arm, self.hero.tables[ATTACK_FUMBLES], strike).roll()
        if concludes:
            x.conclude(fumbling.conclusion)

    def _strike_ally(
        self, x: Exchange, act: Act[Self], arm: RankedArm, allies: Sequence[Self], level: Level
    ) -> None:
        """Nobody's place is known, so a die says who is nearest. The gamemaster may type over it."""
        ally = allies[0]
        if allies[1:]:
            ally = allies[x.one_of("ally", "Ally", [each.name for each in allies])]
        result = self._land(x, act, arm, ally, level, None)
        x.say("mishap", lambda: Words(f"{ally.name} is struck", str(result)))

    # What is left of the round

    def _go_on(self, x: Exchange, act: Act[Self], arm: RankedArm, target: Self) -> None:
        self.reload(x, arm)
        reply = self.further_attack(act, arm, target)
        if reply and not self.down:
            following = next(each for each in self.arms if each.id == reply.deed)
            able = not (self.why_unready(following) or self.attack_chance(following).barred)
            when = f"At strike rank {reply.order[0]}" if reply.order else f"{following.name}, at once"
            if able and x.follows("further", lambda: Words(reply.why, when)):
                x.reply(reply)

    def further_attack(self, act: Act[Self], arm: RankedArm, target: Self) -> Reply | None:
        """RQ3-F16, and a creature's routine."""
        made = self.state.used[BLOWS]
        if arm.rate == "1/SR":
            wait = RANKS_TO_RELOAD + arm.rank
            # One who was placed in the order by another weapon has shot later than the bow's own rank.
            placed = act.turn.order[0] if act.turn and act.turn.order else 0
            rank = max(self.rank_with(arm) + made * wait, placed + wait)
            order = rank, -self.characteristic("DEX")
            return Reply(self.id, "Another shot", target.id, arm.id, order) if rank <= LAST_RANK else None
        if made < len(self.routine) and arm.item == self.routine[made - 1]:
            following = (each for each in self.arms if each.item == self.routine[made])
            return next((Reply(self.id, "Another attack", target.id, each.id) for each in following), None)
        return None
