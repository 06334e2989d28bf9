"""What a dice card shows."""

from collections.abc import Sequence
from typing import NamedTuple

from hero_forge.engine.dice import Dice, Rolled, parse_dice
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import DiceQuestion, Roll
from hero_forge.engine.real_dice import Die, how_to_roll, real_dice
from hero_forge.engine.steps.page import Asked

_SPOKEN = str.maketrans({"−": "less", "+": "plus", "×": "times", "·": "–"})


class Look(NamedTuple):
    outcome: Outcome
    dice: Sequence[Die] = ()
    solid: bool = False  # they may be rolled again
    is_open: bool = False
    crowned: bool = False
    changed: bool = False  # by points that were moved

    @property
    def reading(self) -> str:
        """Such as "Strength 10, 13 less 3 for weight, dice 6, 3, 4"."""
        faces = ", ".join(f"{die.face} dropped" if die.struck else die.face for die in self.dice if die.face)
        told = [str(self.outcome), self.outcome.working.translate(_SPOKEN), faces and f"dice {faces}"]
        return ", ".join(filter(None, [*told, "the best" if self.crowned else ""]))


def dice_showing(dice: Dice, faces: Sequence[int | None] = (), dropped: int | None = None) -> list[Die]:
    found = []
    for place, sides in enumerate(dice.sides):
        face = faces[place] if faces else None
        real = real_dice(sides, face, place == dropped)
        crowded = len(real) > 1 and len(dice.sides) > 1  # pairs side by side would read as one long number
        found += [real[0]._replace(face=str(face or ""))] if crowded else real
    return found


def dice_of(asked: Asked) -> list[Die]:
    """None, where only the total was typed."""
    question, rolled = asked.question, asked.stored
    assert isinstance(question, DiceQuestion)
    dice = parse_dice(question.dice)
    if not isinstance(rolled, Rolled):
        return dice_showing(dice)
    if not isinstance(question, Roll) or not rolled.faces:
        return dice_showing(dice, rolled.faces) if rolled.faces else []
    faces: list[int | None] = [*question.faces(rolled)]
    one = question.one_die
    if one and one.new_roll and one.picked is not None:
        faces[one.picked] = one.new_face
    return dice_showing(dice, faces, question.dropped)


def outcome_of(asked: Asked) -> Outcome:
    question = asked.question
    assert isinstance(question, DiceQuestion)
    if isinstance(asked.stored, Rolled):
        return question.result(asked.stored)
    dice = parse_dice(question.dice)
    about = [question.caption if isinstance(question, Roll) else "", how_to_roll(dice)]
    return Outcome(f"Roll {dice.shown}", " · ".join(filter(None, about)))


def look_of(asked: Asked) -> Look:
    return Look(outcome_of(asked), dice_of(asked), is_open=not isinstance(asked.stored, Rolled))
