"""The cards of one person, and what can be done with their dice."""

from fnmatch import filter as matching

from hero_forge.engine.composites.comparison import Aspect, Entry
from hero_forge.engine.odds import Outcome
from hero_forge.engine.questions import Roll
from hero_forge.engine.steps.page import Asked
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.text.words import DASH
from hero_forge.ui.questions.base import AnswerView
from hero_forge.ui.questions.dice.die_button import Move
from hero_forge.ui.questions.dice.face import RollFace
from hero_forge.ui.questions.dice.look import Look, dice_of, look_of
from hero_forge.ui.questions.dice.moves import RollMoves


def _rolls(view: AnswerView, entry: Entry) -> list[Asked]:
    asked = view.document.evaluation.asked
    return [asked[id] for id in entry.rolls if id in asked]


def _first_open(view: AnswerView, entry: Entry) -> Asked | None:
    asked = view.document.evaluation.asked
    ids = [id for pattern in (*entry.rolls, *entry.rests_on) for id in matching(asked, pattern)]
    return next((asked[id] for id in ids if asked[id].open and asked[id].is_roll), None)


def provenance_of_row(view: AnswerView, aspect: Aspect) -> Provenance:
    return provenance_of([(entry.basis, _rolls(view, entry)) for entry in aspect.entries if entry.outcome])


def draw_entry(view: AnswerView, face: RollFace, aspect: Aspect, place: int, labelled: bool) -> None:
    """While its result is unknown, the card stands for the next roll that it needs."""
    entry = aspect.entries[place]
    rolls = _rolls(view, entry)
    outcome = entry.outcome
    if not outcome:
        due = _first_open(view, entry)
        awaits_new_die = rolls and not rolls[0].open and RollMoves(view, rolls[0]).may_pick_a_die
        if awaits_new_die:
            outcome = look_of(rolls[0]).outcome
        elif due:
            moves = RollMoves(view, due)
            look = look_of(due)
            look = look._replace(outcome=look.outcome._replace(working=due.question.label))
            face.draw(look, moves.offered(), moves.to_type, aspect.label)
            return
        else:
            outcome = Outcome(DASH, "waits for an earlier roll or choice")
    each = [RollMoves(view, roll, retype=False) for roll in rolls]
    if len(rolls) == 1 and entry.outcome and not rolls[0].open:
        own = look_of(rolls[0]).outcome
        # A table's total only repeats the dice.
        tells_more = isinstance(rolls[0].question, Roll) or not outcome.working
        if own.result == outcome.result and tells_more:
            outcome = outcome._replace(working=own.working)
    if not (labelled or outcome.name):
        outcome = outcome._replace(working=" · ".join(filter(None, [aspect.label, outcome.working])))
    dice = [die for roll in rolls for die in dice_of(roll)]
    look = Look(outcome, dice, any(moves.solid for moves in each), crowned=place in aspect.best)
    to_type = [roll for moves in each for roll in moves.to_type]
    face.draw(look, each[0].offered() if each else [Move()], to_type, aspect.label)


def unused_dice(view: AnswerView, aspects: list[Aspect], place: int) -> list[str]:
    """The names of the results that still have a die to re-roll."""
    names = []
    for aspect in aspects:
        entry = aspect.entries[place]
        if entry.outcome and any(RollMoves(view, roll).may_pick_a_die for roll in _rolls(view, entry)):
            names.append(entry.outcome.name or aspect.label)
    return names
