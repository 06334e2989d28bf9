"""The Healing skill (TOR-F17)."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from hero_forge.engine.belongings.conditions import UNCONSCIOUS
from hero_forge.engine.dice import parse_dice
from hero_forge.engine.fields import Field
from hero_forge.engine.fight.chance import Chance, Level
from hero_forge.engine.fight.deeds import Act, Deed
from hero_forge.engine.fight.exchange import Exchange, Sum, Words
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import Effect
from hero_forge.engine.text.words import counted
from hero_forge.rules.torang.borrowed import INJURY
from hero_forge.rules.torang.fight.blows import uses_degrees
from hero_forge.rules.torang.fight.combatant import STABILISED, Combatant, tested
from hero_forge.rules.torang.fight.conditions import DYING
from hero_forge.rules.torang.fight_tables import TREATMENTS

KIT = "healer_s_kit"
_TREATED = "Treated"
_ABOUT = "It takes a healer’s kit and a few minutes."


def aid_deeds(one: Combatant) -> list[Deed]:
    """Healing for a friend, and for oneself at the hands of a healer who is not in the program."""
    skill = one.skills.get("healing")
    deeds = []
    if skill:
        carried = any(item.carried and item.listed_as == KIT for item in one.hero.items.values())
        kit = Field("kit", "With a healer’s kit", carried)
        deeds.append(
            Deed(
                "first_aid", "aid", "Healing", _first_aid, chance=_chance(one), about=_ABOUT,
                barred=one.why_idle, at="friend", fields=partial(_fields, kit), basis=INJURY,
            )
        )  # fmt: skip
    if _needs(one):
        healer = Field("chance", "The healer’s chance", max(_chance(one).value, 0))
        deeds.append(
            Deed(
                "treated", "ruling", "Be treated", _treated, about=_ABOUT,
                fields=lambda _: _fields(healer, one), basis=INJURY,
            )
        )  # fmt: skip
    return deeds


def _chance(healer: Combatant) -> Chance:
    skill = healer.skills.get("healing")
    return healer.chance(skill.value, skill.id) if skill else Chance(0)


def _needs(patient: Combatant) -> list[tuple[str, str]]:
    """Each treatment's id and label, the most pressing first. An injury goes by its own id."""
    rows = patient.hero.tables[TREATMENTS]
    if patient.dead or not patient.body:
        return []
    if patient.left(patient.body) < 0:
        row = rows["stabilise" if patient.has(DYING.id) else "surgery"]
        return [(row.id, row.name)]
    needs = [(each.id, patient.wound_words(each)) for each in patient.untreated_wounds()]
    wake = [("wake", rows["wake"].name)] if patient.has(UNCONSCIOUS.id) else []
    return [*wake, *needs] if patient.left(patient.body) else [*needs, *wake]


def _fields(last: Field, patient: Combatant | None) -> Sequence[Field]:
    if not (patient and (needs := _needs(patient))):
        return [last]
    rows = patient.hero.tables[TREATMENTS]
    about = [(rows.get(id) or rows["injury"]).help for id, _ in needs]
    return Field("treatment", "Treatment", needs[0][0], choices=needs, about=about), last


def _first_aid(x: Exchange, act: Act[Any]) -> None:
    patient = act.target
    if not patient:
        raise Refused("Choose a patient.")
    if not _needs(patient):
        raise Refused(f"{patient.name} has nothing that Healing can treat.")
    if not act.values["kit"]:
        raise Refused("Healing needs a healer’s kit. Tick the box if one is to hand.")
    outcome = _treat(x, act, patient, _chance(act.actor))
    verb = "treats" if outcome else "fails to treat"
    x.conclude(
        lambda: Words(f"{act.actor.name} {verb} {patient.name}", outcome, "good" if outcome else "bad")
    )


def _treated(x: Exchange, act: Act[Any]) -> None:
    outcome = _treat(x, act, act.actor, Chance(int(act.values["chance"])))
    title = f"{act.actor.name} is treated" + ("" if outcome else " in vain")
    x.conclude(lambda: Words(title, outcome, "good" if outcome else "bad"))


def _treat(x: Exchange, act: Act[Any], patient: Combatant, chance: Chance) -> str:
    """Gives what it did, if anything."""
    if (
        tested(x, "healing", "Healing", chance.plus(act.modifier, "modifier"), uses_degrees(act))
        < Level.SUCCESS
    ):
        return ""
    id, rows = str(act.values["treatment"]), patient.hero.tables[TREATMENTS]
    if id == "stabilise":
        if not x.follows(id, lambda: Words("Stabilised", rows[id].help)):
            return ""
        x.affect(patient, Effect("mark", STABILISED, text="yes"))
        return "The bleeding stops"
    if id == "wake":
        if not x.follows(id, lambda: Words("Wakes", rows[id].help)):
            return ""
        while patient.has(UNCONSCIOUS.id):  # one may be both knocked out and at 0
            x.affect(patient, UNCONSCIOUS.ends())
        return "Awake"
    return _operate(x, patient) if id == "surgery" else _dress(x, patient, id)


def _dress(x: Exchange, patient: Combatant, id: str) -> str:
    rolled = max(x.roll("cure", "Healed", parse_dice(patient.hero.tables[TREATMENTS]["injury"].heals)), 1)
    points = min(rolled, patient.state.wounds[id].points)
    note = "No more than the injury did." if points < rolled else ""
    if not x.adds_up("healed", lambda: Sum([(rolled, "rolled")], str(points), "healed", note, "good")):
        return ""
    return f"{counted(patient.heal(x, points, id, _TREATED), 'hit point')} back"


def _operate(x: Exchange, patient: Combatant) -> str:
    assert patient.body, "only a body has a mortal wound"
    leaves = x.roll("cure", "Hit points", parse_dice(patient.hero.tables[TREATMENTS]["surgery"].heals))
    leaves, below = min(max(leaves, 0), patient.body.full), -patient.left(patient.body)
    terms, points = [(below, "below 0"), (leaves, "left")], below + leaves
    if not x.adds_up("healed", lambda: Sum(terms, str(points), "healed", tone="good")):
        return ""
    patient.heal(x, points, treatment=_TREATED)
    if lacking := leaves - patient.left(patient.body):  # points that were taken off the gauge by hand
        x.affect(patient, Effect("count", patient.body.id, lacking))
    x.affect(patient, Effect("mark", STABILISED))
    return f"Surgery leaves {counted(leaves, 'hit point')}"
