"""Steps 20 to 34: the attributes, psyche and piety."""

from functools import cache, partial

from hero_forge.engine.answer import Answer
from hero_forge.engine.dice import Rolled
from hero_forge.engine.questions import Choice, Option, Roll
from hero_forge.engine.questions.roll import OneDie
from hero_forge.engine.steps.interview import Interview
from hero_forge.rules.harn.candidates.afflictions import ask_psyche
from hero_forge.rules.harn.candidates.attempt import FIRST, Attempt
from hero_forge.rules.harn.candidates.candidate import ATTRIBUTES, Attribute, Candidate
from hero_forge.rules.harn.candidates.person import Person
from hero_forge.rules.harn.candidates.results import attribute_result
from hero_forge.rules.harn.candidates.scoring import work_out
from hero_forge.rules.harn.candidates.second_tries import WORTH_REPLACING

_KEY = [each for each in ATTRIBUTES.values() if each.key]
_FLAT = [each for each in ATTRIBUTES.values() if not each.key and each.id != "COM"]
_DICE = ("first", "second", "third")


def attributes(ask: Interview, hero: Person) -> None:
    for candidate in hero.candidates:
        with ask.tab(candidate.tab, candidate.title, first=ask.foresee("candidate") == candidate.tab):
            with ask.section(
                "Key attributes", "You may re-roll one die of each. The new die stands, even if it is lower."
            ):
                for attribute in _KEY:
                    ask_attribute(ask, candidate, FIRST, attribute)
            with ask.section("Speed, senses and voice"):
                for attribute in _FLAT:
                    ask_attribute(ask, candidate, FIRST, attribute)
            with ask.section("Faith"):
                ask_piety(ask, candidate, FIRST)
            with ask.section("State of mind"):
                ask_psyche(ask, candidate, FIRST)
        work_out(candidate, candidate.figures)


def ask_attribute(ask: Interview, candidate: Candidate, attempt: Attempt, attribute: Attribute) -> None:
    id = attribute.id
    question = attempt.roll(
        f"{id.lower()}_roll",
        id,
        attribute.help,
        attribute.rule,
        "3D6",
        partial(attribute_result, candidate, id),
    )
    question.caption = attribute.name
    question.needs_faces = attribute.key
    roll = ask(question)
    if attribute.key and roll.known:
        candidate.dice[id] = _with_one_die_again(ask, attempt, id.lower(), question, roll.value)
    else:
        candidate.dice[id] = roll.map(lambda rolled: rolled.total)


@cache
def _die_options(faces: tuple[int, ...]) -> tuple[Option[int | None], ...]:
    lowest = min(faces, default=6)
    options: list[Option[int | None]] = [
        Option("keep", "Keep all three", "Take the dice as they fell.", None, favour=lowest > WORTH_REPLACING)
    ]
    for index, (ordinal, face) in enumerate(zip(_DICE, faces, strict=False)):
        label = f"Re-roll the {ordinal} die ({face})"
        wise = face == lowest <= WORTH_REPLACING
        options.append(Option(ordinal, label, "The new die stands, even if it is lower.", index, favour=wise))
    return tuple(options)


def _with_one_die_again(
    ask: Interview, attempt: Attempt, name: str, card: Roll, rolled: Rolled
) -> Answer[int]:
    faces = rolled.faces
    id = f"{attempt.prefix}{name}_die"
    help = "You may re-roll one die."
    choice = Choice(
        id, "One die again", help, "HM-20a",
        options=_die_options(faces), default="keep", vary=True, gamble=True, on=card.common_id,
    )  # fmt: skip
    die = ask(choice).value
    if die is None:
        card.one_die = OneDie(choice.id, _DICE, die, replaced=True)
        if attempt.prefix:
            card.help += " You may still re-roll one die."
        return Answer.of(rolled.total)
    help = f"It replaces the {faces[die]}, for good."
    label = f"New die for {name.upper()}"
    again = attempt.locking(id, card.common_id).roll(f"{name}_die_roll", label, help, "HM-20a", "1D6")
    again.on = card.common_id
    new_face = ask(again).map(lambda new: new.total)
    card.one_die = OneDie(
        choice.id, _DICE, die, replaced=True, new_roll=again.id, new_face=new_face.get(None)
    )
    return new_face.map(lambda new: rolled.total - faces[die] + new)


def ask_piety(ask: Interview, candidate: Candidate, attempt: Attempt) -> None:
    roll = attempt.roll(
        "piety_roll", "Piety", "Your credit with the god whom you choose later.", "HM-34a", "5D6"
    )
    roll.caption = "Piety"
    candidate.dice["piety"] = ask(roll).map(lambda rolled: rolled.total)
