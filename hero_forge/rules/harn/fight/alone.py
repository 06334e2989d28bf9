"""A hit that the gamemaster deals, and one side of an exchange with a foe who is on paper."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from hero_forge.engine.belongings.conditions import ATTACK
from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.fields import Field, Values, menu
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.fight.deeds import Act, Deed, DefenceKind, refuse_if
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.rules.harn.anatomy import AIMS, HIGH, LOW, MIDDLE, spots
from hero_forge.rules.harn.borrowed import COMBAT, INJURIES
from hero_forge.rules.harn.fight import blows
from hero_forge.rules.harn.fight.arms import Arm, Blow
from hero_forge.rules.harn.fight.blows import ROLLED, Side, outcomes, settle, side_of
from hero_forge.rules.harn.fight.chances import LEVEL_WORDS, LEVELS
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.fight.defences import defences_of
from hero_forge.rules.harn.fight.mishaps import d6
from hero_forge.rules.harn.fight.wounds import Impact, take_impact
from hero_forge.rules.harn.handling import ASPECTS, impact_shown

_ANYWHERE = "roll"
_MODIFIER = Field("modifier", "Modifier", 0, least=-99, most=99)
_FOE_ROLLED = Field(
    "foe_rolled",
    "The foe rolled",
    Level.SUCCESS.id,
    choices=[(each.id, LEVEL_WORDS[each]) for each in LEVELS],
)
_FOE_DEFENCE = Field(
    "foe_defence", "The foe’s defence", "parry",
    choices=[("parry", "Block"), ("counter", "Counterstrike"), ("dodge", "Dodge"), ("none", "Ignore")],
)  # fmt: skip
_FOE_ATTACK = Field(
    "foe_attack",
    "The attack",
    "melee",
    choices=[("melee", "In melee"), ("thrown", "A throw"), ("missile", "A shot")],
)
_FOE_AIM = menu("foe_aim", "The foe’s aim", AIMS, MIDDLE)
_FOE_IMPACT = Field("foe_impact", "The foe’s weapon: impact", 5, most=99)
_FOE_ASPECT = menu("foe_aspect", "Its aspect", ASPECTS, "edge")
_FOE_QUALITY = Field("foe_quality", "Its quality, or 0 if natural", 11, most=99)
_FOE_WEAPON = _FOE_IMPACT, _FOE_ASPECT, _FOE_QUALITY


def hit_deed(who: Contender) -> Deed:
    about = "Armour comes off the impact, and what is left gives the injury."
    basis = INJURIES, who.hero.body().plan.provenance
    return Deed(
        "hit", "ruling", "Take a hit", _hit, about=about, fields=lambda _: _hit_fields(who), basis=basis
    )


def _hit_fields(who: Contender) -> Sequence[Field]:
    every = spots(who.hero.tables, who.hero.shape).values()
    places = [(_ANYWHERE, "Roll for it"), *((spot.id, spot.name) for spot in every)]
    if who.hero.is_humanoid:
        places[1:1] = (HIGH, "Roll, for a high aim"), (LOW, "Roll, for a low aim")
        parts = dict.fromkeys(spot.part for spot in every)
        places += [(part, f"{part.replace('_', ' ').capitalize()}: roll where") for part in parts]
    else:
        places += {spot.part: f"{spot.location.name}: roll which" for spot in every if spot.side}.items()
    location = Field("location", "Location", _ANYWHERE, choices=places)
    return Field("impact", "Impact", 1), menu("aspect", "Aspect", ASPECTS, "edge"), location, ROLLED


def _hit(x: Exchange, act: Act[Contender]) -> None:
    who, values = act.actor, act.values
    where = MIDDLE if values["location"] == _ANYWHERE else str(values["location"])
    impact = Impact(int(values["impact"]), str(values["aspect"]), where, bool(values[ROLLED.id]))
    result = take_impact(x, who, impact)
    x.conclude(lambda: Words(f"{who.name} is hit", result, "awful" if who.down else "bad"))


def lone_deeds(who: Contender) -> list[Deed]:
    attack = Deed(
        "attack_alone", "alone", "Attack", _attack, fields=lambda _: _attack_fields(who),
        about="Against a foe on paper. Say what the foe chose and rolled.",
        barred=who.why_idle or ("" if _blows(who) else "Nothing to attack with"), basis=COMBAT,
    )  # fmt: skip
    defend = Deed(
        "defend_alone", "alone", "Defend", _defend, fields=lambda _: _defence_fields(who),
        about="Against a foe on paper. Say what the foe rolled, and with what weapon.", basis=COMBAT,
    )  # fmt: skip
    return [attack, defend]


def _foe(values: Values, at_range: bool) -> Side:
    blow = Blow(str(values[_FOE_ASPECT.id]), d6(1, int(values[_FOE_IMPACT.id])))
    quality = 0 if at_range else int(values[_FOE_QUALITY.id])
    return Side("The foe", blow, quality, aim=str(values.get(_FOE_AIM.id, MIDDLE)))


def _foe_level(values: Values) -> Level:
    return Level[str(values[_FOE_ROLLED.id]).upper()]


def _blows(who: Contender) -> dict[str, tuple[Arm, Blow]]:
    """Each weapon that is ready, with each of its aspects. The one in hand comes first."""
    in_hand = who.in_hand
    arms = sorted((arm for arm in who.arms if not who.why_unready(arm)), key=lambda arm: arm is not in_hand)
    return {
        f"{arm.id}/{blow.aspect}": (arm, blow)
        for arm in arms
        for blow in ([arm.usual_blow] if arm.at_range else arm.blows.values())
    }


def _attack_fields(who: Contender) -> Sequence[Field]:
    ways = _blows(who)
    choices = [
        (id, f"{arm.name} {who.attack_chance(arm).shown}, {blow.aspect} {impact_shown(blow.impact)}")
        for id, (arm, blow) in ways.items()
    ]
    weapon = Field("weapon", "Weapon", next(iter(ways), ""), choices=choices)
    shoots = any(arm.at_range for arm, _ in ways.values())
    ranges = [replace(blows.range_field(who), label="Range, for a missile")] if shoots else []
    return weapon, blows.aim_field(who), *ranges, _MODIFIER, _FOE_DEFENCE, _FOE_ROLLED, *_FOE_WEAPON, ROLLED


def _attack(x: Exchange, act: Act[Contender]) -> None:
    who = act.actor
    arm, blow = _blows(who)[str(act.values["weapon"])]
    values = {**act.values, blows.ASPECT: blow.aspect}
    chance = blows.aimed_chance(who, arm, values, False).plus(int(values[_MODIFIER.id]), "modifier")
    refuse_if(chance.barred, arm.name)
    who.wield(x, arm)
    level = who.test(x, "attack", arm.name, chance)
    row = outcomes(who.hero.tables, arm.at_range, level, cast(DefenceKind, values[_FOE_DEFENCE.id]))
    outcome = row[LEVELS.index(_foe_level(values))]
    x.say("attack", lambda: blows.with_outcome(who.level_words(level, chance), outcome))
    settle(
        x,
        outcome,
        side_of(who, arm, values),
        _foe(values, arm.at_range),
        bool(values[ROLLED.id]),
        lambda: True,
    )
    who.use_up(x, ATTACK)


def _defence_fields(who: Contender) -> Sequence[Field]:
    offered = defences_of(who, "melee", 1, False, 0)
    able = [each for each in offered if not (each.barred or who.down)] or offered[-1:]
    choices = [(each.id, f"{each.label} {each.chance.shown}" if each.chance else each.label) for each in able]
    defence = Field("defence", "Defence", who.best_defence(able).id, choices=choices)
    foes = Field("foes", "Foes engaged", 1, least=1, most=9)
    return defence, foes, _MODIFIER, _FOE_ATTACK, _FOE_ROLLED, _FOE_AIM, *_FOE_WEAPON, ROLLED


def _defend(x: Exchange, act: Act[Contender]) -> None:
    who, values = act.actor, act.values
    against = cast(WeaponKind, values[_FOE_ATTACK.id])
    offered = defences_of(who, against, int(values["foes"]), False, int(values[_MODIFIER.id]))
    defence = next(each for each in offered if each.id == values["defence"])
    refuse_if(defence.barred, defence.label)
    at_range = against != "melee"
    outcome = blows.defend(
        x, who, defence, outcomes(who.hero.tables, at_range, _foe_level(values), defence.kind)
    )
    defender = blows.defender_with(who, defence)
    settle(x, outcome, _foe(values, at_range), defender, bool(values[ROLLED.id]), lambda: not who.down)
    blows.take_notice(x, who)
