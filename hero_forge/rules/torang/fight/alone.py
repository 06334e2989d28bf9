"""Harm that is typed, and one side of an exchange for a player whose foe is on paper."""

from collections.abc import Sequence
from typing import Any

from hero_forge.engine.belongings.conditions import ATTACK, DAMAGE
from hero_forge.engine.fields import Field, menu
from hero_forge.engine.fight.deeds import MODIFIER, NO_DEFENCE, Act, Deed, refuse_if
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect
from hero_forge.rules.torang.borrowed import ARMOUR_IN_PLAY, EXCHANGES, INJURY, WILLS
from hero_forge.rules.torang.fight.arms import OF_THE_WILL, Way
from hero_forge.rules.torang.fight.blows import LANDS, attack, defend, land, range_field, ranged, roll_damage
from hero_forge.rules.torang.fight.combatant import Combatant
from hero_forge.rules.torang.fight.defences import SHOTS_AT, defences_against
from hero_forge.rules.torang.fight.harm import NO_HARM, take_blow, take_to_heart
from hero_forge.rules.torang.fight_tables import MATRIX

_DAMAGE = Field("damage", "Damage", 1)
_WAYS: dict[Way, str] = {
    "blow": "A blow", "throw": "A throw", "shot": "A shot", "spirit": "A spirit", "social": "Words",
}  # fmt: skip
_BEST = "best"


def lone_deeds(one: Combatant) -> list[Deed]:
    hero = one.hero
    hit = _DAMAGE, Field("armour", "Armour counts", True), Field("how", "Where and how", "")
    pools = [(pool.id, pool.label) for pool in (hero.determination, hero.magic_points)]
    harm = _DAMAGE, Field("pool", "Comes off", pools[0][0], choices=pools)
    return [
        Deed(
            "hit", "ruling", "Take a hit", _hit, fields=lambda _: hit, basis=(ARMOUR_IN_PLAY, INJURY),
            about="Takes off your armour, and records the injury.",
        ),
        Deed(
            "harm", "ruling", "Social or spirit harm", _harm, fields=lambda _: harm, basis=WILLS,
            about="Harm that no armour stops.",
        ),
        Deed(
            "attack_alone", "alone", "Attack", _attack, fields=lambda _: _attack_fields(one), basis=EXCHANGES,
            about="Rolls your attack and its damage. The gamemaster takes off any armour.",
            barred=one.why_idle or ("" if one.in_hand else "Nothing to attack with"),
        ),
        Deed(
            "defend_alone", "alone", "Defend", _defend, fields=lambda _: _defence_fields(one),
            basis=(EXCHANGES, INJURY),
            about="Rolls your defence against a successful attack, and takes any damage.",
        ),
    ]  # fmt: skip


def _conclude(x: Exchange, title: str, outcome: str) -> None:
    x.conclude(lambda: Words(title, outcome, "good" if outcome == NO_HARM else "bad"))


def _hit(x: Exchange, act: Act[Any]) -> None:
    values = act.values
    ignores = "" if values["armour"] else "Armour does not count."
    outcome = take_blow(x, act.actor, int(values["damage"]), ignores, str(values["how"]).strip())
    _conclude(x, f"{act.actor.name} is hit", outcome)


def _harm(x: Exchange, act: Act[Any]) -> None:
    drains = act.values["pool"] == act.actor.hero.magic_points.id
    _conclude(
        x, f"{act.actor.name} is harmed", take_to_heart(x, act.actor, int(act.values["damage"]), drains)
    )


def _attack_fields(one: Combatant) -> Sequence[Field]:
    held = one.in_hand
    arms = [(arm.id, f"{arm.name} {one.attack_chance(arm).shown}") for arm in one.arms]
    answers = [("failure", "Fails, or is not rolled"), ("success", "Succeeds")]
    answers += [("critical", "Is a critical")] if one.hero.uses_degrees else []
    return [
        Field("weapon", "With", held.id if held else "", choices=arms),
        *([range_field(one)] if any(arm.at_range for arm in one.arms) else []),
        Field("answer", "The foe’s defence", answers[0][0], choices=answers),
        MODIFIER,
    ]


def _attack(x: Exchange, act: Act[Any]) -> None:
    one, values = act.actor, act.values
    arm = next(each for each in one.arms if each.id == values["weapon"])
    chance = one.attack_chance(arm).plus(act.whole_modifier, "modifier")
    refuse_if(one.why_unready(arm) or chance.barred, arm.name)
    one.wield(x, arm)
    row, fumbled = attack(x, one, ranged(one, arm, chance, values), one.hero.uses_degrees)
    blow = row.against(str(values["answer"]))
    if blow in LANDS:
        damage = roll_damage(x, one, arm, blow)
        armour = ", less armour" if blow == "hit" else ", past any armour"
        outcome = f"{damage} damage" + ("" if arm.way in OF_THE_WILL else armour)
        x.conclude(lambda: Words(f"{arm.name}: {blow}", outcome, "good" if blow == "hit" else "great"))
    else:
        x.conclude(lambda: Words(f"{arm.name}: {blow}", fumbled, "awful" if fumbled else "bad"))
    if not fumbled:
        one.use_up(x, ATTACK, DAMAGE)


def _defence_fields(one: Combatant) -> Sequence[Field]:
    defences = {each.id: each.label for way in _WAYS for each in defences_against(one, way)[:-1]}
    choices = [(_BEST, "The best that you have"), *defences.items(), (NO_DEFENCE.id, NO_DEFENCE.label)]
    critical = [
        menu("attack", "The foe’s attack", ["success", "critical"]),
        Field("critical_damage", "If critical: its weapon’s highest, with any bonus", 0),
    ]
    return [
        Field("way", "Against", "blow", choices=list(_WAYS.items())),
        Field("defence", "With", _BEST, choices=choices),
        Field("damage", "Damage that the foe rolled", 1),
        *(critical if one.hero.uses_degrees else []),
        MODIFIER,
    ]


def _defend(x: Exchange, act: Act[Any]) -> None:
    one, values = act.actor, act.values
    way = next(each for each in _WAYS if each == values["way"])
    defences = defences_against(one, way, act.whole_modifier)
    chosen = {_BEST: one.best_defence(defences), **{each.id: each for each in defences}}
    defence = chosen.get(str(values["defence"]))
    if not defence:
        raise Refused(f"That is no defence against {_WAYS[way].lower()}.")
    refuse_if(defence.barred, defence.label)
    if values.get("attack") == "critical" and not values["critical_damage"]:
        raise Refused("A critical hit does the weapon’s highest damage, with any bonus. Type that too.")
    if way == "shot":
        x.affect(one, Effect("use", SHOTS_AT, 1))
    row = one.hero.tables[MATRIX][values.get("attack", "success")]
    blow = row.against(defend(x, one, defence, one.hero.uses_degrees).id)
    if blow not in LANDS:
        _conclude(x, f"{one.name} defends", NO_HARM)
        return
    damage = max(int(values["damage"]), int(values.get("critical_damage", 0)) if blow != "hit" else 0)
    _conclude(x, f"{one.name} is hit", land(x, one, way, blow, damage, drains=False))
