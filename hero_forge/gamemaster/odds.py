"""How dangerous a fight is: it is played many times, by the game's own rules and with simple tactics."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from hero_forge.engine.belongings.conditions import ATTACK, PRONE
from hero_forge.engine.fields import Values, filled
from hero_forge.engine.fight.deeds import Act
from hero_forge.engine.fight.exchange import Exchange
from hero_forge.engine.fight.fighter import AnyFighter
from hero_forge.engine.fight.offered import recoveries
from hero_forge.engine.fight.wielded import DROPPED, Wielded

MOST_ROUNDS = 50
"""After so many, a fight is a draw."""
_MOST_REPLIES = 10  # to one turn
TACTICS = (
    "Everyone starts as they are now, and within reach. Each takes on a foe who has the fewest attackers, "
    "and keeps to that foe. Each attacks once a turn with their best weapon for a melee, and uses their best "
    "defence. One who falls or drops a weapon first puts that right. Nobody casts, heals, flees or "
    f"surrenders, and nobody strikes the fallen. After {MOST_ROUNDS} rounds it is a draw."
)
Sides = Sequence[Sequence[AnyFighter]]


@dataclass
class Fate:
    name: str
    side: int
    down: int = 0  # the fights that it ended out of action, dead or not
    dead: int = 0


@dataclass
class Odds:
    wins: list[int]  # by side
    fighters: list[Fate]
    runs: int = 0
    draws: int = 0
    lengths: list[int] = field(default_factory=list)  # in rounds, of each fight

    @property
    def rounds(self) -> float:
        return sum(self.lengths) / max(self.runs, 1)


def trials(sides: Sides, seed: int) -> Iterator[Odds]:
    """The same Odds after each further fight, for as long as it is asked. The fighters do not change."""
    originals = [(side, fighter.copy()) for side, fighters in enumerate(sides) for fighter in fighters]
    for number, (_, fighter) in enumerate(originals):
        fighter.id = str(number)
        fighter.prepare()
    odds = Odds([0] * len(sides), [Fate(fighter.name, side) for side, fighter in originals])
    chance = Random(seed)
    usual: dict[int, Values] = {}
    while True:
        trial = _Trial([(side, fighter.copy()) for side, fighter in originals], chance, usual)
        odds.lengths.append(trial.play())
        odds.runs += 1
        if len(standing := trial.standing()) == 1:
            odds.wins[standing.pop()] += 1
        else:
            odds.draws += 1
        for fate, fighter in zip(odds.fighters, trial.fighters.values(), strict=True):
            fate.down += fighter.down
            fate.dead += fighter.doomed
        yield odds


class _Trial:
    def __init__(
        self, fighters: list[tuple[int, AnyFighter]], chance: Random, usual: dict[int, Values]
    ) -> None:
        self.fighters = {fighter.id: fighter for _, fighter in fighters}
        self._sides = {fighter.id: side for side, fighter in fighters}
        self._friends = {
            one.id: [each for side, each in fighters if side == own and each is not one]
            for own, one in fighters
        }
        self._foes = {one.id: [each for side, each in fighters if side != own] for own, one in fighters}
        self._targets: dict[str, AnyFighter] = {}
        self._random = chance.random
        self._x = Exchange(chance)
        self._usual = usual  # the values of each arm's fields

    def standing(self) -> set[int]:
        return {self._sides[id] for id, fighter in self.fighters.items() if not fighter.down}

    def play(self) -> int:
        """Gives the rounds that it took."""
        rounds = 0
        while len(self.standing()) > 1 and rounds < MOST_ROUNDS:
            rounds += 1
            able = [each for each in self.fighters.values() if not each.down]
            for fighter in sorted(able, key=lambda each: (each.turn().order, self._random())):
                self._take_turn(fighter)
            for fighter in self.fighters.values():
                fighter.end_round(self._x)
        return rounds

    def _take_turn(self, fighter: AnyFighter) -> None:
        replies = self._x.replies
        self._act(fighter)
        for _ in range(_MOST_REPLIES):
            if not replies:
                return
            reply = replies.pop(0)
            self._act(self.fighters[reply.actor], self.fighters.get(reply.target), reply.deed)
        replies.clear()

    def _act(self, fighter: AnyFighter, target: AnyFighter | None = None, deed: str = "") -> None:
        if fighter.down:
            return
        target = target if target and not target.down else self._target_of(fighter)
        if not target or (not deed and fighter.state.conditions and self._recovers(fighter)):
            return
        arm = next((each for each in fighter.arms if each.id == deed), None) if deed else None
        if arm := arm or fighter.best_arm(target):
            id = fighter.id
            act = Act(
                fighter, target, "", self._values(fighter, arm), 0, 0, self._friends[id], self._foes[id]
            )
            if fighter.modifiers(ATTACK) and fighter.attack_chance(arm).barred:
                fighter.use_up(self._x, ATTACK)
            else:
                fighter.attack(self._x, act, arm, target, target.best_defence(target.defences(act, arm)))

    def _values(self, fighter: AnyFighter, arm: Wielded) -> Values:
        if id(arm) not in self._usual:
            self._usual[id(arm)] = filled(fighter.attack_fields(arm, None), {})
        return self._usual[id(arm)]

    def _recovers(self, fighter: AnyFighter) -> bool:
        needs = [PRONE, *(DROPPED + arm.item for arm in fighter.arms[:1])]
        if any(map(fighter.has, needs)):
            for deed in recoveries(fighter):
                if deed.id in needs and not deed.barred:
                    deed.run(self._x, Act(fighter))
                    return True
        return False

    def _target_of(self, fighter: AnyFighter) -> AnyFighter | None:
        target = self._targets.get(fighter.id)
        if target is None or target.down:
            engaged = [each for id, each in self._targets.items() if not self.fighters[id].down]
            foes = [each for each in self._foes[fighter.id] if not each.down]
            target = min(foes, key=lambda each: (engaged.count(each), self._random()), default=None)
            if target:
                self._targets[fighter.id] = target
        return target
