"""The attack of a creature that has no body."""

from hero_forge.engine.dice import Dice
from hero_forge.engine.fight.chance import Chance, resistance
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import counted
from hero_forge.rules.runequest.fight.wounds import Woundable

SPIRIT_ARMOUR, SPIRIT_DEFENCE = "spirit_armour", "spirit_defence"
_DRAIN = Dice.of(1, 3)


def spirit_attack(fighter: Woundable) -> Deed:
    return Deed(
        "spirit_attack", "other", "Spirit attack", _contend, figures=f"{_DRAIN} magic points", at="foe",
        about="POW against POW. The loser is drained.", barred=fighter.why_idle, basis=fighter.borrowed_rules,
    )  # fmt: skip


def _contend(x: Exchange, act: Act[Woundable]) -> None:
    spirit, victim = act.actor, act.target
    if not (victim and victim.characteristic("POW")):
        raise Refused("Choose a target that has POW.")
    own, other = spirit.characteristic("POW"), victim.characteristic("POW") + victim.bonus(SPIRIT_DEFENCE)
    chance = Chance(resistance(own, other).value).plus(act.modifier, "modifier")
    winner, loser = (spirit, victim) if x.die("contest", "POW") <= chance.value else (victim, spirit)
    x.say("contest", lambda: Words(f"{winner.name} wins", f"POW {own} against {other}: {chance}"))
    rolled = x.roll("drain", "Drain", _DRAIN)
    screened = min(loser.bonus(SPIRIT_ARMOUR), rolled)
    terms = [(rolled, "drain"), *([(-screened, "screened")] if screened else [])]
    lost = min(rolled - screened, max(loser.magic_points, 0))
    if x.adds_up("drained", lambda: Sum(terms, str(lost), "magic points")):
        if rolled > screened:
            loser.lose_to_spirit(x, lost)
        x.conclude(lambda: Words(f"{winner.name} drains {loser.name}", counted(lost, "magic point"), "bad"))
