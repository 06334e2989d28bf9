"""One side of an exchange, for a player whose foe is on paper, and a blow that is simply given."""

from collections.abc import Iterator
from typing import cast

from hero_forge.engine.belongings.conditions import DAMAGE
from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.fields import Field, menu
from hero_forge.engine.fight.chance import Level
from hero_forge.engine.fight.deeds import MODIFIER, NO_DEFENCE, Act, Deed, Defence, refuse_if
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import capitalised
from hero_forge.rules.elric.borrowed import COLLAPSE, DEFENCES, MAJOR_WOUND_SHOCK
from hero_forge.rules.elric.fight.arms import SHOT_AT, Armed
from hero_forge.rules.elric.fight.attacks import Attacker
from hero_forge.rules.elric.fight.blows import (
    answer_of,
    blow_of,
    clash_of,
    riposte_arm,
    roll_damage,
    roll_defence,
    verb_of,
)
from hero_forge.rules.elric.fight.fumbles import Fumbling
from hero_forge.rules.elric.fight.wounds import Blow
from hero_forge.rules.elric.fight_tables import ANSWERS, GRADES, SUCCESS, UNDEFENDED

_HIT = (
    Field("damage", "Damage", 1),
    Field("impale", "Impale, or other harm that ignores armour", False),
    Field("how", "Where and how", ""),
)
_FOES_DEFENCE = (
    Field("answer", "The foe’s defence", UNDEFENDED, choices=list(ANSWERS.items())),
    Field("armour", "The foe’s armour roll", 0),
)
_FOES_ATTACK = (
    menu("grade", "The foe rolled", GRADES, SUCCESS),
    menu("kind", "The foe’s weapon", ("melee", "thrown", "missile")),
    Field("damage", "Damage of an ordinary hit", 1),
    Field("more", "Added if doubled, or 0 for as much again", 0),
)


def lone_deeds(fighter: Attacker) -> Iterator[Deed]:
    about = "Rolls your armour and records the wound."
    wounding = COLLAPSE, MAJOR_WOUND_SHOCK
    yield Deed("hit", "ruling", "Take a hit", _take_a_hit, about=about, fields=lambda _: _HIT, basis=wounding)
    arms = [arm for arm in fighter.arms if not (arm.beastly and arm.beastly.power)]
    if arms:
        held = fighter.in_hand if fighter.in_hand in arms else None
        choices = [(arm.id, arm.name) for arm in arms]
        weapon = Field("arm", "Weapon", (held or arms[0]).id, choices=choices)
        ranges = [fighter.range_field(None)] if any(arm.at_range for arm in arms) else []
        attacking = weapon, *ranges, MODIFIER, *_FOES_DEFENCE
        yield Deed(
            "attack_alone", "alone", "Attack", _attack, about="Your attack, against a foe who is on paper.",
            barred=fighter.why_idle, fields=lambda _: attacking, basis=DEFENCES,
        )  # fmt: skip
    defences = fighter.defences_against("melee", 0)
    choices = [(_way(each), each.label) for each in defences]
    best = NO_DEFENCE if fighter.down else fighter.best_defence(defences)
    defending = Field("defence", "Your defence", best.id, choices=choices), MODIFIER, *_FOES_ATTACK
    yield Deed(
        "defend_alone", "alone", "Defend", _defend, about="Your answer to a foe who is on paper.",
        fields=lambda _: defending, basis=(DEFENCES, wounding),
    )  # fmt: skip


def _way(defence: Defence) -> str:
    """A shield is the same choice, whether it parries or gives cover."""
    return defence.arm.id if defence.arm else defence.id


def _conclude_hit(x: Exchange, fighter: Armed, outcome: str) -> None:
    x.conclude(lambda: Words(f"{fighter.name} is hit", capitalised(outcome), "bad"))


def _take_a_hit(x: Exchange, act: Act[Armed]) -> None:
    values = act.values
    # What ignores armour includes fire, which is never halved.
    blow = Blow(
        int(values["damage"]), not values["impale"], 0, bool(values["impale"]), str(values["how"]).strip()
    )
    _conclude_hit(x, act.actor, act.actor.take_blow(x, blow))


def _attack(x: Exchange, act: Act[Attacker]) -> None:
    fighter, values = act.actor, act.values
    arm = next(arm for arm in fighter.arms if arm.id == values["arm"])
    chance = fighter.aimed(arm, values).plus(act.whole_modifier, "modifier")
    refuse_if(fighter.why_unready(arm) or fighter.attack_chance(arm).barred, arm.name)
    if not (arm is fighter.other_hand and fighter.state.used.get("riposte")):
        fighter.draws_first(x, arm)
        fighter.wield(x, arm)
    grade = fighter.swing(x, arm, chance, (), "")
    if grade in GRADES:
        clash = clash_of(fighter, grade, str(values["answer"]))
        if not arm.at_range:
            fighter.wear(x, arm, clash.attacker_wear, "A critical parry")
        foes = [f"what parried loses {clash.parrier_wear} HP"] if clash.parrier_wear else []
        foes += ["the foe may riposte"] if clash.riposte and not arm.at_range else []
        title = f"{fighter.name}’s attack is foiled"
        if clash.blow != "none":
            damage = roll_damage(x, fighter, arm, clash.doubles)
            sum = Sum([(damage, "damage"), (-int(values["armour"]) if clash.armoured else 0, "armour")], "")
            stands = x.adds_up("wound", lambda: sum._replace(result=str(sum.total), caption="to the foe"))
            title, foes = f"{fighter.name} hits", [f"{sum.total if stands else 0} to the foe", *foes]
        x.conclude(lambda: Words(title, capitalised("; ".join(foes))))
    fighter.use_up(x, DAMAGE)


def _defend(x: Exchange, act: Act[Armed]) -> None:
    fighter, values = act.actor, act.values
    kind, grade = cast(WeaponKind, values["kind"]), str(values["grade"])
    defences = [NO_DEFENCE] if fighter.down else fighter.defences_against(kind, act.whole_modifier)
    ways = {_way(each): each for each in defences}
    if not (defence := ways.get(str(values["defence"]))):
        raise Refused("That defence cannot be made against this attack.")
    refuse_if(defence.barred, defence.label)
    if kind == "missile":
        x.affect(fighter, Effect("use", SHOT_AT, 1))
    level = roll_defence(x, fighter, defence, grade)
    clash = clash_of(fighter, grade, answer_of(defence, level))
    held = next((arm for arm in fighter.arms if arm is defence.arm), None)
    if clash.blow == "none":
        wear = (
            f"The foe’s weapon loses {clash.attacker_wear} HP"
            if clash.attacker_wear and kind == "melee"
            else ""
        )
        x.conclude(lambda: Words(f"{fighter.name} {verb_of(defence)}", wear, "good"))
    else:
        damage = int(values["damage"])
        damage += (int(values["more"]) or damage) if clash.doubles else 0
        _conclude_hit(x, fighter, fighter.take_blow(x, blow_of(damage, clash, fighter, defence, level)))
    if held:
        fighter.wear(x, held, clash.parrier_wear, "It took the blow")
        if clash.riposte and kind == "melee" and (other := riposte_arm(x, fighter, held.id, "back")):
            x.say("riposte", lambda: Words("Riposte", f"Choose Attack now, with the {other.name.lower()}"))
    if level == Level.FUMBLE and not fighter.down:
        Fumbling(x, fighter, held).roll()
