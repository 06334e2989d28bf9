"""Physik (ELR-F19): given to a friend, or had from a healer who is not in the program."""

from collections.abc import Iterator, Sequence

from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field, Values
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import counted
from hero_forge.rules.elric.fight.arms import Armed
from hero_forge.rules.elric.fight.fumbles import ended_by
from hero_forge.rules.elric.fight_tables import HEALING

PHYSIK = "physik"
_HEALER = Field(PHYSIK, "Healer’s Physik, or 0 for your own", 0)


def aid_deeds(fighter: Armed) -> Iterator[Deed]:
    healing = fighter.hero.tables[HEALING]
    usual, best = healing["success"].dice, healing["critical"].dice
    about = f"Each wound is treated once. A success heals {usual}, and a critical {best}."
    if chance := _skill(fighter):
        yield Deed(
            "first_aid", "aid", "Physik", _give, chance=chance, figures=usual, about=about,
            barred=fighter.why_idle, at="friend", fields=_wound_field, basis=healing,
        )  # fmt: skip
    if (wounds := _wound_field(fighter)) and not fighter.dead:
        fields = *wounds, _HEALER
        yield Deed(
            PHYSIK, "ruling", "Have Physik", _have, about=about, fields=lambda _: fields, basis=healing
        )


def _skill(fighter: Armed) -> Chance | None:
    skill = fighter.hero.scores.skills.get(PHYSIK)
    return fighter.chance(skill.value, PHYSIK) if skill else None


def _wound_field(patient: Armed | None) -> Sequence[Field]:
    """The worst comes first."""
    if not patient:
        return ()
    choices = [(wound.id, patient.wound_words(wound)) for wound in patient.untreated_wounds()]
    choices += [(each.id, each.name) for each in ended_by(patient, PHYSIK)]
    return [Field("wound", "Wound", choices[0][0], choices=choices)] if choices else []


def _give(x: Exchange, act: Act[Armed]) -> None:
    healer, patient, chance = act.actor, act.target, _skill(act.actor)
    if not (patient and chance):
        raise Refused("Choose someone to treat.")
    _treat(x, healer, chance.plus(act.modifier, "modifier"), patient, act.values)


def _have(x: Exchange, act: Act[Armed]) -> None:
    patient, own = act.actor, _skill(act.actor)
    if theirs := int(act.values[PHYSIK]):
        _treat(x, None, Chance(theirs), patient, act.values)
    elif own and not patient.down:
        _treat(x, patient, own, patient, act.values)
    else:
        raise Refused(f"{patient.name} needs a healer. Type the healer’s Physik.")


def _treat(x: Exchange, healer: Armed | None, chance: Chance, patient: Armed, values: Values) -> None:
    if patient.dead:
        raise Refused(f"{patient.name} is dead.")
    if "wound" not in values:
        raise Refused(f"{patient.name} has no wound that is still untreated.")
    level = patient.test(x, PHYSIK, "Physik", chance)
    works, wound = level >= Level.SUCCESS, patient.state.wounds.get(str(values["wound"]))
    if works and healer:
        healer.tick(x, PHYSIK)
    outcome = "In vain"
    if wound and works:
        dice = parse_dice(patient.hero.tables[HEALING][level.id].dice)
        rolled = max(x.roll("healing", "Healing", dice), 0)
        healed = min(rolled, wound.points)
        note = "No more than the wound." if healed < rolled else ""
        if x.adds_up("healed", lambda: Sum([(rolled, "healing")], str(healed), "healed", note, "good")):
            x.affect(patient, Effect("heal", wound.id, healed, "treated"), *patient.healed_by_hand(healed))
            outcome = f"{counted(healed, 'hit point')} healed"
    elif wound:
        if x.follows("treated", lambda: Words("Treated in vain", "This wound gets no second try")):
            x.affect(patient, Effect("heal", wound.id, 0, "treated in vain"))
    elif works and x.follows("cured", lambda: Words("The injury is put right")):
        x.affect(patient, Effect("lift", str(values["wound"])))
        outcome = "The injury is put right"
    title = f"{healer.name} treats {patient.name}" if healer and healer is not patient else ""
    x.conclude(lambda: Words(title or f"{patient.name} is treated", outcome, "good" if works else "bad"))
