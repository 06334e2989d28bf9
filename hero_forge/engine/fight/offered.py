"""The deeds that every game has: attacks, getting up or re-arming, and the gamemaster's rulings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from hero_forge.engine.belongings.conditions import EVERY_ROLL, OWN, PRONE, Condition, shifted
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance
from hero_forge.engine.fight.deeds import NO_DEFENCE, Act, Deed, Defence, refuse_if
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.riding import make_way_for
from hero_forge.engine.fight.wielded import DROPPED, Wielded
from hero_forge.engine.problems import Refused
from hero_forge.engine.text.words import capitalised, counted, slug

OWN_CONDITION = "own_condition"
_ROUNDS = Field("rounds", "Rounds, or 0 until you end it", 0)
_OWN_FIELDS = Field("name", "Name", ""), Field("change", "Added to every roll", 0, least=-999), _ROUNDS


def deeds_of(fighter: AnyFighter) -> list[Deed]:
    """The weapon in hand comes first."""
    in_hand = fighter.in_hand
    arms = sorted(fighter.arms, key=lambda arm: arm is not in_hand)
    return [*(_attack(fighter, arm) for arm in arms), *besides_attacks(fighter)]


def besides_attacks(fighter: AnyFighter) -> list[Deed]:
    return [*recoveries(fighter), *fighter.own_deeds(), *_rulings(fighter)]


def _attack(fighter: AnyFighter, arm: Wielded) -> Deed:
    def defences(act: Act[AnyFighter]) -> Sequence[Defence]:
        return act.target.defences(act, arm) if act.target and not act.target.down else [NO_DEFENCE]

    def run(x: Exchange, act: Act[AnyFighter]) -> None:
        defence = next((each for each in defences(act) if each.id == act.defence), None)
        if not (act.target and defence):
            raise Refused("Choose a target and its defence.")
        refuse_if(defence.barred, defence.label)
        act.actor.attack(x, act, arm, act.target, defence)

    def chance_against(act: Act[AnyFighter]) -> Chance | None:
        return act.actor.chance_against(act, arm, act.target) if act.target else None

    chance, shots = fighter.attack_chance(arm), fighter.shots_left(arm)
    figures = fighter.delay_with(arm), fighter.arm_figures(arm), "" if shots is None else f"{shots} left"
    return Deed(
        arm.id, "attack", arm.name, run,
        chance=chance, figures=", ".join(filter(None, figures)),
        barred=fighter.why_idle or fighter.why_unready(arm) or chance.barred, at="foe",
        fields=partial(fighter.attack_fields, arm), defences=defences,
        basis=(arm.basis, fighter.borrowed_rules), chance_against=chance_against,
    )  # fmt: skip


def recoveries(fighter: AnyFighter) -> Iterator[Deed]:
    """Each takes a turn. What wounds forbid is not offered."""
    for condition in () if fighter.down else fighter.conditions:
        if condition.id == PRONE and not fighter.why_cannot_stand():
            run = partial(_recover, condition, None)
            yield Deed(PRONE, "other", "Stand up", run, barred=fighter.why_idle)
        elif arm := next((arm for arm in fighter.arms if DROPPED + arm.item == condition.id), None):
            run = partial(_recover, condition, arm)
            label = f"Get the {arm.name.lower()} back"
            yield Deed(condition.id, "other", label, run, about=condition.about, barred=fighter.why_idle)


def _recover(condition: Condition, arm: Wielded | None, x: Exchange, act: Act[AnyFighter]) -> None:
    actor = act.actor
    if actor.recover(x, condition):
        x.affect(actor, condition.ends())
        if arm and arm.kind != "shield":
            actor.take_in_hand(x, arm)
        words = f"has the {arm.name.lower()} again" if arm else "stands up"
        x.conclude(lambda: Words(f"{actor.name} {words}"))
    else:
        x.conclude(lambda: Words(f"{actor.name} tries in vain", condition.name, "bad"))


def _rulings(fighter: AnyFighter) -> Iterator[Deed]:
    if wounds := fighter.state.wounds.values():
        choices = [("", "The worst first"), *((each.id, fighter.wound_words(each)) for each in wounds)]
        healing = Field("points", "Points", 1, least=1), Field("wound", "Wound", "", choices=choices)
        yield Deed("heal", "ruling", "Heal", _heal, fields=lambda _: healing)
    own = Deed(OWN_CONDITION, "ruling", "Give your own condition", _impose_own, fields=lambda _: _OWN_FIELDS)
    if known := [each for each in fighter.known_conditions if not fighter.has(each.id)]:
        choices = [(each.id, capitalised(each.name)) for each in known]
        listed = Field(
            "condition", "Condition", known[0].id, choices=choices, about=[each.about for each in known]
        )
        about = f"For one that is not listed, choose “{own.label}”."
        yield Deed(
            "condition",
            "ruling",
            "Give a condition",
            _impose_known,
            about=about,
            fields=lambda _: (listed, _ROUNDS),
        )
    yield own
    if had := [(each.id, capitalised(each.name)) for each in fighter.conditions]:
        which = Field("condition", "Condition", had[0][0], choices=had)
        yield Deed("lift", "ruling", "End a condition", _lift, fields=lambda _: [which])


def _heal(x: Exchange, act: Act[AnyFighter]) -> None:
    healed = act.actor.heal(x, int(act.values["points"]), str(act.values["wound"]))
    x.conclude(lambda: Words(f"{act.actor.name} is healed", counted(healed, "point"), "good"))


def _impose_known(x: Exchange, act: Act[AnyFighter]) -> None:
    _impose(x, act, next(each for each in act.actor.known_conditions if each.id == act.values["condition"]))


def _impose_own(x: Exchange, act: Act[AnyFighter]) -> None:
    if not (name := " ".join(str(act.values["name"]).split())):
        raise Refused("Give the condition a name.")
    change = int(act.values["change"])
    _impose(x, act, Condition(OWN + slug(name), name, modifies=shifted(change, EVERY_ROLL) if change else ()))


def _impose(x: Exchange, act: Act[AnyFighter], condition: Condition) -> None:
    actor, rounds = act.actor, int(act.values["rounds"]) or condition.rounds
    make_way_for(x, actor, condition)
    x.affect(actor, replace(condition, rounds=rounds).begins())
    x.conclude(lambda: Words(f"{actor.name}: {condition.name}", counted(rounds, "round") if rounds else ""))


def _lift(x: Exchange, act: Act[AnyFighter]) -> None:
    condition = next(each for each in act.actor.conditions if each.id == act.values["condition"])
    x.affect(act.actor, condition.ends())
    if act.actor.has(condition.id):  # it was both given and brought by wounds
        x.affect(act.actor, condition.ends())
    x.conclude(lambda: Words(f"{act.actor.name}: {condition.name} is over"))
