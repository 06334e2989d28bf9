"""How dangerous a fight is: it is played many times, by the game's own rules and with simple tactics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from typing import NamedTuple

from hero_forge.editing.fight_editor import FightEditor
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.problems import Refused
from hero_forge.engine.saved.events import rounds_pass
from hero_forge.engine.tables.provenance import Provenance, provenance_of
from hero_forge.engine.text.words import listed
from hero_forge.gamemaster.trial import TACTICS, Habits, Trial

RUNS = 1_000
Sides = Sequence[Sequence[AnyFighter]]


class Match(NamedTuple):
    """Who is to be tried against whom."""

    names: Sequence[str]  # of the sides
    sides: Sides
    seed: int
    drafts: Sequence[str] = ()  # the names of those who are left out

    @property
    def fighters(self) -> list[AnyFighter]:
        return [fighter for side in self.sides for fighter in side]

    @property
    def standing(self) -> list[int]:
        """The sides that can fight."""
        return [at for at, side in enumerate(self.sides) if not all(each.down for each in side)]

    @property
    def tactics(self) -> list[str]:
        return [*TACTICS, *dict.fromkeys(each.tactics for each in self.fighters if each.tactics)]

    @property
    def provenance(self) -> Provenance:
        return provenance_of(
            [(each.borrowed_rules, [arm.basis for arm in each.arms[:1]]) for each in self.fighters]
        )

    def refuse_if_over(self) -> None:
        if len(standing := self.standing) < 2:
            idle = [at for at in range(len(self.sides)) if at not in standing]
            why = [
                f"everyone in “{self.names[at]}” is out of the fight"
                if self.sides[at]
                else f"“{self.names[at]}” has nobody who can fight"
                for at in idle
            ]
            raise Refused(f"It takes two sides{', and ' if why else ''}{listed(why) if why else ''}.")


def match_of(editor: FightEditor) -> Match:
    """The fight as it stands. Its own seed makes the same fight give the same figures."""
    sides: list[list[AnyFighter]] = [[] for _ in editor.fight.sides]
    fighters, drafts = editor.fighters, []
    for id, member in editor.members.items():
        if evaluation := editor.evaluations.get(id):
            if evaluation.finished and id in fighters:
                sides[member.side].append(fighters[id])
            else:
                drafts.append(evaluation.name)
    return Match(editor.fight.sides, sides, editor.fight.seed, drafts)


@dataclass
class Fate:
    name: str
    side: int
    down: int = 0  # the fights that it ended out of action, dead or not
    dead: int = 0  # or dying


@dataclass
class Odds:
    wins: list[int]  # by side
    bereaved: list[int]  # by side, the fights that cost it a life
    fighters: list[Fate]
    runs: int = 0
    draws: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # how many fights took so many rounds

    def share(self, fights: int) -> float:
        return fights / max(self.runs, 1)

    @property
    def rounds(self) -> float:
        """On average."""
        return self.share(sum(length * fights for length, fights in self.lengths.items()))

    def over_within(self, share: float) -> int:
        """The rounds by which that share of the fights had ended."""
        lengths = sorted(self.lengths)
        ended = accumulate(self.lengths[length] for length in lengths)
        return next((at for at, count in zip(lengths, ended, strict=True) if count >= share * self.runs), 0)


def trials(sides: Sides, seed: int) -> Iterator[Odds]:
    """The same Odds after each further fight, for as long as it is asked. The fighters do not change."""
    runs = 0
    for odds in round_by_round(sides, seed):
        if odds.runs > runs:
            runs = odds.runs
            yield odds


def round_by_round(sides: Sides, seed: int) -> Iterator[Odds]:
    """As `trials`, but also before every round, so that even a battle leaves a window time to breathe."""
    originals = [[_ready(each, f"{at}/{n}") for n, each in enumerate(side)] for at, side in enumerate(sides)]
    fates = [Fate(fighter.name, at) for at, side in enumerate(originals) for fighter in side]
    lost_already = {fighter.id for side in originals for fighter in side if fighter.doomed}
    odds = Odds([0] * len(sides), [0] * len(sides), fates)
    chance, habits = Random(seed), Habits()
    while True:
        trial = Trial([[fighter.copy() for fighter in side] for side in originals], chance, habits)
        while not trial.over:
            yield odds
            trial.play_round()
        _count(odds, trial, lost_already)
        yield odds


def _ready(fighter: AnyFighter, id: str) -> AnyFighter:
    """A copy at the top of a round, with every figure read."""
    fighter = fighter.copy()
    fighter.id = id
    if fighter.state.used:
        fighter.take(rounds_pass(0))
    fighter.prepare()
    return fighter


def _count(odds: Odds, trial: Trial, lost_already: set[str]) -> None:
    odds.runs += 1
    odds.lengths[trial.rounds] += 1
    if len(standing := trial.standing()) == 1:
        odds.wins[standing[0]] += 1
    else:
        odds.draws += 1
    bereaved = set()
    for fate, fighter in zip(odds.fighters, trial.fighters.values(), strict=True):
        doomed = fighter.doomed
        fate.down += fighter.down or doomed
        fate.dead += doomed
        if doomed and fighter.id not in lost_already:
            bereaved.add(fate.side)
    for side in bereaved:
        odds.bereaved[side] += 1
