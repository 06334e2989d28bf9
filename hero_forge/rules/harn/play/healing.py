"""The care of injuries, as moves for when a fight is over."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.exchange import Exchange, Words
from hero_forge.engine.play.alone import doing, event_of
from hero_forge.engine.play.rules import Move
from hero_forge.engine.problems import Refused
from hero_forge.engine.roller import Roller
from hero_forge.engine.saved.events import Effect, Event
from hero_forge.engine.tables.provenance import provenance_of
from hero_forge.engine.text.numbers import signed
from hero_forge.engine.text.words import counted
from hero_forge.rules.harn.borrowed import INJURIES
from hero_forge.rules.harn.fight import care
from hero_forge.rules.harn.fight.conditions import BLEEDING, IN_SHOCK
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.injuries import FATIGUE, rate_note

_PHYSICIAN = Field(care.PHYSICIAN, "ML of any physician", 0)


def healing_moves(who: Contender) -> Iterator[Move]:
    if care.needs(who):
        deed = replace(care.first_aid(who), barred="")  # the physician may be anyone
        help = f"{deed.about} If another tends you, type their ML."
        fields, rules = deed.fields(who), provenance_of(deed.basis)
        yield Move(deed.id, deed.label, help, doing(who, deed), fields=fields, provenance=rules)
    if who.has(IN_SHOCK.id):
        yield Move(
            "shock", "Four hours in shock", "A roll moves the rate. At 6 the shock ends; at 0 it kills.",
            partial(_four_hours, who), fields=[_PHYSICIAN], place="rest", provenance=INJURIES,
        )  # fmt: skip
    yield Move(
        "heal", "Heal for five days", "Each injury, and any blood that is lost, has a roll to mend.",
        partial(_days, who), fields=[Field("times", "How many times", 1, least=1, most=12), _PHYSICIAN],
        place="rest", provenance=INJURIES,
    )  # fmt: skip
    if wounds := who.state.wounds:
        newest = next(reversed(wounds.values()))
        choices = [(id, who.wound_words(each)) for id, each in wounds.items()]
        fields = (
            Field("injury", "Injury", newest.id, choices=choices),
            Field("points", "Injury points now", newest.points),
            Field("rate", "Healing rate (0 leaves it)", 0, most=9),
        )
        help = "Type an injury’s points and healing rate. At 0 points it has healed."
        yield Move("tend", "Tend an injury", help, partial(_tend, who), fields=fields, place="rest")


def _four_hours(who: Contender, values: Values, dice: Roller) -> Event:
    def rule(x: Exchange, patient: Contender) -> None:
        care.time_passes(x, patient, 4 * care.ROUNDS_TO_AN_HOUR, int(values[_PHYSICIAN.id]))
        x.conclude(lambda: Words("Four hours pass", tone="awful" if patient.dead else ""))

    return event_of(who, rule, dice)


def _days(who: Contender, values: Values, dice: Roller) -> Event:
    if who.dead:
        raise Refused("The dead do not heal.")
    times = int(values["times"])

    def rule(x: Exchange, patient: Contender) -> None:
        for _ in range(times):
            care.five_days_pass(x, patient, int(values[_PHYSICIAN.id]))
        if fatigue := patient.state.counts[FATIGUE]:
            x.affect(patient, Effect("count", FATIGUE, -fatigue))
        healed = counted(who.state.damage() - patient.state.damage(), "injury point")
        title = f"{times * care.DAYS_TO_A_HEALING_ROLL} days pass"
        x.conclude(
            lambda: Words(title, "Dead", "awful") if patient.dead else Words(title, f"{healed} healed")
        )

    return event_of(who, rule, dice)


def _tend(who: Contender, values: Values, _: Roller) -> Event:
    wound = who.state.wounds[str(values["injury"])]
    points = int(values["points"])
    rate = rate_note(int(values["rate"])) if values["rate"] else ""
    detail = f"{wound.text}: {wound.points} to {counted(points, 'point')}"
    if rate:
        detail += f", {rate}"
    effect = Effect("heal", wound.id, wound.points - points, rate)
    effects = [effect, *who.healed_by_hand(wound.points - points)]
    if not points and BLEEDING.id + wound.id in who.bleeding:
        effects.append(Effect("lift", BLEEDING.id + wound.id))
    title = "Injury tended" if points else "Injury healed"
    return Event(title, detail, signed(-effect.amount), "", tuple(effects))


def taking_time(event: Event, who: Contender, rounds: int, dice: Roller) -> Event:
    """With all that happens in the meanwhile, such as spells running out."""
    passed = event_of(who, lambda x, patient: care.time_passes(x, patient, rounds), dice)
    detail = " · ".join(filter(None, [event.detail, passed.detail]))
    return replace(event, detail=detail, effects=event.effects + passed.effects)
