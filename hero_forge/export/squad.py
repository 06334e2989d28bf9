"""What a gamemaster needs of one character in a fight."""

from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Diagram, Listing
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.export.text.outline import Row, plain, table

_BEST_SKILLS = 6
_DODGE = "dodge"  # shown however poor it is


class Fighter(NamedTuple):
    turn: str
    characteristics: list[tuple[str, str]]
    headings: Row
    attacks: list[Row]
    armour: str
    magic: list[str]
    skills: list[str]
    gauges: list[Gauge]
    body: Diagram | None
    provenance: Provenance


def fighter(evaluation: Evaluation) -> Fighter:
    """Raises Waiting for a draft that is not far enough on to play."""
    play = evaluation.play
    tiles = play.characteristics()
    captions = tiles.captions or [figure.label for figure in tiles.figures]
    arms = next(block for block in play.weapons() if isinstance(block, Listing))
    headings, attacks = table(arms)
    turn, armour, magic, body = play.turn(), play.protection(), play.magic(), play.diagram()
    skills = _best_skills(evaluation, arms)
    return Fighter(
        turn.words,
        [(caption, figure.shown) for caption, figure in zip(captions, tiles.figures, strict=True)],
        (plain(arms.title), *headings[1:]),
        attacks,
        armour.words,
        [each.words for each in magic],
        [f"{skill.label} {skill.shown}" for skill in skills],
        list(play.gauges()),
        body,
        provenance_of(tiles, arms, skills, body, [each.basis for each in (turn, armour, *magic)]),
    )


def _best_skills(evaluation: Evaluation, arms: Listing) -> list[Score]:
    """Those that the table of weapons does not show already."""
    shown = [cell for line in arms.lines for cell in line.cells]
    skills = evaluation.hero.scores.skills
    others = {
        cell.id: cell
        for listing in evaluation.play.skills()
        for line in listing.lines
        for cell in line.cells
        if isinstance(cell, Score)
        and (cell.id in skills or cell.id == _DODGE)
        and cell not in shown
        and cell.get()
    }
    best = sorted(others.values(), key=lambda skill: -skill.value)[:_BEST_SKILLS]
    best += [skill for skill in others.values() if skill.id == _DODGE and skill not in best]
    return best
