"""Step 5: two or three rolls for the adventurer's family and youth."""

from collections.abc import Iterable
from functools import partial

from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Choice, Option, Roll, TableRoll, Text
from hero_forge.engine.sheet.blocks import Facts
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import Ranged, RangeRow
from hero_forge.engine.tables.table import Table
from hero_forge.engine.tables.terms import own_term
from hero_forge.rules.torang import settings
from hero_forge.rules.torang.advice.choices import passion_subject
from hero_forge.rules.torang.being import CHARACTERISTICS
from hero_forge.rules.torang.hero import Adventurer, Event
from hero_forge.rules.torang.passions import Passion, gain_passion, parse_passion
from hero_forge.rules.torang.steps.family_heirloom import heirloom, heirloom_magic
from hero_forge.rules.torang.tables import (
    BACKGROUND_TYPES,
    FAMILY_HISTORY,
    FAMILY_WEALTH,
    PERSONAL_HISTORY,
    FamilyEvent,
    FamilyWealth,
)
from hero_forge.rules.torang.training import ask_training, training_name

SKILL_BONUS = 20
ROLLS = (
    ("First roll", "An heirloom, history, wealth or youth."),
    ("Second roll", "A repeated result adds up."),
    ("Third roll", "The extra roll that Random gives."),
)


def background(ask: Interview, hero: Adventurer) -> None:
    hero.method = ask(settings.METHOD)
    hero.background_rolls.append(hero.method)
    rolls = ROLLS if hero.method.get("") == settings.RANDOM else ROLLS[:2]
    for number, (title, help) in enumerate(rolls, 1):
        with ask.section(title):
            id = f"background_{number}"
            kind = _roll_on(ask, hero, id, "Background", help, "TOR-20", hero.tables[BACKGROUND_TYPES])
            resolve = {"heirloom": heirloom, "family": _family, "wealth": _wealth, "personal": _personal}
            event = resolve[kind.id](ask, hero, f"{id}_{kind.id}")
            hero.events.append(event)
            if kind.id in ("family", "personal"):  # The others' cards say it all.
                ask.show(Facts([("You gain", event.effect)]))
    heirloom_magic(ask, hero)


def dice_for(rows: Iterable[RangeRow]) -> str:
    return f"1D{max(row.high for row in rows)}"


def _roll_on(
    ask: Interview, hero: Adventurer, id: str, label: str, help: str, rule: str, table: Table[Ranged]
) -> Ranged:
    dice = dice_for([*table, *table.hidden])
    roll = ask(TableRoll(id, label, help, rule, dice=dice, rows=table, detail=_rise_in_class))
    hero.background_rolls.append(roll)
    return roll.value


def _rise_in_class(row: RangeRow) -> str:
    bonus = row.status_bonus if isinstance(row, FamilyWealth) else 0
    return f"+{bonus} on the roll for your class" if bonus else ""


def _status_bonus(hero: Adventurer, bonus: int) -> list[str]:
    hero.status_modifier += bonus
    return [f"+{bonus} on the Status roll"] if bonus else []


def _family(ask: Interview, hero: Adventurer, id: str) -> Event:
    help = "The event that your family is known for."
    event = _roll_on(ask, hero, id, "Family History", help, "TOR-27", hero.tables[FAMILY_HISTORY])
    effects = _status_bonus(hero, event.status_bonus)
    if event.reputation:
        help = "The chance that a stranger knows of you."
        fame = ask(
            Roll(
                f"{id}_reputation", "Reputation", help, "TOR-27", dice=event.reputation, outcome="+{}%".format
            )
        )
        hero.reputation.add(lambda: fame.value.total, event.name, "TOR-54")
        if fame.known:
            effects.append(f"+{fame.value.total}% Reputation")
    story = ask(Text(f"{id}_{event.id}_story", "The story", event.help, "TOR-27")).value
    if event.passions:
        effects.append(
            gain_passion(hero, _passion(ask, hero, f"{id}_{event.id}", event), event.name, "TOR-28")
        )
    return Event(event.name, ", ".join(effects), story)


def _passion(ask: Interview, hero: Adventurer, id: str, event: FamilyEvent) -> Passion:
    suggested = [parse_passion(text) for text in event.passions]
    if event.fixed:
        return suggested[0]
    kind, *others = dict.fromkeys(passion.kind for passion in suggested)
    if others:
        options = [Option(each.id, each.name, Passion(each).help, each) for each in (kind, *others)]
        help = "The feeling that this history has left in you."
        kind = ask(Choice(f"{id}_passion", "Passion", help, "TOR-27", options=options, menu=True)).value
    if Passion(kind) in suggested:
        return Passion(kind)
    known = [*hero.passion_subjects.values(), *suggested]
    hints = list(dict.fromkeys(subject.entry for other, subject in known if other.id == kind.id))
    help = "A new Passion starts at 60%. Name one that you hold, and it gains 20%."
    question = Text(
        f"{id}_{kind.id}",
        f"{kind.name}: its subject",
        help,
        "TOR-28",
        required=True,
        hints=hints,
        suggest=partial(passion_subject, hero, kind, hints),
    )
    return Passion(kind, own_term(ask(question).value, hints))


def _wealth(ask: Interview, hero: Adventurer, id: str) -> Event:
    help = "What your family has built up."
    wealth = _roll_on(ask, hero, id, "Wealth", help, "TOR-29", hero.tables[FAMILY_WEALTH])
    effects = _status_bonus(hero, wealth.status_bonus)
    help = "An arura is a measure of farmland."

    def aruras(total: int) -> Outcome:
        return Outcome(f"{10 * total} aruras", f"{total} × 10", total)

    land = ask(Roll(f"{id}_land", "Land", help, "TOR-29", dice=wealth.aruras, outcome=aruras))
    hero.owned_land.add(lambda: 10 * land.value.total, f"Family wealth: {wealth.aruras} × 10", "TOR-29")
    return Event("Family wealth", ", ".join([*effects, f"{10 * land.value.total} aruras"]))


def _personal(ask: Interview, hero: Adventurer, id: str) -> Event:
    help = "How you grew up."
    youth = _roll_on(ask, hero, id, "Personal History", help, "TOR-30", hero.tables[PERSONAL_HISTORY])
    story = ask(Text(f"{id}_{youth.id}_story", "The story", "What do you remember of it?", "TOR-30")).value
    if youth.skill:
        [skill] = ask_training(ask, hero, id, [youth.skill], "TOR-31")
        hero.skill_bonuses.append((skill, youth.name))
        return Event(youth.name, f"+{SKILL_BONUS}% {training_name(hero, skill.value)}", story)
    raised = youth.characteristics[0]
    if len(youth.characteristics) > 1:
        options = [Option(each.lower(), each, CHARACTERISTICS[each], each) for each in youth.characteristics]
        help = "The characteristic that gains a point."
        raised = ask(Choice(f"{id}_bonus", "+1 to", help, "TOR-30", options=options, menu=True)).value
    hero.characteristic_bonuses.append((raised, youth.name))
    return Event(youth.name, f"+1 {raised}", story)
