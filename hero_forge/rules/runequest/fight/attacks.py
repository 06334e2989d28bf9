"""The attacker's half of an exchange, which needs no foe."""

import re
from typing import Any, ClassVar, Self

from hero_forge.engine.belongings.conditions import ATTACK, FOE_ATTACK, PRONE, Condition
from hero_forge.engine.dice import Dice, parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.tables.table import TableFile
from hero_forge.rules.runequest.fight.combatant import RELOADING, RankedArm
from hero_forge.rules.runequest.fight.conditions import MOUNTED
from hero_forge.rules.runequest.fight.defences import Defender
from hero_forge.rules.runequest.fight.wounds import Blow
from hero_forge.rules.shared.creatures.tables import MOUNT

_LONG_RANGE = Field("long_range", "Long range", False)
_THRUST = Field("thrust", "Thrust, to impale", False)
_CHARGE = Field("charge", "Charge", False)
BLOWS = "blows"  # in this round, though several may be one action
_SLOW_RATE = re.compile(r"1/([2-9])MR")


class Attacker(Defender):
    CREATURES: ClassVar[TableFile[Any]]

    def ways_to_strike(self, arm: RankedArm) -> list[Field]:
        offered = (
            (_LONG_RANGE, arm.at_range),
            (_THRUST, arm.impales == "thrust"),
            (_CHARGE, arm.couched and self.has(MOUNTED.id)),
        )
        return [field for field, applies in offered if applies]

    def chance_against(self, act: Act[Any], arm: RankedArm, target: Self | None) -> Chance:
        """RQ3-F11, F13 and F16."""
        chance = self.attack_chance(arm)
        if target:
            target.modified(chance, FOE_ATTACK)
        if target and not arm.at_range:
            self.against(target, chance).times(2 if target.down or target.has(PRONE) else 1, "foe down")
        if arm.at_range and act.values.get(_LONG_RANGE.id):
            chance.times(0.5, "long range")
        return self.within_ride(chance.plus(act.modifier, "modifier"))

    def swing(self, x: Exchange, arm: RankedArm, chance: Chance) -> Level:
        """Further shots, and the rest of a creature's routine, are part of one action."""
        if not (BLOWS in self.state.used and (arm.at_range or arm.item in self.routine)):
            x.affect(self, Effect("use", ATTACK, 1))
        x.affect(self, Effect("use", BLOWS, 1))
        return self.use_skill(x, "attack", "Attack", chance, arm.attack_skill)

    def roll_damage(self, x: Exchange, act: Act[Any], arm: RankedArm, level: Level) -> Blow:
        """RQ3-F07 to F09. What a spell adds counts once, even in an impale."""
        pointed = arm.impales == "yes" or (arm.impales == "thrust" and bool(act.values.get(_THRUST.id)))
        blow = Blow(0, level, pointed, "missile" if arm.at_range else "melee")
        own = self.damage_dice(arm) + arm.damage if blow.impales else self.damage_dice(arm)
        charges = arm.couched and act.values.get(_CHARGE.id)
        bonus = self._mounts_bonus(act, arm) if charges else self.bonus_with(arm)
        critical = level == Level.CRITICAL
        rolled = x.roll("damage", "Damage", (Dice().plus(own.highest) if critical else own) + bonus)
        if critical:
            x.say("damage", lambda: _critical_words(arm, own.highest, rolled, bonus, blow.impales))
        elif blow.impales:
            x.say("damage", lambda: Words(f"{rolled}, an impale", x.working("damage")))
        return blow._replace(damage=max(rolled, 0))

    def _mounts_bonus(self, act: Act[Any], arm: RankedArm) -> Dice:
        """Of a mount that is in the fight, or else of an average one like the rider's own."""
        owned = [each.creature for each in self.hero.mounts()]
        present = [each for each in act.friends if MOUNT in each.hero.nature and not each.down]
        if mount := max(present, key=lambda each: each.hero.row.id in owned, default=None):
            return self.damage_bonus_at(mount.characteristic("STR") + mount.characteristic("SIZ"))
        rows = filter(None, map(self.hero.tables[self.CREATURES].get, owned))
        builds = [_average(row.STR) + _average(row.SIZ) for row in rows]
        return self.damage_bonus_at(max(builds)) if builds else self.bonus_with(arm)

    def reload(self, x: Exchange, arm: RankedArm) -> None:
        if slow := _SLOW_RATE.fullmatch(arm.rate):
            about = f"It shoots once in {slow[1]} rounds."
            self.suffer(x, Condition(RELOADING + arm.item, "reloading", rounds=int(slow[1]), about=about))


def _average(dice: str) -> int:
    rolled = parse_dice(dice or "0")
    return (rolled.lowest + rolled.highest) // 2


def _critical_words(arm: RankedArm, most: int, total: int, bonus: Dice, impales: bool) -> Words:
    added = total - most
    head = f"{most} {'−' if added < 0 else '+'} {abs(added)} = {total}" if bonus else str(total)
    twice = f"2 × {most // 2}" if most == 2 * arm.damage.highest else str(most)
    working = f"A critical impale is {twice}" if impales else f"A critical is the full {most}"
    dice = re.sub(r"\b1D", "D", bonus.shown.removeprefix("−"))
    dice = f"the {dice}" if bonus.handfuls else dice
    return Words(head, working + (f", {'less' if added < 0 else 'plus'} {dice}" if bonus else ""))
