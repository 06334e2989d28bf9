"""One side of an exchange, for a fighter whose foe is on paper."""

from collections.abc import Iterator
from dataclasses import replace

from hero_forge.engine.belongings.conditions import ATTACK, DAMAGE, DODGE, PARRY
from hero_forge.engine.fields import Field, menu
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.fight.deeds import MODIFIER, NO_DEFENCE, Act, Deed, refuse_if
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.saved.events import Tone
from hero_forge.rules.runequest.body import ATTACKS
from hero_forge.rules.runequest.fight.attacks import Attacker
from hero_forge.rules.runequest.fight.combatant import RankedArm, reason
from hero_forge.rules.runequest.fight.defences import Defender, blunted_by, outcome_of
from hero_forge.rules.runequest.fight.fumbles import Fumbling
from hero_forge.rules.runequest.fight.wounds import POISON, Blow, Result
from hero_forge.rules.runequest.tables import ATTACK_FUMBLES

_DAMAGE = Field("damage", "Damage", 1, least=1)
_FOES_DEFENCES = [
    (f"{DODGE}/failure", "None, or it failed"),
    *((f"{PARRY}/{level}", f"Parry: {level}") for level in ("success", "special", "critical")),
    *((f"{DODGE}/{level}", f"Dodge: {level}") for level in ("success", "special", "critical", "fumble")),
]
_KINDS = [("melee", "In melee"), ("thrown", "Thrown"), ("missile", "Shot")]


def take_a_hit(fighter: Defender) -> Deed:
    rolled = [(attack, f"Roll for it: {attack}") for attack in ATTACKS]
    places = [*rolled, *fighter.body.plan.names, (POISON, "Poison: the total only")]
    fields = [
        _DAMAGE,
        Field("location", "Where", "melee", choices=places),
        Field("ignore_armour", "Ignore armour", False),
    ]
    about = "What passes armour comes off the location and the total."
    return Deed(
        "hit",
        "ruling",
        "Take a hit",
        _hit,
        about=about,
        fields=lambda _: fields,
        basis=fighter.borrowed_rules,
    )


def _hit(x: Exchange, act: Act[Defender]) -> None:
    victim, damage, where = act.actor, int(act.values["damage"]), str(act.values["location"])
    if where == POISON:
        result = Result(victim.poison(x, damage), "total")
    else:
        blow = Blow(damage, where=where, ignores_armour=bool(act.values["ignore_armour"]))
        result = victim.take_blow(x, blow)
    x.conclude(lambda: _struck(victim, result))


def _struck(victim: Defender, result: Result) -> Words:
    fate = "dead" if victim.dead else "felled" if victim.down else "hit"
    tone: Tone = "awful" if victim.down else "bad"
    return Words(f"{victim.name} is {fate}", str(result), tone if result.points else "")


def attack_alone(fighter: Attacker) -> Iterator[Deed]:
    if not fighter.arms:
        return
    weapons = [(arm.id, f"{arm.name} {fighter.attack_chance(arm).shown}") for arm in fighter.arms]
    ways = {field.id: field for arm in fighter.arms for field in fighter.ways_to_strike(arm)}
    fields = [
        Field("weapon", "Weapon", (fighter.in_hand or fighter.arms[0]).id, choices=weapons),
        Field("foe", "The foe’s defence", _FOES_DEFENCES[0][0], choices=_FOES_DEFENCES),
        *ways.values(),
        MODIFIER,
    ]
    yield Deed(
        "attack_alone", "alone", "Attack", _attack, fields=lambda _: fields, barred=fighter.why_idle,
        about="Rolls your attack, its damage and its location on a body like yours.",
        basis=fighter.borrowed_rules,
    )  # fmt: skip


def _attack(x: Exchange, act: Act[Attacker]) -> None:
    fighter, tables = act.actor, act.actor.hero.tables
    arm = next(each for each in fighter.arms if each.id == act.values["weapon"])
    chance = fighter.chance_against(replace(act, modifier=act.whole_modifier), arm, None)
    refuse_if(fighter.why_unready(arm) or reason(chance), arm.name)
    fighter.wield(x, arm)
    level = fighter.swing(x, arm, chance)
    defence, _, answer = str(act.values["foe"]).partition("/")
    outcome = outcome_of(tables, level, defence, Level[answer.upper()])
    if level == Level.FUMBLE:
        # Only the table knows whether an ally is near, so that result is told and left to it.
        x.conclude(Fumbling(x, fighter, arm, tables[ATTACK_FUMBLES], lambda _: None).roll().conclusion)
    elif outcome == "nothing":
        stopped = "is parried" if defence == PARRY else "is dodged"
        x.conclude(lambda: Words(f"{fighter.name} {'misses' if level < Level.SUCCESS else stopped}"))
    else:
        blow = fighter.roll_damage(x, act, arm, max(level, Level.SUCCESS))
        result = Result(blow.damage, fighter.locate(x, blow.where).name)
        x.conclude(lambda: Words(f"{fighter.name} hits", _dealt(blow, result, outcome == "blunted"), "good"))
    fighter.reload(x, arm)
    fighter.use_up(x, ATTACK, DAMAGE)


def _dealt(blow: Blow, result: Result, parried: bool) -> str:
    notes = {
        "less the parry’s points": parried,
        "past armour": blow.level == Level.CRITICAL,
        "and it impales": blow.impales,
        f"knockback {blow.knockback()} m": blow.shoves and blow.knockback() > 0,
    }
    return ", ".join([str(result), *(note for note, applies in notes.items() if applies)])


def defend_alone(fighter: Defender) -> Deed:
    guards = [*sorted(fighter.guards("melee"), key=lambda each: bool(each.barred)), NO_DEFENCE]
    choices = [
        (each.id, f"{each.label} {each.chance.shown}" if each.chance else each.label) for each in guards
    ]
    fields = [
        Field("defence", "Defence", choices[0][0], choices=choices),
        menu("attack", "The foe’s attack", [level.id for level in reversed(Level)], "success"),
        replace(_DAMAGE, label="Its damage, after any impale or critical"),
        Field("kind", "How it comes", "melee", choices=_KINDS),
        Field("pointed", "Its weapon impales", False),
        MODIFIER,
    ]
    return Deed(
        "defend_alone", "alone", "Defend", _defend, fields=lambda _: fields, basis=fighter.borrowed_rules,
        about="Rolls your defence, and takes whatever gets past it.",
    )  # fmt: skip


def _defend(x: Exchange, act: Act[Attacker]) -> None:
    """A player alone keeps count of the round's actions."""
    fighter, values, kind = act.actor, act.values, str(act.values["kind"])
    defence = next(each for each in (*fighter.guards("melee"), NO_DEFENCE) if each.id == values["defence"])
    if isinstance(defence.arm, RankedArm):
        defence = fighter.parry_with(defence.arm, kind)
    if defence.chance:
        refuse_if(fighter.why_idle if fighter.down else defence.barred, defence.label)
        fighter.within_ride(defence.chance.plus(act.whole_modifier, "modifier"))
    level, outcome = fighter.defend(x, defence, Level[str(values["attack"]).upper()])
    if outcome == "nothing":
        done = "is missed" if level < Level.SUCCESS else "parries" if defence.arm else "dodges"
        x.conclude(lambda: Words(f"{fighter.name} {done}", tone="good"))
        return
    blow = Blow(
        int(values["damage"]), level, bool(values["pointed"]), "melee" if kind == "melee" else "missile"
    )
    guard = blunted_by(defence, outcome)
    result = fighter.take_blow(x, blow, guard)
    fighter.knock_back(x, blow)
    parried = guard and not result.points
    x.conclude(lambda: Words(f"{fighter.name} parries", str(result)) if parried else _struck(fighter, result))
