"""What is RuneQuest III's own in a fight: fatigue, death at 0, and its roll for bleeding."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from hero_forge.engine.belongings.conditions import DEAD, UNCONSCIOUS, Condition
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.numbers import d100_face, signed
from hero_forge.rules.rq3.belongings import RATE
from hero_forge.rules.rq3.borrowed import WOUNDS
from hero_forge.rules.rq3.derived import damage_modifier
from hero_forge.rules.rq3.formulas import success_levels
from hero_forge.rules.rq3.tables import CREATURES, WEAPON_USES, Weapon
from hero_forge.rules.runequest.borrowed import FIGHTING
from hero_forge.rules.runequest.fight.combatant import LAST_RANK, RankedArm
from hero_forge.rules.runequest.fight.conditions import BLEEDING, FATAL, Injury, Part, disabled, maimed
from hero_forge.rules.runequest.fight.fighter import RuneQuestFighter
from hero_forge.rules.runequest.hero import RankedWeapon

_COLLAPSED = Condition("collapsed", "collapsed", down=True, about="Too tired to move.")
_TIRED = "tired"
_FIGHTS_ON = Condition("fights_on", "fighting on", about="Acts in spite of a disabled chest.")
_bands = cache(success_levels)


class RQ3Fighter(RuneQuestFighter):
    seconds_a_round = 12
    points_name = "AP"
    most_of_a_kind = 1
    borrowed_rules = FIGHTING, WOUNDS
    WEAPON_USES = WEAPON_USES
    CREATURES = CREATURES

    def bands(self, chance: int) -> tuple[int, int, int]:
        return _bands(chance)

    def own_figures(self, weapon: RankedWeapon) -> Mapping[str, Any]:
        item = weapon.item
        rate = item.row.rate if isinstance(item.row, Weapon) else str(item.values.get(RATE.id, ""))
        return {"rate": rate.strip().upper() if weapon.at_range else ""}

    def damage_bonus_at(self, build: int) -> Dice:
        return parse_dice(damage_modifier(self.hero.tables, build))

    def attack_chance(self, arm: RankedArm) -> Chance:
        """RQ3-F01."""
        chance = super().attack_chance(arm)
        late = arm.rank <= LAST_RANK < self.rank_with(arm)
        return chance.times(0, "too late in the round") if late else chance

    # Wounds

    def injury(self, part: Part, left: int) -> Injury:
        """RQ3-F13 and F14."""
        if left <= -part.full:
            return maimed(part) if part.is_limb else FATAL
        return disabled(part, self.faints, _FIGHTS_ON.id in self.state.conditions)

    def general_ailments(self) -> Sequence[Condition]:
        spent = self.hit_points <= 0
        if spent and not self.is_spared:
            return [DEAD]
        ailments = [UNCONSCIOUS] if (spent or self.is_drained) and self.faints else []  # RQ3-64
        if (fatigue := self.fatigue) <= 0 and self.has_blood:
            if fatigue <= -self._fatigue_scores[0]:
                ailments.append(_COLLAPSED)
            elif fatigue:
                ailments.append(Condition(_TIRED, f"tired: {signed(fatigue)}%", about="On every roll."))
        return ailments

    def bleed(self, x: Exchange) -> None:
        """RQ3-F15. One roll serves for both of its multiples of CON."""
        bleeds = self.has(BLEEDING.id)
        chests = (id for id, part in self.parts.items() if part.acts_as == "chest")
        stricken = self.down and self.has_blood and any(self.has(f"{id}_disabled") for id in chests)
        stricken = stricken and not (self.has(_FIGHTS_ON.id) or self.has(UNCONSCIOUS.id))
        if not (bleeds or stricken):
            return
        holds, rallies = self.hardiness(5), self.hardiness(1)
        roll = x.die("bleeding", "Bleeding" if bleeds else "Fight on")
        held, rallied = (self.level(roll, chance) >= Level.SUCCESS for chance in (holds, rallies))

        def words() -> Words:
            if not bleeds:
                return Words("Rallies" if rallied else "Still down", f"Against CON × 1, {rallies}")
            head = "It stops" if rallied else "No blood lost" if held else "Loses blood"
            return Words(head, f"Against CON × 5, {holds}: stops on {d100_face(max(rallies.value, 5))}")

        x.say("bleeding", words)
        if bleeds and rallied:
            self.staunch(x)
        elif bleeds and not held:
            self.lose_blood(x)
        if stricken and rallied and self.suffer(x, _FIGHTS_ON):
            self.fall(x)

    # Fatigue: RQ3-62

    @cached_property
    def _fatigue_scores(self) -> tuple[int, int]:
        """Without any load, and with it."""
        numbers = self.hero.scores.numbers
        return numbers["fatigue"].value, numbers.get("usable_fatigue", numbers["fatigue"]).value

    @property
    def fatigue(self) -> int:
        return self._fatigue_scores[1] + self.state.counts.get("fatigue", 0)

    @property
    def tiredness(self) -> int:
        fatigue = self.fatigue
        return -fatigue if fatigue < 0 and (self.has(_TIRED) or self.has(_COLLAPSED.id)) else 0

    def round_ends(self, x: Exchange) -> None:
        """Those who are out of the fight do not exert themselves."""
        exerted = self.has_blood and not self.down
        super().round_ends(x)
        if exerted and not self.dead and x.follows("fatigue", _fatigue_words, for_all=True):
            spent = Effect("count", "fatigue", -1)
            if self.fatigue - 1 <= -self._fatigue_scores[0]:
                self.hurt(x, spent)
            else:
                x.affect(self, spent)

    def pass_hours(self, x: Exchange, hours: int) -> None:
        super().pass_hours(x, hours)
        if (spent := self.state.counts["fatigue"]) < 0:
            x.affect(self, Effect("count", "fatigue", -spent))


def _fatigue_words() -> Words:
    return Words("Fatigue", "A round of fighting costs 1 point")
