"""RQ3-F20 and F21: First Aid."""

from collections.abc import Iterator, Sequence

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect, Wound
from hero_forge.rules.runequest.fight.combatant import reason
from hero_forge.rules.runequest.fight.conditions import BLEEDING
from hero_forge.rules.runequest.fight.mending import Mending
from hero_forge.rules.runequest.tables import TREATMENTS

_SKILL = "first_aid"


def first_aid(fighter: Mending) -> Iterator[Deed]:
    if _SKILL in fighter.hero.scores.skills:
        chance = _chance(fighter)
        yield Deed(
            _SKILL, "aid", "First Aid", _treat, chance=chance, at="friend", fields=_fields,
            about="It stops bleeding, or mends a wound. Each wound has one try.",
            barred=fighter.why_idle or reason(chance),
            basis=(fighter.borrowed_rules, fighter.hero.tables[TREATMENTS].provenance),
        )  # fmt: skip


def _chance(healer: Mending) -> Chance:
    return healer.chance(healer.hero.scores.skills[_SKILL].value, _SKILL)


def _fields(patient: Mending | None) -> Sequence[Field]:
    choices = (patient and _choices(patient)) or [("", "Nothing to treat")]
    return [Field("wound", "Treat", choices[0][0], choices=choices)]


def _choices(patient: Mending) -> list[tuple[str, str]]:
    """The most pressing first. Poison and a maimed limb are beyond it."""
    wounds = [
        each
        for each in patient.untreated_wounds()
        if each.location in patient.parts and not patient.has(f"{each.location}_maimed")
    ]
    bleeding = [(BLEEDING.id, "Stop the bleeding")] if patient.has(BLEEDING.id) else []
    return [*bleeding, *((each.id, patient.wound_words(each)) for each in wounds)]


def _treat(x: Exchange, act: Act[Mending]) -> None:
    healer, patient, chosen = act.actor, act.target or act.actor, str(act.values["wound"])
    if patient.dead:
        raise Refused(f"{patient.name} is past help.")
    if not chosen:
        raise Refused(f"{patient.name} has nothing that First Aid can treat.")
    level = healer.use_skill(x, "aid", "First Aid", _chance(healer).plus(act.modifier, "modifier"), _SKILL)
    wound = patient.state.wounds.get(chosen)
    if level < Level.SUCCESS:
        _fail(x, patient, wound, level)
        x.conclude(lambda: Words(f"{healer.name} fails to help {patient.name}", tone=level.tone))
        return
    if wound:
        outcome = (
            f"{_mend(x, patient, wound, level)} healed in the {patient.parts[wound.location].name.lower()}"
        )
    else:
        patient.staunch(x)
        outcome = "" if patient.has(BLEEDING.id) else "The bleeding stops"
    x.conclude(lambda: Words(f"{healer.name} treats {patient.name}", outcome, "good"))


def _points(x: Exchange, patient: Mending, level: Level, label: str) -> int:
    return max(x.roll("points", label, parse_dice(patient.hero.tables[TREATMENTS][level.id].points)), 0)


def _mend(x: Exchange, patient: Mending, wound: Wound, level: Level) -> int:
    rolled = _points(x, patient, level, "Healing")
    points = min(rolled, wound.points)
    note = "No more than the wound." if points < rolled else ""
    if not x.adds_up("cure", lambda: Sum([(rolled, "First Aid")], str(points), "healed", note, "good")):
        return 0
    return patient.heal(x, points, wound.id, "First Aid given")


def _fail(x: Exchange, patient: Mending, wound: Wound | None, level: Level) -> None:
    if wound and x.follows("tried", lambda: Words("No second try", patient.wound_words(wound))):
        x.affect(patient, Effect("heal", wound.id, 0, "First Aid failed"))
    if level == Level.FUMBLE:
        patient.lose_blood(x, _points(x, patient, level, "Harm"))
