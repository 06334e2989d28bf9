"""What a gamemaster needs of one character in a fight."""

from typing import NamedTuple

from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.play.rules import Gauge
from hero_forge.engine.scores import Score
from hero_forge.engine.sheet.blocks import Diagram, Listing, Tiles
from hero_forge.engine.tables.provenance import Provenance, provenance_of

_BEST_SKILLS = 6
_DODGE = "dodge"  # shown however poor it is


class Run(NamedTuple):
    """Items that run on after a caption."""

    items: list[str]
    provenance: Provenance


class Fighter(NamedTuple):
    turn: str
    characteristics: Tiles
    arms: Listing
    armour: Run
    magic: Run
    skills: Run
    gauges: list[Gauge]
    body: Diagram | None

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.characteristics, self.arms, self.armour, self.magic, self.skills, self.body)


def fighter(evaluation: Evaluation) -> Fighter:
    """Raises Waiting for a draft that is not far enough on to play."""
    play = evaluation.play
    arms = next(block for block in play.weapons() if isinstance(block, Listing))
    armour = play.protection()
    magic = play.magic()
    skills = _best_skills(evaluation, arms)
    return Fighter(
        play.turn().words,
        play.characteristics(),
        arms,
        Run([armour.words], provenance_of(armour.basis)),
        Run([each.words for each in magic], provenance_of([each.basis for each in magic])),
        Run([f"{skill.label} {skill.shown}" for skill in skills], provenance_of(skills)),
        list(play.gauges()),
        play.diagram(),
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
