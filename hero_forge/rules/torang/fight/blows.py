"""An attack, its answer and its damage (TOR-F03 to TOR-F12), in halves that a lone player can use too."""

from collections.abc import Sequence
from typing import Any

from hero_forge.engine.belongings.conditions import DODGE, FOE_ATTACK, PARRY
from hero_forge.engine.dice import Dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act, Defence
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import blow_title
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.tables.rows import row_at
from hero_forge.rules.shared.fumbles import hinder
from hero_forge.rules.torang.fight.arms import OF_THE_WILL, Arm, Way
from hero_forge.rules.torang.fight.combatant import Combatant, tested
from hero_forge.rules.torang.fight.conditions import OFF_GUARD, POSSESSED
from hero_forge.rules.torang.fight.defences import DEFENCES, SHOTS_AT, covering
from hero_forge.rules.torang.fight.harm import NO_HARM, poison, take_blow, take_to_heart
from hero_forge.rules.torang.fight_tables import FUMBLES, MATRIX, RANGES, Blow, MatrixRow

RANGE = "range"
UNSEEN = Field("unseen", "From hiding", False)
DRAINS = Field("drains", "Drains magic points", False)
LANDS = "hit", "critical hit"
_CRITICAL = "A critical hit passes armour."


def range_field(one: Combatant, arm: Arm | None = None) -> Field:
    """With an arm whose range is in metres, each choice says how far it goes."""
    rows = list(one.hero.tables[RANGES])
    metres = arm.range.removesuffix(" m") if arm else ""
    choices = [
        (row.id, f"{row.name}, to {int(metres) * row.reach} m" if metres.isdecimal() else row.name)
        for row in rows
    ]
    return Field(RANGE, "Range", rows[0].id, choices=choices, about=[row.help for row in rows])


def choices_for(one: Combatant, arm: Arm) -> Sequence[Field]:
    return (range_field(one, arm), UNSEEN) if arm.at_range else (DRAINS,) if arm.way == "spirit" else ()


def uses_degrees(act: Act[Any]) -> bool:
    """The switch is the gamemaster's, so it holds for everybody in a fight if anybody has it."""
    return act.once("degrees", lambda: any(each.hero.uses_degrees for each in act.everybody))


def ranged(one: Combatant, arm: Arm, chance: Chance, values: Values) -> Chance:
    if arm.at_range and (band := one.hero.tables[RANGES].get(str(values.get(RANGE)))):
        chance.times(1 / max(band.divisor, 1), f"{band.name.lower()} range")
    return chance


def chance_against(act: Act[Any], one: Combatant, arm: Arm, target: Combatant) -> Chance:
    chance = one.attack_chance(arm)
    if arm.way not in OF_THE_WILL:
        target.modified(chance, FOE_ATTACK)
    if arm.way == "shot" and (shield := covering(target)):
        chance.plus(-(shield.cover or 0), shield.name.lower())
    return ranged(one, arm, chance.plus(act.modifier, "modifier"), act.values)


def strike(x: Exchange, act: Act[Any], one: Combatant, arm: Arm, target: Combatant, defence: Defence) -> None:
    of_the_will, degrees = arm.way in OF_THE_WILL, uses_degrees(act)
    if not (target.body or of_the_will):
        x.conclude(lambda: Words(f"{one.name} cannot touch {target.name}", "It has no body"))
        return
    if arm.way == "shot":
        x.affect(target, Effect("use", SHOTS_AT, 1))
    row, fumbled = attack(x, one, chance_against(act, one, arm, target), degrees)
    blow = "miss" if row.misses else row.against(defend(x, target, defence, degrees).id)
    if blow in LANDS:
        damage = roll_damage(x, one, arm, blow)
        outcome = land(x, target, arm.way, blow, damage, bool(act.values.get(DRAINS.id)), arm.name)
        if arm.venom and outcome != NO_HARM:
            outcome += poison(x, target, arm.venom, one.characteristic("CON"))
        if arm.way == "spirit" and not one.body and target.body and target.down and outcome != NO_HARM:
            target.suffer(x, POSSESSED, f"by {one.name}")
        x.conclude(lambda: Words(_title(one, arm, target), outcome, "" if outcome == NO_HARM else "bad"))
    elif blow == "stopped":
        verb = "withstands" if of_the_will else "dodges" if defence.kind == "dodge" else "parries"
        x.conclude(lambda: Words(f"{target.name} {verb} {one.name}"))
    elif fumbled:
        x.conclude(lambda: Words(f"{one.name} fumbles", fumbled, "awful"))
    else:
        x.conclude(lambda: Words(f"{one.name} {'fails to move' if of_the_will else 'misses'} {target.name}"))


def _title(one: Combatant, arm: Arm, target: Combatant) -> str:
    if arm.way in OF_THE_WILL:
        return f"{one.name} {'overcomes' if target.down else 'shakes'} {target.name}"
    return blow_title(one, target)


def attack(x: Exchange, one: Combatant, chance: Chance, degrees: bool) -> tuple[MatrixRow, str]:
    """Gives the attack's line of the matrix, and what any fumble cost."""
    level = tested(x, "attack", "Attack", chance, degrees)
    return one.hero.tables[MATRIX][level.id], _fumble(x, one, "attack") if level == Level.FUMBLE else ""


def defend(x: Exchange, one: Combatant, defence: Defence, degrees: bool) -> Level:
    if not defence.chance:
        return Level.FAILURE
    physical = defence.kind == "dodge" or (defence.arm and defence.arm.parry is not None)
    label = defence.kind.capitalize() if physical else "Defence"
    level = tested(x, "defence", label, defence.chance, degrees)
    x.affect(one, Effect("use", DEFENCES, 1))
    if physical:
        one.use_up(x, DODGE if defence.kind == "dodge" else PARRY)
    if level == Level.FUMBLE:
        _fumble(x, one, "defence")
    return level


def _fumble(x: Exchange, one: Combatant, kind: str) -> str:
    """TOR-F10. There is a roll only if a campaign has added rows."""
    rows, key = [row for row in one.hero.tables[FUMBLES] if row.kind == kind], f"{kind}_fumble"
    if not (rows and x.follows(key, lambda: Words(f"{one.name} fumbles"))):
        return ""
    row = row_at(rows, x.die(f"{key}.table", "Fumble")) if len(rows) > 1 else rows[0]
    x.say(key, lambda: Words(f"{one.name} fumbles", row.name, "awful"))
    hinder(x, one, row, key)
    if row.ends_defence:
        x.affect(one, OFF_GUARD.begins())
    return row.name


def roll_damage(x: Exchange, one: Combatant, arm: Arm, blow: Blow) -> int:
    """TOR-F07, TOR-F09."""
    dice = one.damage_dice(arm)
    if blow == "hit":
        return max(x.roll("damage", "Damage", dice + arm.bonus), 0)
    damage = max(x.roll("damage", "Damage", Dice().plus(dice.highest) + arm.bonus), 0)
    x.say("damage", lambda: Words(str(damage), f"{x.working('damage')}: {dice.shown} at its highest"))
    return damage


def land(
    x: Exchange, target: Combatant, way: Way, blow: Blow, damage: int, drains: bool, how: str = ""
) -> str:
    if way in OF_THE_WILL:
        return take_to_heart(x, target, damage, drains and way == "spirit")
    return take_blow(x, target, damage, _CRITICAL if blow == "critical hit" else "", how)
