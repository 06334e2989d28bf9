"""Creatures' attacks that are resistance rolls, and not blows."""

from hero_forge.engine.fight.chance import resistance
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.fight.arms import Armed
from hero_forge.rules.elric.fight.conditions import STUNNED
from hero_forge.rules.elric.fight.hands import Arm
from hero_forge.rules.elric.fight.wounds import RESISTANCE_LIMITS, overcomes


def howl(x: Exchange, howler: Armed, target: Armed, modifier: int) -> None:
    chance = resistance(howler.magic_points, target.characteristic("INT"), RESISTANCE_LIMITS)
    chance.plus(modifier, "modifier")
    if overcomes(x, "attack", "Howl", chance) and target.suffer(x, STUNNED):
        x.conclude(lambda: Words(f"{howler.name} stuns {target.name}", "", "bad"))
    else:
        x.conclude(lambda: Words(f"{target.name} withstands {howler.name}"))


def drain(x: Exchange, ghost: Armed, arm: Arm, target: Armed, modifier: int) -> None:
    chance = resistance(ghost.characteristic("POW"), target.characteristic("POW"), RESISTANCE_LIMITS)
    chance.plus(modifier, "modifier")
    winner, loser = (ghost, target) if overcomes(x, "attack", "POW", chance) else (target, ghost)
    rolled = x.roll("drain", "Drain", arm.damage)
    lost = max(min(rolled, loser.magic_points), 0)
    stands = x.adds_up("drained", lambda: Sum([(rolled, "drain")], str(lost), "magic points"))
    if stands:
        loser.hurt(x, Effect("count", "magic_points", -lost))
    outcome = counted(lost if stands else 0, "magic point")
    x.conclude(lambda: Words(f"{winner.name} drains {loser.name}", outcome, "bad"))
