"""Steps 12 and 33: the medical and psyche tables, which are rolled in the same way."""

from collections.abc import Callable, Iterable, Iterator

from hero_forge.engine.answer import Answer
from hero_forge.engine.questions import Choice, Option
from hero_forge.engine.steps.interview import Interview
from hero_forge.engine.tables.rows import Ranged, Row
from hero_forge.engine.tables.table import Table, Tables
from hero_forge.engine.text.words import uncapitalised
from hero_forge.rules.harn.birth_tables import (
    DESCRIPTORS,
    MEDICAL,
    MEDICAL_ROLLS,
    PSYCHE,
    MedicalRoll,
    Result,
    group_of,
)
from hero_forge.rules.harn.candidates.attempt import Attempt
from hero_forge.rules.harn.candidates.candidate import Ailment, Candidate, Disorder

MOST_ROLLS = 12
_RULINGS = [
    Option("stands", "It stands", "The trait has its full effect.", "stands"),
    Option("moderated", "Moderated", "A mild form, which changes no score.", "moderated"),
    Option("disallowed", "Disallowed", "It would cripple the character, so roll again.", "disallowed"),
]


def ask_medical(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    candidate.medical = Answer()
    traits = candidate.tables[MEDICAL]

    def trait_of(row: MedicalRoll) -> str:
        spared = candidate.kind == "sindarin" and row.trait in traits and traits[row.trait].spares_sindarin
        return "sterile" if spared else row.trait

    rows = group_of(candidate.tables, MEDICAL_ROLLS, candidate.sex.value)
    ailments = []
    for id, card, moderated in _results(ask, attempt, "medical", ("HM-12a", "HM-12b"), rows, trait_of):
        trait = traits[id]
        amount = traits[id].amount
        if trait.dice and not moderated:
            roll = attempt.roll(f"{id}_roll", trait.name, trait.help, "HM-12a", trait.dice)
            roll.on = card
            amount = trait.sign * ask(roll).value.total
        ailments.append(Ailment(trait, amount, moderated))
    candidate.medical = Answer.of(tuple(ailments))
    for ailment in ailments:
        if not ailment.moderated and not ailment.trait.dice:
            ask.note(f"{ailment.trait.name}: {ailment.trait.help}", "HM-12a", ailment.trait)


def severities_in(tables: Tables) -> Table[Result]:
    return group_of(tables, DESCRIPTORS, "psyche_severity")


def ask_psyche(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    candidate.psyche = Answer()
    table = candidate.tables[PSYCHE]
    severities = severities_in(candidate.tables)
    found = []
    for id, card, moderated in _results(ask, attempt, "psyche", ("HM-33", "HM-33"), table, _own_id):
        trait = table[id]
        severity, weight = "moderated", 1
        if not moderated:
            help = f"{trait.name}: {trait.help}. A Will roll masters it."
            roll = attempt.table(
                f"{id}_severity", f"{trait.name}: severity", help, "HM-33", "1D100", severities
            )
            roll.on = card
            row = ask(roll).value
            severity = uncapitalised(row.name)
            weight = sum(each.low <= row.low for each in severities)
        found.append(Disorder(trait.name, f"{trait.help}; {severity}", weight))
    candidate.psyche = Answer.of(tuple(found))


def _own_id(row: Row) -> str:
    return row.id


def _results(
    ask: Interview,
    attempt: Attempt,
    name: str,
    rules: tuple[str, str],
    rows: Iterable[Ranged],
    trait_of: Callable[[Ranged], str],
) -> Iterator[tuple[str, str, bool]]:
    """Each different trait that is allowed: its id, the roll that gave it, and whether it is moderated."""
    owed = 1
    seen = {"none"}
    for number in range(1, MOST_ROLLS + 1):
        if not owed:
            return
        suffix, label = (f"_{number}", f"{name.title()} {number}") if number > 1 else ("", name.title())
        help = (
            "A mark, gift or illness of the body." if name == "medical" else "A fear or a compulsion, if any."
        )
        roll = attempt.table(f"{name}_roll{suffix}", label, help, rules[0], "1D1000", rows)
        card = roll.id
        trait = trait_of(ask(roll).value)
        owed += 1 if trait == "roll_twice_more" else -1
        if trait in seen or trait == "roll_twice_more":
            continue
        id = f"{attempt.prefix}{name}_ruling{suffix}"
        help = "The gamemaster may soften a harsh result."
        ruling = ask(
            Choice(
                id,
                "Ruling",
                help,
                rules[1],
                options=_RULINGS,
                default="stands",
                menu=True,
                on=card,
                gamemaster=True,
                setting="",
            )
        ).value
        if ruling == "disallowed":
            owed += 1
            attempt = attempt.locking(id, card)
        else:
            seen.add(trait)
            yield trait, card, ruling == "moderated"
