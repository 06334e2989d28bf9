"""Why an edit may be refused: its answer is locked, its roll is made only once, or it breaks a rule."""

from collections.abc import Mapping

from hero_forge.engine.dice import Rolled
from hero_forge.engine.evaluation import Evaluation, lock_key
from hero_forge.engine.problems import Refused
from hero_forge.engine.questions import DiceQuestion
from hero_forge.engine.steps.campaign_limits import refuse_if_fixed
from hero_forge.engine.steps.page import Asked


def unlocked(evaluation: Evaluation, id: str, locks: Mapping[str, Asked] | None = None) -> Asked:
    """That question, unless the campaign or a final roll has settled it."""
    asked = evaluation.asked[id]
    refuse_if_fixed(asked.question)
    if roll := (evaluation.locks if locks is None else locks).get(id):
        raise settled(asked, roll)
    return asked


def why_locked(asked: Asked, roll: Asked) -> str:
    kind = "roll" if isinstance(roll.stored, Rolled) else "choice"
    if roll is asked:
        return f"This {kind} is final."
    return f"Your {kind} for “{roll.question.label}” settled this."


def settled(asked: Asked, roll: Asked) -> Refused:
    message = f"{why_locked(asked, roll)} Only the gamemaster can reopen it."
    return Refused(message, roll.question.rule, lock_key(roll.id))


def has_had_its_roll(evaluation: Evaluation, asked: Asked) -> bool:
    """The rules allow it only one, and the gamemaster has not allowed another."""
    once = isinstance(asked.question, DiceQuestion) and not asked.question.again
    freed = lock_key(asked.id) in evaluation.character.waivers
    return once and isinstance(asked.stored, Rolled) and not freed


def refuse_new_errors(before: Evaluation, after: Evaluation, id: str) -> None:
    """Of that question. Work that is still to do is no reason to refuse an edit."""
    known = {problem.key for problem in before.errors}
    own = [error for error in after.errors if error.question == id and not error.shortfall]
    if new := [error for error in own if error.key not in known]:
        nearest = max(new, key=lambda error: error.excess)  # the limit that is passed the furthest
        raise Refused(nearest.refusal or nearest.message, nearest.rule, nearest.key)
