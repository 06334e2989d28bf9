"""Bleeding, treatment and healing (HM-F17 to HM-F19), and what else passes with time."""

from collections.abc import Sequence

from hero_forge.engine.belongings.conditions import begun_by
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Wound, rounds_pass
from hero_forge.rules.harn.borrowed import INJURIES
from hero_forge.rules.harn.fight.chances import held
from hero_forge.rules.harn.fight.clocks import BLED, SHOCKED, reset_stopped_clocks, run_clock
from hero_forge.rules.harn.fight.conditions import BLEEDING, IN_SHOCK
from hero_forge.rules.harn.fight.contender import Contender
from hero_forge.rules.harn.fight.shock import (
    four_hours_in_shock,
    has_fainted,
    healing_chance,
    try_to_wake,
    wake,
)
from hero_forge.rules.harn.fight_tables import TREATMENT, Treatment
from hero_forge.rules.harn.injuries import BLOOD, Injury, rate_note, rate_noted

ROUNDS_TO_A_MINUTE = 6
ROUNDS_TO_AN_HOUR = 60 * ROUNDS_TO_A_MINUTE
DAYS_TO_A_HEALING_ROLL = 5
PHYSICIAN = "physician"
_ROUNDS_TO_A_SHOCK_ROLL = 4 * ROUNDS_TO_AN_HOUR
_MOST_TRIES_TO_WAKE = 6  # in one rest, as each may have to be rolled by hand
_BLOOD_RATE, _SURE_RATE = 6, 7
_RATE_CHANGES = {Level.FUMBLE: -1, Level.FAILURE: 0, Level.SUCCESS: 1, Level.CRITICAL: 2}
_MENDED = {Level.SUCCESS: 5, Level.CRITICAL: 10}
_TREATED_AS = {"tear": "edge"}  # any other aspect that has no row counts as blunt


# Bleeding


def close_healed_wounds(x: Exchange, who: Contender) -> None:
    for id in who.bleeding:
        if (wound := id.removeprefix(BLEEDING.id)) and wound not in who.state.wounds:
            x.affect(who, Effect("lift", id))
    reset_stopped_clocks(x, who)


def bleed(x: Exchange, who: Contender, rounds: int) -> None:
    """Each bleeding injury takes a point a minute."""
    close_healed_wounds(x, who)
    if not (who.bleeding and who.feels):
        return
    points = run_clock(x, who, BLED, rounds * len(who.bleeding), ROUNDS_TO_A_MINUTE)
    endurance = who.attributes["END"]
    if points := min(points, max(endurance + 1 - who.blood_lost, 1)):
        working = f"{who.blood_lost + points} lost; more than END {endurance} is death"
        if x.follows("bleeds", lambda: Words(f"Loses {points} blood", working, "bad")):
            who.hurt(x, Effect("count", BLOOD, -points))


# Physician


def needs(patient: Contender | None) -> list[tuple[str, str]]:
    """What a physician could do, by the id of the condition or the wound. The most pressing is first."""
    if not patient or patient.dead:
        return []
    return [
        *((id, f"Staunch: {patient.state.conditions[id].text.lower()}") for id in patient.bleeding),
        *((wound.id, f"Treat: {patient.wound_words(wound)}") for wound in patient.untreated_wounds()),
    ]


def first_aid(who: Contender) -> Deed:
    """One who has not opened Physician has only the treatment's bonus."""
    skill = who.hero.scores.skills.get(PHYSICIAN)
    level = skill.value if skill else 0

    def fields(patient: Contender | None) -> Sequence[Field]:
        choices = needs(patient) or [("", "Nothing to treat")]
        return Field("wound", "Injury", choices[0][0], choices=choices), Field(
            PHYSICIAN, "Physician ML", level
        )

    unable = "" if skill or who.hero.is_humanoid else "It has no hands"
    return Deed(
        "first_aid", "aid", "Physician", _give_aid, at="friend", fields=fields,
        chance=held(who.chance(level, PHYSICIAN)), barred=who.why_idle or unable,
        about="Stop an injury bleeding, or treat it. Each injury is treated only once.",
        basis=(INJURIES, who.hero.tables[TREATMENT].provenance),
    )  # fmt: skip


def _give_aid(x: Exchange, act: Act[Contender]) -> None:
    who, patient = act.actor, act.target
    if not (patient and act.values["wound"]):
        raise Refused("Choose somebody who bleeds, or has an injury that is not yet treated.")
    level = int(act.values[PHYSICIAN])
    # A patient who is down is tended by somebody else, whose ML was typed.
    chance = Chance(level) if who.down else who.chance(level, PHYSICIAN)
    chance.plus(act.modifier, "modifier")
    need = str(act.values["wound"])
    if wound := patient.state.wounds.get(need):
        result = _treat(x, who, patient, wound, chance)
    else:
        result = _staunch(x, who, patient, need, chance)
    title = f"{patient.name} is tended" if who is patient else f"{who.name} tends {patient.name}"
    x.conclude(lambda: result._replace(head=title))


def _staunch(x: Exchange, who: Contender, patient: Contender, condition: str, chance: Chance) -> Words:
    stops = Words("Staunched", "The bleeding stops", "good")
    if who.test(x, "aid", "Physician", chance) >= Level.SUCCESS and x.follows("staunched", lambda: stops):
        x.affect(patient, Effect("lift", condition))
        reset_stopped_clocks(x, patient)
        return stops
    return Words("", "The bleeding goes on", "bad")


def _treatment_of(who: Contender, injury: Injury) -> Treatment:
    table = who.hero.tables[TREATMENT]
    return table.get(injury.aspect) or table[_TREATED_AS.get(injury.aspect, "blunt")]


def _untreated_rate(who: Contender, wound: Wound) -> int:
    injury = Injury.of(wound)
    return int(_treatment_of(who, injury).rates[injury.column])


def _treat(x: Exchange, who: Contender, patient: Contender, wound: Wound, chance: Chance) -> Words:
    injury, usual = Injury.of(wound), _untreated_rate(patient, wound)
    bonus = int(_treatment_of(patient, injury).bonuses[injury.column])
    level = who.test(x, "aid", "Physician", chance.plus(bonus, f"for {injury.code or 'the injury'}"))
    rate = max(usual + _RATE_CHANGES[level], 1)
    terms = (usual, "untreated"), (rate - usual, "treatment")
    if not x.adds_up("rate", lambda: Sum(terms, str(rate), "healing rate", tone=level.tone)):
        return Words("", "Not treated")
    x.affect(patient, Effect("heal", wound.id, 0, rate_note(rate)))
    return Words("", f"Healing rate {rate}", level.tone)


# Time


def time_passes(x: Exchange, who: Contender, rounds: int, physician: int = 0) -> None:
    """Outside a fight. An hour would kill anyone who bleeds, so it is refused."""
    if who.dead:
        return
    hours = rounds // ROUNDS_TO_AN_HOUR
    close_healed_wounds(x, who)
    if hours and who.bleeding and who.feels:
        raise Refused(f"{who.name} would bleed to death. Stop the bleeding first.", "HM-F17")
    bleed(x, who, rounds)
    if who.state.conditions or who.state.used:
        x.affect(who, rounds_pass(rounds))
    if hours:
        _come_round(x, who)
    else:
        for _ in range(min(rounds, _MOST_TRIES_TO_WAKE)):
            try_to_wake(x, who)
    if who.has(IN_SHOCK.id):
        _lie_in_shock(x, who, rounds, physician)


def _come_round(x: Exchange, who: Contender) -> None:
    """An hour ends all that passes with a fight, and wakes anyone."""
    for condition in [*map(begun_by, who.state.conditions.values())]:
        if not (condition.lasting or condition.rounds or condition.spell):
            x.affect(who, condition.ends())
    who.take_usual_weapon(x)
    if has_fainted(who):
        wake(x, who)


def _lie_in_shock(x: Exchange, who: Contender, rounds: int, physician: int) -> None:
    for _ in range(run_clock(x, who, SHOCKED, rounds, _ROUNDS_TO_A_SHOCK_ROLL)):
        if who.has(IN_SHOCK.id):
            four_hours_in_shock(x, who, physician)
    reset_stopped_clocks(x, who)


def five_days_pass(x: Exchange, who: Contender, physician: int) -> None:
    time_passes(x, who, DAYS_TO_A_HEALING_ROLL * 24 * ROUNDS_TO_AN_HOUR, physician)
    if who.dead:
        return
    for wound in [*who.state.wounds.values()]:
        rate = rate_noted(wound) or _untreated_rate(who, wound)
        place = Injury.of(wound).location or wound.text
        if points := _mends(x, who, place, wound.points, rate, physician):
            who.heal(x, points, wound.id)
    if who.blood_lost and (points := _mends(x, who, "Blood", who.blood_lost, _BLOOD_RATE, physician)):
        x.affect(who, Effect("count", BLOOD, points))


def _mends(x: Exchange, who: Contender, what: str, had: int, rate: int, physician: int) -> int:
    points = had
    if rate < _SURE_RATE:
        level = who.test(x, "healing", f"{what}, rate {rate}", healing_chance(who, rate, physician))
        points = min(_MENDED.get(level, 0), had)
    terms = (had, "points"), (-points, "healed")
    stands = points and x.adds_up("healed", lambda: Sum(terms, str(had - points), "left", what, "good"))
    return points if stands else 0
