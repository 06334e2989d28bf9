"""What a gamemaster needs of one character, with each chance as it is rolled."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hero_forge.engine.answer import Waiting
from hero_forge.engine.belongings.conditions import Condition, begun_by
from hero_forge.engine.belongings.items import WeaponKind
from hero_forge.engine.evaluation import Evaluation
from hero_forge.engine.fight.fighter import Turn
from hero_forge.engine.fight.wielded import best_points
from hero_forge.engine.play.fighting import Arm, ArmHeadings, Protection, Repertoire, Target
from hero_forge.engine.play.rules import Gauge, Play
from hero_forge.engine.scores import AnyScore, Score
from hero_forge.engine.sheet.texts import Phrase
from hero_forge.engine.tables.provenance import Basis, Provenance, provenance_of
from hero_forge.engine.text.words import DASH
from hero_forge.gamemaster.standing import Standing, standing

AS_ROLLED = "Each chance is the one to roll: penalties that stood at printing are off already."
RANGE = "Range"
_BEST_SKILLS = 6
_FEW_PARTS = 8  # so many hit locations fit on one line
_KINDS: dict[WeaponKind, int] = {"melee": 0, "shield": 1, "missile": 2, "thrown": 2, "natural": 3}


class Figure(NamedTuple):
    label: str
    shown: str
    score: AnyScore

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.score)


class Run(NamedTuple):
    """Words that run on after a caption."""

    words: str
    basis: Basis = None


class ArmLine(NamedTuple):
    """A figure that the weapon lacks is empty."""

    name: str
    strike_rank: str
    attack: str
    parry: str
    damage: str
    points: str
    range: str
    shots: str
    source: Arm

    @property
    def cells(self) -> tuple[str, ...]:
        return self.strike_rank, self.attack, self.parry, self.damage, self.points, self.range, self.shots

    @property
    def provenance(self) -> Provenance:
        return provenance_of(self.source.basis, self.source.strike_rank)


class Fighter(NamedTuple):
    stands: Standing
    turn: Turn
    wounds: list[str]
    characteristics: list[Figure]
    figures: list[Figure]  # Dodge and the like
    headings: ArmHeadings
    arms: list[ArmLine]  # the chief one first
    unskilled: list[str]  # weapons that are carried, but cannot be rolled for
    armour: Protection
    targets: list[Target]
    legend: str  # how to read those
    gauges: Sequence[Gauge]
    magic: Run
    others: dict[str, list[Figure]]  # Runes and the like, by their caption
    secrets: list[Figure]
    skills: list[Figure]  # the best of those that have no other place
    note: str = ""  # on a creature's ways

    @property
    def provenance(self) -> Provenance:
        figures = self.characteristics, self.figures, self.arms, self.secrets, self.skills
        others = list(self.others.values())
        targets = [each.basis for each in self.targets]
        return provenance_of(figures, others, targets, self.turn.basis, self.armour.basis, self.magic.basis)


def fighter(evaluation: Evaluation) -> Fighter | None:
    """None for a draft that is not far enough on to play."""
    stands = standing(evaluation)
    try:
        return _fighter(evaluation, stands, stands.turn) if stands.turn else None
    except Waiting:
        return None


def _fighter(evaluation: Evaluation, stands: Standing, turn: Turn) -> Fighter:
    play = _free_to_act(evaluation.play)
    arms, targets, repertoires = play.arms(), play.targets(), play.repertoires()
    figures, secrets = _named(play, play.fight_scores), _named(play, play.secret_rolls)
    others = {caption: _figures(play, scores) for caption, scores in play.other_figures().items()}
    placed = [
        turn.skill,
        *(skill for arm in arms for skill in (arm.skill, arm.parry)),
        *(each.chance for each in repertoires),
        *(each.score for each in figures + secrets),
        *(each.score for group in others.values() for each in group),
    ]
    tiles = play.characteristics()
    wounds = evaluation.state.wounds.values()
    return Fighter(
        stands,
        turn,
        [f"{play.wound_place(each) or 'Wound'} {each.points}" for each in wounds],
        [Figure(name, score.shown, score) for name, score in zip(tiles.labels, tiles.figures, strict=True)],
        figures,
        play.arm_headings,
        [_line(play, arm) for arm in sorted(arms, key=_precedence) if arm.attack],
        [arm.name for arm in arms if not arm.attack],
        play.protection(),
        targets,
        play.target_legend if targets else "",
        play.lasting_gauges(),
        _magic(play, repertoires),
        others,
        secrets,
        _best_skills(play, {score.id for score in placed if score}),
        play.hero.facts.get("note", "") if play.hero.is_creature else "",
    )


def _free_to_act(play: Play[Any]) -> Play[Any]:
    """A chance that is barred for part of a fight is wanted afterwards, so paper must not make it 0."""
    given = play.state.conditions
    kept = {id: effect for id, effect in given.items() if not _bars_briefly(begun_by(effect))}
    return play if kept == given else play.after(replace(play.state, conditions=kept))


def _bars_briefly(condition: Condition) -> bool:
    passes = bool(condition.rounds or condition.once) or not condition.lasting
    return passes and any(each.times == 0 for each in condition.modifies)


def arm_table(headings: ArmHeadings, arms: Sequence[ArmLine]) -> dict[str, list[str]]:
    """By its heading, each column that any of these weapons has a figure in."""
    names = "SR", "Attack", headings.parry, headings.damage, headings.points, RANGE, "Shots"
    columns = zip(names, *(arm.cells for arm in arms), strict=True)
    return {heading: cells for heading, *cells in columns if any(cells)}


def has_few_parts(targets: Sequence[Target]) -> bool:
    return 0 < len(targets) <= _FEW_PARTS


def turn_words(turn: Turn) -> str:
    """Such as "SR 8 Gladius", with the weapon quiet."""
    return Phrase("{} ~{}~", turn.words, turn.aside) if turn.aside else turn.words


def in_a_row(figures: Iterable[Figure]) -> Run:
    """Such as "Listen 45%, Scan 30%", with the numbers bold."""
    figures = list(figures)
    values = (part for each in figures for part in (each.label, each.shown))
    return Run(Phrase(", ".join(["{} *{}*"] * len(figures)), *values), figures)


def _rolled(play: Play[Any], score: Score | None) -> str:
    return score.form(max(play.standing_chance(score), 0)) if score else ""


def _named(play: Play[Any], ids: Iterable[str]) -> list[Figure]:
    return _figures(play, filter(None, map(play.hero.scores.get, ids)))


def _figures(play: Play[Any], scores: Iterable[AnyScore]) -> list[Figure]:
    found = []
    for score in scores:
        if not isinstance(score, Score):
            found.append(Figure(score.label, score.shown, score))
        elif not score.missing:
            multiple = " × 5" if score.id in play.hero.characteristics else ""
            shown = _rolled(play, score) if play.can_roll(score) else score.shown
            found.append(Figure(score.label + multiple, shown, score))
    return found


def _precedence(arm: Arm) -> tuple[int, int]:
    """By kind, and then by skill."""
    return _KINDS[arm.kind], -arm.attack.value if arm.attack else 0


def _line(play: Play[Any], arm: Arm) -> ArmLine:
    return ArmLine(
        arm.name,
        arm.strike_rank.shown if arm.strike_rank else "",
        _rolled(play, arm.attack),
        _rolled(play, arm.parry),
        arm.damage or DASH,
        _points(play, arm),
        arm.range,
        "" if arm.shots is None else str(arm.shots),
        arm,
    )


def _points(play: Play[Any], arm: Arm) -> str:
    alike = (each.item for each in play.fighter.arms if each.name == arm.name)
    return best_points(arm.points, alike, play.state) if arm.points else ""


def _magic(play: Play[Any], repertoires: Sequence[Repertoire]) -> Run:
    """Such as "Spirit casting 45%: Heal 2, Speedart; Palsy 21%"."""
    templates, values = [], []
    for chance, spells in repertoires:
        templates.append(": ".join(["{} *{}*"] * bool(chance) + ["{}"] * bool(spells)))
        values += [chance.label, _rolled(play, chance)] if chance else []
        values += [", ".join(spell.words for spell in spells)] if spells else []
    basis = [(chance, [spell.basis for spell in spells]) for chance, spells in repertoires]
    return Run(Phrase("; ".join(templates), *values), basis)


def _best_skills(play: Play[Any], placed: set[str]) -> list[Figure]:
    skills = {
        cell.id: cell
        for listing in play.skills()
        for line in listing.lines
        for cell in line.cells
        if isinstance(cell, Score)
        and cell.id in play.hero.scores.skills
        and cell.id not in placed
        and cell.get()
    }
    best = sorted(skills.values(), key=lambda skill: (-play.standing_chance(skill), -skill.value))
    return [Figure(skill.label, _rolled(play, skill), skill) for skill in best[:_BEST_SKILLS]]
