"""The attacker's side: range, several attacks in a round, and the roll (ELR-F01, F02, F14)."""

from collections.abc import Sequence

from hero_forge.engine.belongings.conditions import ATTACK, EVERY_ROLL
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import Turn
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.saved.fight import Reply
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.elric.fight.arms import RANKS, Armed
from hero_forge.rules.elric.fight.blows import FUMBLE, MISS, roll_attack
from hero_forge.rules.elric.fight.conditions import AIM
from hero_forge.rules.elric.fight.fumbles import Fumbling
from hero_forge.rules.elric.fight.hands import Arm
from hero_forge.rules.elric.fight_tables import RANGES

ATTACKS, SPLIT = "attacks", "split"
"""Used in a round: how many attacks were made, and into how many the skill was split.

A condition that names the first gives so many more attacks.
"""
DRAWS = "draws"
"""Used in a round: how often a weapon was drawn, reloaded or picked up."""
LEAST_SHARE = 50
_USUAL_RANGE = "normal"
_DELAY = f"drawn: {RANKS} ranks later"


class Attacker(Armed):
    def attack_chance(self, arm: Arm) -> Chance:
        return self.chance(self.skill_with(arm), ATTACK, arm.attack_skill, arm.role, *arm.roles)

    def range_field(self, arm: Arm | None) -> Field:
        choices = []
        for band in self.hero.tables[RANGES]:
            yards = band.yards(arm.yards, self.characteristic("DEX")) if arm else 0
            reach = f"To {yards} yards" if yards else band.name
            choices.append((band.id, reach + (f", × {band.percent / 100:g}" if band.percent != 100 else "")))
        return Field("range", "Range" if arm else "Range, for a missile", _USUAL_RANGE, choices=choices)

    def split_field(self, arm: Arm) -> Sequence[Field]:
        """A skill is split at the round's first attack."""
        skill = self.skill_with(arm)
        most = skill // LEAST_SHARE
        if most < 2 or self.state.used.get(ATTACKS):
            return ()
        shares = [(str(n), f"{n} at {skill // n}%") for n in range(2, most + 1)]
        return [Field(SPLIT, "Attacks", "1", choices=[("1", "One"), *shares])]

    def aimed(self, arm: Arm, values: Values, parts: int = 1) -> Chance:
        skill = self.skill_with(arm)
        share = Chance(skill).plus(skill // parts - skill, "split")
        chance = self.modified(share, EVERY_ROLL, ATTACK, AIM, arm.attack_skill, arm.role, *arm.roles)
        if arm.at_range:
            band = self.hero.tables[RANGES][str(values.get("range", _USUAL_RANGE))]
            chance.times(band.percent / 100, "range")
        return chance

    def delay_with(self, arm: Arm) -> str:
        return _DELAY if self.must_draw(arm) else ""

    def draws_first(self, x: Exchange, arm: Arm) -> bool:
        """Whether it is not in hand, and the gamemaster lets that cost its ranks."""
        if not self.must_draw(arm):
            return False
        when = f"The attack comes at {self.next_turn(arm, RANKS).words}. Untick if it was in hand already"
        if not x.follows("draw", lambda: Words(capitalised(_DELAY), when)):
            return False
        self.take_in_hand(x, arm)
        x.affect(self, Effect("use", DRAWS, 1))
        return True

    def wield(self, x: Exchange, arm: Arm) -> None:
        self.take_in_hand(x, arm)
        x.affect(self, Effect("use", ATTACKS, 1))

    def swing(self, x: Exchange, arm: Arm, chance: Chance, friends: Sequence[Armed], foe: str) -> str:
        """Gives the attack's grade. One that is no hit is concluded."""
        if chance.barred:  # no modifier makes up for it
            chance.within(0, 0, chance.barred)
        grade, loosed = roll_attack(x, self, arm, chance), True
        self.use_up(x, AIM, ATTACK)  # before a fumble, which may cost the next attack
        if grade == MISS:
            x.conclude(lambda: Words(f"{self.name} misses {foe}".rstrip()))
        elif grade == FUMBLE:
            fumbling = Fumbling(x, self, arm, friends, attacking=True)
            result, loosed = fumbling.roll(), not fumbling.missile_kept
            x.conclude(lambda: Words(f"{self.name} fumbles", result, "awful"))
        if loosed:
            self._pay_for(x, arm)
        return grade

    def _pay_for(self, x: Exchange, arm: Arm) -> None:
        left = self.shots_left(arm)
        if left and x.follows("shot", lambda: Words("One missile used", f"{left - 1} left")):
            x.affect(self, arm.shoots())
        costs = arm.beastly and arm.beastly.costs != "0" and parse_dice(arm.beastly.costs)
        if costs and x.follows("cost", lambda: Words(f"{arm.name} costs {costs.shown} magic points")):
            spent = max(min(x.roll("cost.points", "Magic points", costs), self._magic_to_spare), 0)
            x.affect(self, Effect("count", "magic_points", -spent))

    @property
    def _magic_to_spare(self) -> int:
        """A beast keeps its last point, without which it would faint."""
        return self.magic_points - 1

    def why_unready(self, arm: Arm) -> str:
        if arm.beastly and arm.beastly.costs != "0" and self._magic_to_spare <= 0:
            return "No magic points to spare"
        return super().why_unready(arm)

    def next_turn(self, arm: Arm | None, later: int = 0) -> Turn:
        """Each of the round's attacks and draws has put it off."""
        used = self.state.used
        return self.turn_with(arm, RANKS * (used.get(ATTACKS, 0) + used.get(DRAWS, 0)) + later)

    def follow_up(self, x: Exchange, arm: Arm, foe: str) -> None:
        """The next attack of a split skill, a quick weapon or a beast's routine."""
        used, routine = self.state.used, self.beast.routine if self.beast else ()
        made = used.get(ATTACKS, 0)
        if made >= max(used.get(SPLIT, 1), arm.rate, len(routine)) + self.bonus(ATTACKS) or self.down:
            return
        if made < len(routine):
            # One that opens with its last attack goes on with its first.
            item = routine[0] if made == 1 and arm.item == routine[1] else routine[made]
            arm = next((each for each in self.arms if each.item == item), arm)
        if self.why_unready(arm) or self.attack_chance(arm).barred:
            return
        turn = self.next_turn(arm)
        if x.follows("again", lambda: Words(f"{self.name} attacks again", f"{arm.name}, at {turn.words}")):
            x.reply(Reply(self.id, "Attacks again", foe, arm.id, turn.order))
